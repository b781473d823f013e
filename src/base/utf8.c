// UTF-8 and codepoints. Whatever cannot be decoded reads as '?'.
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "raylib.h"

enum { UNKNOWN = '?', MAX_CODEPOINT = 0x10FFFF, MAX_SEQUENCE = 4 };

// The lowest codepoint that needs each length.
static const int LOWEST[MAX_SEQUENCE + 1] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};

typedef struct Sequence {
    int value;
    int length;   // what the first byte announces; 0 if it cannot begin a sequence
    int present;  // how many of those bytes are there
} Sequence;

static bool is_continuation(char byte) { return (byte & 0xC0) == 0x80; }

static Sequence read_sequence(const char *text) {
    int lead = text ? (unsigned char)text[0] : 0xFF;
    if (lead < 0x80) return (Sequence){lead, 1, 1};
    int length = lead < 0xC0 ? 0 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : lead < 0xF8 ? 4 : 0;
    Sequence sequence = {lead & 0x7F >> length, length, 1};
    while (sequence.present < length && is_continuation(text[sequence.present]))
        sequence.value = sequence.value << 6 | (text[sequence.present++] & 0x3F);
    return sequence;
}

static int answer(int codepoint, int size, int *size_out) {
    if (size_out) *size_out = size;
    return codepoint;
}

// Checks the form alone: overlong sequences and surrogates pass.
int GetCodepointNext(const char *text, int *codepointSize) {
    Sequence sequence = read_sequence(text);
    if (sequence.present != sequence.length) return answer(UNKNOWN, 1, codepointSize);
    return answer(sequence.value, sequence.length, codepointSize);
}

// Checks the value too. The sizes given for bad sequences are raylib's, but never step over the terminator.
int GetCodepoint(const char *text, int *codepointSize) {
    Sequence sequence = read_sequence(text);
    if (sequence.length == 0 || (unsigned char)text[0] > 0xF4) return answer(UNKNOWN, 1, codepointSize);
    if (sequence.present < sequence.length)
        return answer(UNKNOWN, sequence.present + (text[sequence.present] != '\0'), codepointSize);
    bool is_surrogate = sequence.value >= 0xD800 && sequence.value <= 0xDFFF;
    if (sequence.value < LOWEST[sequence.length] || sequence.value > MAX_CODEPOINT || is_surrogate)
        return answer(UNKNOWN, sequence.length == 2 ? 1 : 2, codepointSize);
    return answer(sequence.value, sequence.length, codepointSize);
}

int GetCodepointPrevious(const char *text, int *codepointSize) {
    if (!text) return answer(UNKNOWN, 1, codepointSize);
    int back = 1;
    while (back < MAX_SEQUENCE && is_continuation(text[-back])) back++;
    return GetCodepointNext(text - back, codepointSize);
}

int GetCodepointCount(const char *text) {
    int count = 0;
    for (int size; text && *text; text += size, count++) GetCodepointNext(text, &size);
    return count;
}

int *LoadCodepoints(const char *text, int *count) {
    int total = GetCodepointCount(text);
    int *codepoints = text ? mem_alloc((size_t)total, sizeof *codepoints) : NULL;
    if (text && !codepoints) error_report(RF_ERROR_OUT_OF_MEMORY, __func__, "no memory for %d codepoints", total);
    for (int i = 0, size; codepoints && i < total; i++, text += size) codepoints[i] = GetCodepointNext(text, &size);
    if (count) *count = codepoints ? total : 0;
    return codepoints;
}

void UnloadCodepoints(int *codepoints) { mem_free(codepoints); }

// Returns the number of bytes written: none past MAX_CODEPOINT.
static int encode(int codepoint, char bytes[MAX_SEQUENCE]) {
    if (codepoint > MAX_CODEPOINT) return 0;
    int length = 1;
    while (length < MAX_SEQUENCE && codepoint >= LOWEST[length + 1]) length++;
    for (int i = length - 1; i > 0; i--, codepoint >>= 6) bytes[i] = (char)(0x80 | (codepoint & 0x3F));
    bytes[0] = (char)(length == 1 ? codepoint : 0xF00 >> length | codepoint);
    return length;
}

const char *CodepointToUTF8(int codepoint, int *utf8Size) {
    static char bytes[MAX_SEQUENCE + 2];
    memset(bytes, 0, sizeof bytes);
    answer(codepoint, encode(codepoint, bytes), utf8Size);
    return bytes;
}

char *LoadUTF8(const int *codepoints, int length) {
    if (!codepoints || length <= 0) return NULL;
    size_t size = 0;
    for (int i = 0; i < length; i++) size += (size_t)encode(codepoints[i], (char[MAX_SEQUENCE]){0});
    char *text = mem_alloc(size + 1, 1), *end = text;
    if (!text) error_report(RF_ERROR_OUT_OF_MEMORY, __func__, "no memory for %zu bytes", size);
    for (int i = 0; text && i < length; i++) end += encode(codepoints[i], end);
    return text;
}

void UnloadUTF8(char *text) { mem_free(text); }
