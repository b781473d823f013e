// Refract's render targets. Each is a framebuffer of the canvas that owns its textures; nothing more is kept of it.
#pragma once

#include "canvas/framebuffer.h"
#include "refract/targets.h"

// The attachments of a target of either vocabulary, or of the screen. NULL, once reported as `call`'s, if it has none.
const CanvasFramebuffer *target_require(RenderTexture2D target, const char *call);

// Whether the GPU can write all these colours in one pass; reports it as `call`'s if not.
bool target_check_color_bytes(const GpuTarget *target, const char *call);
