#include "base/ledger.h"

#include <stdint.h>

#include "base/map.h"

static Map entries;

bool ledger_enter(const void *block, unsigned id) {
    const uintptr_t key[] = {(uintptr_t)block, id};
    return map_put(&entries, key, sizeof key, &entries);
}

bool ledger_holds(const void *block, unsigned id) {
    const uintptr_t key[] = {(uintptr_t)block, id};
    return map_get(&entries, key, sizeof key) != NULL;
}

bool ledger_strike(const void *block, unsigned id) {
    const uintptr_t key[] = {(uintptr_t)block, id};
    bool was_entered = map_remove(&entries, key, sizeof key) != NULL;
    if (entries.count == 0) map_free(&entries, NULL);
    return was_entered;
}
