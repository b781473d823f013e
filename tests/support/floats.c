#include "support/floats.h"

#include <math.h>
#include <string.h>

void assert_floats_at(const char *file, int line, const void *value, const float *expected, size_t count,
                      float tolerance) {
    assert_non_null(value);
    for (size_t i = 0; i < count; i++) {
        float actual;
        memcpy(&actual, (const char *)value + i * sizeof actual, sizeof actual);
        if (fabsf(actual - expected[i]) <= tolerance * fmaxf(1, fabsf(expected[i]))) continue;
        print_error("float %zu is %.9g, not %.9g\n%s", i, actual, expected[i], log_warnings());
        _fail(file, line);
    }
}
