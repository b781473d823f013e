// A table on the GPU holds what each object has of its own, by the slot of its entity.
#pragma once

#include "scene/scene.h"

// Reads poses and materials, and sends the GPU what has changed. Transforms must be up to date.
bool scene_sync_objects(Scene *scene);
