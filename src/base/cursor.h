// The bounds-checked reader behind every file parser. A read past the end gives zeros and sets `failed` for good.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct Cursor {
    const unsigned char *data;
    size_t size, at;
    bool failed;
} Cursor;

static inline Cursor cursor_over(const void *data, size_t size) { return (Cursor){data, data ? size : 0, 0, false}; }
static inline size_t cursor_left(const Cursor *cursor) { return cursor->failed ? 0 : cursor->size - cursor->at; }

// Whether `count` items of `size` bytes remain. Ask before allocating for a count that the file gives.
static inline bool cursor_has(const Cursor *cursor, size_t count, size_t size) {
    return size == 0 || count <= cursor_left(cursor) / size;
}

// Steps over `size` bytes and returns them, or NULL.
static inline const unsigned char *cursor_take(Cursor *cursor, size_t size) {
    if (cursor->failed || !cursor->data || size > cursor->size - cursor->at) {
        cursor->failed = true;
        return NULL;
    }
    cursor->at += size;
    return cursor->data + cursor->at - size;
}

static inline bool cursor_seek(Cursor *cursor, size_t at) {
    if (at > cursor->size) cursor->failed = true;
    else cursor->at = at;
    return !cursor->failed;
}

// Steps over `size` bytes and returns a cursor confined to them.
static inline Cursor cursor_slice(Cursor *cursor, size_t size) {
    Cursor slice = cursor_over(cursor_take(cursor, size), size);
    slice.failed = cursor->failed;
    return slice;
}

// Steps over `bytes` if they come next.
static inline bool cursor_accept(Cursor *cursor, const void *bytes, size_t size) {
    return cursor_left(cursor) >= size && memcmp(cursor->data + cursor->at, bytes, size) == 0 &&
           cursor_take(cursor, size);
}

// An unsigned integer of 1 to 8 bytes, little-endian.
static inline uint64_t cursor_uint(Cursor *cursor, size_t size) {
    const unsigned char *bytes = cursor_take(cursor, size);
    uint64_t value = 0;
    for (size_t i = 0; bytes && i < size; i++) value |= (uint64_t)bytes[i] << (8 * i);
    return value;
}

static inline uint64_t cursor_uint_big_endian(Cursor *cursor, size_t size) {
    const unsigned char *bytes = cursor_take(cursor, size);
    uint64_t value = 0;
    for (size_t i = 0; bytes && i < size; i++) value = value << 8 | bytes[i];
    return value;
}

static inline uint8_t cursor_u8(Cursor *cursor) { return (uint8_t)cursor_uint(cursor, 1); }
static inline uint16_t cursor_u16(Cursor *cursor) { return (uint16_t)cursor_uint(cursor, 2); }
static inline uint32_t cursor_u32(Cursor *cursor) { return (uint32_t)cursor_uint(cursor, 4); }
static inline int32_t cursor_i32(Cursor *cursor) { return (int32_t)cursor_u32(cursor); }

static inline float cursor_f32(Cursor *cursor) {
    uint32_t bits = cursor_u32(cursor);
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static inline void cursor_skip_byte_order_mark(Cursor *cursor) { cursor_accept(cursor, "\xEF\xBB\xBF", 3); }

// Gives the next line, without its LF, CRLF or CR; false at the end of the data.
static inline bool cursor_line(Cursor *cursor, Cursor *line) {
    size_t left = cursor_left(cursor), length = 0;
    if (left == 0) return false;
    const unsigned char *start = cursor->data + cursor->at;
    while (length < left && start[length] != '\n' && start[length] != '\r') length++;
    *line = cursor_slice(cursor, length);
    cursor_accept(cursor, "\r", 1);
    cursor_accept(cursor, "\n", 1);
    return true;
}
