// What the scene needs beyond raymath.
#pragma once

#include "scene/scene.h"

static inline Vector3 scene_origin(const Matrix *m) { return (Vector3){m->m12, m->m13, m->m14}; }
static inline Vector3 scene_turn(const Matrix *m, Vector3 v) {
    return (Vector3){m->m0 * v.x + m->m4 * v.y + m->m8 * v.z, m->m1 * v.x + m->m5 * v.y + m->m9 * v.z,
                     m->m2 * v.x + m->m6 * v.y + m->m10 * v.z};
}
static inline bool scene_is_zero(Vector3 v) { return v.x == 0 && v.y == 0 && v.z == 0; }
static inline bool scene_is_finite(Vector3 v) { return isfinite(v.x) && isfinite(v.y) && isfinite(v.z); }
// An up vector for looking along a unit direction.
static inline Vector3 scene_up_for(Vector3 direction) {
    return fabsf(direction.y) < 0.999f ? (Vector3){0, 1, 0} : (Vector3){0, 0, -1};
}
// Unlike a look at a target, this keeps its precision far from the origin.
static inline Matrix scene_view_along(Vector3 position, Vector3 direction, Vector3 up) {
    return MatrixMultiply(MatrixTranslate(-position.x, -position.y, -position.z),
                          MatrixLookAt(Vector3Zero(), direction, up));
}
