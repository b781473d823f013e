#include "mesh/digest.h"

// From -1 to 1, with no short period.
static double weight_of(int place) { return (double)((unsigned)(place + 1) * 2654435761u % 2001) / 1000 - 1; }

double digest_floats(const float *values, int count) {
    double sum = 0;
    for (int i = 0; values && i < count; i++) sum += values[i] * weight_of(i);
    return sum;
}

double digest_indices(const unsigned short *indices, int count) {
    double sum = 0;
    for (int i = 0; indices && i < count; i++) sum += indices[i] * weight_of(i);
    return sum;
}
