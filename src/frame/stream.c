#include "frame/stream.h"

#include "base/error.h"
#include "base/memory.h"

// A stream that has used under a quarter of its room for TRIM_PERIOD rewinds gives the rest back.
enum { FIRST_CAPACITY = 64 << 10, TRIM_PERIOD = 128 };

static FrameStream streams[FRAME_STREAM_COUNT];
static GpuLayout *layout;
static uint64_t epoch = 1;

static GpuGroup *find_group(void) {
    uint32_t all = GPU_STAGE_VERTEX | GPU_STAGE_FRAGMENT | GPU_STAGE_COMPUTE;
    GpuBinding bindings[] = {
        gpu_binding(GPU_BIND_VIEW, &streams[FRAME_VIEWS].buffer->resource, all),
        gpu_binding(GPU_BIND_BUFFER, &streams[FRAME_QUADS].buffer->resource, GPU_STAGE_VERTEX),
        gpu_binding(GPU_BIND_BUFFER, &streams[FRAME_RECORDS].buffer->resource, all),
        gpu_binding(GPU_BIND_BUFFER, &streams[FRAME_INSTANCES].buffer->resource, all),
    };
    return gpu_find_group(bindings, COUNT_OF(bindings));
}

static bool set_capacity(FrameStream *stream, uint32_t capacity) {
    unsigned char *data = mem_resize(stream->data, capacity, 1);
    if (!data) return false;
    stream->data = data;
    stream->capacity = capacity;
    return true;
}

static void free_spare(FrameStream *stream) {
    mem_free(stream->spare);
    stream->spare = NULL;
    stream->spare_capacity = 0;
}

bool frame_open_streams(void) {
    for (int id = 0; id < FRAME_STREAM_COUNT; id++) {
        GpuBufferKind kind = id == FRAME_VIEWS ? GPU_BUFFER_UNIFORM : GPU_BUFFER_GENERAL;
        streams[id].buffer = gpu_create_buffer(kind, FIRST_CAPACITY, "InitWindow");
        if (!streams[id].buffer || !set_capacity(&streams[id], FIRST_CAPACITY)) return false;
    }
    GpuGroup *group = find_group();
    layout = group ? group->layout : NULL;
    return layout != NULL;
}

void frame_close_streams(void) {
    for (int id = 0; id < FRAME_STREAM_COUNT; id++) {
        gpu_release_buffer(streams[id].buffer);
        mem_free(streams[id].data);
        free_spare(&streams[id]);
        streams[id] = (FrameStream){0};
    }
    epoch++;
}

FrameStream *frame_stream(FrameStreamId id) { return &streams[id]; }
GpuLayout *frame_streams_layout(void) { return layout; }
uint64_t frame_stream_epoch(void) { return epoch; }

bool frame_reserve(FrameStreamId id, size_t size) {
    FrameStream *stream = &streams[id];
    if (size <= stream->capacity - stream->size) return true;
    if (size > FRAME_STREAM_LIMIT - stream->size) {
        error_report(RF_ERROR_LIMIT, "draw", "it needs more than %d MiB of data at once, and is dropped",
                     FRAME_STREAM_LIMIT >> 20);
        return false;
    }
    uint32_t capacity = MAX(stream->capacity, (uint32_t)FIRST_CAPACITY);
    while (capacity < stream->size + size) capacity *= 2;
    if (set_capacity(stream, capacity)) return true;
    error_report(RF_ERROR_OUT_OF_MEMORY, "draw", "out of memory; the draw is dropped");
    return false;
}

void *frame_append(FrameStreamId id, size_t size, uint32_t alignment, uint32_t *offset) {
    FrameStream *stream = &streams[id];
    uint32_t start = ROUND_UP(stream->size, alignment);
    size = ROUND_UP(size, 4);
    if (!frame_reserve(id, start - stream->size + size)) return NULL;
    stream->size = start + (uint32_t)size;
    *offset = start;
    return stream->data + start;
}

bool frame_streams_are_full(void) {
    uint32_t sizes = 0;
    for (int id = 0; id < FRAME_STREAM_COUNT; id++) sizes |= streams[id].size;
    return sizes >= FRAME_STREAM_LIMIT / 4;
}

GpuGroup *frame_take_uploads(FrameUpload uploads[FRAME_STREAM_COUNT]) {
    for (FrameStream *stream = streams; stream < streams + FRAME_STREAM_COUNT; stream++) {
        if (stream->buffer->resource.bytes != stream->capacity) {
            if (stream->spare_capacity > stream->capacity) free_spare(stream);
            if (!gpu_replace_buffer(stream->buffer, stream->capacity)) return NULL;
            stream->sent = 0;
        }
        *uploads++ =
            (FrameUpload){stream->buffer, stream->data + stream->sent, stream->sent, stream->size - stream->sent};
        stream->sent = stream->size;
    }
    return find_group();
}

bool frame_swap_streams(void) {
    for (FrameStream *stream = streams; stream < streams + FRAME_STREAM_COUNT; stream++) {
        if (stream->spare_capacity == stream->capacity) continue;
        free_spare(stream);
        if (!(stream->spare = mem_resize(NULL, stream->capacity, 1))) return false;
        stream->spare_capacity = stream->capacity;
    }
    for (FrameStream *stream = streams; stream < streams + FRAME_STREAM_COUNT; stream++) {
        unsigned char *filled = stream->data;
        stream->data = stream->spare;
        stream->spare = filled;
    }
    return true;
}

void frame_rewind_streams(void) {
    bool trims = ++epoch % TRIM_PERIOD == 0;
    for (FrameStream *stream = streams; stream < streams + FRAME_STREAM_COUNT; stream++) {
        stream->peak = MAX(stream->peak, stream->size);
        stream->size = stream->sent = 0;
        if (!trims) continue;
        uint32_t capacity = stream->capacity;
        while (capacity > FIRST_CAPACITY && stream->peak < capacity / 4) capacity /= 2;
        if (capacity != stream->capacity) set_capacity(stream, capacity);
        stream->peak = 0;
    }
}
