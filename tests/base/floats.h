// Compares any value that is made of floats with a list of them.
#pragma once

#include <math.h>
#include <string.h>

#include "support/check.h"

#define assert_floats(value, ...) assert_floats_within(0, value, __VA_ARGS__)
#define assert_floats_near(value, ...) assert_floats_within(1e-5f, value, __VA_ARGS__)

// The tolerance is absolute up to 1 and relative beyond.
#define assert_floats_within(tolerance, value, ...)                                                             \
    do {                                                                                                        \
        const float expected_[] = {__VA_ARGS__};                                                                \
        const __typeof__(value) actual_ = (value);                                                              \
        _Static_assert(sizeof actual_ == sizeof expected_, "one number for each float");                        \
        assert_floats_at(__FILE__, __LINE__, &actual_, expected_, sizeof expected_ / sizeof(float), tolerance); \
    } while (0)

static inline void assert_floats_at(const char *file, int line, const void *value, const float *expected, size_t count,
                                    float tolerance) {
    for (size_t i = 0; i < count; i++) {
        float actual;
        memcpy(&actual, (const char *)value + i * sizeof actual, sizeof actual);
        if (fabsf(actual - expected[i]) <= tolerance * fmaxf(1, fabsf(expected[i]))) continue;
        print_error("float %zu is %.9g, not %.9g\n", i, actual, expected[i]);
        _fail(file, line);
    }
}
