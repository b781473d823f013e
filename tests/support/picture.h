// For tests that draw: a headless window, and assertions on pixels.
#pragma once

#include "raylib.h"
#include "support/check.h"

enum { TEST_WIDTH = 64, TEST_HEIGHT = 48 };

#define PURE_RED ((Color){255, 0, 0, 255})
#define PURE_GREEN ((Color){0, 255, 0, 255})
#define PURE_BLUE ((Color){0, 0, 255, 255})

// cmocka group fixtures: one window of TEST_WIDTH by TEST_HEIGHT for a whole program, with the log captured.
int window_open(void **state);
int window_close(void **state);

// Runs a test inside a frame that starts black, and fails it if anything is logged.
#define IN_FRAME(test) cmocka_unit_test_setup_teardown(test, black_frame_begin, quiet_frame_end)
int black_frame_begin(void **state);
int quiet_frame_end(void **state);

// Flushes and reads the screen. The picture is upright, and lasts until the next call of either function.
Image screen_picture(void);
// Reads a texture, in its own row order.
Image texture_picture(Texture2D texture);

Color pixel_at(Image picture, int x, int y);
int count_pixels(Image picture, Color color);

#define assert_pixel(picture, x, y, ...) assert_pixel_at(__FILE__, __LINE__, picture, x, y, 0, __VA_ARGS__)
#define assert_pixel_near(picture, x, y, tolerance, ...) \
    assert_pixel_at(__FILE__, __LINE__, picture, x, y, tolerance, __VA_ARGS__)
#define assert_same_picture(a, b, tolerance) assert_same_picture_at(__FILE__, __LINE__, a, b, tolerance)

void assert_box(Image picture, int x, int y, int width, int height, Color color);
// The same, and no pixel outside the box has the colour.
void assert_only_box(Image picture, int x, int y, int width, int height, Color color);
// A plain frame comes out right, with no warning: what came before has left nothing behind.
void assert_next_frame_is_right(void);

void assert_pixel_at(const char *file, int line, Image picture, int x, int y, int tolerance, Color expected);
void assert_same_picture_at(const char *file, int line, Image a, Image b, int tolerance);
