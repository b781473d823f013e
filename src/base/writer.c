#include "base/writer.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"

static bool make_room(Writer *writer, size_t size) {
    size_t needed = writer->size + size + 1;
    if (needed <= size || (needed > writer->capacity && !mem_grow(&writer->data, &writer->capacity, needed, 1)))
        writer->failed = true;
    return !writer->failed;
}

void writer_bytes(Writer *writer, const void *bytes, size_t size) {
    if (!make_room(writer, size)) return;
    if (size) memcpy(writer->data + writer->size, bytes, size);
    writer->size += size;
    writer->data[writer->size] = '\0';
}

void writer_text(Writer *writer, const char *text) { writer_bytes(writer, text, strlen(text)); }

static void write_formatted(Writer *writer, const char *format, va_list arguments) {
    for (size_t wanted = 64; make_room(writer, wanted);) {
        size_t room = writer->capacity - writer->size;
        va_list attempt;
        va_copy(attempt, arguments);
        wanted = (size_t)vsnprintf(writer->data + writer->size, room, format, attempt);
        va_end(attempt);
        if (wanted < room) {
            writer->size += wanted;
            return;
        }
    }
}

void writer_format(Writer *writer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_formatted(writer, format, arguments);
    va_end(arguments);
}

void writer_decimal(Writer *writer, const char *format, ...) {
    size_t start = writer->size;
    va_list arguments;
    va_start(arguments, format);
    write_formatted(writer, format, arguments);
    va_end(arguments);
    for (size_t at = start; at < writer->size; at++)
        if (writer->data[at] == ',') writer->data[at] = '.';
}

char *writer_finish(Writer *writer) {
    char *data = NULL;
    writer_text(writer, "");
    if (!writer->failed) {
        data = writer->data;
        writer->data = NULL;
    }
    writer_free(writer);
    return data;
}

void writer_free(Writer *writer) {
    mem_free(writer->data);
    *writer = (Writer){0};
}
