// Bounding volumes of objects.
#pragma once

#include "scene/objects.h"

Sphere scene_move_sphere(Sphere sphere, const Matrix *matrix);

// Measures a new group and its parts. False if memory ran out.
bool scene_measure_group(Group *group);
// Fits the bounds of a skinned group to its present pose.
void scene_measure_pose(Group *group);
