// Turns raylib's materials, glTF's facts about them and material components into one form that draws can use.
#pragma once

#include "scene/scene.h"

enum { MAP_ALBEDO, MAP_METALLIC, MAP_ROUGHNESS, MAP_NORMAL, MAP_OCCLUSION, MAP_EMISSIVE, MAP_COUNT };

// `parameters` in surface.glsl. Switches are 0 or 1.
typedef struct SurfaceUniforms {
    Vector4 albedo;
    Vector3 emissive;
    float cutoff;
    float metallic, roughness, normal_scale, occlusion_strength;
    float has_colors, has_normals, has_tangents, has_normal_map;
    float decodes_albedo, decodes_emissive, blends, unused;
    Vector4 coordinates[MAP_COUNT][2];  // the rows for u and v; w is the set that they are applied to
} SurfaceUniforms;

extern const MaterialMapIndex SCENE_RAYLIB_MAPS[MAP_COUNT];

// Which pass draws a surface, and when.
typedef enum Queue { QUEUE_UNLIT, QUEUE_LIT, QUEUE_TRANSPARENT } Queue;

typedef struct Surface {
    SurfaceUniforms uniforms;
    Texture2D maps[MAP_COUNT];  // an id of 0 for none
    Shader shader;              // the user's, if any
    Queue queue;
    unsigned features;  // FEATURE bits of programs.h
    bool is_double_sided, casts_shadow;
} Surface;

// Reads the materials of a group as they stand now.
void scene_resolve_surfaces(Scene *scene, Group *group);
