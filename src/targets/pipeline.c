#include "targets/pipeline.h"

#include <math.h>

#include "app/hooks.h"
#include "base/error.h"
#include "base/pool.h"
#include "canvas/program.h"
#include "targets/desc.h"

#define SAME(ours, theirs) ((int)(ours) == (int)(theirs))
_Static_assert(SAME(RF_FACTOR_ONE_MINUS_DST_ALPHA, GPU_ONE_MINUS_DST_ALPHA) && SAME(RF_EQUATION_MAX, GPU_MAX) &&
                   SAME(RF_COMPARE_GREATER, GPU_GREATER) && SAME(RF_TOPOLOGY_POINTS, GPU_POINTS) &&
                   SAME(RF_STENCIL_DECREMENT_WRAP, GPU_STENCIL_DECREMENT_WRAP) && SAME(RF_CHANNEL_ALL, GPU_WRITE_ALL) &&
                   SAME(RF_MAX_ATTRIBUTES, GPU_MAX_ATTRIBUTES),
               "the public enumerations pass to the GPU layer unchanged");
_Static_assert(sizeof(PipelineState) == sizeof(void *) + 40, "it has no padding");

static const char LOAD[] = "rfLoadPipeline";

static const struct {
    CanvasScalar scalar;
    uint8_t components, size;
} VERTEX_FORMATS[] = {
    [RF_VERTEX_FLOAT] = {CANVAS_FLOAT, 1, 4},   [RF_VERTEX_FLOAT2] = {CANVAS_FLOAT, 2, 8},
    [RF_VERTEX_FLOAT3] = {CANVAS_FLOAT, 3, 12}, [RF_VERTEX_FLOAT4] = {CANVAS_FLOAT, 4, 16},
    [RF_VERTEX_COLOR] = {CANVAS_U8, 4, 4},      [RF_VERTEX_UBYTE4] = {CANVAS_U8, 4, 4},
    [RF_VERTEX_UINT] = {CANVAS_U32, 1, 4},      [RF_VERTEX_UINT2] = {CANVAS_U32, 2, 8},
    [RF_VERTEX_UINT3] = {CANVAS_U32, 3, 12},    [RF_VERTEX_UINT4] = {CANVAS_U32, 4, 16},
};

static const struct {
    int mode;
    GpuBlendChannel channel;
} BLENDS[] = {
    [RF_BLEND_NONE] = {BLEND_CUSTOM_SEPARATE, {GPU_ONE, GPU_ZERO, GPU_ADD}},
    [RF_BLEND_ALPHA] = {BLEND_ALPHA, {GPU_SRC_ALPHA, GPU_ONE_MINUS_SRC_ALPHA, GPU_ADD}},
    [RF_BLEND_PREMULTIPLIED] = {BLEND_ALPHA_PREMULTIPLY, {GPU_ONE, GPU_ONE_MINUS_SRC_ALPHA, GPU_ADD}},
    [RF_BLEND_ADDITIVE] = {BLEND_ADDITIVE, {GPU_SRC_ALPHA, GPU_ONE, GPU_ADD}},
    [RF_BLEND_CUSTOM] = {BLEND_CUSTOM_SEPARATE, {0}},
};

static Pool pipelines;

static void close_window(void) {
    Pipeline *pipeline;
    for (size_t at = 0; (pipeline = pool_next(&pipelines, &at));) mem_free(pipeline);
    pool_free(&pipelines);
}

static bool is_blend_channel(RfBlendChannel channel) {
    return MAX((unsigned)channel.source, (unsigned)channel.destination) <= RF_FACTOR_ONE_MINUS_DST_ALPHA &&
           (unsigned)channel.equation <= RF_EQUATION_MAX;
}

static bool is_stencil(const RfStencil *stencil) {
    return (unsigned)stencil->compare <= RF_COMPARE_GREATER &&
           MAX((unsigned)stencil->pass, MAX((unsigned)stencil->fail, (unsigned)stencil->depthFail)) <=
               RF_STENCIL_DECREMENT_WRAP;
}

