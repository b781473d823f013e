#include "frame/frame.h"

#include <string.h>

#include "base/error.h"
#include "frame/schedule.h"
#include "gpu/device.h"

// Past any of these, work is submitted early. They bound memory.
enum { MAX_STEPS = 4096, MAX_DRAWS = 1 << 16, MAX_AWAITING_BYTES = 128 << 20 };

typedef struct RenderPass {
    GpuTarget target;
    GpuPassOps ops;
    size_t first_draw, draw_count;
    bool uses_depth;
} RenderPass;

typedef enum StepKind { STEP_RENDER, STEP_DISPATCH, STEP_COPY } StepKind;

typedef struct Step {
    StepKind kind;
    union {
        RenderPass pass;
        GpuDispatch dispatch;
        GpuCopy copy;
    };
} Step;

static struct {
    ARRAY(Step) steps;
    ARRAY(GpuDraw) draws;
    ARRAY(GpuBuffer *) to_map;
    Schedule schedule;
    uint32_t resource_count;
    bool pass_is_open;  // the newest step takes more draws
} work;

// These outlive the device, so that no stamp left on an object is ever met again.
static uint64_t submission = 1, step_serial, mark = 1;
static bool merging = true;
static FrameCounters counters;

bool frame_open(void) {
    counters = (FrameCounters){0};
    return frame_open_streams();
}

void frame_close(void) {
    frame_close_streams();
    ARRAY_FREE(&work.steps);
    ARRAY_FREE(&work.draws);
    ARRAY_FREE(&work.to_map);
    schedule_free(&work.schedule);
    memset(&work, 0, sizeof work);
    submission++;
    mark++;
}

bool frame_uses(const GpuResource *resource) { return resource->used_in == submission; }

static uint32_t number_of(GpuResource *resource) {
    if (resource->used_in != submission) {
        resource->used_in = submission;
        resource->number = work.resource_count++;
        resource->last_pass = SCHEDULE_NONE;
    }
    return resource->number;
}

static void note_access(GpuResource *resource, ScheduleAccess access) {
    uint32_t number = number_of(resource), step = (uint32_t)work.steps.count - 1;
    if (access == SCHEDULE_READ && resource->last_pass == step) return;
    resource->last_pass = step;
    schedule_access(&work.schedule, number, access);
}

static void note_slice(GpuSlice slice, ScheduleAccess access) {
    if (slice.buffer) note_access(&slice.buffer->resource, access);
}

static void note_texture(GpuTexture *texture, ScheduleAccess access) {
    if (texture) note_access(&texture->resource, access);
}

static void note_group(GpuGroup *group) {
    if (group->last_pass == step_serial) return;
    group->last_pass = step_serial;
    for (const GpuBinding *binding = group->bindings; binding < group->bindings + group->count; binding++)
        if (binding->kind != GPU_BIND_SAMPLER)
            note_access(binding->resource, gpu_binding_writes(binding) ? SCHEDULE_WRITE : SCHEDULE_READ);
}

static Step *add_step(StepKind kind, uint32_t continues) {
    Step *step = ARRAY_PUSH(&work.steps);
    work.pass_is_open = false;
    mark++;
    step_serial++;
    if (!step) {
        work.schedule.failed = true;
        return NULL;
    }
    step->kind = kind;
    schedule_add_step(&work.schedule, continues);
    counters.passes_recorded += kind != STEP_COPY;
    return step;
}

static RenderPass *open_pass_on(const GpuTarget *target) {
    RenderPass *pass = work.pass_is_open ? &work.steps.items[work.steps.count - 1].pass : NULL;
    return pass && memcmp(&pass->target, target, sizeof *target) == 0 ? pass : NULL;
}

