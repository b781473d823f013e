// Entities and their tree of transforms.
#pragma once

#include "scene/scene.h"

// The entity's scene, in which it is node pool_slot(entity.id). NULL, once reported, if it is stale.
Scene *scene_require_entity(RfEntity entity, const char *call);

// Brings `world` and `is_off` up to date, in what has moved and its descendants.
void scene_update_transforms(Scene *scene);

static inline void scene_mark_stale(Scene *scene, uint32_t slot) {
    if (scene->nodes.items[slot].is_stale) return;
    scene->nodes.items[slot].is_stale = true;
    scene->stale.items[scene->stale.count++] = slot;
}
