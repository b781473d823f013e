// raylib's string helpers. Most return a static buffer of their own, which may be passed back in.
#include <stdio.h>
#include <string.h>

#include "base/ascii.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/writer.h"
#include "raylib.h"

enum { BUFFER_SIZE = 1024, MAX_LENGTH = BUFFER_SIZE - 1, FORMAT_BUFFERS = 4, MAX_PIECES = 128 };

static const char *or_empty(const char *text) { return text ? text : ""; }

// Copies as much as fits and zeroes the rest, since programs read these buffers past the terminator.
static char *keep(char buffer[BUFFER_SIZE], const char *text, size_t length) {
    length = MIN(length, (size_t)MAX_LENGTH);
    memmove(buffer, text, length);
    memset(buffer + length, 0, BUFFER_SIZE - length);
    return buffer;
}

// Moves the result of an ...Alloc function into a buffer, whole or not at all.
static char *keep_whole(char buffer[BUFFER_SIZE], char *text, const char *call) {
    size_t length = TextLength(text);
    if (length > MAX_LENGTH) {
        error_report(RF_ERROR_LIMIT, call, "the result passes the limit of %d bytes; use %sAlloc", MAX_LENGTH, call);
        length = 0;
    }
    keep(buffer, or_empty(text), length);
    mem_free(text);
    return buffer;
}

static char *finish(Writer *writer, const char *call) {
    char *text = writer_finish(writer);
    error_check_memory(text != NULL, call);
    return text;
}

unsigned int TextLength(const char *text) { return (unsigned)strlen(or_empty(text)); }

bool TextIsEqual(const char *text1, const char *text2) { return text1 && text2 && strcmp(text1, text2) == 0; }

int TextFindIndex(const char *text, const char *search) {
    const char *found = text && search ? strstr(text, search) : NULL;
    return found ? (int)(found - text) : -1;
}

int TextCopy(char *dst, const char *src) {
    if (!dst || !src) return 0;
    size_t length = strlen(src);
    memmove(dst, src, length + 1);
    return (int)length;
}

void TextAppend(char *text, const char *append, int *position) {
    if (text && position && *position >= 0) *position += TextCopy(text + *position, append);
}

const char *TextFormat(const char *text, ...) {
    static char buffers[FORMAT_BUFFERS][BUFFER_SIZE];
    static unsigned turn;
    char draft[BUFFER_SIZE];
    if (!text) return keep(buffers[turn % FORMAT_BUFFERS], "", 0);

    va_list arguments;
    va_start(arguments, text);
    int length = vsnprintf(draft, sizeof draft, text, arguments);
    va_end(arguments);
    if (length > MAX_LENGTH) memset(draft + MAX_LENGTH - 3, '.', 3);
    return keep(buffers[turn++ % FORMAT_BUFFERS], draft, (size_t)MAX(length, 0));
}

const char *TextSubtext(const char *text, int position, int length) {
    static char buffer[BUFFER_SIZE];
    const char *start = or_empty(text) + strnlen(or_empty(text), (size_t)MAX(position, 0));
    return keep(buffer, start, strnlen(start, (size_t)MAX(length, 0)));
}

// Finds what lies between the first `begin` and the next `end`.
static bool find_between(const char *text, const char *begin, const char *end, const char **from, const char **to) {
    *from = text && begin && end ? strstr(text, begin) : NULL;
    if (!*from) return false;
    *from += strlen(begin);
    *to = strstr(*from, end);
    return *to != NULL;
}

char *GetTextBetween(const char *text, const char *begin, const char *end) {
    static char buffer[BUFFER_SIZE];
    const char *from, *to;
    return find_between(text, begin, end, &from, &to) ? keep(buffer, from, (size_t)(to - from)) : keep(buffer, "", 0);
}

// A copy of `text` with `middle` in place of the stretch from `from` to `to`.
static char *splice(const char *text, const char *from, const char *to, const char *middle, const char *call) {
    Writer writer = {0};
    writer_bytes(&writer, text, (size_t)(from - text));
    writer_text(&writer, or_empty(middle));
    writer_text(&writer, to);
    return finish(&writer, call);
}

char *TextReplaceBetweenAlloc(const char *text, const char *begin, const char *end, const char *replacement) {
    const char *from, *to;
    return find_between(text, begin, end, &from, &to) ? splice(text, from, to, replacement, __func__) : NULL;
}

char *TextInsertAlloc(const char *text, const char *insert, int position) {
    if (!text || !insert) return NULL;
    const char *at = text + strnlen(text, (size_t)MAX(position, 0));
    return splice(text, at, at, insert, __func__);
}

char *TextReplaceAlloc(const char *text, const char *search, const char *replacement) {
    if (!text || !search || !*search) return NULL;
    Writer writer = {0};
    for (const char *found; !writer.failed && (found = strstr(text, search)); text = found + strlen(search)) {
        writer_bytes(&writer, text, (size_t)(found - text));
        writer_text(&writer, or_empty(replacement));
    }
    writer_text(&writer, text);
    return finish(&writer, __func__);
}

char *TextReplaceBetween(const char *text, const char *begin, const char *end, const char *replacement) {
    static char buffer[BUFFER_SIZE];
    return keep_whole(buffer, TextReplaceBetweenAlloc(text, begin, end, replacement), __func__);
}

char *TextInsert(const char *text, const char *insert, int position) {
    static char buffer[BUFFER_SIZE];
    return keep_whole(buffer, TextInsertAlloc(text, insert, position), __func__);
}

