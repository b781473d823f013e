// Hands out ids that carry a slot and a generation, so that a stale id is recognised and never reaches a new object.
#pragma once

#include "base/memory.h"

enum { POOL_SLOT_BITS = 20, POOL_MAX_SLOTS = (1 << POOL_SLOT_BITS) - 1 };

typedef struct PoolSlot {
    void *object;        // NULL while the slot is free
    uint32_t id;         // the live id, or the last one
    uint32_t next_free;  // slot number, counted from 1
} PoolSlot;

// The zero value is an empty pool. Ids are never 0 and fit a positive int; the first are 1, 2, 3...
typedef struct Pool {
    ARRAY(PoolSlot) slots;
    uint32_t first_free, last_free;
    uint32_t live;
} Pool;

// Returns the object's id, or 0 if memory or slots ran out. The pool does not own the object.
uint32_t pool_add(Pool *pool, void *object);
// Returns the object, or NULL if the id is stale.
void *pool_remove(Pool *pool, uint32_t id);
// Frees the pool's own memory and forgets its generations.
void pool_free(Pool *pool);

// A dense number for a live id, from 0.
static inline uint32_t pool_slot(uint32_t id) { return (id & POOL_MAX_SLOTS) - 1; }

static inline void *pool_get(const Pool *pool, uint32_t id) {
    uint32_t slot = pool_slot(id);
    return slot < pool->slots.count && pool->slots.items[slot].id == id ? pool->slots.items[slot].object : NULL;
}

// Visits every live object: for (size_t at = 0; (object = pool_next(pool, &at));). Removing meanwhile is safe.
void *pool_next(const Pool *pool, size_t *at);
