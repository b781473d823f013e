// Web Audio as the playback device. The source runs on the program's thread while the program waits for the browser,
// so there is nothing to lock.
#include "platform/audio.h"

#include "platform/web/host.h"

enum { BLOCK_FRAMES = 512 };

static float block[BLOCK_FRAMES * 2];

unsigned audio_device_open(void) { return host_open_audio(); }
void audio_device_start(AudioDeviceSource source) { host_start_audio(source, block, BLOCK_FRAMES); }
void audio_device_close(void) { host_close_audio(); }

void audio_device_lock(void) {}
void audio_device_unlock(void) {}
