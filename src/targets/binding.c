// Gives a pipeline's shader its textures, images and buffers by name, through the canvas's units.
#include "base/error.h"
#include "canvas/buffer.h"
#include "canvas/run.h"
#include "canvas/texture.h"
#include "targets/pipeline_use.h"

static bool has_name(const char *name, const char *call) {
    if (!name) error_report(RF_ERROR_INVALID_ARGUMENT, call, "the name is NULL");
    return name != NULL;
}

static const CanvasTexture *require_level(Texture2D texture, int level, const char *call) {
    const CanvasTexture *found = canvas_require_texture(texture.id, call);
    if (!found || (uint32_t)level < found->gpu->desc.levels) return found;
    error_report(RF_ERROR_INVALID_ARGUMENT, call, "texture %u has no level %d", texture.id, level);
    return NULL;
}

static const char *misfit(const GlslSampler *sampler, const CanvasTexture *texture) {
    const GpuTextureDesc *desc = &texture->gpu->desc;
    if (desc->is_lazy) return "a depth buffer cannot be sampled; load its target with RF_DEPTH_SAMPLED";
    if (sampler->is_shadow && gpu_format_info(desc->format)->kind != GPU_DEPTH) return "a shadow sampler needs depth";
    return texture->is_cube != (sampler->dimension == GLSL_CUBE) ? "only one of the two is a cube" : NULL;
}

static void fill_unit(const PipelineUse *use, int location, uint32_t index, unsigned texture, uint8_t sole_level) {
    const GlslSampler *sampler = &use->program->code->samplers[index];
    if (location == use->pipeline->state.locations[SHADER_LOC_MAP_DIFFUSE] && sampler->dimension != GLSL_CUBE) {
        canvas_set_unit(use->program, location, 0);
        use->pass->setup.first_texture = texture;
        use->pass->setup.first_sole_level = sole_level;
        return;
    }
    uint32_t unit = PIPELINE_FIRST_UNIT + index;
    CanvasState *state = canvas_edit_state();
    canvas_set_unit(use->program, location, unit);
    (sampler->dimension == GLSL_CUBE ? state->cubes : state->textures)[unit] = texture;
    state->sole_levels[unit] = sole_level;
}

static bool bind_sampler(const PipelineUse *use, const char *name, Texture2D texture, const int *level,
                         const char *call) {
    const GlslProgram *code = use->program->code;
    int location = canvas_find_uniform(use->program, name);
    const CanvasTexture *found = location < 0 ? NULL : require_level(texture, level ? *level : 0, call);
    if (!found) return false;
    uint32_t index = 0;
    while (index < code->sampler_count && code->samplers[index].unit_slot != use->program->locations[location].slot)
        index++;
    const char *fault = index == code->sampler_count                          ? "it is not a sampler"
                        : index >= CANVAS_TEXTURE_UNITS - PIPELINE_FIRST_UNIT ? "only 20 samplers can be bound by name"
                                                                              : misfit(&code->samplers[index], found);
    if (fault)
        error_report(RF_ERROR_INVALID_ARGUMENT, call, "'%s' cannot take texture %u: %s", name, texture.id, fault);
    else fill_unit(use, location, index, texture.id, level ? (uint8_t)(*level + 1) : 0);
    return !fault;
}

// With no `level`, the shader sees them all.
static bool bind_texture(RfPass pass, const char *name, Texture2D texture, const int *level, const char *call) {
    PipelineUse use;
    if (!has_name(name, call) || !pipeline_enter(pass, &use, call)) return false;
    bool is_bound = bind_sampler(&use, name, texture, level, call);
    pipeline_leave(&use);
    return is_bound;
}

bool rfBindTexture(RfPass pass, const char *name, Texture2D texture) {
    return bind_texture(pass, name, texture, NULL, __func__);
}

bool rfBindTextureLevel(RfPass pass, const char *name, Texture2D texture, int level) {
    return bind_texture(pass, name, texture, &level, __func__);
}

static bool bind_image(CanvasProgram *program, const char *name, Texture2D texture, int level, const char *call) {
    const GlslProgram *code = program->code;
    int location = canvas_find_uniform(program, name);
    const CanvasTexture *found = location < 0 ? NULL : require_level(texture, level, call);
    if (!found) return false;
    uint32_t unit = 0;
    while (unit < code->image_count && code->images[unit].unit_slot != program->locations[location].slot) unit++;
    const char *format = gpu_format_info(found->gpu->desc.format)->name;
    if (unit == code->image_count ||
        (code->images[unit].has_format && strcmp(code->images[unit].wgsl_format, format) != 0)) {
        error_report(RF_ERROR_INVALID_ARGUMENT, call, "'%s' is not an image of texture %u's format, %s", name,
                     texture.id, format);
        return false;
    }
    if (!canvas_allow_storage(texture.id, call)) return false;
    CanvasState *state = canvas_edit_state();
    canvas_set_unit(program, location, unit);
    state->images[unit] = texture.id;
    state->image_levels[unit] = (uint8_t)level;
    return true;
}

bool rfBindImage(RfPass pass, const char *name, Texture2D texture, int level) {
    PipelineUse use;
    if (!has_name(name, __func__) || !pipeline_enter(pass, &use, __func__)) return false;
    bool is_bound = bind_image(use.program, name, texture, level, __func__);
    pipeline_leave(&use);
    return is_bound;
}

static bool bind_buffer(int64_t binding, RfBuffer buffer, const char *call) {
    if (binding < 0 || binding >= CANVAS_BUFFER_UNITS) {
        error_report(RF_ERROR_LIMIT, call, "binding %lld is not from 0 to %d", (long long)binding,
                     CANVAS_BUFFER_UNITS - 1);
        return false;
    }
    if (!canvas_require_buffer(buffer.id, call)) return false;
    if (canvas_state()->buffers[binding] != buffer.id) canvas_edit_state()->buffers[binding] = buffer.id;
    return true;
}

bool rfBindBuffer(RfPass pass, const char *name, RfBuffer buffer) {
    PipelineUse use;
    if (!has_name(name, __func__) || !pipeline_enter(pass, &use, __func__)) return false;
    const GlslProgram *code = use.program->code;
    bool is_bound = false;
    for (uint32_t i = 0; i < code->buffer_count; i++)
        if (strcmp(code->buffers[i].name, name) == 0)
            is_bound = bind_buffer(code->buffers[i].binding, buffer, __func__);
    pipeline_leave(&use);
    return is_bound;
}

void rfBindBufferAt(RfPass pass, int binding, RfBuffer buffer) {
    Pass *found = pass_require(pass, __func__);
    if (!found || found->is_dropped) return;
    Pass *before = pass_switch(found);
    canvas_flush();
    bind_buffer(binding, buffer, __func__);
    pass_switch(before);
}
