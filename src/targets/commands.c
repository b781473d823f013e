// The explicit draws and dispatches of a pass.
#include "app/hooks.h"
#include "base/error.h"
#include "canvas/buffer.h"
#include "rlgl.h"
#include "targets/desc.h"
#include "targets/pipeline_use.h"

typedef struct Corner {
    Vector3 position;
    Vector2 texcoord;
    Color color;
} Corner;

// Counter-clockwise, and twice the size of clip space.
static const Corner TRIANGLE[] = {
    {{-1, 1, 1}, {0, 0}, {255, 255, 255, 255}},
    {{-1, -3, 1}, {0, 2}, {255, 255, 255, 255}},
    {{3, 1, 1}, {2, 0}, {255, 255, 255, 255}},
};
static const Columns IDENTITY = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}};

static unsigned triangle_buffer;

static void close_window(void) { triangle_buffer = 0; }

static bool enter(RfPass pass, bool computes, PipelineUse *use, const char *call) {
    if (!pipeline_enter(pass, use, call)) return false;
    if (use->pass->computes == computes) return true;
    error_report(RF_ERROR_PIPELINE, call, "pass '%s' is %s compute pass", use->pass->name, computes ? "not a" : "a");
    pipeline_leave(use);
    return false;
}

// raylib's own draws use the first unit too, so it is filled for the length of a command alone.
static void fill_first_unit(unsigned texture, uint8_t sole_level) {
    CanvasState *state = canvas_edit_state();
    state->textures[0] = texture;
    state->sole_levels[0] = sole_level;
}

// A draw has its pipeline's state, whatever raylib's modes have made of it since.
static void draw_array(const PipelineUse *use, CanvasVertexArray *array, const CanvasArrayDraw *draw,
                       const char *call) {
    PipelineState modes = pipeline_read_state(), fixed = use->pipeline->state;
    fixed.stencil_reference = use->pass->setup.stencil_reference;
    pipeline_write_state(&fixed);
    fill_first_unit(use->pass->setup.first_texture, use->pass->setup.first_sole_level);
    canvas_draw_array(array, draw, call);
    fill_first_unit(0, 0);
    pipeline_write_state(&modes);
}

static void set_raylib_uniforms(const PipelineUse *use, const Columns *mvp) {
    const int *at = use->pipeline->state.locations;
    const CanvasMatrices *matrices = &canvas_state()->matrices;
    canvas_set_floats(use->program, at[SHADER_LOC_MATRIX_MVP], mvp, 4);
    canvas_set_floats(use->program, at[SHADER_LOC_COLOR_DIFFUSE], (const float[]){1, 1, 1, 1}, 1);
    canvas_set_matrix(use->program, at[SHADER_LOC_MATRIX_VIEW], &matrices->modelview);
    canvas_set_matrix(use->program, at[SHADER_LOC_MATRIX_PROJECTION], &matrices->projection);
}

static bool feed_from_buffers(const PipelineUse *use, const RfDrawDesc *desc, CanvasVertexArray *array,
                              const char *call) {
    *array = (CanvasVertexArray){.indices = desc->indices.id};
    for (int location = 0; location < RF_MAX_ATTRIBUTES; location++) {
        CanvasAttribute attribute = use->pipeline->attributes[location];
        if (!attribute.is_enabled) continue;
        unsigned id = desc->vertices[attribute.buffer].id;
        if (!id)
            error_report(RF_ERROR_PIPELINE, call, "attribute %d reads vertices[%u], which the draw does not give",
                         location, attribute.buffer);
        if (!id || !canvas_require_buffer(id, call)) return false;
        attribute.buffer = id;
        array->attributes[location] = attribute;
    }
    return true;
}

static CanvasVertexArray *feed_from_mesh(const Mesh *mesh, CanvasArrayDraw *draw, const char *call) {
    CanvasVertexArray *array = canvas_array(mesh->vaoId);
    if (!array) {
        error_report(RF_ERROR_STALE_ID, call, "the mesh is not uploaded, or has been unloaded");
        return NULL;
    }
    int64_t count = array->indices ? 3 * (int64_t)mesh->triangleCount : mesh->vertexCount;
    draw->kind = array->indices ? GPU_DRAW_INDICES_16 : GPU_DRAW_VERTICES;
    if (!draw->count) draw->count = (uint32_t)CLAMP(count, 0, INT32_MAX);
    return array;
}

static bool check_offset(size_t offset, const char *call) {
    if (offset <= INT32_MAX) return true;
    error_report(RF_ERROR_INVALID_ARGUMENT, call, "the offset %zu lies outside every buffer", offset);
    return false;
}

