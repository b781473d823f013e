// Builds text or bytes in a growing block. Running out of memory is sticky, so callers check once, at the end.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/macros.h"

// The zero value is empty. `data` is NUL-terminated once anything has been written.
typedef struct Writer {
    char *data;
    size_t size, capacity;
    bool failed;
} Writer;

void writer_bytes(Writer *writer, const void *bytes, size_t size);
void writer_text(Writer *writer, const char *text);
void writer_format(Writer *writer, const char *format, ...) PRINTF_LIKE(2);
// The same for a format that holds numbers with fractions, and no comma: the mark is a point in every locale.
void writer_decimal(Writer *writer, const char *format, ...) PRINTF_LIKE(2);

// Hands over the block, to be freed with mem_free, and empties the writer; NULL if any write failed.
char *writer_finish(Writer *writer);
void writer_free(Writer *writer);