// The name of the first field that is out of range, or NULL.
static const char *wrong_field(const RfPipelineDesc *desc) {
    if ((size_t)desc->blend >= COUNT_OF(BLENDS)) return "blend";
    if (!is_blend_channel(desc->colorBlend)) return "colorBlend";
    if (!is_blend_channel(desc->alphaBlend)) return "alphaBlend";
    if (desc->lockedChannels > RF_CHANNEL_ALL) return "lockedChannels";
    if ((unsigned)desc->depthCompare > RF_COMPARE_GREATER) return "depthCompare";
    if (!(fabsf(desc->depthBias) < (float)INT32_MAX)) return "depthBias";
    if (!isfinite(desc->depthBiasSlope)) return "depthBiasSlope";
    if (!is_stencil(&desc->stencil)) return "stencil";
    if ((unsigned)desc->cull > RF_CULL_BACK) return "cull";
    if ((unsigned)desc->topology > RF_TOPOLOGY_POINTS) return "topology";
    for (const RfVertexAttribute *at = desc->attributes; at < desc->attributes + RF_MAX_ATTRIBUTES; at++)
        if ((size_t)at->format >= COUNT_OF(VERTEX_FORMATS) || (unsigned)at->buffer >= RF_MAX_VERTEX_BUFFERS ||
            (unsigned)at->offset > GPU_MAX_VERTEX_STRIDE || at->offset % 4)
            return "attributes";
    return NULL;
}

static bool lay_out(const RfPipelineDesc *desc, Pipeline *pipeline) {
    int ends[RF_MAX_VERTEX_BUFFERS] = {0};
    for (const RfVertexAttribute *at = desc->attributes; at < desc->attributes + RF_MAX_ATTRIBUTES; at++)
        if (at->format) ends[at->buffer] = MAX(ends[at->buffer], at->offset + VERTEX_FORMATS[at->format].size);
    for (int location = 0; location < RF_MAX_ATTRIBUTES; location++) {
        const RfVertexAttribute *at = &desc->attributes[location];
        if (!at->format) continue;
        RfVertexStep step = desc->steps[at->buffer];
        int stride = step.stride ? step.stride : ends[at->buffer];
        if (stride < ends[at->buffer] || stride > GPU_MAX_VERTEX_STRIDE || stride % 4) {
            error_report(RF_ERROR_INVALID_ARGUMENT, LOAD,
                         "the stride of buffer %d is %d; it must be a multiple of 4 from %d to %d", at->buffer, stride,
                         ends[at->buffer], GPU_MAX_VERTEX_STRIDE);
            return false;
        }
        pipeline->attributes[location] = (CanvasAttribute){.buffer = (unsigned)at->buffer,
                                                           .offset = (uint32_t)at->offset,
                                                           .stride = (uint32_t)stride,
                                                           .divisor = step.perInstance,
                                                           .scalar = VERTEX_FORMATS[at->format].scalar,
                                                           .components = VERTEX_FORMATS[at->format].components,
                                                           .is_normalized = at->format == RF_VERTEX_COLOR,
                                                           .is_enabled = true};
    }
    return true;
}

static GpuBlendChannel blend_channel(RfBlend blend, RfBlendChannel custom) {
    if (blend != RF_BLEND_CUSTOM) return BLENDS[blend].channel;
    return (GpuBlendChannel){(uint8_t)custom.source, (uint8_t)custom.destination, (uint8_t)custom.equation};
}

static GpuStencil stencil_of(const RfStencil *stencil) {
    if (!stencil->compare && !stencil->pass && !stencil->fail && !stencil->depthFail) return (GpuStencil){0};
    return (GpuStencil){.compare = (uint8_t)stencil->compare,
                        .fail = (uint8_t)stencil->fail,
                        .depth_fail = (uint8_t)stencil->depthFail,
                        .pass = (uint8_t)stencil->pass,
                        .read_mask = stencil->readMask ? stencil->readMask : UINT8_MAX,
                        .write_mask = stencil->writeMask ? stencil->writeMask : UINT8_MAX};
}

