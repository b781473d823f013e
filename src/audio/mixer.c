#include "audio/mixer.h"

#include <stdatomic.h>
#include <string.h>

#include "base/error.h"
#include "base/pool.h"
#include "platform/audio.h"

static Pool voices;
static Processors output_processors;
static bool rendering;  // seen as true only by a callback, since the lock is held meanwhile
static atomic_uint output_rate;
static _Atomic float master_volume;

void mixer_open(unsigned rate) {
    output_rate = rate;
    master_volume = 1;
}

void mixer_close(void) {
    output_rate = 0;
    master_volume = 0;
}

unsigned mixer_rate(void) { return output_rate; }

bool mixer_check_open(const char *call) {
    if (!output_rate) error_report(RF_ERROR_NOT_READY, call, "there is no audio device; call InitAudioDevice first");
    return output_rate != 0;
}

void SetMasterVolume(float volume) {
    if (volume >= 0) master_volume = volume;
}

float GetMasterVolume(void) { return master_volume; }

static void run_processors(const Processors *processors, float *samples, size_t frames) {
    for (unsigned i = 0; i < processors->count; i++) processors->items[i](samples, (unsigned)frames);
}

// raylib's pan law, a cubic close to a quarter sine: 1 with the whole share, 0.6875 with half.
static float pan_gain(float share) { return share * (3 - share * share) / 2; }

static void add_voice_to_mix(Voice *voice, float *mix, size_t frames) {
    float own[VOICE_BLOCK_FRAMES * 2];
    frames = voice_render(voice, own, frames, output_rate);
    if (frames > 0) run_processors(&voice->processors, own, frames);
    float right_share = (voice->pan + 1) / 2;
    float left = voice->volume * pan_gain(1 - right_share), right = voice->volume * pan_gain(right_share);
    for (size_t i = 0; i < frames; i++) {
        mix[2 * i] += own[2 * i] * left;
        mix[2 * i + 1] += own[2 * i + 1] * right;
    }
}

static void render_block(float *mix, size_t frames) {
    memset(mix, 0, frames * 2 * sizeof *mix);
    audio_device_lock();
    rendering = true;
    Voice *voice;
    for (size_t at = 0; (voice = pool_next(&voices, &at));)
        if (voice_is_audible(voice)) add_voice_to_mix(voice, mix, frames);
    run_processors(&output_processors, mix, frames);
    rendering = false;
    audio_device_unlock();

    float gain = master_volume;
    for (size_t i = 0; i < frames * 2; i++) mix[i] = samples_clip(mix[i] * gain);
}

void mixer_render(float *out, size_t frames) {
    for (size_t done = 0; done < frames; done += VOICE_BLOCK_FRAMES)
        render_block(out + 2 * done, MIN(frames - done, VOICE_BLOCK_FRAMES));
}

static uint32_t id_of(const rAudioBuffer *handle) { return (uint32_t)(uintptr_t)handle; }

Voice *mixer_lock_voice(rAudioBuffer *handle, const char *call) {
    if (!handle) return NULL;
    audio_device_lock();
    Voice *voice = pool_get(&voices, id_of(handle));
    if (voice) return voice;
    audio_device_unlock();
    error_report(RF_ERROR_STALE_ID, call, "the sound, music or stream has been unloaded");
    return NULL;
}

void mixer_unlock(void) { audio_device_unlock(); }

rAudioBuffer *mixer_add_voice(Voice settings, void *data, rAudioBuffer *shared, const char *call) {
    settings.volume = settings.pitch = 1;
    voice_rewind(&settings);
    Voice *voice = mem_copy(&settings, 1, sizeof settings);
    Clip *fresh = data ? mem_copy(&(Clip){.data = data}, 1, sizeof *fresh) : NULL;

    audio_device_lock();
    const Voice *owner = pool_get(&voices, id_of(shared));
    Clip *clip = owner ? owner->clip : fresh;
    uint32_t id = voice && clip ? pool_add(&voices, voice) : 0;
    if (id) {
        voice->clip = clip;
        clip->users++;
    }
    audio_device_unlock();

    if (id) return (rAudioBuffer *)(uintptr_t)id;
    mem_free(voice);
    mem_free(fresh);
    mem_free(data);
    error_report(RF_ERROR_OUT_OF_MEMORY, call, "no memory for another sound or stream");
    return NULL;
}

bool mixer_remove_voice(rAudioBuffer *handle, const char *call) {
    Voice *voice = mixer_lock_voice(handle, call);
    if (!voice) return false;
    if (rendering) {
        audio_device_unlock();
        error_report(RF_ERROR_UNSUPPORTED, call, "an audio callback cannot unload; do it on the program's thread");
        return false;
    }
    pool_remove(&voices, id_of(handle));
    Clip *unused = --voice->clip->users == 0 ? voice->clip : NULL;
    audio_device_unlock();
    if (unused) mem_free(unused->data);
    mem_free(unused);
    mem_free(voice);
    return true;
}

static Processors *lock_processors(rAudioBuffer *handle, const char *call) {
    if (handle == MIXER_OUTPUT) {
        audio_device_lock();
        return &output_processors;
    }
    Voice *voice = mixer_lock_voice(handle, call);
    return voice ? &voice->processors : NULL;
}

void mixer_attach_processor(rAudioBuffer *handle, AudioCallback processor, const char *call) {
    if (!processor) {
        error_report(RF_ERROR_INVALID_ARGUMENT, call, "the processor is NULL");
        return;
    }
    Processors *processors = lock_processors(handle, call);
    if (!processors) return;
    bool fits = processors->count < VOICE_MAX_PROCESSORS;
    if (fits) processors->items[processors->count++] = processor;
    audio_device_unlock();
    if (!fits) error_report(RF_ERROR_LIMIT, call, "%d processors are attached already", VOICE_MAX_PROCESSORS);
}

void mixer_detach_processor(rAudioBuffer *handle, AudioCallback processor, const char *call) {
    Processors *processors = lock_processors(handle, call);
    if (!processors) return;
    unsigned kept = 0;
    for (unsigned i = 0; i < processors->count; i++)
        if (processors->items[i] != processor) processors->items[kept++] = processors->items[i];
    processors->count = kept;
    audio_device_unlock();
}

void AttachAudioMixedProcessor(AudioCallback processor) { mixer_attach_processor(MIXER_OUTPUT, processor, __func__); }
void DetachAudioMixedProcessor(AudioCallback processor) { mixer_detach_processor(MIXER_OUTPUT, processor, __func__); }
