// What rlgl's tests share. The objects are left for CloseWindow to free.
#pragma once

#include "raylib.h"
#include "rlgl.h"
#include "support/picture.h"

#define GLSL(text) "#version 430\n" text
#define PASS_THROUGH GLSL("in vec3 vertexPosition; void main() { gl_Position = vec4(vertexPosition, 1); }")

Texture2D blank_texture(int side, int format);
// Covers the viewport.
void draw_quad_with(const char *fragment);
// Loads a buffer and feeds a location of the bound vertex array from it. Integers are normalised.
unsigned attribute(unsigned location, const void *data, int size, int components, int type, int divisor);
