// Seeded arguments for random calls. While the dice are wild some are wrong: many or few, as the seed has it.
#pragma once

#include <stdint.h>

#include "raylib.h"

enum { SIDE = 32, NOISE_BYTES = 1 << 18 };

void dice_start(uint64_t seed, bool wild);
bool dice_are_wild(void);
uint64_t dice_mix(uint64_t value);

int below(int bound);
bool one_in(int chances);
// Whether the next argument is to be a wrong one.
bool slip(void);
#define PICK(Type, ...) ((const Type[]){__VA_ARGS__})[below(sizeof((const Type[]){__VA_ARGS__}) / sizeof(Type))]

// From `low` to `high`, or anything at all on a slip.
int any_int(int low, int high);
float any_float(float low, float high);
// Like any_int, but never large, for counts that cost time or say how much memory a pointer has.
int any_count(int low, int high);
// A side of a texture. A wrong one is too large for any GPU, or not positive.
int any_side(void);
int any_format(void);

// Places in and around a picture of SIDE by SIDE, and in a world of a few units.
int any_x(void);
Vector2 any_point(void);
Rectangle any_rectangle(void);
Vector3 any_position(void);
Matrix any_matrix(void);
Camera3D any_camera(void);
Color any_color(void);
const char *any_text(void);
// Sixteen of each; NULL on a slip.
const Vector2 *any_points(void);
const Matrix *any_matrices(void);

// NOISE_BYTES that are finite and small whether read as floats or as half floats.
const void *noise(void);
// The same, or NULL on a slip.
const void *any_data(void);
