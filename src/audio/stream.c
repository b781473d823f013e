#include "audio/stream.h"

#include <stdatomic.h>

#include "audio/mixer.h"
#include "base/error.h"
#include "base/memory.h"

static atomic_int chosen_length;

void SetAudioStreamBufferSizeDefault(int size) {
    if (size < 0) error_report(RF_ERROR_INVALID_ARGUMENT, __func__, "the size %d is negative", size);
    else chosen_length = size;
}

// Programs rely on raylib's lengths: 8/30 s by default, and never less than the 10 ms that the device takes at once.
static size_t buffer_length(void) {
    unsigned rate = mixer_rate(), chosen = (unsigned)chosen_length;
    return chosen ? MAX(chosen, rate / 100) : rate / 30 * 8;
}

AudioStream stream_load(SampleFormat format, size_t *length, const char *call) {
    AudioStream stream = {.sampleRate = format.rate, .sampleSize = format.bits, .channels = format.channels};
    if (!mixer_check_open(call)) return stream;
    Voice settings = {.format = format, .length = buffer_length(), .is_stream = true};
    const char *cause = samples_check(format, 2 * (uint64_t)settings.length);
    if (cause) {
        error_report(RF_ERROR_INVALID_ARGUMENT, call, "%u Hz, %u bits, %u channels: %s", format.rate, format.bits,
                     format.channels, cause);
        return stream;
    }
    stream.buffer = mixer_add_voice(settings, mem_alloc(2 * settings.length, samples_frame_size(format)), NULL, call);
    if (length) *length = settings.length;
    return stream;
}

AudioStream LoadAudioStream(unsigned int sampleRate, unsigned int sampleSize, unsigned int channels) {
    return stream_load((SampleFormat){sampleRate, sampleSize, channels}, NULL, __func__);
}

bool IsAudioStreamValid(AudioStream stream) {
    return stream.buffer && stream.sampleRate && stream.sampleSize && stream.channels;
}

void UnloadAudioStream(AudioStream stream) { mixer_remove_voice(stream.buffer, __func__); }

static bool has_free_buffer(const Voice *voice) { return voice->is_stream && voice->queued < 2; }

bool IsAudioStreamProcessed(AudioStream stream) {
    const Voice *voice = mixer_lock_voice(stream.buffer, __func__);
    if (!voice) return false;
    bool wants_more = has_free_buffer(voice);
    mixer_unlock();
    return wants_more;
}

void UpdateAudioStream(AudioStream stream, const void *data, int frameCount) {
    Voice *voice = mixer_lock_voice(stream.buffer, __func__);
    if (!voice) return;
    size_t length = voice->length;
    bool given = frameCount == 0 || (data && frameCount > 0), fits = (size_t)frameCount <= length;
    bool wanted = has_free_buffer(voice);
    if (given && fits && wanted) voice_queue(voice, data, (size_t)frameCount);
    mixer_unlock();

    if (!given) error_report(RF_ERROR_INVALID_ARGUMENT, __func__, "the data is NULL or the frame count negative");
    else if (!fits)
        error_report(RF_ERROR_INVALID_ARGUMENT, __func__,
                     "%d frames do not fit a buffer of %zu; see SetAudioStreamBufferSizeDefault", frameCount, length);
    else if (!wanted)
        error_report(RF_ERROR_LIMIT, __func__, "no buffer is free; wait until IsAudioStreamProcessed is true");
}

void SetAudioStreamCallback(AudioStream stream, AudioCallback callback) {
    Voice *voice = mixer_lock_voice(stream.buffer, __func__);
    if (!voice) return;
    voice->callback = callback;
    mixer_unlock();
}

void AttachAudioStreamProcessor(AudioStream stream, AudioCallback processor) {
    mixer_attach_processor(stream.buffer, processor, __func__);
}

void DetachAudioStreamProcessor(AudioStream stream, AudioCallback processor) {
    mixer_detach_processor(stream.buffer, processor, __func__);
}
