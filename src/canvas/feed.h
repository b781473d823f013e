// Fits OpenGL's vertex layouts to WebGPU's, rewriting on the CPU whatever it has no format for.
#pragma once

#include "canvas/arrays.h"
#include "canvas/buffer.h"

// The attributes of an array that a program reads, and how far they reach.
typedef struct CanvasFeed {
    const CanvasVertexArray *array;
    CanvasBuffer *buffers[GPU_MAX_ATTRIBUTES];
    uint16_t mask;
    uint32_t vertex_limit, instance_limit;
    bool has_shadows;  // all of it can be read on the CPU
    bool steps_by_instance;
} CanvasFeed;

CanvasFeed canvas_survey_feed(const CanvasVertexArray *array, uint16_t wanted);

// Fills in the layout, the draw's vertex buffers and the variant's masks. False, once reported, on failure.
bool canvas_bind_feed(const CanvasFeed *feed, uint32_t instance_count, GpuVertexLayout *layout, GpuDraw *draw,
                      CanvasVariant *variant, const char *call);

// The bytes of one vertex with all its attributes side by side; 0 if canvas_pack_feed cannot take the feed.
uint32_t canvas_packed_stride(const CanvasFeed *feed);
// As canvas_bind_feed, from an interleaved copy in the upload stream that starts at vertex `first`. All such copies
// are bound alike, so draws of different meshes need no binding between them.
bool canvas_pack_feed(const CanvasFeed *feed, GpuVertexLayout *layout, GpuDraw *draw, CanvasVariant *variant,
                      uint32_t *first);

// One attribute of one vertex, from the shadow. Past the buffer's end it is (0, 0, 0, 1).
Vector4 canvas_fetch_attribute(const CanvasFeed *feed, uint32_t location, uint32_t vertex, uint32_t instance);
