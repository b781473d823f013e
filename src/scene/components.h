// The stores of components.
#pragma once

#include "scene/scene.h"

// The desc as it was set, or NULL.
const void *scene_component(const Scene *scene, uint32_t slot, RfComponent kind);

// Visits the components of entities that are not hidden: for (size_t at = 0; (desc = scene_next(..., &at, &slot));).
const void *scene_next(const Scene *scene, RfComponent kind, size_t *at, uint32_t *slot);

// Takes away, with an error, the components whose model or shader the program has unloaded.
void scene_drop_unloaded(Scene *scene);

void scene_remove_components(Scene *scene, uint32_t slot);
void scene_free_components(Scene *scene);
