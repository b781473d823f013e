// Compares any value that is made of floats with a list of them.
#pragma once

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

// For the first floats of an array, of any type that is made of them.
#define assert_floats_begin(pointer, ...)                                       \
    assert_floats_at(__FILE__, __LINE__, pointer, (const float[]){__VA_ARGS__}, \
                     sizeof((const float[]){__VA_ARGS__}) / sizeof(float), 1e-5f)

void assert_floats_at(const char *file, int line, const void *value, const float *expected, size_t count,
                      float tolerance);
