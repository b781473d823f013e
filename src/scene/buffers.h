// Buffers that are replaced by larger ones when they run out.
#pragma once

#include "refract.h"

typedef struct GrowingBuffer {
    RfBuffer buffer;
    size_t size;
} GrowingBuffer;

// False, once reported, if there is no room. A new buffer starts as zeros.
bool scene_reserve_buffer(GrowingBuffer *buffer, size_t size);
bool scene_upload(GrowingBuffer *buffer, const void *data, size_t size);
