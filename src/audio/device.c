// Joins the mixer to the platform's output.
#include "audio/mixer.h"
#include "base/error.h"
#include "platform/audio.h"

void InitAudioDevice(void) {
    if (IsAudioDeviceReady()) {
        error_report(RF_ERROR_UNBALANCED, __func__, "the audio device is open already");
        return;
    }
    unsigned rate = audio_device_open();
    if (!rate) {
        error_report(RF_ERROR_OUT_OF_MEMORY, __func__, "not even the silent device could be started");
        return;
    }
    mixer_open(rate);
    audio_device_start(mixer_render);
}

void CloseAudioDevice(void) {
    if (!mixer_check_open(__func__)) return;
    audio_device_close();
    mixer_close();
}

bool IsAudioDeviceReady(void) { return mixer_rate() != 0; }
