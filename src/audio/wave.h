// What the files that take a Wave share.
#pragma once

#include "audio/samples.h"
#include "raylib.h"

static inline SampleFormat wave_format(Wave wave) {
    return (SampleFormat){wave.sampleRate, wave.sampleSize, wave.channels};
}
static inline size_t wave_size(Wave wave) { return wave.frameCount * samples_frame_size(wave_format(wave)); }

// Whether the wave has samples, in a format within the limits. If not, reports that as a misuse of `call`.
bool wave_check(Wave wave, const char *call);
// A converted copy, or an invalid wave after a report.
Wave wave_convert(Wave wave, SampleFormat format, const char *call);
