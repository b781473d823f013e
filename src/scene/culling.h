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

// A byte for each member of a block, with a bit for each frustum that it may be inside.
typedef struct BlockMarks {
    uint8_t bits[BLOCK_SIZE];
} BlockMarks;

// For the blocks of each group in turn.
typedef ARRAY(BlockMarks) Marks;

// These three give false if memory ran out. The first two set bit 0, and the last two skip groups with no shadow.
bool scene_mark_frustum(const Objects *objects, const Frustum *frustum, Marks *marks);
bool scene_mark_casters(const Objects *objects, const Frustum *frustum, Marks *marks);
// A bit for each of the sun's cascades. They are boxes with the same axes, and have no near plane.
bool scene_mark_cascades(const Objects *objects, const Frustum *cascades, int count, Marks *marks);
// Writes the slots of the members that have the bit, given the group's own marks, and returns how many.
uint32_t scene_pick_marked(const Group *group, const BlockMarks *marks, int bit, uint32_t *slots);
