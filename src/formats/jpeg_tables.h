// stb_image trusts a JPEG file's tables: it stores as many Huffman codes as the file claims, and decodes with tables
// that were never defined.
#pragma once

#include "base/cursor.h"

// Worded as an image reader's. NULL if the tables are sound, or if the file is no JPEG.
const char *jpeg_tables_fault(Cursor file);
