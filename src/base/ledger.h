// Remembers blocks that were handed to the program inside a struct with an id. An unload that meets a stale id can
// then tell a second unload, whose block is gone, from a first one that comes after the id went some other way.
#pragma once

#include <stdbool.h>

// False if memory ran out.
bool ledger_enter(const void *block, unsigned id);
// Whether the block was entered with this id.
bool ledger_holds(const void *block, unsigned id);
// The same, and it is forgotten if so.
bool ledger_strike(const void *block, unsigned id);
