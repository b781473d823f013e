// Letters and digits of ASCII alone, whatever the locale, so that UTF-8 passes through untouched.
#pragma once

#include <stdbool.h>

static inline bool ascii_is_digit(char c) { return c >= '0' && c <= '9'; }
static inline bool ascii_is_lower(char c) { return c >= 'a' && c <= 'z'; }
static inline bool ascii_is_upper(char c) { return c >= 'A' && c <= 'Z'; }
static inline bool ascii_is_letter(char c) { return ascii_is_lower(c) || ascii_is_upper(c); }
static inline char ascii_lower(char c) { return (char)(ascii_is_upper(c) ? c - 'A' + 'a' : c); }
static inline char ascii_upper(char c) { return (char)(ascii_is_lower(c) ? c - 'a' + 'A' : c); }

// -1 unless it is a hexadecimal digit.
static inline int ascii_hex_value(char c) {
    if (ascii_is_digit(c)) return c - '0';
    return ascii_lower(c) >= 'a' && ascii_lower(c) <= 'f' ? ascii_lower(c) - 'a' + 10 : -1;
}
