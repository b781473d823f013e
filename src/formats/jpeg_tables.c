// Follows the segments of ITU-T T.81, annex B.
#include "formats/jpeg_tables.h"

#include "base/macros.h"

enum {
    BASELINE = 0xC0,
    PROGRESSIVE = 0xC2,
    HUFFMAN = 0xC4,
    FIRST_RESTART = 0xD0,
    START = 0xD8,
    END = 0xD9,
    SCAN = 0xDA,
    QUANTISATION = 0xDB,
    FILL = 0xFF
};
enum { DC, AC, MAX_CODES = 256 };

// Each set of tables has a bit for a table's number.
typedef struct Tables {
    unsigned huffman[2], quantisation, quantisation_used;
    bool is_progressive, has_scan;
} Tables;

static unsigned table_bit(unsigned byte) { return 1u << (byte & 15); }

// Not for a lossless or an arithmetic frame, which the decoder refuses by itself.
static bool has_frame(const Tables *tables) { return tables->quantisation_used != 0; }

// Steps over the next marker, and over whatever picture data or padding comes before it. 0 at the end of the file.
static unsigned next_marker(Cursor *file) {
    for (unsigned last = 0, byte; cursor_left(file) > 0; last = byte) {
        byte = cursor_u8(file);
        if (last == FILL && byte != FILL && byte != 0) return byte;
    }
    return 0;
}

static void read_frame(Cursor *file, Tables *tables) {
    cursor_take(file, 5);  // precision and size
    for (unsigned components = cursor_u8(file); components > 0; components--) {
        cursor_take(file, 2);  // id and sampling
        tables->quantisation_used |= table_bit(cursor_u8(file));
    }
}

static void read_quantisation(Cursor *file, size_t end, Tables *tables) {
    while (file->at < end && !file->failed) {
        unsigned id = cursor_u8(file);
        tables->quantisation |= table_bit(id);
        cursor_take(file, id >> 4 ? 128 : 64);
    }
}

static const char *read_huffman(Cursor *file, size_t end, Tables *tables) {
    while (file->at < end && !file->failed) {
        unsigned id = cursor_u8(file), codes = 0;
        tables->huffman[id >> 4 ? AC : DC] |= table_bit(id);
        for (int length = 1; length <= 16; length++) codes += cursor_u8(file);
        if (codes > MAX_CODES) return "has a Huffman table of more than 256 codes";
        cursor_take(file, codes);
    }
    return NULL;
}

// A progressive scan holds either DC or AC coefficients, and one that refines DC uses no table.
static const char *read_scan(Cursor *file, Tables *tables) {
    unsigned named[2] = {0};
    for (unsigned components = cursor_u8(file); components > 0; components--) {
        cursor_u8(file);  // id
        unsigned numbers = cursor_u8(file);
        named[DC] |= table_bit(numbers >> 4);
        named[AC] |= table_bit(numbers);
    }
    bool starts_at_dc = cursor_u8(file) == 0;
    cursor_u8(file);  // the last coefficient
    bool refines = cursor_u8(file) >> 4 != 0;
    if (tables->is_progressive && (refines || !starts_at_dc)) named[DC] = 0;
    if (tables->is_progressive && starts_at_dc) named[AC] = 0;
    tables->has_scan = true;
    bool lacks_one = named[DC] & ~tables->huffman[DC] || named[AC] & ~tables->huffman[AC];
    return lacks_one && !file->failed ? "uses a Huffman table that it does not define" : NULL;
}

static const char *read_segment(Cursor *file, unsigned marker, Tables *tables) {
    const char *fault = NULL;
    size_t end = file->at;
    end += cursor_uint_big_endian(file, 2);
    tables->is_progressive |= marker == PROGRESSIVE;
    if (marker >= BASELINE && marker <= PROGRESSIVE) read_frame(file, tables);
    else if (marker == QUANTISATION) read_quantisation(file, end, tables);
    else if (marker == HUFFMAN) fault = read_huffman(file, end, tables);
    else if (marker == SCAN && has_frame(tables)) fault = read_scan(file, tables);
    cursor_seek(file, MAX(end, file->at));
    return fault;
}

const char *jpeg_tables_fault(Cursor file) {
    if (cursor_left(&file) == 0 || file.data[0] != FILL || next_marker(&file) != START) return NULL;
    Tables tables = {0};
    for (unsigned marker; (marker = next_marker(&file)) != END;) {
        if (!marker) return NULL;  // the decoder finds it truncated
        const char *fault = marker >= FIRST_RESTART && marker <= START ? NULL : read_segment(&file, marker, &tables);
        if (fault) return fault;
    }
    if (tables.quantisation_used & ~tables.quantisation) return "uses a quantisation table that it does not define";
    return has_frame(&tables) && !tables.has_scan ? "has no picture data" : NULL;
}
