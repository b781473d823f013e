// Interleaved samples: their formats, and conversion between them.
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/macros.h"

enum { SAMPLES_MAX_CHANNELS = 32, SAMPLES_MAX_RATE = 768000, SAMPLES_MAX_BYTES = INT32_MAX };

typedef struct SampleFormat {
    unsigned rate;
    unsigned bits;  // 8 (unsigned), 16 or 24 (signed, packed) or 32 (float)
    unsigned channels;
} SampleFormat;

static inline size_t samples_frame_size(SampleFormat format) { return (size_t)format.channels * format.bits / 8; }

// Not-a-number becomes silence.
static inline float samples_clip(float sample) { return isnan(sample) ? 0 : CLAMP(sample, -1.0f, 1.0f); }

// Says which limit `frames` frames of this format would pass, or returns NULL.
const char *samples_check(SampleFormat format, uint64_t frames);

// Turns frames of any format into floats of `channels` channels, at the same rate. Allocates nothing.
void samples_to_floats(float *out, unsigned channels, const void *in, SampleFormat format, size_t frames);

// How many frames a change of rate gives.
uint64_t samples_count_at_rate(uint64_t frames, unsigned from, unsigned to);

// Returns a new block of samples_count_at_rate frames, or NULL if memory ran out. Both formats must pass the check.
void *samples_convert(const void *in, size_t frames, SampleFormat from, SampleFormat to);
