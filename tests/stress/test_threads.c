// Random calls beside the audio thread and the frame's worker. `make test-threads` runs it under ThreadSanitizer.
#include <SDL3/SDL.h>
#include <stdatomic.h>
#include <string.h>

#include "audio/fixture.h"
#include "frame/frame.h"
#include "refract.h"
#include "stress/driver/faults.h"
#include "stress/episode.h"

enum { VOICES = 3, STREAM_FRAMES = 256, BLOCKS = 30 };

static atomic_int blocks_mixed;

static void count_block(__attribute__((unused)) void *samples, __attribute__((unused)) unsigned frames) {
    blocks_mixed++;
}

static void halve(void *samples, unsigned frames) {
    for (unsigned i = 0; i < 2 * frames; i++) ((float *)samples)[i] /= 2;
}

static void supply(void *samples, unsigned frames) { memset(samples, 0, frames * sizeof(short)); }

static void use_sound(Sound *sound, Sound other, Wave tone) {
    switch (below(8)) {
    case 0:
        UnloadSound(*sound);
        *sound = one_in(2) ? LoadSoundFromWave(tone) : LoadSoundAlias(other);
        break;
    case 1: UpdateSound(*sound, noise(), below(64)); break;
    case 2: SetSoundVolume(*sound, any_float(0, 1)), SetSoundPan(*sound, any_float(-1, 1)); break;
    case 3: SetSoundPitch(*sound, any_float(0.5f, 2)), SetMasterVolume(any_float(0, 1) * GetMasterVolume()); break;
    case 4: (one_in(2) ? PauseSound : StopSound)(*sound); break;
    default: (IsSoundPlaying(*sound) ? ResumeSound : PlaySound)(*sound);
    }
}

static void use_stream(AudioStream *stream) {
    switch (below(8)) {
    case 0:
        UnloadAudioStream(*stream);
        *stream = LoadAudioStream(22050, 16, 1);
        break;
    case 1: SetAudioStreamCallback(*stream, one_in(2) ? supply : NULL); break;
    case 2: (one_in(2) ? AttachAudioStreamProcessor : DetachAudioStreamProcessor)(*stream, halve); break;
    case 3: (one_in(2) ? AttachAudioMixedProcessor : DetachAudioMixedProcessor)(halve); break;
    case 4: (one_in(2) ? PauseAudioStream : StopAudioStream)(*stream); break;
    case 5: (IsAudioStreamPlaying(*stream) ? ResumeAudioStream : PlayAudioStream)(*stream); break;
    default:
        if (IsAudioStreamProcessed(*stream)) UpdateAudioStream(*stream, noise(), STREAM_FRAMES);
    }
}

static void use_music(Music music) {
    switch (below(8)) {
    case 0: SeekMusicStream(music, any_float(0, 1)); break;
    case 1: SetMusicPitch(music, any_float(0.5f, 2) + GetMusicTimePlayed(music)); break;
    case 2: (one_in(2) ? PauseMusicStream : StopMusicStream)(music); break;
    case 3: (IsMusicStreamPlaying(music) ? ResumeMusicStream : PlayMusicStream)(music); break;
    default: UpdateMusicStream(music);
    }
}

// Ends only if the device's thread keeps mixing. The voices are unloaded after it has gone.
static void play_at_random(const char *driver) {
    log_capture();
    dice_start(1, true);
    SDL_SetHintWithPriority(SDL_HINT_AUDIO_DRIVER, driver, SDL_HINT_OVERRIDE);
    InitAudioDevice();
    Wave tone = make_tone(2000, 8000, 1);
    Writer file = make_file(".wav");
    Music music = LoadMusicStreamFromMemory(".wav", (unsigned char *)file.data, (int)file.size);
    assert_true(IsMusicValid(music));
    Sound sounds[VOICES] = {0};
    AudioStream streams[VOICES] = {0};
    blocks_mixed = 0;
    AttachAudioMixedProcessor(count_block);
    for (; blocks_mixed < BLOCKS; SDL_DelayNS(50000)) {
        use_sound(&sounds[below(VOICES)], sounds[below(VOICES)], tone);
        use_stream(&streams[below(VOICES)]);
        use_music(music);
    }
    DetachAudioMixedProcessor(count_block);
    CloseAudioDevice();
    assert_false(IsAudioDeviceReady());
    for (int i = 0; i < VOICES; i++) UnloadSound(sounds[i]), UnloadAudioStream(streams[i]);
    UnloadMusicStream(music);
    UnloadWave(tone);
    MemFree(file.data);
}

TEST(audio_calls_are_safe_beside_the_silent_device) { play_at_random("absent"); }
TEST(audio_calls_are_safe_beside_an_sdl_device) { play_at_random("dummy"); }

// A frame that frees something stays on the program's thread, so each turn ends two.
static void end_frames(int call) {
    if (call % 8 != 0) return;
    for (int i = 0; i < 2; i++) {
        DrawRectangle(0, 0, 1, 1, RED);
        modes_end();
        BeginDrawing();
        EndDrawing();
    }
}

TEST(drawing_calls_are_safe_beside_the_worker) {
    faults_enable();
    faults_set_manner((DriverManner){.skips_shaders = true, .poses_as_hardware = true});
    frame_set_threading(FRAME_THREAD_ALWAYS);
    FOR_EACH_SEED(seed, 4) {
        Episode episode = {.seed = seed, .calls = EPISODE_CALLS, .is_wild = seed % 2, .before_call = end_frames};
        Outcome outcome = episode_run(episode);
        assert_string_equal(outcome.errors & 1u << RF_ERROR_INTERNAL ? episode_message(RF_ERROR_INTERNAL) : "", "");
    }
    assert_true(faults_count_threaded_submits() > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(audio_calls_are_safe_beside_the_silent_device),
        cmocka_unit_test(audio_calls_are_safe_beside_an_sdl_device),
        cmocka_unit_test(drawing_calls_are_safe_beside_the_worker),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