static PipelineState state_of(const RfPipelineDesc *desc) {
    return (PipelineState){
        .locations = desc->shader.locs,
        .program = desc->shader.id,
        .blend_mode = BLENDS[desc->blend].mode,
        .depth_bias = desc->depthBias,
        .depth_bias_slope = desc->depthBiasSlope,
        .blend = {blend_channel(desc->blend, desc->colorBlend), blend_channel(desc->blend, desc->alphaBlend),
                  desc->blend != RF_BLEND_NONE},
        .stencil = stencil_of(&desc->stencil),
        .stencil_reference = desc->stencil.reference,
        .color_mask = (uint8_t)(GPU_WRITE_ALL & ~desc->lockedChannels),
        .depth_compare = (uint8_t)desc->depthCompare,
        .depth_test = desc->depthCompare != RF_COMPARE_ALWAYS || desc->depthWrite,
        .depth_write = desc->depthWrite,
        .culls = desc->cull != RF_CULL_NONE,
        .culls_front = desc->cull == RF_CULL_FRONT,
    };
}

// A shader that failed to load has a table of locations, which tells it from the zero value.
static bool check(RfPipelineDesc *desc) {
    if (!desc->shader.id && !desc->shader.locs)
        desc->shader = (Shader){canvas_default_program_id(), canvas_default_locations()};
    if (!canvas_require_program(desc->shader.id, LOAD)) return false;
    const char *field = desc->shader.locs ? wrong_field(desc) : "shader.locs";
    if (field) error_report(RF_ERROR_INVALID_ARGUMENT, LOAD, "the desc's %s is out of range", field);
    return !field;
}

RfPipeline rfLoadPipelineSized(const RfPipelineDesc *desc, size_t size) {
    RfPipelineDesc ours;
    if (!desc_read(&ours, sizeof ours, desc, size, LOAD) || !check(&ours)) return (RfPipeline){0};
    Pipeline made = {.state = state_of(&ours), .topology = (GpuTopology)ours.topology};
    if (!lay_out(&ours, &made)) return (RfPipeline){0};
    hooks_add(HOOK_CLOSING, close_window);
    Pipeline *pipeline = mem_copy(&made, 1, sizeof made);
    unsigned id = pipeline ? pool_add(&pipelines, pipeline) : 0;
    if (!error_check_memory(id, LOAD)) mem_free(pipeline);
    return (RfPipeline){id};
}

const Pipeline *pipeline_require(unsigned id, const char *call) {
    const Pipeline *pipeline = pool_get(&pipelines, id);
    if (!pipeline && canvas_require_open(call))
        error_report(RF_ERROR_STALE_ID, call, "pipeline %u is not loaded, or has been unloaded", id);
    return pipeline;
}

void rfUnloadPipeline(RfPipeline pipeline) {
    if (pipeline.id && pipeline_require(pipeline.id, __func__)) mem_free(pool_remove(&pipelines, pipeline.id));
}

PipelineState pipeline_read_state(void) {
    const CanvasState *now = canvas_state();
    return (PipelineState){
        .locations = now->locations,
        .program = now->program,
        .blend_mode = now->blend_mode,
        .depth_bias = now->depth_bias,
        .depth_bias_slope = now->depth_bias_slope,
        .blend = now->blend,
        .stencil = now->stencil,
        .stencil_reference = (uint8_t)now->stencil_reference,
        .color_mask = now->color_mask,
        .depth_compare = (uint8_t)now->depth_compare,
        .depth_test = now->depth_test,
        .depth_write = now->depth_write,
        .culls = now->culls,
        .culls_front = now->culls_front,
    };
}

void pipeline_write_state(const PipelineState *state) {
    PipelineState before = pipeline_read_state();
    if (memcmp((const void *)&before, (const void *)state, sizeof before) == 0) return;
    CanvasState *now = canvas_edit_state();
    now->locations = state->locations;
    now->program = state->program;
    now->blend_mode = state->blend_mode;
    now->depth_bias = state->depth_bias;
    now->depth_bias_slope = state->depth_bias_slope;
    now->blend = state->blend;
    now->stencil = state->stencil;
    now->stencil_reference = state->stencil_reference;
    now->color_mask = state->color_mask;
    now->depth_compare = (GpuCompare)state->depth_compare;
    now->depth_test = state->depth_test;
    now->depth_write = state->depth_write;
    now->culls = state->culls;
    now->culls_front = state->culls_front;
}