char *TextReplace(const char *text, const char *search, const char *replacement) {
    static char buffer[BUFFER_SIZE];
    return keep_whole(buffer, TextReplaceAlloc(text, search, replacement), __func__);
}

// A result in the making, which drops what does not fit.
typedef struct Draft {
    char text[BUFFER_SIZE];
    size_t length;
} Draft;

static void put(Draft *draft, char c) {
    if (draft->length < MAX_LENGTH) draft->text[draft->length++] = c;
}

static void put_text(Draft *draft, const char *text) {
    for (const char *at = or_empty(text); *at; at++) put(draft, *at);
}

char *TextJoin(char **textList, int count, const char *delimiter) {
    static char buffer[BUFFER_SIZE];
    Draft draft = {0};
    for (int i = 0; textList && i < count; i++) {
        if (draft.length + TextLength(textList[i]) > MAX_LENGTH) continue;
        put_text(&draft, textList[i]);
        if (i + 1 < count) put_text(&draft, delimiter);
    }
    return keep(buffer, draft.text, draft.length);
}

char **TextSplit(const char *text, char delimiter, int *count) {
    static char buffer[BUFFER_SIZE], *pieces[MAX_PIECES];
    int found = text ? 1 : 0;
    pieces[0] = keep(buffer, or_empty(text), TextLength(text));
    for (char *at = buffer; *at; at++) {
        if (*at != delimiter) continue;
        *at = '\0';
        if (found == MAX_PIECES) break;
        pieces[found++] = at + 1;
    }
    if (count) *count = found;
    return pieces;
}

char **LoadTextLines(const char *text, int *count) {
    if (count) *count = 0;
    if (!text) return NULL;
    int total = 1;
    for (const char *at = text; (at = strchr(at, '\n')); at++) total++;

    char **lines = mem_alloc((size_t)total, sizeof *lines);
    for (int i = 0; lines && i < total; i++) {
        size_t length = strcspn(text, "\n");
        lines[i] = mem_copy(text, length + 1, 1);
        if (lines[i]) {
            lines[i][length] = '\0';
        } else {
            UnloadTextLines(lines, i);
            lines = NULL;
        }
        text += length + 1;
    }
    if (!lines) error_report(RF_ERROR_OUT_OF_MEMORY, __func__, "no memory for %d lines", total);
    else if (count) *count = total;
    return lines;
}

void UnloadTextLines(char **text, int lineCount) {
    for (int i = 0; text && i < lineCount; i++) mem_free(text[i]);
    mem_free(text);
}

const char *TextRemoveSpaces(const char *text) {
    static char buffer[BUFFER_SIZE];
    Draft draft = {0};
    for (const char *at = or_empty(text); *at; at++)
        if (*at != ' ') put(&draft, *at);
    return keep(buffer, draft.text, draft.length);
}

static char *change_case(char buffer[BUFFER_SIZE], const char *text, char (*change)(char)) {
    for (char *at = keep(buffer, or_empty(text), TextLength(text)); *at; at++) *at = change(*at);
    return buffer;
}

char *TextToUpper(const char *text) {
    static char buffer[BUFFER_SIZE];
    return change_case(buffer, text, ascii_upper);
}

char *TextToLower(const char *text) {
    static char buffer[BUFFER_SIZE];
    return change_case(buffer, text, ascii_lower);
}

char *TextToSnake(const char *text) {
    static char buffer[BUFFER_SIZE];
    Draft draft = {0};
    for (const char *at = or_empty(text); *at; at++) {
        if (ascii_is_upper(*at) && at != text) put(&draft, '_');
        put(&draft, ascii_lower(*at));
    }
    return keep(buffer, draft.text, draft.length);
}

// As in raylib, the text ends at an underscore that no small letter (or, in Pascal case, digit) follows.
static char *join_words(char buffer[BUFFER_SIZE], const char *text, bool pascal) {
    Draft draft = {0};
    for (const char *at = or_empty(text); *at; at++) {
        if (at == text) put(&draft, (pascal ? ascii_upper : ascii_lower)(*at));
        else if (*at != '_') put(&draft, *at);
        else if (ascii_is_lower(at[1]) || (pascal && ascii_is_digit(at[1]))) put(&draft, ascii_upper(*++at));
        else break;
    }
    return keep(buffer, draft.text, draft.length);
}

char *TextToPascal(const char *text) {
    static char buffer[BUFFER_SIZE];
    return join_words(buffer, text, true);
}

char *TextToCamel(const char *text) {
    static char buffer[BUFFER_SIZE];
    return join_words(buffer, text, false);
}

static const char *after_sign(const char *text) { return text + (*text == '-' || *text == '+'); }

int TextToInteger(const char *text) {
    if (!text) return 0;
    unsigned magnitude = 0;  // wraps, as raylib's does
    for (const char *at = after_sign(text); ascii_is_digit(*at); at++)
        magnitude = magnitude * 10 + (unsigned)(*at - '0');
    return (int)(*text == '-' ? 0 - magnitude : magnitude);
}

// Not strtof: this knows no exponents or locales, and rounds at every digit as raylib does.
float TextToFloat(const char *text) {
    if (!text) return 0;
    const char *at = after_sign(text);
    float magnitude = 0, place = 1;
    for (; ascii_is_digit(*at); at++) magnitude = magnitude * 10 + (float)(*at - '0');
    if (*at == '.') {
        while (ascii_is_digit(*++at)) {
            place *= 10;
            magnitude += (float)(*at - '0') / place;
        }
    }
    return *text == '-' ? -magnitude : magnitude;
}
