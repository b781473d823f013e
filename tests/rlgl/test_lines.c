// Lines are quads on WebGPU. These check what a driver would have done for a true line.
#include "raylib.h"
#include "rlgl.h"
#include "support/picture.h"

// At the origin, looking along -z, with a row for each 1/24 of slope.
static const Camera3D EYE = {.target = {0, 0, -1}, .up = {0, 1, 0}, .fovy = 90};

TEST(a_line_from_behind_the_camera_keeps_its_width_and_its_colours) {
    BeginMode3D(EYE);
    rlBegin(RL_LINES);
    rlColor4ub(0, 0, 255, 255);
    rlVertex3f(0.01f, -1, 12);
    rlColor4ub(240, 0, 255, 255);
    rlVertex3f(0.01f, -1, -12);
    rlEnd();
    EndMode3D();
    Image picture = screen_picture();
    assert_int_equal(count_pixels(picture, BLACK), TEST_WIDTH * TEST_HEIGHT - 22);
    for (int row = 26; row < TEST_HEIGHT; row++) {
        float distance = 24 / ((float)row + 0.5f - 24);
        assert_pixel_near(picture, 32, row, 2, (Color){(unsigned char)(120 + 10 * distance), 0, 255, 255});
    }
}

TEST(a_smooth_line_fades_by_the_share_of_a_pixel_that_it_covers) {
    rlEnableSmoothLines();
    DrawLineV((Vector2){4, 10.25f}, (Vector2){20.5f, 10.25f}, WHITE);
    DrawRectangle(30, 4, 4, 4, RED);
    Image picture = screen_picture();
    rlDisableSmoothLines();
    assert_pixel_near(picture, 10, 9, 1, (Color){64, 64, 64, 255});
    assert_pixel_near(picture, 10, 10, 1, (Color){191, 191, 191, 255});
    assert_pixel_near(picture, 20, 10, 1, (Color){96, 96, 96, 255});
    assert_int_equal(count_pixels(picture, RED), 16);
    assert_int_equal(count_pixels(picture, BLACK), TEST_WIDTH * TEST_HEIGHT - 16 - 2 * 17);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_FRAME(a_line_from_behind_the_camera_keeps_its_width_and_its_colours),
        IN_FRAME(a_smooth_line_fades_by_the_share_of_a_pixel_that_it_covers),
    };
    return cmocka_run_group_tests(tests, window_open, window_close);
}
