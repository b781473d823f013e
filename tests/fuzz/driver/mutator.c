// Changing bytes seldom leaves a text well formed, so few such inputs get past a parser's first stage. Half of the
// changes to a text therefore put one word, number or operator in the place of another, or repeat a statement.
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/ascii.h"
#include "base/macros.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);

typedef enum WordKind { WORD_NAME, WORD_NUMBER, WORD_OPERATOR, WORD_KINDS } WordKind;

typedef struct Text {
    char *bytes;
    size_t size, capacity;
} Text;

typedef struct Span {
    size_t start, end;
} Span;

enum { REMEMBERED = 256, LONGEST = 255 };

// Words of earlier inputs.
static char remembered[WORD_KINDS][REMEMBERED][LONGEST + 1];

static bool is_operator(char c) { return strchr("+-*/%<>!&|^~=", c) != NULL; }
static bool is_word(char c) { return ascii_is_letter(c) || ascii_is_digit(c) || c == '_'; }
static bool is_in_statement(char c) { return !strchr(";{}\n", c); }

static size_t below(unsigned *seed, size_t count) { return (size_t)rand_r(seed) % count; }

static Span run_around(Text text, size_t at, bool (*belongs)(char)) {
    Span span = {at, at};
    while (span.start > 0 && belongs(text.bytes[span.start - 1])) span.start--;
    while (span.end < text.size && belongs(text.bytes[span.end])) span.end++;
    return span;
}

// Empty if there is none from the chosen place on.
static Span any_word(Text text, unsigned *seed, WordKind *kind) {
    size_t at = below(seed, text.size);
    while (at + 1 < text.size && !is_word(text.bytes[at]) && !is_operator(text.bytes[at])) at++;
    bool operates = is_operator(text.bytes[at]);
    Span span = run_around(text, at, operates ? is_operator : is_word);
    *kind = operates ? WORD_OPERATOR : ascii_is_digit(text.bytes[span.start]) ? WORD_NUMBER : WORD_NAME;
    return span;
}

static void copy_span(char to[LONGEST + 1], Text text, Span span) {
    size_t size = MIN(span.end - span.start, LONGEST);
    memcpy(to, text.bytes + span.start, size);
    to[size] = '\0';
}

static size_t replace(Text text, Span span, const char *with) {
    size_t added = strlen(with), size = text.size - (span.end - span.start) + added;
    if (size > text.capacity || added == 0) return text.size;
    memmove(text.bytes + span.start + added, text.bytes + span.end, text.size - span.end);
    memcpy(text.bytes + span.start, (const void *)with, added);
    return size;
}

static size_t swap_word(Text text, unsigned *seed) {
    WordKind kind, own_kind;
    Span target = any_word(text, seed, &kind), own = any_word(text, seed, &own_kind);
    char *word = remembered[own_kind][below(seed, REMEMBERED)];
    copy_span(word, text, own);
    return replace(text, target, own_kind == kind ? word : remembered[kind][below(seed, REMEMBERED)]);
}

static size_t repeat_statement(Text text, unsigned *seed) {
    char statement[LONGEST + 1];
    Span from = run_around(text, below(seed, text.size), is_in_statement);
    copy_span(statement, text, (Span){from.start, MIN(from.end + 1, text.size)});
    size_t at = run_around(text, below(seed, text.size), is_in_statement).start;
    return replace(text, (Span){at, at}, statement);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed) {
    if (size == 0 || below(&seed, 2) || memchr(data, 0, size)) return LLVMFuzzerMutate(data, size, capacity);
    Text text = {(char *)data, size, capacity};
    return below(&seed, 8) ? swap_word(text, &seed) : repeat_statement(text, &seed);
}
