#include "audio/voice.h"

#include <string.h>

#include "base/macros.h"

static const uint64_t ONE_FRAME = (uint64_t)1 << 32;

void voice_rewind(Voice *voice) {
    voice->cursor = voice->front = voice->queued = 0;
    memset(voice->recent, 0, sizeof voice->recent);
    voice->phase = 2 * ONE_FRAME;
}

static char *frame_at(const Voice *voice, size_t frame) {
    return (char *)voice->clip->data + frame * samples_frame_size(voice->format);
}

static void write_silence(void *samples, SampleFormat format, size_t frames) {
    memset(samples, format.bits == 8 ? 128 : 0, frames * samples_frame_size(format));
}

void voice_queue(Voice *voice, const void *samples, size_t frames) {
    unsigned back = (voice->front + voice->queued++) % 2;
    if (frames > 0) memcpy(frame_at(voice, back * voice->length), samples, frames * samples_frame_size(voice->format));
    write_silence(frame_at(voice, back * voice->length + frames), voice->format, voice->length - frames);
    voice->filled[back] = frames;
}

size_t voice_frames_queued(const Voice *voice) {
    size_t in_front = voice->queued > 0 ? voice->filled[voice->front] : 0;
    return in_front - MIN(voice->cursor, in_front) + (voice->queued > 1 ? voice->filled[1 - voice->front] : 0);
}

static void take_from_callback(Voice *voice, float *out, size_t frames) {
    static float given[VOICE_BLOCK_FRAMES * SAMPLES_MAX_CHANNELS];  // too large for some audio threads' stacks
    write_silence(given, voice->format, frames);
    voice->callback(given, (unsigned)frames);
    samples_to_floats(out, 2, given, voice->format, frames);
}

// Takes source frames as stereo floats. Returns how many there were; a starved stream plays on in silence.
static size_t take(Voice *voice, float *out, size_t frames) {
    if (voice->callback) {
        if (frames > 0) take_from_callback(voice, out, frames);
        return frames;
    }
    size_t done = 0;
    while (done < frames && (voice->is_stream ? voice->queued > 0 : voice->cursor < voice->length)) {
        size_t count = MIN(frames - done, voice->length - voice->cursor);
        const char *samples = frame_at(voice, voice->front * voice->length + voice->cursor);
        samples_to_floats(out + 2 * done, 2, samples, voice->format, count);
        done += count;
        voice->cursor += count;
        if (voice->is_stream && voice->cursor == voice->length) {
            voice->cursor = 0;
            voice->front = 1 - voice->front;
            voice->queued--;
        }
    }
    memset(out + 2 * done, 0, (frames - done) * 2 * sizeof *out);
    return voice->is_stream ? frames : done;
}

// How many outputs fall at or before the last of `taken` new source frames.
static size_t outputs_within(const Voice *voice, size_t taken, uint64_t step, size_t most) {
    uint64_t last = (taken + 1) * ONE_FRAME;
    return voice->phase > last ? 0 : (size_t)MIN((last - voice->phase) / step + 1, most);
}

// Interpolates as many frames as one block of the source allows. It never reads ahead of the last output, so at
// the source's own rate samples pass through exactly and without delay.
static size_t render_block(Voice *voice, float *out, size_t frames, uint64_t step) {
    float source[2 + VOICE_BLOCK_FRAMES + 1][2];
    frames = outputs_within(voice, VOICE_BLOCK_FRAMES, step, frames);
    uint64_t phase = voice->phase, last = phase + (frames - 1) * step;
    size_t wanted = (size_t)((last - 1) / ONE_FRAME);

    memcpy(source, voice->recent, sizeof voice->recent);
    size_t taken = take(voice, (float *)source + 4, wanted);
    source[2 + taken][0] = source[2 + taken][1] = 0;
    if (taken < wanted) frames = outputs_within(voice, taken, step, frames);

    for (size_t i = 0; i < frames; i++, phase += step) {
        const float *before = source[phase / ONE_FRAME], *after = source[phase / ONE_FRAME + 1];
        float blend = (float)(uint32_t)phase / (float)ONE_FRAME;
        out[2 * i] = before[0] + (after[0] - before[0]) * blend;
        out[2 * i + 1] = before[1] + (after[1] - before[1]) * blend;
    }
    memcpy(voice->recent, (float *)source + 2 * taken, sizeof voice->recent);
    voice->phase = phase - taken * ONE_FRAME;
    return frames;
}

size_t voice_render(Voice *voice, float *out, size_t frames, unsigned rate) {
    // A step of at most half a block keeps the next output within reach of the next block.
    double speed = MIN((double)voice->pitch * voice->format.rate / rate, VOICE_BLOCK_FRAMES / 2.0);
    uint64_t step = MAX((uint64_t)(speed * (double)ONE_FRAME), 1);
    size_t done = 0;
    while (done < frames && voice->playing) {
        done += render_block(voice, out + 2 * done, frames - done, step);
        if (!voice->is_stream && voice->cursor == voice->length) voice->playing = false;
    }
    return done;
}
