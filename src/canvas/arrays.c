#include "canvas/arrays.h"

#include "base/error.h"
#include "base/pool.h"
#include "canvas/bindings.h"
#include "canvas/job.h"
#include "canvas/modules.h"
#include "canvas/outline.h"
#include "canvas/run.h"
#include "frame/frame.h"
#include "gpu/device.h"

enum { INSTANCES_BETWEEN_CHECKS = 1024 };
// Binding a mesh's own buffers takes about as long as packing this many of its bytes. So a mesh that alternates with
// others is packed once its bindings have cost as much as that would, and never for only a few draws.
enum { BYTES_PER_BINDING = 1024, FEWEST_BINDINGS = 8, MOST_PACKED_BYTES = 1 << 20 };

_Static_assert(sizeof(CanvasArrayDraw) == sizeof(void *) + 88 || sizeof(void *) == 4, "the memo compares it as bytes");

static Pool arrays;

CanvasVertexArray *canvas_array(unsigned id) { return pool_get(&arrays, id); }

unsigned canvas_load_array(const char *call) {
    if (!canvas_require_open(call)) return 0;
    CanvasVertexArray *array = mem_copy(&(CanvasVertexArray){.has_id = true}, 1, sizeof *array);
    unsigned id = array ? pool_add(&arrays, array) : 0;
    if (!error_check_memory(id, call)) mem_free(array);
    return id;
}

static void free_array(CanvasVertexArray *array) {
    if (array) canvas_free_outline(array->outline);
    mem_free(array);
}

void canvas_unload_array(unsigned id, const char *call) {
    CanvasVertexArray *array = pool_remove(&arrays, id);
    if (!array && canvas_require_open(call))
        error_report(RF_ERROR_STALE_ID, call, "vertex array %u is not loaded, or has been unloaded", id);
    free_array(array);
}

void canvas_close_arrays(void) {
    CanvasVertexArray *array;
    for (size_t at = 0; (array = pool_next(&arrays, &at));) free_array(array);
    pool_free(&arrays);
}

static uint32_t index_size(GpuDrawKind kind) { return kind == GPU_DRAW_INDICES_16 ? 2 : 4; }

static uint32_t within(uint32_t first, uint32_t count, uint64_t limit) {
    return first >= limit ? 0 : (uint32_t)MIN(count, limit - first);
}

static bool plan(CanvasJob *job, const CanvasVertexArray *array) {
    CanvasArrayDraw *asked = &job->asked;
    if (canvas_program_computes(asked->program)) {
        error_report(RF_ERROR_INVALID_ARGUMENT, job->call, "a compute shader cannot draw");
        return false;
    }
    job->feed = canvas_survey_feed(array, asked->program->attribute_mask);
    job->owns_instances = asked->instance_count || asked->indirect || job->feed.steps_by_instance;
    uint64_t limit = job->feed.vertex_limit;
    if (asked->kind != GPU_DRAW_VERTICES) {
        if (!(job->indices = canvas_require_buffer(array->indices, job->call))) return false;
        limit = job->indices->size / index_size(asked->kind);
    }
    asked->count = within(asked->first, asked->count, limit);
    asked->instance_count = within(asked->first_instance, MAX(asked->instance_count, 1), job->feed.instance_limit);
    return job->feed.vertex_limit && job->feed.instance_limit &&
           (asked->indirect || (asked->count && asked->instance_count));
}

// Whether the draw is a list of triangles whose vertices the CPU can name.
static bool is_plain_list(const CanvasJob *job) {
    return job->asked.topology == GPU_TRIANGLES && !job->asked.indirect && (!job->indices || job->indices->shadow);
}

// Puts each triangle's last vertex first, where WebGPU takes flat varyings from.
static bool rotate_triangles(const CanvasJob *job, GpuDraw *draw) {
    uint32_t count = job->asked.count / 3 * 3, offset;
    uint32_t *indices = frame_append(FRAME_UPLOADS, MIN(count, (uint32_t)FRAME_STREAM_LIMIT) * sizeof *indices,
                                     sizeof *indices, &offset);
    if (!indices) return false;
    for (uint32_t i = 0; i < count; i++) indices[i] = job_vertex_at(job, i / 3 * 3 + (i + 2) % 3);
    draw->kind = GPU_DRAW_INDICES_32;
    draw->indices = (GpuSlice){frame_stream(FRAME_UPLOADS)->buffer, offset};
    draw->first = 0;
    draw->count = count;
    draw->base_vertex = 0;
    return true;
}

