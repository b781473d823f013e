// A scene's state. Entities are slots of `nodes`; each kind of component is a packed array that points back at them.
#pragma once

#define RAYMATH_STATIC_INLINE
#include "base/error.h"
#include "base/map.h"
#include "base/pool.h"
#include "base/sized.h"
#include "raymath.h"
#include "refract.h"
#include "rlgl.h"
#include "scene/buffers.h"

enum { COMPONENT_COUNT = RF_COMPONENT_POST_PROCESS + 1 };
#define NO_SLOT UINT32_MAX
// The call that a fault found while drawing is reported as.
#define SCENE_RUN "rfRunGraph"

typedef struct Group Group;

// All that moving an entity touches.
typedef struct Node {
    Matrix world;
    Transform local;
    uint32_t parent, first_child, next_sibling, previous_sibling;
    bool is_hidden;  // by itself
    bool is_off;     // by itself or an ancestor; as fresh as `world`
    bool is_moved;   // `world` is out of date, and the slot is in the scene's `moved`
    bool is_stale;   // the GPU's copy is out of date, and the slot is in the scene's `stale`
    uint32_t member;
    Group *group;  // where it is `member`, if it has a model
    // Linear, from the model's tint and the material component.
    Vector4 color;
    Vector3 emissive;
    float metallic, roughness;
} Node;

// Where an entity's components are in their stores, counted from 1.
typedef struct ComponentIndex {
    uint32_t at[COMPONENT_COUNT];
} ComponentIndex;

typedef ARRAY(uint32_t) Slots;

// Lights, cameras, skyboxes, texts and effects stay in the order that they were added in.
typedef struct Store {
    ARRAY(unsigned char) bytes;
    Slots owners;
} Store;

// `Object` in objects.glsl.
typedef struct GpuObject {
    float rows[12];
    Vector4 color;
    Vector3 emissive;
    float metallic, roughness, handedness;
    uint32_t slot, padding;
} GpuObject;

typedef struct Objects {
    Map groups_by_key;
    ARRAY(Group *) groups;
    ARRAY(GpuObject) changes;
    ARRAY(Matrix) bones;
    GrowingBuffer table, change_buffer, bone_buffer;
    BoundingBox reach;  // holds everywhere that an object has been
    Map prepared_textures;
    uint64_t sync_count;
} Objects;

typedef struct Environment {
    RenderTexture2D radiance, specular, diffuse, response;
    RfSkyboxDesc source;
    bool is_fresh;
} Environment;

typedef struct DebugLine {
    Vector3 start, end;
    Color color;
} DebugLine;

typedef struct Scene {
    RfScene handle;
    RfSceneDesc desc;
    Pool entities;
    ARRAY(Node) nodes;
    ARRAY(ComponentIndex) components;
    Slots moved, stale;  // each has room for every slot
    Store stores[COMPONENT_COUNT];
    Objects objects;
    Environment environment;
    Map programs, pipelines;
    RfEntity default_post_process;
    unsigned debug_views;
    ARRAY(DebugLine) debug_lines;
    RfSceneStats stats;
} Scene;

// NULL if the handle is stale; the second also reports that.
Scene *scene_find(RfScene handle);
Scene *scene_require(RfScene handle, const char *call);

// Reports it, and gives false.
bool scene_out_of_memory(const char *call);

static inline float scene_or(float value, float fallback) { return value != 0 ? value : fallback; }