static void draw_described(RfPass pass, const RfDrawDesc *desc, const char *call) {
    if (MIN(desc->first, desc->count) < 0 || MIN(desc->firstInstance, desc->instanceCount) < 0) {
        error_report(RF_ERROR_INVALID_ARGUMENT, call, "a count or a first number is negative");
        return;
    }
    PipelineUse use;
    if (!check_offset(desc->indirectOffset, call) || !enter(pass, false, &use, call)) return;
    CanvasArrayDraw draw = {
        .program = use.program,
        .kind = !desc->indices.id   ? GPU_DRAW_VERTICES
                : desc->wideIndices ? GPU_DRAW_INDICES_32
                                    : GPU_DRAW_INDICES_16,
        .topology = use.pipeline->topology,
        .first = (uint32_t)desc->first,
        .count = (uint32_t)desc->count,
        .base_vertex = desc->baseVertex,
        .first_instance = (uint32_t)desc->firstInstance,
        .instance_count = (uint32_t)MAX(desc->instanceCount, 1),
        .indirect = desc->indirect.id,
        .indirect_offset = (uint32_t)desc->indirectOffset,
    };
    CanvasVertexArray own, *array = &own;
    if (desc->mesh ? (array = feed_from_mesh(desc->mesh, &draw, call)) != NULL
                   : feed_from_buffers(&use, desc, &own, call)) {
        Columns view_projection = canvas_view_projection(0);
        Columns mvp = columns_after(&view_projection, &canvas_state()->matrices.transform);
        set_raylib_uniforms(&use, &mvp);
        draw_array(&use, array, &draw, call);
    }
    pipeline_leave(&use);
}

void rfDrawSized(RfPass pass, const RfDrawDesc *desc, size_t size) {
    RfDrawDesc ours;
    if (desc_read(&ours, sizeof ours, desc, size, "rfDraw")) draw_described(pass, &ours, "rfDraw");
}

void rfDrawMesh(RfPass pass, Mesh mesh, int firstInstance, int instanceCount) {
    if (instanceCount)
        draw_described(pass,
                       &(RfDrawDesc){.firstInstance = firstInstance, .instanceCount = instanceCount, .mesh = &mesh},
                       __func__);
}

static CanvasAttribute corner_attribute(size_t offset, CanvasScalar scalar, uint8_t components) {
    return (CanvasAttribute){.buffer = triangle_buffer,
                             .offset = (uint32_t)offset,
                             .stride = sizeof(Corner),
                             .scalar = scalar,
                             .components = components,
                             .is_normalized = scalar == CANVAS_U8,
                             .is_enabled = true};
}

void rfDrawFullscreen(RfPass pass) {
    PipelineUse use;
    if (!enter(pass, false, &use, __func__)) return;
    if (!triangle_buffer) {
        hooks_add(HOOK_CLOSING, close_window);
        triangle_buffer = canvas_load_buffer(TRIANGLE, sizeof TRIANGLE, false, __func__);
    }
    CanvasVertexArray array = {
        .attributes = {
            [RL_DEFAULT_SHADER_ATTRIB_LOCATION_POSITION] =
                corner_attribute(offsetof(Corner, position), CANVAS_FLOAT, 3),
            [RL_DEFAULT_SHADER_ATTRIB_LOCATION_TEXCOORD] =
                corner_attribute(offsetof(Corner, texcoord), CANVAS_FLOAT, 2),
            [RL_DEFAULT_SHADER_ATTRIB_LOCATION_COLOR] = corner_attribute(offsetof(Corner, color), CANVAS_U8, 4),
        }};
    set_raylib_uniforms(&use, &IDENTITY);
    if (triangle_buffer)
        draw_array(&use, &array, &(CanvasArrayDraw){.program = use.program, .count = 3, .instance_count = 1}, __func__);
    pipeline_leave(&use);
}

static void dispatch(RfPass pass, const uint32_t groups[3], unsigned indirect, uint32_t offset, const char *call) {
    PipelineUse use;
    if (!enter(pass, true, &use, call)) return;
    fill_first_unit(use.pass->setup.first_texture, use.pass->setup.first_sole_level);
    canvas_dispatch(use.program, groups, indirect, offset, call);
    pipeline_leave(&use);
}

void rfDispatch(RfPass pass, int groupsX, int groupsY, int groupsZ) {
    if (MIN(groupsX, MIN(groupsY, groupsZ)) < 0)
        error_report(RF_ERROR_INVALID_ARGUMENT, __func__, "%d x %d x %d has a negative count", groupsX, groupsY,
                     groupsZ);
    else dispatch(pass, (const uint32_t[]){(uint32_t)groupsX, (uint32_t)groupsY, (uint32_t)groupsZ}, 0, 0, __func__);
}

void rfDispatchIndirect(RfPass pass, RfBuffer counts, size_t offset) {
    if (canvas_require_buffer(counts.id, __func__) && check_offset(offset, __func__))
        dispatch(pass, (const uint32_t[3]){0}, counts.id, (uint32_t)offset, __func__);
}
