// The window's ConfigFlags: those asked for before it opens, and those that hold while it is open.
#pragma once

#include <stdbool.h>

// What the program has asked for with SetConfigFlags.
unsigned flags_configured(void);
// The part of `wanted` that a window is created with.
unsigned flags_at_creation(unsigned wanted);
// Once the window exists, switches on the rest of `wanted`.
void flags_open(unsigned wanted);
void flags_close(void);
// Takes note of a change that the user or the desktop made.
void flags_observe(unsigned flag, bool on);
