#include "text/fonts.h"

#include <stdint.h>

enum { GLYPHS = 5, ASCENT = 800, DESCENT = -200 };

typedef struct Table {
    const char *tag;
    Writer bytes;
} Table;

static void put_words(Writer *writer, const int *words, size_t count) {
    for (size_t i = 0; i < count; i++) writer_bytes(writer, (uint8_t[]){(unsigned)words[i] >> 8, words[i]}, 2);
}

#define PUT(writer, ...) put_words(writer, (int[]){__VA_ARGS__}, COUNT_OF(((int[]){__VA_ARGS__})))

static void put_shared_tables(Table tables[5], int ascent, int descent) {
    tables[0].tag = "cmap";
    PUT(&tables[0].bytes, 0, 1, 3, 10, 0, 12, 12, 0, 0, 52, 0, 0, 0, 3);
    PUT(&tables[0].bytes, 0, ' ', 0, ' ', 0, 1, 0, 'A', 0, 'B', 0, 2, 0, 0xC4, 0, 0xC4, 0, 4);
    tables[1].tag = "head";
    put_words(&tables[1].bytes, (int[27]){[0] = 1, [9] = 1000}, 27);
    tables[2].tag = "hhea";
    put_words(&tables[2].bytes, (int[18]){1, 0, ascent, descent, [17] = 1}, 18);
    tables[3].tag = "hmtx";
    put_words(&tables[3].bytes, (int[1 + GLYPHS]){600}, 1 + GLYPHS);
    tables[4].tag = "maxp";
    PUT(&tables[4].bytes, 0, 0x5000, GLYPHS);
}

static Writer join_tables(const char *version, Table *tables, int count) {
    Writer font = {0};
    writer_bytes(&font, version, 4);
    PUT(&font, count, 0, 0, 0);
    for (int i = 0, at = 12 + 16 * count; i < count; at += (int)tables[i++].bytes.size) {
        writer_text(&font, tables[i].tag);
        PUT(&font, 0, 0, 0, at, 0, (int)tables[i].bytes.size);
    }
    for (int i = 0; i < count; i++) {
        writer_bytes(&font, tables[i].bytes.data, tables[i].bytes.size);
        writer_free(&tables[i].bytes);
    }
    return font;
}

static Writer build_truetype(int parts, int ascent, int descent) {
    enum { MORE_PARTS = 0x20 };
    Table tables[7] = {[5].tag = "loca", [6].tag = "glyf"};
    put_shared_tables(tables, ascent, descent);
    Writer *loca = &tables[5].bytes, *glyf = &tables[6].bytes;
    PUT(loca, 0, 0, 0);
    PUT(glyf, 1, 100, 0, 500, 700, 3, 0, 0x0101, 0x0101, 100, 0, 400, 0, 0, 700, 0, -700);
    PUT(loca, (int)glyf->size / 2);
    PUT(glyf, -1, 50, 0, 250, 350);
    while (parts-- > 0) PUT(glyf, 0x000B | (parts ? MORE_PARTS : 0), 2, 0, 0, 0x2000);
    PUT(loca, (int)glyf->size / 2);
    PUT(glyf, -1, 0, 0, 500, 500, 0x0003, 4, 0, 0);
    PUT(loca, (int)glyf->size / 2);
    return join_tables("\0\1\0\0", tables, 7);
}

Writer truetype_font(void) { return truetype_font_of_parts(1); }

Writer truetype_font_of_parts(int parts) { return build_truetype(parts, ASCENT, DESCENT); }

Writer truetype_font_of_height(int units) { return build_truetype(1, units, 0); }

#define SHORT(value) 28, (uint8_t)((unsigned)(value) >> 8), (uint8_t)(value)

Writer opentype_font(void) {
    enum { MOVE = 21, LINES = 6, END = 14, CHARSTRINGS = 17, CHARSTRINGS_AT = 23 };
    // The header, then indexes of names, top dictionaries, strings and subroutines.
    static const uint8_t front[] = {1,           0, 4, 1, 0, 1, 1, 1, 2, 'F', 0, 1, 1, 1, 5, SHORT(CHARSTRINGS_AT),
                                    CHARSTRINGS, 0, 0, 0, 0};
    static const uint8_t index[] = {0, GLYPHS, 1, 1, 2, 3, 21, 22, 23, END, END};
    static const uint8_t box[] = {SHORT(100), SHORT(0), MOVE, SHORT(400), SHORT(700), SHORT(-400), LINES, END};
    Table tables[6] = {[5].tag = "CFF "};
    put_shared_tables(tables, ASCENT, DESCENT);
    writer_bytes(&tables[5].bytes, front, sizeof front);
    writer_bytes(&tables[5].bytes, index, sizeof index);
    writer_bytes(&tables[5].bytes, box, sizeof box);
    writer_bytes(&tables[5].bytes, (uint8_t[]){END, END}, 2);
    return join_tables("OTTO", tables, 6);
}

const char bdf_font[] = "STARTFONT 2.1\n"
                        "COMMENT ENDFONT in a comment\n"
                        "FONTBOUNDINGBOX 5 8 0 -2\n"
                        "STARTPROPERTIES 2\nFONT_ASCENT 6\nFONT_DESCENT 2\nENDPROPERTIES\n"
                        "CHARS 3\n"
                        "STARTCHAR g\nENCODING 103\nDWIDTH 4 0\nBBX 2 3 1 -2\nBITMAP\nc0\n40\n80\nENDCHAR\n"
                        "STARTCHAR space\nENCODING 32\nDWIDTH 3 0\nBBX 0 0 0 0\nBITMAP\nENDCHAR\n"
                        "STARTCHAR A\nENCODING 65\nDWIDTH 6 0\nBBX 5 2 0 0\nBITMAP\n20\nF8\nENDCHAR\n"
                        "ENDFONT\n";
