// Draws batches with the built-in shaders.
#pragma once

#include "scene/batches.h"
#include "scene/programs.h"

typedef struct Painter {
    Scene *scene;
    RfPass pass;
    RfPipeline pipeline;   // the one that is set; clear it after setting another
    Texture2D shadow_map;  // for lit surfaces; an id of 0 for none
    float depth_offset;    // in shadow maps: added to z in clip space
    bool flattens;         // in shadow maps: what is nearer than the near plane is moved onto it
} Painter;

// Binds the buffers that place a list's instances.
Painter scene_begin_painting(Scene *scene, RfPass pass, const BatchList *list);
// `features` are the surface's, or those of its shadow.
void scene_paint(Painter *painter, const Batch *batch, unsigned features, PipelineState state);

// The RfCull that leaves out a batch's back faces, or its front ones. Mirroring swaps them.
static inline uint8_t scene_cull_side(const Batch *batch, bool front) {
    return front != batch->group->key.is_mirrored ? RF_CULL_FRONT : RF_CULL_BACK;
}

static inline PipelineState scene_opaque_state(const Batch *batch) {
    uint8_t cull = scene_surface_of(batch)->is_double_sided ? RF_CULL_NONE : scene_cull_side(batch, false);
    return (PipelineState){.cull = cull, .tests = true, .occludes = true};
}
