// The general path, vertex by vertex, with the meaning of rlgl's calls of the same names.
#pragma once

#include "raylib.h"

void canvas_begin(int mode);
void canvas_end(void);
void canvas_set_texture(unsigned texture);
void canvas_set_color(Color color);
void canvas_set_texcoord(Vector2 texcoord);
void canvas_set_normal(Vector3 normal);
void canvas_add_vertex(float x, float y, float z);
void canvas_add_vertex_2d(float x, float y);
