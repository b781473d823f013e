// Compiles the variants of a program, and keeps them.
#pragma once

#include "canvas/variant.h"

// Cached. NULL, once reported as `call`'s, on failure.
GpuModule *canvas_find_module(CanvasProgram *program, const CanvasVariant *variant, const char *call);
// Whether WebGPU accepts the program, in the variant that it is most likely to be drawn with.
bool canvas_check_program(CanvasProgram *program, const char *call);
// Whether WebGPU accepts a user's WGSL as it was written, so that its messages name the author's own lines.
bool canvas_check_wgsl(const char *wgsl, const char *file, const char *call);
void canvas_free_modules(CanvasProgram *program);
