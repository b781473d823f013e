// Bounding volumes of objects, and frustums to cull them by.
#pragma once

#include "scene/objects.h"

// Planes that face inwards, with unit normals.
typedef struct Frustum {
    Vector4 planes[6];
} Frustum;

enum { FRUSTUM_NEAR = 5 };

Frustum scene_frustum_of(const Matrix *view_projection);
bool scene_frustum_meets(const Frustum *frustum, Sphere sphere);
// Writes the slots of the members that may be inside, and returns how many. There must be room for whole blocks.
uint32_t scene_cull_group(const Group *group, const Frustum *frustum, uint32_t *slots);

Sphere scene_move_sphere(Sphere sphere, const Matrix *matrix);

// Measures a new group and its parts. False if memory ran out.
bool scene_measure_group(Group *group);
// Fits the bounds of a skinned group to its present pose.
void scene_measure_pose(Group *group);