// After how many separate draws the job's mesh is worth packing; 0 for never.
static uint32_t draws_to_packing(const CanvasJob *job) {
    uint64_t bytes = (uint64_t)canvas_packed_stride(&job->feed) * job->feed.vertex_limit;
    if (!bytes || !is_plain_list(job) || job->asked.base_vertex) return 0;
    if (job->indices) bytes += (uint64_t)job->asked.count * index_size(job->asked.kind);
    return bytes <= MOST_PACKED_BYTES ? FEWEST_BINDINGS + (uint32_t)bytes / BYTES_PER_BINDING : 0;
}

// Packing renumbers the vertices.
static bool may_pack_for(const CanvasProgram *program) {
    return frame_merges() && !program->code->has_flat_varyings && !strstr(program->code->wgsl, "rf_vertex_id");
}

static bool pack_geometry(const CanvasJob *job, GpuVertexLayout *layout, GpuDraw *draw, CanvasVariant *variant) {
    uint32_t first_vertex, offset;
    if (!canvas_pack_feed(&job->feed, layout, draw, variant, &first_vertex)) return false;
    if (!job->indices) {
        draw->first += first_vertex;
        return true;
    }
    size_t size = index_size(draw->kind);
    void *indices = frame_append(FRAME_UPLOADS, draw->count * size, 4, &offset);
    if (!indices) return false;
    memcpy(indices, job->indices->shadow + draw->first * size, draw->count * size);
    draw->indices = (GpuSlice){frame_stream(FRAME_UPLOADS)->buffer, 0};
    draw->first = offset / (uint32_t)size;
    draw->base_vertex = (int32_t)first_vertex;
    return true;
}

static bool bind_geometry(const CanvasJob *job, GpuVertexLayout *layout, GpuDraw *draw, CanvasVariant *variant) {
    if (job->packs) return pack_geometry(job, layout, draw, variant);
    if (!canvas_bind_feed(&job->feed, draw->first_instance + draw->instance_count, layout, draw, variant, job->call))
        return false;
    if (job->asked.program->code->has_flat_varyings && is_plain_list(job)) return rotate_triangles(job, draw);
    if (job->indices) draw->indices = canvas_buffer_for_drawing(job->indices);
    return !job->indices || draw->indices.buffer;
}

static bool find_arguments(unsigned id, uint32_t offset, uint32_t size, GpuSlice *slice, const char *call) {
    CanvasBuffer *buffer = canvas_require_buffer(id, call);
    if (!buffer) return false;
    if (offset % 4 || (uint64_t)offset + size > buffer->size) {
        error_report(RF_ERROR_INVALID_ARGUMENT, call, "buffer %u has no %u aligned bytes of arguments at offset %u", id,
                     size, offset);
        return false;
    }
    *slice = (GpuSlice){canvas_buffer_for_binding(buffer, false), offset};
    return true;
}

static bool reads_what_it_writes(const GpuGroup *group, const GpuSlice *slices, size_t count, const char *call) {
    for (const GpuBinding *binding = group->bindings; group->writes && binding < group->bindings + group->count;
         binding++) {
        for (size_t i = 0; i < count && gpu_binding_writes(binding); i++) {
            if (!slices[i].buffer || binding->resource != &slices[i].buffer->resource) continue;
            error_report(RF_ERROR_FEEDBACK, call,
                         "the shader writes a buffer that also holds its vertices, indices or arguments");
            return true;
        }
    }
    return false;
}

static bool prepare(const CanvasJob *job, GpuDraw *draw) {
    const CanvasArrayDraw *asked = &job->asked;
    CanvasProgram *program = asked->program;
    CanvasRequest request = job_request(job, CANVAS_FROM_ARRAYS);
    GpuVertexLayout layout = {0};
    request.layout = &layout;
    request.topology = asked->topology;
    *draw = (GpuDraw){.kind = asked->kind,
                      .first = asked->first,
                      .count = asked->count,
                      .first_instance = asked->first_instance,
                      .instance_count = asked->instance_count,
                      .base_vertex = asked->base_vertex};
    if (!bind_geometry(job, &layout, draw, &request.variant)) return false;
    if (asked->indirect &&
        !find_arguments(asked->indirect, asked->indirect_offset, job->indices ? 20 : 16, &draw->indirect, job->call))
        return false;

    uint32_t number = 0;
    if (job->owns_instances && !canvas_append_instance(program, &number)) return false;
    request.instance_base = number * program->instance_slots;
    request.instance_stride = job->owns_instances ? 0 : program->instance_slots;
    return canvas_prepare_draw(&request, draw) &&
           !reads_what_it_writes(draw->group, (GpuSlice[]){draw->indirect, draw->indices}, 2, job->call) &&
           !reads_what_it_writes(draw->group, draw->vertices, draw->vertex_buffer_count, job->call);
}

