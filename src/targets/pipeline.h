// Pipelines: a shader, a part of the immediate state and a vertex layout. The canvas finds the GPU's own from them.
#pragma once

#include "canvas/arrays.h"
#include "refract/pipelines.h"
#include "targets/pass.h"

// Samplers that are bound by name get the units above those of raylib's material maps.
enum { PIPELINE_FIRST_UNIT = CANVAS_MAPS };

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

// A pass that is current for the length of one call, with its pipeline.
typedef struct PipelineUse {
    Pass *pass, *before;
    const Pipeline *pipeline;
    CanvasProgram *program;
} PipelineUse;

// Flushes, and makes the pass current. False, with nothing to undo, if the call is to be dropped; any new fault has
// been reported as `call`'s.
bool pipeline_enter(RfPass handle, PipelineUse *use, const char *call);
void pipeline_leave(const PipelineUse *use);

PipelineState pipeline_read_state(void);
// It does not flush, and changes nothing if the canvas has this state already.
void pipeline_write_state(const PipelineState *state);
