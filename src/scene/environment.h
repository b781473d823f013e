// The light of the first skybox, blurred for every roughness.
#pragma once

#include "scene/scene.h"

// The start of `parameters` in sky.glsl.
typedef struct SkyUniforms {
    Vector3 zenith;
    float clouds;
    Vector3 horizon;
    float source;  // 0 for the gradient, 1 for a cube map, 2 for a panorama
    Vector3 ground;
    float decodes;
} SkyUniforms;

SkyUniforms scene_describe_sky(const RfSkyboxDesc *sky);
void scene_bind_sky(RfPass pass, const RfSkyboxDesc *sky);
// The cosine and sine of its rotation.
Vector2 scene_sky_turn(const RfSkyboxDesc *sky);

// Draws whatever of the scene's environment is missing or out of date. Returns the skybox that it holds, or NULL.
const RfSkyboxDesc *scene_update_environment(Scene *scene);
void scene_free_environment(Scene *scene);
