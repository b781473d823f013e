#include "base/memory.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "raylib.h"

static _Atomic uint64_t allocations, doomed;

static bool may_allocate(size_t count, size_t size) {
    uint64_t number = atomic_fetch_add_explicit(&allocations, 1, memory_order_relaxed) + 1;
    return number != doomed && (size == 0 || count <= PTRDIFF_MAX / size);
}

void *mem_alloc(size_t count, size_t size) {
    return may_allocate(count, size) ? calloc(MAX(count * size, 1), 1) : NULL;
}

void *mem_resize(void *block, size_t count, size_t size) {
    return may_allocate(count, size) ? realloc(block, MAX(count * size, 1)) : NULL;
}

void *mem_copy(const void *source, size_t count, size_t size) {
    void *copy = source ? mem_resize(NULL, count, size) : NULL;
    return copy ? memcpy(copy, source, count * size) : NULL;
}

char *mem_copy_text(const char *text) { return text ? mem_copy(text, strlen(text) + 1, 1) : NULL; }

void mem_free(void *block) { free(block); }

bool mem_grow(void *items_address, size_t *capacity, size_t needed, size_t size) {
    size_t wanted = MAX(MAX(needed, 8), *capacity * 2);
    void *items;
    memcpy(&items, items_address, sizeof items);
    items = mem_resize(items, wanted, size);
    if (!items) return false;
    memcpy(items_address, &items, sizeof items);
    *capacity = wanted;
    return true;
}

uint64_t mem_allocation_count(void) { return allocations; }
void mem_fail_at(uint64_t number) { doomed = number; }

void *MemAlloc(unsigned int size) { return mem_alloc(size, 1); }
void *MemRealloc(void *ptr, unsigned int size) { return mem_resize(ptr, size, 1); }
void MemFree(void *ptr) { mem_free(ptr); }
