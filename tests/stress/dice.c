#include "stress/dice.h"

#include <limits.h>
#include <math.h>
#include <stddef.h>

#include "raymath.h"

static uint64_t counter;
static bool is_wild;
static int slip_odds;

void dice_start(uint64_t seed, bool wild) {
    counter = dice_mix(seed);
    is_wild = wild;
    slip_odds = PICK(int, 6, 16, 48);
}

bool dice_are_wild(void) { return is_wild; }

uint64_t dice_mix(uint64_t value) {
    value = (value ^ value >> 32) * 0x9E3779B97F4A7C15u + 1;
    value = (value ^ value >> 29) * 0xD6E8FEB86659FD93u;
    return value ^ value >> 32;
}

int below(int bound) { return (int)(dice_mix(counter++) % (uint64_t)bound); }
bool one_in(int chances) { return below(chances) == 0; }
bool slip(void) { return is_wild && one_in(slip_odds); }

int any_int(int low, int high) {
    return slip() ? PICK(int, INT_MIN, -100000, -1, 0, low - 1, high + 1, 255, 100000, INT_MAX)
                  : low + below(high - low + 1);
}

float any_float(float low, float high) {
    return slip() ? PICK(float, NAN, INFINITY, -INFINITY, 1e30f, -1e30f, 3e9f, 1e-30f, 0, -1)
                  : low + (high - low) * (float)below(65) / 64;
}

int any_count(int low, int high) { return slip() ? PICK(int, INT_MIN, -1, 0, 1) : low + below(high - low + 1); }
int any_side(void) { return slip() ? PICK(int, INT_MIN, -1, 0, 100000, INT_MAX) : PICK(int, 1, 5, 16, 16, SIDE, SIDE); }

int any_format(void) {
    if (slip()) return any_int(0, PIXELFORMAT_COMPRESSED_ASTC_8x8_RGBA);
    return one_in(3) ? 1 + below(PIXELFORMAT_UNCOMPRESSED_R16G16B16A16) : PIXELFORMAT_UNCOMPRESSED_R8G8B8A8;
}

int any_x(void) { return any_int(-4, SIDE); }

// Half of them are whole, since the batcher has shorter records for those.
Vector2 any_point(void) {
    return one_in(2) ? (Vector2){(float)any_x(), (float)any_x()} : (Vector2){any_float(-4, SIDE), any_float(-4, SIDE)};
}

Rectangle any_rectangle(void) {
    Vector2 corner = any_point(), size = any_point();
    return (Rectangle){corner.x, corner.y, size.x, size.y};
}

Vector3 any_position(void) { return (Vector3){any_float(-2, 2), any_float(-2, 2), any_float(-2, 2)}; }

Matrix any_matrix(void) {
    Vector3 shift = any_position();
    return MatrixMultiply(MatrixRotateZ(one_in(2) ? 0 : any_float(0, 1)), MatrixTranslate(shift.x, shift.y, shift.z));
}

Camera3D any_camera(void) {
    return (Camera3D){
        {any_float(2, 4), 3, 4}, any_position(), {0, any_float(1, 1), 0}, any_float(8, 60), any_int(0, 1)};
}

Color any_color(void) { return (Color){below(256), below(256), below(256), one_in(2) ? 255 : below(256)}; }

const char *any_text(void) {
    return slip() ? PICK(char *, NULL, "", "\xFF\xC3", "%s%n") : PICK(char *, "Ab", "two\nlines", "\xC3\xA9 \t");
}

const Vector2 *any_points(void) {
    static Vector2 points[16];
    for (int i = 0; i < 16; i++) points[i] = any_point();
    return slip() ? NULL : points;
}

const Matrix *any_matrices(void) {
    static Matrix matrices[16];
    for (int i = 0; i < 16; i++) matrices[i] = any_matrix();
    return slip() ? NULL : matrices;
}

const void *noise(void) {
    enum { STARTS = 64 };
    static uint32_t words[NOISE_BYTES / 4 + STARTS];
    if (!words[0])
        for (size_t i = 0; i < sizeof words / 4; i++) words[i] = ((uint32_t)dice_mix(i) & 0x01FF3BFF) | 0x3E000000;
    return words + below(STARTS);
}

const void *any_data(void) { return slip() ? NULL : noise(); }
