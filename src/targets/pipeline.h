// Pipelines: a shader, a part of the immediate state and a vertex layout. The canvas finds the GPU's own from them.
#pragma once

#include "canvas/arrays.h"
#include "refract/pipelines.h"
#include "targets/pass.h"

// The part of CanvasState that a pipeline fixes. Compared as bytes, so it has no padding.
typedef struct PipelineState {
    const int *locations;
    unsigned program;
    int blend_mode;
    float depth_bias, depth_bias_slope;
    GpuBlend blend;
    GpuStencil stencil;
    uint8_t stencil_reference, color_mask, depth_compare;
    bool depth_test, depth_write, culls, culls_front;
    uint8_t unused[4];
} PipelineState;

typedef struct Pipeline {
    PipelineState state;
    GpuTopology topology;
    CanvasAttribute attributes[GPU_MAX_ATTRIBUTES];  // each `buffer` is an index into a draw's `vertices`
} Pipeline;

// NULL, once reported, if the id is stale.
const Pipeline *pipeline_require(unsigned id, const char *call);

PipelineState pipeline_read_state(void);
// It does not flush, and changes nothing if the canvas has this state already.
void pipeline_write_state(const PipelineState *state);
