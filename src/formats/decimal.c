#include "formats/decimal.h"

#include <math.h>

#include "base/macros.h"

// The powers that a double holds exactly.
static const double POWERS_OF_TEN[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
                                       1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

// The next character, or -1.
static inline int peek(const Cursor *text) { return text->at < text->size ? text->data[text->at] : -1; }
static inline bool at_digit(const Cursor *text) { return (unsigned)(peek(text) - '0') <= 9; }

// Steps over a sign, and says whether it is a minus.
static inline bool read_sign(Cursor *text) {
    int sign = peek(text);
    if (sign == '-' || sign == '+') text->at++;
    return sign == '-';
}

// Appends digits to `digits` while they fit, and returns how many did not.
static inline size_t read_digits(Cursor *text, uint64_t *digits) {
    size_t dropped = 0;
    for (; at_digit(text); text->at++) {
        if (*digits < UINT64_MAX / 10 - 1) *digits = *digits * 10 + (uint64_t)(text->data[text->at] - '0');
        else dropped++;
    }
    return dropped;
}

bool decimal_read_integer(Cursor *text, int64_t *value) {
    Cursor rest = *text;
    bool negative = read_sign(&rest);
    if (!at_digit(&rest)) return false;
    uint64_t digits = 0;
    read_digits(&rest, &digits);
    int64_t magnitude = (int64_t)MIN(digits, UINT64_C(1) << 53);
    *value = negative ? -magnitude : magnitude;
    text->at = rest.at;
    return true;
}

static double scale(double magnitude, int64_t exponent) {
    if (magnitude == 0) return 0;
    int64_t steps = exponent < 0 ? -exponent : exponent;
    double power = steps < (int64_t)COUNT_OF(POWERS_OF_TEN) ? POWERS_OF_TEN[steps] : pow(10, (double)steps);
    return exponent < 0 ? magnitude / power : magnitude * power;
}

bool decimal_read(Cursor *text, double *value) {
    Cursor rest = *text;
    bool negative = read_sign(&rest), has_digits = at_digit(&rest);
    uint64_t digits = 0;
    int64_t exponent = (int64_t)read_digits(&rest, &digits);
    if (peek(&rest) == '.') {
        size_t start = ++rest.at;
        has_digits = has_digits || at_digit(&rest);
        size_t dropped = read_digits(&rest, &digits);
        exponent -= (int64_t)(rest.at - start - dropped);
    }
    if (!has_digits) return false;
    text->at = rest.at;

    if (peek(&rest) == 'e' || peek(&rest) == 'E') {
        rest.at++;
        int64_t written;
        if (decimal_read_integer(&rest, &written)) {
            exponent += written;
            text->at = rest.at;
        }
    }
    double magnitude = scale((double)digits, exponent);
    *value = negative ? -magnitude : magnitude;
    return true;
}
