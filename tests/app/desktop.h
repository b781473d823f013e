// A private X server or Wayland compositor for a test program, and the tools that act on it as a user would.
#pragma once

#include "raylib.h"
#include "support/picture.h"

enum { DESKTOP_WIDTH = 640, DESKTOP_HEIGHT = 480 };

// cmocka group fixtures. Without Xvfb or xdotool they succeed, and desktop_open_window skips each test.
int desktop_start(void **state);
int desktop_stop(void **state);
// In place of desktop_start: Weston, with no X11 and no input devices. Without Weston it succeeds, and nothing runs.
int desktop_start_wayland(void **state);
bool desktop_is_running(void);

#define DESKTOP_TEST(name) cmocka_unit_test_teardown(name, window_close)

// Opens a real window, which has the keyboard and has drawn a frame.
void desktop_open_window(int width, int height, unsigned flags);
// The X11 window's number, as the tools take it.
const char *desktop_window(void);
void desktop_frame(void);

// Runs a program to its end, and gives what it printed, until the next call; NULL if it is missing or failed.
const char *desktop_run(const char *const *arguments);
#define RUN(...) desktop_run((const char *const[]){__VA_ARGS__, NULL})
#define XDOTOOL(...) assert_non_null(RUN("xdotool", __VA_ARGS__))

// Runs frames until the condition holds. The bound only keeps a failure from hanging.
#define AWAIT(condition)                                     \
    for (int frames_ = 0; !(condition); frames_++) {         \
        if (frames_ == 3000) fail_msg("never: " #condition); \
        desktop_frame();                                     \
    }
