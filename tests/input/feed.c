#include "input/feed.h"

static double seconds_now;
static int starts;

static double now(void) { return seconds_now; }
static Vector2 screen_size(void) { return (Vector2){1000, 500}; }
static void start_gamepads(void) { starts++; }

int feed_reset(void **state) {
    (void)state;
    seconds_now = 0;
    starts = 0;
    input_reset((InputHost){now, screen_size, start_gamepads});
    SetGesturesEnabled(~0u);
    SetAutomationEventBaseFrame(0);
    log_capture();
    return 0;
}

int gamepad_starts(void) { return starts; }

void next_frame_after(double seconds) {
    seconds_now += seconds;
    input_begin_frame();
}

void feed_switch(PlatformEventKind kind, int code, bool on) {
    input_feed((PlatformEvent){.kind = kind, .code = code, .on = on});
}

void feed_point(PlatformEventKind kind, float x, float y) {
    input_feed((PlatformEvent){.kind = kind, .point = {x, y}});
}

void feed_finger(uint64_t finger, bool down, float x, float y) {
    input_feed((PlatformEvent){.kind = EVENT_FINGER, .device = finger, .on = down, .point = {x, y}});
}

void feed_finger_at(uint64_t finger, float x, float y) {
    input_feed((PlatformEvent){.kind = EVENT_FINGER_AT, .device = finger, .point = {x, y}});
}

// A NULL name unplugs it.
void feed_gamepad(uint64_t slot, const char *name) {
    input_feed((PlatformEvent){.kind = EVENT_GAMEPAD, .device = slot, .on = name != NULL, .text = name});
}

void feed_axis(uint64_t slot, int axis, float value) {
    input_feed((PlatformEvent){.kind = EVENT_GAMEPAD_AXIS, .device = slot, .code = axis, .value = value});
}