// The pass that a new one on `target` would carry on from.
static uint32_t pass_to_continue(const GpuTarget *target) {
    GpuTexture *texture = target->depth.texture;
    for (uint32_t i = 0; i < target->color_count; i++)
        if (target->colors[i].texture) texture = target->colors[i].texture;
    uint32_t writer = schedule_last_writer(&work.schedule, number_of(&texture->resource));
    if (writer == SCHEDULE_NONE || !merging) return SCHEDULE_NONE;
    const Step *step = &work.steps.items[writer];
    bool is_alike = step->kind == STEP_RENDER && memcmp(&step->pass.target, target, sizeof *target) == 0;
    return is_alike && !step->pass.ops.discarded ? writer : SCHEDULE_NONE;
}

static RenderPass *begin_pass(const GpuTarget *target, uint32_t continues) {
    Step *step = add_step(STEP_RENDER, continues);
    if (!step) return NULL;
    step->pass = (RenderPass){.target = *target, .first_draw = work.draws.count};
    for (uint32_t i = 0; i < target->color_count; i++) {
        note_texture(target->colors[i].texture, SCHEDULE_ATTACH);
        note_texture(target->resolves[i].texture, SCHEDULE_ATTACH);
    }
    note_texture(target->depth.texture, SCHEDULE_ATTACH);
    work.pass_is_open = true;
    return &step->pass;
}

void frame_clear(const GpuTarget *target, const GpuPassOps *ops) {
    // An open pass with no draws was opened by a clear, so it continues nothing and its load operations count.
    RenderPass *pass = open_pass_on(target);
    if (!pass || pass->draw_count > 0) pass = begin_pass(target, SCHEDULE_NONE);
    if (!pass) return;
    pass->ops.cleared |= ops->cleared;
    for (uint32_t i = 0; i < target->color_count; i++)
        if (ops->cleared >> i & 1) memcpy(pass->ops.colors[i], ops->colors[i], sizeof ops->colors[i]);
    if (ops->cleared & GPU_ASPECT_DEPTH) pass->ops.depth = ops->depth;
    if (ops->cleared & GPU_ASPECT_STENCIL) pass->ops.stencil = ops->stencil;
}

void frame_draw(const GpuTarget *target, const GpuDraw *draw) {
    if (!ARRAY_RESERVE(&work.draws, work.draws.count + 1)) {
        work.schedule.failed = true;
        return;
    }
    // WebGPU lets no other draw of a pass read what one of them writes, so such a draw gets a step to itself.
    RenderPass *pass = draw->group->writes ? NULL : open_pass_on(target);
    if (!pass && !(pass = begin_pass(target, pass_to_continue(target)))) return;
    work.draws.items[work.draws.count++] = *draw;
    pass->draw_count++;
    pass->uses_depth |= draw->pipeline->uses_depth;
    work.pass_is_open = !draw->group->writes;
    mark++;

    note_group(draw->group);
    for (uint32_t i = 0; i < draw->vertex_buffer_count; i++) note_slice(draw->vertices[i], SCHEDULE_READ);
    note_slice(draw->indices, SCHEDULE_READ);
    note_slice(draw->indirect, SCHEDULE_READ);
}

void frame_discard(const GpuTarget *target, uint32_t aspects) {
    RenderPass *pass = open_pass_on(target);
    if (!pass) return;
    pass->ops.discarded = aspects;
    work.pass_is_open = false;
}

void frame_settle_depth(GpuTexture *depth) {
    const GpuTextureDesc *desc = &depth->desc;
    GpuTarget target = {.depth.texture = depth, .width = desc->width, .height = desc->height, .samples = desc->samples};
    if (desc->is_lazy) frame_clear(&target, &(GpuPassOps){0});
}

void frame_dispatch(const GpuDispatch *dispatch) {
    Step *step = add_step(STEP_DISPATCH, SCHEDULE_NONE);
    if (!step) return;
    step->dispatch = *dispatch;
    note_group(dispatch->group);
    note_slice(dispatch->indirect, SCHEDULE_READ);
}