static void draw_one_more(CanvasVertexArray *array) {
    uint32_t number;
    if (!canvas_append_instance(array->memo.asked.program, &number)) return;
    GpuDraw *last = frame_draw_to_extend(array->memo.mark);
    if (last && last->first_instance + last->instance_count == number) {
        last->instance_count++;
        if (number % INSTANCES_BETWEEN_CHECKS) return;
    } else {
        array->memo.prepared.first_instance = number;
        canvas_record_draw(&array->memo.prepared);
        array->memo.mark = frame_mark();
        array->memo.draws_to_packing -= array->memo.draws_to_packing > 1;
    }
    canvas_submit_if_full();
}

static NOINLINE void draw_afresh(CanvasVertexArray *array, const CanvasArrayDraw *asked, bool packs, const char *call) {
    canvas_submit_if_full();
    CanvasJob job = {.asked = *asked, .packs = packs && may_pack_for(asked->program), .call = call};
    if (!plan(&job, array)) return;
    if (canvas_state()->polygon_mode != CANVAS_FILL && is_plain_list(&job) && job.feed.has_shadows) {
        canvas_draw_outline(&job, array->has_id ? &array->outline : NULL);
        return;
    }
    GpuDraw draw;
    if (!prepare(&job, &draw)) return;
    if (job.owns_instances) {
        canvas_record_draw(&draw);
        return;
    }
    // A change of state that made no difference to this draw does not end its run of instances.
    if (memcmp(&draw, &array->memo.prepared, offsetof(GpuDraw, first_instance)) != 0 ||
        memcmp(&draw.indirect, &array->memo.prepared.indirect, sizeof draw - offsetof(GpuDraw, indirect)) != 0 ||
        draw.base_vertex != array->memo.prepared.base_vertex || !frame_last_draw(&canvas_current_target(call)->gpu))
        array->memo.mark = 0;
    array->memo.version = canvas_version();
    array->memo.submits = frame_submission();
    array->memo.asked = *asked;
    array->memo.prepared = draw;
    array->memo.draws_to_packing = packs ? 0 : draws_to_packing(&job);
    draw_one_more(array);
}

void canvas_draw_array(CanvasVertexArray *array, const CanvasArrayDraw *draw, const char *call) {
    bool is_like_last = array->memo.version == canvas_version() && array->memo.submits == frame_submission() &&
                        memcmp(&array->memo.asked, draw, sizeof *draw) == 0;
    if (LIKELY(is_like_last && array->memo.draws_to_packing != 1)) draw_one_more(array);
    else draw_afresh(array, draw, is_like_last, call);
}

void canvas_dispatch(CanvasProgram *program, const uint32_t groups[3], unsigned indirect, uint32_t indirect_offset,
                     const char *call) {
    uint32_t most = gpu_info()->max_workgroups, number;
    if (!canvas_program_computes(program)) {
        error_report(RF_ERROR_INVALID_ARGUMENT, call, "the shader is not a compute shader");
        return;
    }
    if (MAX(groups[0], MAX(groups[1], groups[2])) > most) {
        error_report(RF_ERROR_LIMIT, call, "%ux%ux%u groups are over the GPU's limit of %u a side", groups[0],
                     groups[1], groups[2], most);
        return;
    }
    canvas_submit_if_full();
    GpuDispatch dispatch = {.groups = {groups[0], groups[1], groups[2]}};
    if (indirect && !find_arguments(indirect, indirect_offset, 12, &dispatch.indirect, call)) return;
    CanvasRequest request = {.call = call, .program = program, .variant.source = CANVAS_FROM_DISPATCH};
    CanvasView view = {.y_sign = 1};
    dispatch.group = canvas_bind(&request, NULL, &view, &(bool){false});
    if (!dispatch.group || reads_what_it_writes(dispatch.group, &dispatch.indirect, 1, call) ||
        !canvas_append_instance(program, &number))
        return;
    view.instance_base = number * program->instance_slots;
    GpuPipelineDesc desc = {.module = canvas_find_module(program, &request.variant, call),
                            .layouts = {frame_streams_layout(), dispatch.group->layout},
                            .is_compute = true};
    dispatch.pipeline = desc.module ? gpu_find_pipeline(&desc) : NULL;
    if (dispatch.pipeline && canvas_place_view(&view, &dispatch.view_offset)) frame_dispatch(&dispatch);
}
