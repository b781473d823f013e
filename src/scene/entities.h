// Entities and their tree of transforms.
#pragma once

#include "scene/scene.h"

// The entity's scene, in which it is node pool_slot(entity.id). NULL, once reported, if it is stale.
Scene *scene_require_entity(RfEntity entity, const char *call);

// Brings `world` and `is_off` up to date, in what has moved and its descendants.
void scene_update_transforms(Scene *scene);

// For a loop over the nodes of `slots`, which lie far apart: starts to fetch one that it will soon reach.
static inline void scene_look_ahead(const Scene *scene, const Slots *slots, size_t at) {
    enum { DISTANCE = 12, CACHE_LINE = 64 };
    for (size_t line = 0; at + DISTANCE < slots->count && line < sizeof(Node); line += CACHE_LINE)
        PREFETCH_FOR_WRITE(&scene->nodes.items[slots->items[at + DISTANCE]], line);
}

static inline void scene_mark_stale(Scene *scene, uint32_t slot) {
    if (scene->nodes.items[slot].is_stale) return;
    scene->nodes.items[slot].is_stale = true;
    scene->stale.items[scene->stale.count++] = slot;
}
