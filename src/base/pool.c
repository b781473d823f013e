#include "base/pool.h"

uint32_t pool_add(Pool *pool, void *object) {
    PoolSlot *slot;
    if (pool->first_free) {
        slot = &pool->slots.items[pool->first_free - 1];
        pool->first_free = slot->next_free;
        slot->id = (slot->id + (1u << POOL_SLOT_BITS)) & INT32_MAX;
    } else {
        slot = pool->slots.count < POOL_MAX_SLOTS ? ARRAY_PUSH(&pool->slots) : NULL;
        if (!slot) return 0;
        slot->id = (uint32_t)pool->slots.count;
    }
    slot->object = object;
    pool->live++;
    return slot->id;
}

void *pool_remove(Pool *pool, uint32_t id) {
    void *object = pool_get(pool, id);
    if (!object) return NULL;
    // Slots are reused oldest first, which makes a generation last as long as it can.
    uint32_t number = pool_slot(id) + 1;
    pool->slots.items[number - 1] = (PoolSlot){.id = id};
    if (pool->first_free) pool->slots.items[pool->last_free - 1].next_free = number;
    else pool->first_free = number;
    pool->last_free = number;
    pool->live--;
    return object;
}

void pool_free(Pool *pool) {
    mem_free(pool->slots.items);
    *pool = (Pool){0};
}

void *pool_next(const Pool *pool, size_t *at) {
    while (*at < pool->slots.count) {
        void *object = pool->slots.items[(*at)++].object;
        if (object) return object;
    }
    return NULL;
}
