// One thing that can play: a sound, an alias of one, or a stream. The mixer's lock guards every field.
#pragma once

#include "audio/samples.h"
#include "raylib.h"

enum { VOICE_BLOCK_FRAMES = 512, VOICE_MAX_PROCESSORS = 32 };

// The samples of a sound, which its aliases share, or the two buffers of a stream.
typedef struct Clip {
    void *data;
    size_t users;
} Clip;

typedef struct Processors {
    AudioCallback items[VOICE_MAX_PROCESSORS];
    unsigned count;
} Processors;

typedef struct Voice {
    SampleFormat format;
    Clip *clip;
    size_t length;  // in frames: of a sound, or of each buffer of a stream
    size_t cursor;  // the next frame of the sound, or of the buffer in front

    bool is_stream;
    unsigned front, queued;  // which buffer plays, and how many wait, that one included
    size_t filled[2];        // how much of each buffer was given, the rest being silence
    AudioCallback callback;  // if set, stands in for the samples

    bool playing, paused;
    float volume, pitch, pan;
    Processors processors;

    float recent[2][2];  // the last two stereo frames taken from the source
    uint64_t phase;      // where the next output falls, in source frames after recent[0]; 32 bits are the fraction
} Voice;

static inline bool voice_is_audible(const Voice *voice) { return voice->playing && !voice->paused; }

// Goes back to the start, and drops what a stream has queued.
void voice_rewind(Voice *voice);
// Queues one buffer of a stream, padded with silence. One must be free, and `frames` at most its length.
void voice_queue(Voice *voice, const void *samples, size_t frames);
// How many of the frames given to a stream have yet to play.
size_t voice_frames_queued(const Voice *voice);

// Gives the next stereo frames at `rate`, before volume and pan. Returns fewer than asked only when a sound ends.
size_t voice_render(Voice *voice, float *out, size_t frames, unsigned rate);
