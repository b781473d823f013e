// Changes the rate of a whole clip, with raylib's response: linear interpolation, one frame late, and a fourth-order
// Butterworth low-pass at half the lower rate.
#pragma once

#include <stddef.h>

// Fills `out` with samples_count_at_rate frames. The rates must differ. `in` is overwritten.
void resample_clip(float *out, size_t out_frames, unsigned out_rate, float *in, size_t in_frames, unsigned in_rate,
                   unsigned channels);
