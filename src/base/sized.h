// The structs that programs pass with their size, so that they can grow from one release to the next.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Copies as much as both have, and zeroes what is left of `to`. NULL gives zeros.
void sized_copy(void *to, size_t to_size, const void *from, size_t from_size);
// The same from a program's desc. False, once reported as `call`'s, if that sets a field which this release lacks.
bool sized_read(void *ours, size_t our_size, const void *theirs, size_t their_size, const char *call);
