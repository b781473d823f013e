// Culls objects, and lists those that are left as instanced draws.
#pragma once

#include "scene/camera.h"

enum { NO_CASCADE = -1 };

// A part of a group's model, for `count` of the list's instances.
typedef struct Batch {
    const Group *group;
    int part;
    uint32_t first, count;
} Batch;

typedef struct Sorted {
    const Group *group;
    int part;
    uint32_t slot;
    float depth;
} Sorted;

typedef struct BatchList {
    ARRAY(Batch) batches;
    Slots instances;
    ARRAY(Sorted) transparent;
    ARRAY(BlockMarks) marks;  // of each group that casts shadows, in turn
    GrowingBuffer buffer;     // of `instances`
} BatchList;

static inline const Surface *scene_surface_of(const Batch *batch) { return &batch->group->parts[batch->part].surface; }

// Each gives false, once reported, if memory ran out.
// Replaces the list with what the eye sees, the transparent parts last and from far to near, and uploads it.
bool scene_list_visible(Scene *scene, const Eye *eye, BatchList *list);
// Finds which of the sun's cascades each caster is in.
bool scene_mark_casters(const Scene *scene, const Frustum *cascades, int count, BatchList *list);
// Appends what casts a shadow from within the frustum, which is one of those cascades or else NO_CASCADE.
bool scene_list_casters(const Scene *scene, const Frustum *frustum, int cascade, BatchList *list);
bool scene_upload_batches(BatchList *list);

void scene_empty_batches(BatchList *list);
void scene_free_batches(BatchList *list);
