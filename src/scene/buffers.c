#include "scene/buffers.h"

#include "base/macros.h"

bool scene_reserve_buffer(GrowingBuffer *buffer, size_t size) {
    if (buffer->buffer.id && size <= buffer->size) return true;
    size_t room = ROUND_UP(size + size / 4 + 1, (size_t)4096);
    rfUnloadBuffer(buffer->buffer);
    *buffer = (GrowingBuffer){rfLoadBuffer(&(RfBufferDesc){.size = room}), room};
    return buffer->buffer.id != 0;
}

bool scene_upload(GrowingBuffer *buffer, const void *data, size_t size) {
    if (!scene_reserve_buffer(buffer, size)) return false;
    if (size) rfUpdateBuffer(buffer->buffer, 0, data, size);
    return true;
}
