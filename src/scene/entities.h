// Entities and their tree.
#pragma once

#include "scene/scene.h"

// The entity's scene, in which it is node pool_slot(entity.id). NULL, once reported, if it is stale.
Scene *scene_require_entity(RfEntity entity, const char *call);
