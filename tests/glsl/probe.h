// Reads what a shader computes, as floats.
#pragma once

#include "support/floats.h"
#include "support/picture.h"

enum { PROBE_WIDTH = 128, PROBE_HEIGHT = 2 };

// Covers a float target with `texture`, unblended, and gives its pixels from the bottom row up. They last until the
// next call.
const Vector4 *probe_draw(Shader shader, Texture2D texture);
// The same with a white texture.
const Vector4 *probe_fill(Shader shader);

// Both fail the test if anything is logged.
Shader probe_load(const char *vertex, const char *fragment);
unsigned probe_load_compute(const char *source);
