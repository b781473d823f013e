// Append-only memory that draws read on the GPU. Each stream is uploaded once a submit, and nothing in it is
// overwritten until all are rewound, so no draw ever sees another's data.
#pragma once

#include "gpu/encoder.h"

// The first four are group 0 of every shader, in this order.
typedef enum FrameStreamId {
    FRAME_VIEWS,      // blocks of GPU_VIEW_SIZE
    FRAME_QUADS,      // one word for each batched quad
    FRAME_RECORDS,    // what those words point to, and uniform blocks
    FRAME_INSTANCES,  // what differs between the instances of a mesh
    FRAME_UPLOADS,    // sources of copies, and vertices that change every frame
    FRAME_STREAM_COUNT
} FrameStreamId;

// WebGPU's smallest limit for a storage binding.
enum { FRAME_STREAM_LIMIT = 128 << 20 };

// Hot paths may append in place while `size` stays within `capacity`.
typedef struct FrameStream {
    unsigned char *data;
    uint32_t size, capacity;
    uint32_t sent;  // how much the GPU has; lower it after changing bytes below it
    uint32_t peak;
    unsigned char *spare;  // what the worker thread may be reading
    uint32_t spare_capacity;
    GpuBuffer *buffer;
} FrameStream;

bool frame_open_streams(void);
void frame_close_streams(void);

FrameStream *frame_stream(FrameStreamId id);
// Makes room for `size` more bytes, which may move the data. False, once reported, if it cannot.
bool frame_reserve(FrameStreamId id, size_t size);
// Room for `size` bytes at a multiple of `alignment`, or NULL.
void *frame_append(FrameStreamId id, size_t size, uint32_t alignment, uint32_t *offset);

// Whether one is due for a rewind. It still has room for a large draw.
bool frame_streams_are_full(void);

typedef struct FrameUpload {
    GpuBuffer *buffer;
    const void *data;
    uint32_t offset, size;
} FrameUpload;

// Lists what is new, for the caller to upload, and returns group 0; NULL on failure.
GpuGroup *frame_take_uploads(FrameUpload uploads[FRAME_STREAM_COUNT]);
// Sets the bytes aside, untouched until the next swap, and gives the streams other memory. Rewind them next.
bool frame_swap_streams(void);
GpuLayout *frame_streams_layout(void);

// Empties the streams. No recorded work may be waiting, and every offset handed out is void.
void frame_rewind_streams(void);
// Changes at each rewind, and is never 0: an offset is good for as long as this stays the same.
uint64_t frame_stream_epoch(void);
