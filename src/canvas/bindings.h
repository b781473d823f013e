// Finds the textures, buffers and images that a program reads, as one bind group.
#pragma once

#include "canvas/draw.h"

// How many textures the records of one draw can choose from.
uint32_t canvas_palette_limit(void);

// `target` is NULL for a dispatch. Completes the request's variant and the view with what sampling needs, and says
// whether the first texture is premultiplied. NULL, once reported, if the program cannot run with what is bound.
GpuGroup *canvas_bind(CanvasRequest *request, const GpuTarget *target, CanvasView *view, bool *is_premultiplied);
