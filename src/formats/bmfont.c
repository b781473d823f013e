#include "formats/bmfont.h"

#include "formats/font_words.h"

typedef struct Reader {
    BmFont *font;
    FontFault *fault;
    Cursor fields;  // the current line, after its tag
    int line;
    int promised_chars;
} Reader;

// Finds `key=value` or `key="value"`, in any order among the line's fields.
static bool find_field(Cursor fields, const char *key, Cursor *value) {
    while (cursor_left(&fields) > 0) {
        font_skip_blanks(&fields);
        Cursor name = font_take_until(&fields, "= \t");
        if (!cursor_accept(&fields, "=", 1)) continue;
        bool quoted = cursor_accept(&fields, "\"", 1);
        *value = font_take_until(&fields, quoted ? "\"" : " \t");
        cursor_accept(&fields, "\"", 1);
        if (font_word_is(name, key)) return true;
    }
    return false;
}

static bool read_number(Reader *reader, const char *key, int least, int *number) {
    Cursor value;
    if (!find_field(reader->fields, key, &value))
        return font_refuse(reader->fault, "line %d has no %s", reader->line, key);
    if (font_word_to_int(value, number) && *number >= least) return true;
    return font_refuse(reader->fault, "on line %d, %s is not a number from %d to %d", reader->line, key, least,
                       FONT_MAX_NUMBER);
}

static bool read_page(Reader *reader) {
    BmFont *font = reader->font;
    Cursor name;
    int id = 0;
    if (!read_number(reader, "id", 0, &id)) return false;
    if (id >= BMFONT_MAX_PAGES) return font_refuse(reader->fault, "it passes the limit of %d pages", BMFONT_MAX_PAGES);
    if (!find_field(reader->fields, "file", &name) || name.size == 0)
        return font_refuse(reader->fault, "line %d has no file", reader->line);

    char *path = mem_alloc(name.size + 1, 1);
    if (!path) return font_refuse_for_memory(reader->fault);
    memcpy(path, name.data, name.size);
    for (char *slash = strchr(path, '\\'); slash; slash = strchr(slash, '\\')) *slash = '/';
    mem_free(font->pages[id]);
    font->pages[id] = path;
    font->page_count = MAX(font->page_count, id + 1);
    return true;
}

static bool read_char(Reader *reader) {
    enum { ANY = -FONT_MAX_NUMBER };
    if (reader->font->chars.count == GLYPHS_MAX_COUNT)
        return font_refuse(reader->fault, "it passes the limit of %d glyphs", GLYPHS_MAX_COUNT);
    BmChar *c = ARRAY_PUSH(&reader->font->chars);
    if (!c) return font_refuse_for_memory(reader->fault);
    return read_number(reader, "id", ANY, &c->id) && read_number(reader, "x", ANY, &c->x) &&
           read_number(reader, "y", ANY, &c->y) && read_number(reader, "width", 0, &c->width) &&
           read_number(reader, "height", 0, &c->height) && read_number(reader, "xoffset", ANY, &c->xoffset) &&
           read_number(reader, "yoffset", ANY, &c->yoffset) && read_number(reader, "xadvance", ANY, &c->xadvance) &&
           read_number(reader, "page", 0, &c->page);
}

static bool read_line(Reader *reader) {
    Cursor tag = font_take_word(&reader->fields);
    if (font_word_is(tag, "char")) return read_char(reader);
    if (font_word_is(tag, "page")) return read_page(reader);
    if (font_word_is(tag, "common")) return read_number(reader, "lineHeight", 1, &reader->font->line_height);
    if (font_word_is(tag, "chars")) return read_number(reader, "count", 0, &reader->promised_chars);
    // Some writers miscount. Kerning comes last, so it shows that no character was cut off.
    if (font_word_is(tag, "kernings")) reader->promised_chars = 0;
    return true;
}

static bool check_whole(const Reader *reader) {
    const BmFont *font = reader->font;
    if (font->line_height == 0) return font_refuse(reader->fault, "it is not a BMFont: it has no \"common\" line");
    if (font->chars.count < (size_t)reader->promised_chars)
        return font_refuse(reader->fault, "it is cut short: it has %zu of the %d characters on its \"chars\" line",
                           font->chars.count, reader->promised_chars);
    if (font->chars.count == 0) return font_refuse(reader->fault, "it has no characters");
    int pages = font->page_count;
    for (size_t i = 0; i < font->chars.count; i++) pages = MAX(pages, font->chars.items[i].page + 1);
    for (int page = 0; page < pages; page++) {
        if (page >= font->page_count || !font->pages[page])
            return font_refuse(reader->fault, "it names no file for page %d", page);
    }
    return true;
}

bool bmfont_read(const unsigned char *data, size_t size, BmFont *font, FontFault *fault) {
    *font = (BmFont){0};
    Cursor file = cursor_over(data, size);
    cursor_skip_byte_order_mark(&file);
    if (cursor_accept(&file, "BMF", 3)) return font_refuse(fault, "it is a binary BMFont; export it as text");
    if (cursor_accept(&file, "<", 1)) return font_refuse(fault, "it is an XML BMFont; export it as text");

    Reader reader = {.font = font, .fault = fault};
    for (reader.line = 1; cursor_line(&file, &reader.fields); reader.line++) {
        if (!read_line(&reader)) return false;
    }
    return check_whole(&reader);
}

void bmfont_free(BmFont *font) {
    for (int i = 0; i < font->page_count; i++) mem_free(font->pages[i]);
    ARRAY_FREE(&font->chars);
}
