// Reads decimal numbers from text that need not be terminated, the same way in every C locale.
#pragma once

#include "base/cursor.h"

// Steps over a number such as -12, .5 or 1e+03. False, with the cursor unmoved, if none comes next.
// The result is exact for up to 15 digits with a small exponent, and otherwise right to far better than a float.
bool decimal_read(Cursor *text, double *value);
// Likewise for an integer with an optional sign. Magnitudes past 2^53 are clamped to that.
bool decimal_read_integer(Cursor *text, int64_t *value);
