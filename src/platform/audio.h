// The one playback device: stereo floats, interleaved, pulled in real time.
#pragma once

#include <stddef.h>

// Fills `samples` with `frames` frames. Natively it runs on the device's thread.
typedef void (*AudioDeviceSource)(float *samples, size_t frames);

// Opens the default output, or a silent one after logging why. Returns its frames a second; 0 if neither opens.
unsigned audio_device_open(void);
void audio_device_start(AudioDeviceSource source);
// The source is not running, and will not be called again, once this returns.
void audio_device_close(void);

// Keeps the device's thread and the program's apart. It nests, and may be used whether or not a device is open.
void audio_device_lock(void);
void audio_device_unlock(void);
