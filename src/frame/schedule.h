// Orders steps by their hazards, and finds the render passes that can run as one. It knows nothing of the GPU.
//
// Steps are added in program order, each followed by its accesses. The result has the same effect as running them in
// that order: read-after-write, write-after-read and write-after-write all hold.
#pragma once

#include "base/memory.h"

#define SCHEDULE_NONE UINT32_MAX

typedef enum ScheduleAccess {
    SCHEDULE_READ,
    SCHEDULE_WRITE,
    SCHEDULE_ATTACH,  // a write as a render attachment, which need not end the pass that the step continues
} ScheduleAccess;

typedef struct ScheduleStep {
    uint32_t continues, continued_by;
    uint32_t level, latest_level;
} ScheduleStep;

typedef struct ScheduleEdge {
    uint32_t before, after;
} ScheduleEdge;

typedef struct ScheduleResource {
    uint32_t writer, last_read;
} ScheduleResource;

typedef struct ScheduleRead {
    uint32_t step, previous;
} ScheduleRead;

typedef struct ScheduleEntry {
    uint32_t step;
    bool joins_previous;  // runs inside the same render pass as the entry before it
} ScheduleEntry;

// The zero value is empty.
typedef struct Schedule {
    ARRAY(ScheduleStep) steps;
    ARRAY(ScheduleEdge) edges;
    ARRAY(ScheduleResource) resources;
    ARRAY(ScheduleRead) reads;
    ARRAY(uint32_t) level_starts;
    ARRAY(ScheduleEntry) order;  // the result
    bool failed;                 // memory ran out
} Schedule;

// Steps are numbered from 0. `continues` is a step with the same attachments that was the last to write them, and
// that this one could be appended to; or SCHEDULE_NONE.
void schedule_add_step(Schedule *schedule, uint32_t continues);
// An access by the newest step. Resources are small numbers of the caller's choosing.
void schedule_access(Schedule *schedule, uint32_t resource, ScheduleAccess access);
uint32_t schedule_last_writer(const Schedule *schedule, uint32_t resource);

// Fills `order`, in time linear in steps and accesses. False if memory ran out at any point.
bool schedule_solve(Schedule *schedule);

// Empties the schedule and keeps its memory.
void schedule_reset(Schedule *schedule);
void schedule_free(Schedule *schedule);
