#include "support/picture.h"

#include <stdlib.h>

#include "rlgl.h"

static Image held;

static Image hold(Image picture) {
    UnloadImage(held);
    return held = picture;
}

int window_open(void **state) {
    (void)state;
    setenv("REFRACT_HEADLESS", "1", 1);
    setenv("REFRACT_FIXED_FPS", "60", 1);
    log_capture();
    InitWindow(TEST_WIDTH, TEST_HEIGHT, "test");
    if (!IsWindowReady()) print_error("%s", log_warnings());
    return IsWindowReady() ? 0 : -1;
}

int window_close(void **state) {
    (void)state;
    hold((Image){0});
    CloseWindow();
    return 0;
}

int black_frame_begin(void **state) {
    (void)state;
    log_capture();
    BeginDrawing();
    ClearBackground(BLACK);
    return 0;
}

int quiet_frame_end(void **state) {
    (void)state;
    EndDrawing();
    if (log_warning_count()) print_error("%s", log_warnings());
    return log_warning_count();
}

Image screen_picture(void) {
    rlDrawRenderBatchActive();
    return hold(LoadImageFromScreen());
}

Image texture_picture(Texture2D texture) { return hold(LoadImageFromTexture(texture)); }

Color pixel_at(Image picture, int x, int y) {
    assert_non_null(picture.data);
    assert_in_range(x, 0, picture.width - 1);
    assert_in_range(y, 0, picture.height - 1);
    return GetImageColor(picture, x, y);
}

static bool is_near(Color a, Color b, int tolerance) {
    return abs(a.r - b.r) <= tolerance && abs(a.g - b.g) <= tolerance && abs(a.b - b.b) <= tolerance &&
           abs(a.a - b.a) <= tolerance;
}

int count_pixels(Image picture, Color color) {
    int count = 0;
    for (int y = 0; y < picture.height; y++)
        for (int x = 0; x < picture.width; x++) count += is_near(pixel_at(picture, x, y), color, 0);
    return count;
}

void assert_pixel_at(const char *file, int line, Image picture, int x, int y, int tolerance, Color expected) {
    Color got = pixel_at(picture, x, y);
    if (is_near(got, expected, tolerance)) return;
    print_error("pixel (%d, %d) is (%d, %d, %d, %d), expected (%d, %d, %d, %d)\n%s", x, y, got.r, got.g, got.b, got.a,
                expected.r, expected.g, expected.b, expected.a, log_warnings());
    _fail(file, line);
}

void assert_same_picture_at(const char *file, int line, Image a, Image b, int tolerance) {
    assert_int_equal(a.width, b.width);
    assert_int_equal(a.height, b.height);
    for (int y = 0; y < a.height; y++)
        for (int x = 0; x < a.width; x++) assert_pixel_at(file, line, a, x, y, tolerance, pixel_at(b, x, y));
}

void assert_box(Image picture, int x, int y, int width, int height, Color color) {
    for (int i = 0; i < width * height; i++) assert_pixel(picture, x + i % width, y + i / width, color);
}

void assert_only_box(Image picture, int x, int y, int width, int height, Color color) {
    assert_box(picture, x, y, width, height, color);
    assert_int_equal(count_pixels(picture, color), width * height);
}

void assert_next_frame_is_right(void) {
    BeginDrawing();
    ClearBackground(WHITE);
    DrawRectangle(40, 30, 5, 4, BLUE);
    EndDrawing();
    assert_only_box(screen_picture(), 40, 30, 5, 4, BLUE);
    assert_int_equal(count_pixels(screen_picture(), WHITE), TEST_WIDTH * TEST_HEIGHT - 20);
    assert_no_warning();
}