void frame_copy(const GpuCopy *copy) {
    Step *step = add_step(STEP_COPY, SCHEDULE_NONE);
    if (!step) return;
    step->copy = *copy;
    note_texture(copy->from_region.texture, SCHEDULE_READ);
    note_slice(copy->from_slice, SCHEDULE_READ);
    note_texture(copy->to_region.texture, SCHEDULE_WRITE);
    note_slice(copy->to_slice, SCHEDULE_WRITE);
}

GpuDraw *frame_last_draw(const GpuTarget *target) {
    const RenderPass *pass = open_pass_on(target);
    return pass && pass->draw_count ? frame_draw_to_extend(mark) : NULL;
}

uint64_t frame_mark(void) { return mark; }

GpuDraw *frame_draw_to_extend(uint64_t since) {
    return since == mark && work.pass_is_open && merging && work.draws.count ? &work.draws.items[work.draws.count - 1]
                                                                             : NULL;
}

void frame_map_after_submit(GpuBuffer *buffer) {
    GpuBuffer **entry = ARRAY_PUSH(&work.to_map);
    if (entry) *entry = buffer;
}

// Encodes the passes that start at `entries` and run as one; returns how many they are.
static size_t encode_passes(const ScheduleEntry *entries, size_t available) {
    const RenderPass *first = &work.steps.items[entries[0].step].pass;
    GpuPassOps ops = first->ops;
    bool uses_depth = first->uses_depth;
    size_t count = 1;
    for (; count < available && entries[count].joins_previous; count++) {
        const RenderPass *pass = &work.steps.items[entries[count].step].pass;
        uses_depth |= pass->uses_depth;
        ops.discarded = pass->ops.discarded;
    }
    gpu_begin_pass(&first->target, &ops, uses_depth);
    for (size_t i = 0; i < count; i++) {
        const RenderPass *pass = &work.steps.items[entries[i].step].pass;
        if (pass->draw_count) gpu_encode_draws(work.draws.items + pass->first_draw, pass->draw_count);
    }
    gpu_end_pass();
    return count;
}

static void encode_steps(void) {
    const ScheduleEntry *order = work.schedule.order.items;
    for (size_t i = 0, count = work.schedule.order.count; i < count;) {
        const Step *step = &work.steps.items[order[i].step];
        if (step->kind == STEP_DISPATCH) gpu_encode_dispatch(&step->dispatch);
        if (step->kind == STEP_COPY) gpu_encode_copy(&step->copy);
        i += step->kind == STEP_RENDER ? encode_passes(order + i, count - i) : 1;
    }
}

void frame_submit(void) {
    GpuGroup *streams = frame_send_streams();
    gpu_begin_commands(streams);
    if (streams && schedule_solve(&work.schedule)) encode_steps();
    else if (!gpu_is_lost()) error_report(RF_ERROR_OUT_OF_MEMORY, "frame", "out of memory; its drawing is dropped");

    // A buffer released meanwhile is about to be freed.
    size_t kept = 0;
    for (size_t i = 0; i < work.to_map.count; i++)
        if (!work.to_map.items[i]->resource.is_released) work.to_map.items[kept++] = work.to_map.items[i];
    gpu_submit_commands();
    for (size_t i = 0; i < kept; i++) gpu_map_buffer(work.to_map.items[i]);

    work.steps.count = work.draws.count = work.to_map.count = 0;
    work.resource_count = 0;
    work.pass_is_open = false;
    schedule_reset(&work.schedule);
    submission++;
    mark++;
}

bool frame_is_full(void) {
    return frame_streams_are_full() || work.steps.count > MAX_STEPS || work.draws.count > MAX_DRAWS ||
           gpu_bytes_awaiting_submit() > MAX_AWAITING_BYTES;
}

void frame_set_merging(bool merges) { merging = merges; }
bool frame_merges(void) { return merging; }
const FrameCounters *frame_counters(void) { return &counters; }
