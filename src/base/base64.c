// Base64 (RFC 4648).
#include <limits.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "raylib.h"

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
static const char BLANKS[] = " \t\r\n";

// Room for a result and its terminator, whose size must fit an int.
static void *allocate(size_t size, const char *call) {
    void *block = size < INT_MAX ? mem_alloc(size + 1, 1) : NULL;
    if (size >= INT_MAX) error_report(RF_ERROR_LIMIT, call, "the result passes the limit of 2 GiB");
    else if (!block) error_report(RF_ERROR_OUT_OF_MEMORY, call, "no memory for %zu bytes", size);
    return block;
}

char *EncodeDataBase64(const unsigned char *data, int dataSize, int *outputSize) {
    if (outputSize) *outputSize = 0;
    if (!error_check_bytes(data, dataSize, __func__)) return NULL;
    size_t size = (size_t)dataSize, length = (size + 2) / 3 * 4;
    char *text = allocate(length, __func__), *end = text;
    if (!text) return NULL;
    for (size_t at = 0; at < size; at += 3) {
        size_t present = MIN(size - at, 3);
        uint32_t group = 0;
        for (size_t i = 0; i < present; i++) group |= (uint32_t)data[at + i] << (16 - 8 * i);
        for (size_t i = 0; i < 4; i++) *end++ = (char)(i <= present ? DIGITS[group >> (18 - 6 * i) & 63] : '=');
    }
    if (outputSize) *outputSize = (int)length + 1;
    return text;
}

// Skips a byte-order mark and blanks, which files have, and needs no padding, which some encoders drop.
unsigned char *DecodeDataBase64(const char *text, int *outputSize) {
    if (outputSize) *outputSize = 0;
    unsigned char *data = text ? allocate(strlen(text) / 4 * 3 + 2, __func__) : NULL;
    if (!data) return NULL;
    unsigned char ranks[UCHAR_MAX + 1] = {0};  // a digit's value plus one
    for (unsigned char i = 0; DIGITS[i]; i++) ranks[(unsigned char)DIGITS[i]] = i + 1;

    const char *at = text + (strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0);
    unsigned pending = 0, bits = 0;
    int size = 0;
    for (; *at; at++) {
        unsigned rank = ranks[(unsigned char)*at];
        if (!rank && strchr(BLANKS, *at)) continue;
        if (!rank) break;
        pending = pending << 6 | (rank - 1);
        bits += 6;
        if (bits < 8) continue;
        bits -= 8;
        data[size++] = (unsigned char)(pending >> bits);
    }
    while (*at && (*at == '=' || strchr(BLANKS, *at))) at++;
    if (!*at && bits != 6) {
        if (outputSize) *outputSize = size;
        return data;
    }
    if (*at) error_report(RF_ERROR_INVALID_ARGUMENT, __func__, "the text is not Base64 at byte %td", at - text);
    else error_report(RF_ERROR_INVALID_ARGUMENT, __func__, "the text is cut short");
    mem_free(data);
    return NULL;
}
