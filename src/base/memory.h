// Every allocation of the library. Blocks are the C library's, since programs may free() what raylib's calls return.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Zeroed room for `count` items; NULL if memory or size_t runs out. Never NULL merely because the size is zero.
void *mem_alloc(size_t count, size_t size);
// Like realloc; on failure it returns NULL and `block` stays as it was.
void *mem_resize(void *block, size_t count, size_t size);
void *mem_copy(const void *source, size_t count, size_t size);
char *mem_copy_text(const char *text);
void mem_free(void *block);

bool mem_grow(void *items_address, size_t *capacity, size_t needed, size_t size);

// A growing array whose zero value is empty. Free `items` with mem_free.
#define ARRAY(Type)             \
    struct {                    \
        Type *items; /*NOLINT*/ \
        size_t count, capacity; \
    }
// Makes room for `needed` items in all; false if memory ran out.
#define ARRAY_RESERVE(array, needed)  \
    ((needed) <= (array)->capacity || \
     mem_grow(&(array)->items, &(array)->capacity, (needed), sizeof(*(array)->items) /*NOLINT*/))
// Appends one uninitialised item and gives its address, or NULL if memory ran out.
#define ARRAY_PUSH(array) (ARRAY_RESERVE(array, (array)->count + 1) ? &(array)->items[(array)->count++] : NULL)
#define ARRAY_FREE(array) (mem_free((array)->items), (array)->items = NULL, (array)->count = (array)->capacity = 0)

// How many allocations and resizes there have been.
uint64_t mem_allocation_count(void);
// For fault tests: the allocation that takes mem_allocation_count() to `number` fails. Zero switches this off.
void mem_fail_at(uint64_t number);
