#include "formats/wavefront.h"

#include <math.h>

#include "base/ascii.h"
#include "formats/decimal.h"

Wavefront wavefront_begin(ModelFile *file) {
    Wavefront reader = {.file = file, .text = file->bytes};
    cursor_skip_byte_order_mark(&reader.text);
    if (cursor_accept(&reader.text, "\xFF\xFE", 2) || cursor_accept(&reader.text, "\xFE\xFF", 2))
        model_file_fail(file, "it is UTF-16 text; save it as UTF-8");
    return reader;
}

// Control characters count as blanks, and so does the backslash that continues a statement on the next line.
static inline bool is_blank(const Cursor *text, size_t at) {
    return text->data[at] <= ' ' || (text->data[at] == '\\' && at + 1 < text->size &&
                                     (text->data[at + 1] == '\n' || text->data[at + 1] == '\r'));
}

static inline void skip_blanks(Cursor *text) {
    while (text->at < text->size && is_blank(text, text->at)) text->at++;
}

Cursor wavefront_word(Wavefront *reader) {
    Cursor rest = reader->rest;
    skip_blanks(&rest);
    size_t end = rest.at;
    while (end < rest.size && !is_blank(&rest, end) &&
           (rest.data[end] != '#' || (end > rest.at && rest.data[end - 1] == '.')))
        end++;
    reader->rest.at = end;
    return cursor_over(rest.data + rest.at, end - rest.at);
}

bool wavefront_next(Wavefront *reader) {
    Cursor line;
    while (!reader->file->failed && cursor_line(&reader->text, &line)) {
        reader->line++;
        reader->rest = line;
        reader->keyword = wavefront_word(reader);
        if (reader->keyword.size == 0) continue;
        while (line.size > 0 && line.data[line.size - 1] == '\\' && cursor_line(&reader->text, &line)) {
            reader->line++;
            reader->rest.size = (size_t)(line.data + line.size - reader->rest.data);
        }
        return true;
    }
    return false;
}

bool wavefront_fail(const Wavefront *reader, Cursor word, const char *cause) {
    return model_file_fail(reader->file, "line %zu: \"%.*s\" %s", reader->line, (int)MIN(word.size, 40), word.data,
                           cause);
}

Cursor wavefront_name(Wavefront *reader) {
    Cursor *rest = &reader->rest;
    skip_blanks(rest);
    size_t start = rest->at, end = start;
    for (size_t at = start; at < rest->size; at++) {
        // Names such as "Material #25" are common, so only a # between blanks starts a comment.
        if (rest->data[at] == '#' && at > end && at + 1 < rest->size && is_blank(rest, at + 1)) break;
        if (!is_blank(rest, at)) end = at + 1;
    }
    rest->at = rest->size;
    if (end - start >= 2 && rest->data[start] == '"' && rest->data[end - 1] == '"') start++, end--;
    return cursor_over(rest->data + start, end - start);
}

bool wavefront_number(Cursor word, float *value) {
    double number;
    if (!decimal_read(&word, &number) || cursor_left(&word) > 0 || !isfinite((float)number)) return false;
    *value = (float)number;
    return true;
}

char *wavefront_copy(ModelFile *file, Cursor text) {
    char *copy = model_file_alloc(file, text.size + 1, 1);
    if (copy && text.size > 0) memcpy(copy, text.data, text.size);
    return copy;
}

bool wavefront_is(Cursor word, const char *text) {
    size_t i = 0;
    while (i < word.size && ascii_lower((char)word.data[i]) == text[i]) i++;
    return i == word.size && !text[i];
}
