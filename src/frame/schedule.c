// Every step gets a level above those of the steps that it depends on. A step that continues a pass may share that
// pass's level, and steps that do are merged. Within a level nothing else is related, so any order will do.
#include "frame/schedule.h"

#include <string.h>

#include "base/macros.h"

void schedule_add_step(Schedule *schedule, uint32_t continues) {
    ScheduleStep *step = schedule->failed ? NULL : ARRAY_PUSH(&schedule->steps);
    if (!step) {
        schedule->failed = true;
        return;
    }
    *step = (ScheduleStep){.continues = continues, .continued_by = SCHEDULE_NONE, .latest_level = UINT32_MAX};
    if (continues == SCHEDULE_NONE) return;
    schedule->steps.items[continues].continued_by = (uint32_t)schedule->steps.count - 1;
    step->level = schedule->steps.items[continues].level;
}

static void depend_on(Schedule *schedule, uint32_t before) {
    uint32_t newest = (uint32_t)schedule->steps.count - 1;
    if (before == SCHEDULE_NONE || before == newest) return;
    ScheduleEdge *edge = ARRAY_PUSH(&schedule->edges);
    if (edge) *edge = (ScheduleEdge){before, newest};
    else schedule->failed = true;
    ScheduleStep *steps = schedule->steps.items;
    steps[newest].level = MAX(steps[newest].level, steps[before].level + 1);
}

static ScheduleResource *resource_at(Schedule *schedule, uint32_t resource) {
    if (schedule->failed || !ARRAY_RESERVE(&schedule->resources, (size_t)resource + 1)) return NULL;
    while (schedule->resources.count <= resource)
        schedule->resources.items[schedule->resources.count++] = (ScheduleResource){SCHEDULE_NONE, SCHEDULE_NONE};
    return &schedule->resources.items[resource];
}

void schedule_access(Schedule *schedule, uint32_t resource, ScheduleAccess access) {
    ScheduleResource *state = resource_at(schedule, resource);
    if (!state || !ARRAY_RESERVE(&schedule->reads, schedule->reads.count + 1)) {
        schedule->failed = true;
        return;
    }
    uint32_t newest = (uint32_t)schedule->steps.count - 1;
    if (access != SCHEDULE_ATTACH || state->writer != schedule->steps.items[newest].continues)
        depend_on(schedule, state->writer);

    if (access == SCHEDULE_READ) {
        schedule->reads.items[schedule->reads.count] = (ScheduleRead){newest, state->last_read};
        state->last_read = (uint32_t)schedule->reads.count++;
        return;
    }
    for (uint32_t read = state->last_read; read != SCHEDULE_NONE; read = schedule->reads.items[read].previous)
        depend_on(schedule, schedule->reads.items[read].step);
    *state = (ScheduleResource){newest, SCHEDULE_NONE};
}

uint32_t schedule_last_writer(const Schedule *schedule, uint32_t resource) {
    return resource < schedule->resources.count ? schedule->resources.items[resource].writer : SCHEDULE_NONE;
}

// Steps start as early as they can. This delays each to join its continuation, if nothing needs it sooner: the
// screen, cleared and then drawn after a render texture, becomes one pass. Returns the highest level.
static uint32_t delay_to_merge(Schedule *schedule) {
    ScheduleStep *steps = schedule->steps.items;
    size_t edges_left = schedule->edges.count;
    uint32_t highest = 0;
    for (size_t i = schedule->steps.count; i-- > 0;) {
        ScheduleStep *step = &steps[i];
        if (step->continued_by != SCHEDULE_NONE && steps[step->continued_by].level <= step->latest_level)
            step->level = steps[step->continued_by].level;
        highest = MAX(highest, step->level);
        for (; edges_left > 0 && schedule->edges.items[edges_left - 1].after == i; edges_left--) {
            ScheduleStep *before = &steps[schedule->edges.items[edges_left - 1].before];
            before->latest_level = MIN(before->latest_level, step->level - 1);
        }
    }
    return highest;
}

static bool shares_level(const ScheduleStep *steps, uint32_t step, uint32_t other) {
    return other != SCHEDULE_NONE && steps[other].level == steps[step].level;
}

bool schedule_solve(Schedule *schedule) {
    if (schedule->failed) return false;
    const ScheduleStep *steps = schedule->steps.items;
    uint32_t count = (uint32_t)schedule->steps.count, levels = delay_to_merge(schedule) + 1;
    if (!ARRAY_RESERVE(&schedule->order, count) || !ARRAY_RESERVE(&schedule->level_starts, (size_t)levels + 1))
        return false;

    uint32_t *starts = memset(schedule->level_starts.items, 0, ((size_t)levels + 1) * sizeof *starts);
    for (uint32_t i = 0; i < count; i++) starts[steps[i].level + 1]++;
    for (uint32_t level = 1; level < levels; level++) starts[level] += starts[level - 1];

    for (uint32_t first = 0; first < count; first++) {
        if (shares_level(steps, first, steps[first].continues)) continue;
        for (uint32_t step = first; shares_level(steps, first, step); step = steps[step].continued_by)
            schedule->order.items[starts[steps[first].level]++] = (ScheduleEntry){step, step != first};
    }
    schedule->order.count = count;
    return true;
}

void schedule_reset(Schedule *schedule) {
    schedule->steps.count = schedule->edges.count = schedule->resources.count = 0;
    schedule->reads.count = schedule->order.count = 0;
    schedule->failed = false;
}

void schedule_free(Schedule *schedule) {
    ARRAY_FREE(&schedule->steps);
    ARRAY_FREE(&schedule->edges);
    ARRAY_FREE(&schedule->resources);
    ARRAY_FREE(&schedule->reads);
    ARRAY_FREE(&schedule->level_starts);
    ARRAY_FREE(&schedule->order);
    schedule->failed = false;
}
