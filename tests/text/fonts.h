// Small fonts of our own, built in memory. Free each with writer_free.
#pragma once

#include "base/writer.h"

// Both outline fonts are 1000 units high, 800 of them above the baseline, so that at size 10 a pixel is 100 units.
// Every glyph advances 600 units. Of ASCII they have the space and:
//   A  a box from (100, 0) to (500, 700)
//   B  the box of A at half its size: a composite, in the TrueType font only
// U+00C4 is, in the TrueType font, a composite that contains itself.
Writer truetype_font(void);
Writer opentype_font(void);
// The TrueType font, with a B that holds its box so many times.
Writer truetype_font_of_parts(int parts);
// The TrueType font, with the same glyphs but so many units high, all above the baseline.
Writer truetype_font_of_height(int units);

// 8 pixels high, with a space, an A and a g.
extern const char bdf_font[];
