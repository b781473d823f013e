// Frustums, and which objects lie in them.
#pragma once

#include "scene/bounds.h"

// Planes that face inwards, with unit normals.
typedef struct Frustum {
    Vector4 planes[6];
} Frustum;

enum { FRUSTUM_RIGHT, FRUSTUM_LEFT, FRUSTUM_TOP, FRUSTUM_BOTTOM, FRUSTUM_FAR, FRUSTUM_NEAR };

Frustum scene_frustum_of(const Matrix *view_projection);
bool scene_frustum_meets(const Frustum *frustum, Sphere sphere);
// Writes the slots of the members that may be inside, and returns how many. There must be room for whole blocks.
uint32_t scene_cull_group(const Group *group, const Frustum *frustum, uint32_t *slots);

// A byte for each member of a block, with a bit for each cascade that it may be inside.
typedef struct BlockMarks {
    uint8_t bits[BLOCK_SIZE];
} BlockMarks;

// Culls a group by all of the sun's cascades at once. They are boxes with the same axes, and have no near plane.
void scene_mark_cascades(const Group *group, const Frustum *cascades, int count, BlockMarks *marks);
// As scene_cull_group, from those marks.
uint32_t scene_pick_cascade(const Group *group, const BlockMarks *marks, int cascade, uint32_t *slots);
