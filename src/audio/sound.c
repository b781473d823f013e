// Sounds: waves converted to the mixer's format, and aliases that play the same samples independently.
#include <string.h>

#include "audio/mixer.h"
#include "audio/wave.h"
#include "base/error.h"

static Sound make_sound(Voice settings, void *data, rAudioBuffer *shared, const char *call) {
    rAudioBuffer *handle = mixer_add_voice(settings, data, shared, call);
    if (!handle) return (Sound){0};
    SampleFormat format = settings.format;
    return (Sound){{handle, NULL, format.rate, format.bits, format.channels}, (unsigned)settings.length};
}

// An empty wave comes from a failed load, which has been logged.
static Sound load_from_wave(Wave wave, const char *call) {
    if (!wave.data || !mixer_check_open(call)) return (Sound){0};
    Wave mixable = wave_convert(wave, (SampleFormat){mixer_rate(), 32, 2}, call);
    if (!mixable.data) return (Sound){0};
    return make_sound((Voice){.format = wave_format(mixable), .length = mixable.frameCount}, mixable.data, NULL, call);
}

Sound LoadSoundFromWave(Wave wave) { return load_from_wave(wave, __func__); }

Sound LoadSound(const char *fileName) {
    Wave wave = LoadWave(fileName);
    Sound sound = load_from_wave(wave, __func__);
    UnloadWave(wave);
    return sound;
}

Sound LoadSoundAlias(Sound source) {
    const Voice *voice = mixer_lock_voice(source.stream.buffer, __func__);
    if (!voice) return (Sound){0};
    Voice settings = {.format = voice->format, .length = voice->length};
    mixer_unlock();
    return make_sound(settings, NULL, source.stream.buffer, __func__);
}

bool IsSoundValid(Sound sound) { return sound.frameCount > 0 && IsAudioStreamValid(sound.stream); }

void UnloadSound(Sound sound) { mixer_remove_voice(sound.stream.buffer, __func__); }
void UnloadSoundAlias(Sound alias) { mixer_remove_voice(alias.stream.buffer, __func__); }

void UpdateSound(Sound sound, const void *data, int sampleCount) {
    Voice *voice = mixer_lock_voice(sound.stream.buffer, __func__);
    if (!voice) return;
    size_t length = voice->length, frame_size = samples_frame_size(voice->format);
    bool fits = data && sampleCount >= 0 && (size_t)sampleCount <= length;
    if (fits && voice_is_audible(voice)) voice->playing = false;
    mixer_unlock();
    if (!fits) {
        error_report(RF_ERROR_INVALID_ARGUMENT, __func__, "needs data of 0 to %zu frames, and was given %d%s", length,
                     sampleCount, data ? "" : " at NULL");
        return;
    }
    // An alias may be playing these samples, so the copy needs the lock; in pieces, it never holds up the mixer.
    enum { PIECE = 1 << 16 };
    for (size_t done = 0, size = (size_t)sampleCount * frame_size; done < size; done += PIECE) {
        if (!(voice = mixer_lock_voice(sound.stream.buffer, __func__))) return;
        memcpy((char *)voice->clip->data + done, (const char *)data + done, MIN(size - done, PIECE));
        mixer_unlock();
    }
}
