// Holds the voices and sums them. The program's thread takes the lock only to change a few fields or copy one buffer:
// files are decoded and samples converted outside it.
#pragma once

#include "audio/voice.h"

// Readies the mixer for an output of `rate` frames a second. Voices outlive a close, and play at any later rate.
void mixer_open(unsigned rate);
void mixer_close(void);
// The rate of the output, or 0 while closed.
unsigned mixer_rate(void);
// Whether the mixer is open. If not, reports that as a misuse of `call`.
bool mixer_check_open(const char *call);

// Writes the next stereo frames. It allocates nothing.
void mixer_render(float *out, size_t frames);

// Registers a stopped copy of `settings`, which gives the format, the length and whether it is a stream. Its samples
// are `data`, which it takes over, or if that is NULL those of the voice `shared`. Returns NULL after a report.
// The handle is an id in the guise of a pointer, so that a stale one is recognised.
rAudioBuffer *mixer_add_voice(Voice settings, void *data, rAudioBuffer *shared, const char *call);
// Returns whether the voice was there and is gone.
bool mixer_remove_voice(rAudioBuffer *handle, const char *call);

// Returns the voice with the lock held, to be released by mixer_unlock, or NULL without it. A stale handle is
// reported; NULL, which a failed load leaves, is not.
Voice *mixer_lock_voice(rAudioBuffer *handle, const char *call);
void mixer_unlock(void);

// These act on a voice's processors, or on those of the final mix if `handle` is MIXER_OUTPUT.
#define MIXER_OUTPUT ((rAudioBuffer *)UINTPTR_MAX)
void mixer_attach_processor(rAudioBuffer *handle, AudioCallback processor, const char *call);
void mixer_detach_processor(rAudioBuffer *handle, AudioCallback processor, const char *call);
