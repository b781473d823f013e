// Moves bytes between the CPU and the GPU, in step with the recorded work.
#pragma once

#include "frame/frame.h"

// Work recorded earlier sees the old contents, and later work the new. Rows are tightly packed.
void frame_write_texture(const GpuRegion *region, const void *rows);
// The offset and the size are multiples of 4.
void frame_write_buffer(GpuBuffer *buffer, uint64_t offset, const void *data, size_t size);

// The bytes from one row to the next, and in all, of a region in a readback buffer.
uint32_t frame_readback_row_bytes(const GpuRegion *region);
uint64_t frame_readback_size(const GpuRegion *region);
// Records a copy into `readback`, which is mapped after the next submit.
void frame_start_readback(const GpuRegion *region, GpuBuffer *readback);

// These submit and wait. False, once reported as `call`'s, on failure.
bool frame_read_texture(const GpuRegion *region, void *rows, const char *call);
bool frame_read_buffer(GpuBuffer *buffer, uint64_t offset, void *data, size_t size, const char *call);
