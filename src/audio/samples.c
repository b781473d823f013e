#include "audio/samples.h"

#include <math.h>
#include <string.h>

#include "audio/resample.h"
#include "base/macros.h"
#include "base/memory.h"

enum { CHUNK_SAMPLES = 32 * SAMPLES_MAX_CHANNELS };

const char *samples_check(SampleFormat format, uint64_t frames) {
    if (format.bits < 8 || format.bits > 32 || format.bits % 8) return "the sample size is not 8, 16, 24 or 32 bits";
    if (format.channels < 1 || format.channels > SAMPLES_MAX_CHANNELS) return "the channel count is not from 1 to 32";
    if (format.rate < 1 || format.rate > SAMPLES_MAX_RATE) return "the sample rate is not from 1 to 768000 Hz";
    if (frames > SAMPLES_MAX_BYTES / samples_frame_size(format)) return "the samples would pass the limit of 2 GiB";
    return NULL;
}

// raylib converts by way of either floats or 16-bit integers, and the two round differently. On the `integral` way
// the floats here hold 16-bit values, unscaled.
static void widen(float *out, const void *in, unsigned bits, size_t count, bool integral) {
    const unsigned char *bytes = in;
    if (bits == 8) {
        for (size_t i = 0; i < count; i++)
            out[i] = integral ? (float)((bytes[i] - 128) * 256) : (float)bytes[i] * (2.0f / 255) - 1;
    } else if (bits == 16) {
        for (size_t i = 0; i < count; i++) {
            int16_t sample;  // copied, since a wave embedded as an array of bytes may be unaligned
            memcpy(&sample, bytes + i * sizeof sample, sizeof sample);
            out[i] = (float)sample * (integral ? 1 : 1.0f / 32768);
        }
    } else if (bits == 24) {
        for (size_t i = 0; i < count; i++, bytes += 3) {
            float upper = (float)(int16_t)(bytes[2] << 8 | bytes[1]);
            out[i] = integral ? upper : (upper + (float)bytes[0] / 256) / 32768;
        }
    } else {
        memcpy(out, in, count * sizeof *out);
        for (size_t i = 0; integral && i < count; i++) out[i] = (float)(int)(samples_clip(out[i]) * 32767);
    }
}

static void store_24_bits(uint8_t *out, float sample) {
    uint32_t whole = (uint32_t)(int32_t)MIN(samples_clip(sample) * 0x800000, 0x7FFFFF);
    for (int i = 0; i < 3; i++) out[i] = (uint8_t)(whole >> 8 * i);
}

static void narrow(void *out, unsigned bits, const float *in, size_t count, bool integral) {
    for (size_t i = 0; i < count; i++) {
        int whole = integral ? (int)floorf(CLAMP(in[i], -32768.0f, 32767.0f)) : 0;
        if (bits == 16) ((int16_t *)out)[i] = (int16_t)whole;
        else if (bits == 24) store_24_bits((uint8_t *)out + 3 * i, in[i]);
        else if (integral) ((uint8_t *)out)[i] = (uint8_t)((whole + 32768) / 256);
        else ((uint8_t *)out)[i] = (uint8_t)((samples_clip(in[i]) + 1) * 127.5f);
    }
}

// Where each channel of a surround layout goes in stereo, in WAVE order: Left and Right at full strength, the centre
// and the rear and side pairs at -3 dB (ITU-R BS.775), and the bass channel nowhere.
static void fold_to_stereo(float *out, const float *in, unsigned channels) {
    static const char *const LAYOUTS[] = {[3] = "c", [4] = "lr", [5] = "clr", [6] = "c-lr", "c-clr", "c-lrlr"};
    const char *places = LAYOUTS[MIN(channels, COUNT_OF(LAYOUTS) - 1)];
    out[0] = in[0];
    out[1] = in[1];
    for (unsigned i = 0; places[i]; i++) {
        float quieter = in[2 + i] * 0.70710678f;
        if (places[i] == 'c' || places[i] == 'l') out[0] += quieter;
        if (places[i] == 'c' || places[i] == 'r') out[1] += quieter;
    }
}

static void map_channels(float *out, unsigned to, const float *in, unsigned from, size_t frames) {
    for (size_t frame = 0; frame < frames; frame++, in += from, out += to) {
        if (from == 1) {
            for (unsigned i = 0; i < to; i++) out[i] = in[0];
        } else if (to == 1) {
            float sum = 0;
            for (unsigned i = 0; i < from; i++) sum += in[i];
            out[0] = sum / (float)from;
        } else if (to == 2) {
            fold_to_stereo(out, in, from);
        } else {
            for (unsigned i = 0; i < to; i++) out[i] = i < from ? in[i] : 0;
        }
    }
}

static void to_floats(float *out, unsigned channels, const void *in, SampleFormat format, size_t frames,
                      bool integral) {
    if (channels == format.channels) {
        widen(out, in, format.bits, frames * channels, integral);
        return;
    }
    float chunk[CHUNK_SAMPLES];
    for (size_t done = 0, count; done < frames; done += count) {
        count = MIN(frames - done, CHUNK_SAMPLES / format.channels);
        widen(chunk, (const char *)in + done * samples_frame_size(format), format.bits, count * format.channels,
              integral);
        map_channels(out + done * channels, channels, chunk, format.channels, count);
    }
}

void samples_to_floats(float *out, unsigned channels, const void *in, SampleFormat format, size_t frames) {
    to_floats(out, channels, in, format, frames, false);
}

uint64_t samples_count_at_rate(uint64_t frames, unsigned from, unsigned to) { return (frames * to + from - 1) / from; }

void *samples_convert(const void *in, size_t frames, SampleFormat from, SampleFormat to) {
    if (from.rate == to.rate && from.bits == to.bits && from.channels == to.channels)
        return mem_copy(in, frames, samples_frame_size(from));

    bool integral = to.bits == 16 || (to.bits == 8 && from.bits == 16);
    float *floats = mem_resize(NULL, frames, to.channels * sizeof *floats);
    if (!floats) return NULL;
    to_floats(floats, to.channels, in, from, frames, integral);

    if (from.rate != to.rate) {
        size_t count = (size_t)samples_count_at_rate(frames, from.rate, to.rate);
        float *resampled = mem_resize(NULL, count, to.channels * sizeof *resampled);
        if (resampled) resample_clip(resampled, count, to.rate, floats, frames, from.rate, to.channels);
        mem_free(floats);
        floats = resampled;
        frames = count;
    }
    if (!floats || to.bits == 32) return floats;

    void *out = mem_resize(NULL, frames, samples_frame_size(to));
    if (out) narrow(out, to.bits, floats, frames * to.channels, integral);
    mem_free(floats);
    return out;
}
