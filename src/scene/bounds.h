// Bounding volumes of objects.
#pragma once

#include "scene/objects.h"

Sphere scene_move_sphere(Sphere sphere, const Matrix *matrix);

static inline void scene_widen_box(BoundingBox *box, Vector3 low, Vector3 high) {
    box->min = (Vector3){MIN(low.x, box->min.x), MIN(low.y, box->min.y), MIN(low.z, box->min.z)};
    box->max = (Vector3){MAX(high.x, box->max.x), MAX(high.y, box->max.y), MAX(high.z, box->max.z)};
}

// Measures a new group and its parts. False if memory ran out.
bool scene_measure_group(Group *group);
// Fits the bounds of a skinned group to its present pose.
void scene_measure_pose(Group *group);
