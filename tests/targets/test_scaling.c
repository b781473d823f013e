// Scale modes. A design of 16 x 16 in the 64 x 48 window is enlarged three times, between bars 8 wide.
#include "app/events.h"
#include "targets/fixture.h"

static void fit(void) { rfSetScaleMode(&(RfScaleDesc){RF_SCALE_FIT, SIDE, SIDE, BLUE_}); }

// The frame as shown. It goes back to raylib's mode.
static Image shown(void) {
    EndDrawing();
    rfSetScaleMode(&(RfScaleDesc){0});
    BeginDrawing();
    return screen_picture();
}

static void assert_only_red_is(Image picture, int x, int y, int width, int height) {
    assert_int_equal(count_pixels(picture, RED_), width * height);
    assert_pixel(picture, x, y, RED_);
    assert_pixel(picture, x + width - 1, y + height - 1, RED_);
}

TEST(fit_centres_the_design_between_bars) {
    fit();
    assert_true(GetScreenWidth() == SIDE && GetScreenHeight() == SIDE);
    Rectangle viewport = rfGetScreenViewport();
    assert_true(viewport.x == 8 && viewport.y == 0 && viewport.width == 48 && viewport.height == 48);
    ClearBackground(GREEN_);
    DrawRectangle(-5, 1, 7, 1, RED_);
    Image picture = shown();
    assert_only_red_is(picture, 8, 3, 6, 3);
    assert_int_equal(count_pixels(picture, BLUE_), 16 * 48);
}

TEST(a_tall_window_gets_bars_above_and_below) {
    fit();
    resize_window(32, 45);
    DrawRectangle(0, 15, 1, 4, RED_);
    Image picture = shown();
    assert_only_red_is(picture, 0, 36, 2, 2);
    assert_int_equal(count_pixels(picture, BLUE_), 32 * 13);
    assert_pixel(picture, 0, 5, BLUE_);
    assert_pixel(picture, 0, 6, BLACK);
    resize_window(TEST_WIDTH, TEST_HEIGHT);
}

TEST(the_scissor_and_cameras_work_in_the_designs_units) {
    fit();
    BeginScissorMode(2, 4, 3, 8);
    BeginMode2D((Camera2D){.zoom = 2});
    DrawRectangle(0, 0, 8, 3, RED_);
    EndMode2D();
    EndScissorMode();
    assert_only_red_is(shown(), 14, 12, 9, 6);

    fit();
    ClearBackground(BLACK);
    BeginMode3D((Camera3D){{0, 0, 10}, {0}, {0, 1, 0}, SIDE, CAMERA_ORTHOGRAPHIC});
    DrawCube((Vector3){0}, 2, 2, 2, RED_);
    EndMode3D();
    assert_only_red_is(shown(), 29, 21, 6, 6);
}

TEST(ending_a_target_or_a_texture_mode_restores_the_modes_projection) {
    fit();
    RenderTexture2D follower = rfLoadTarget(&(RfTargetDesc){0});
    assert_true(follower.texture.width == 48 && follower.texture.height == 48);
    RF_DRAW_TO(follower, DrawPixel(2, 1, RED_));
    rfDrawTextureUV(follower.texture, ALL, rfGetDrawingArea(), WHITE);
    BeginTextureMode(TARGET());
    EndTextureMode();
    DrawPixel(3, 1, RED_);
    RF_DRAW_TO(rfGetScreenTarget(), DrawPixel(4, 1, RED_));
    assert_only_red_is(shown(), 14, 3, 9, 3);
}

TEST(the_mouse_and_fingers_are_mapped_to_the_design) {
    fit();
    events_receive((PlatformEvent){EVENT_MOUSE_AT, .point = {8 + 15, 30}});
    assert_true(GetMouseX() == 5 && GetMouseY() == 10);
    events_receive((PlatformEvent){EVENT_MOUSE_BY, .point = {-21, 3}});
    assert_true(GetMouseX() == -2 && GetMouseY() == 11);
    events_receive((PlatformEvent){EVENT_FINGER, .device = 1, .on = true, .point = {56, 48}});
    assert_true(GetTouchX() == SIDE && GetTouchY() == SIDE);
    events_receive((PlatformEvent){EVENT_FINGER, .device = 1, .point = {56, 48}});
    shown();
}

TEST(a_mouse_at_rest_is_mapped_anew_when_the_mapping_changes) {
    events_receive((PlatformEvent){EVENT_MOUSE_AT, .point = {8 + 15, 30}});
    next_frame();
    fit();
    assert_true(GetMouseX() == 5 && GetMouseY() == 10 && GetMouseDelta().x == 0);
    resize_window(32, 32);
    assert_true(GetMouseX() == 11 && GetMouseY() == 15);
    resize_window(TEST_WIDTH, TEST_HEIGHT);
    shown();
    assert_true(GetMouseX() == 23 && GetMouseY() == 30);
}

TEST(a_responsive_space_follows_the_window) {
    rfSetScaleMode(&(RfScaleDesc){RF_SCALE_RESPONSIVE});
    resize_window(20, 30);
    assert_true(GetScreenWidth() == 20 && rfGetDrawingArea().height == 30);
    DrawRectangle(18, 27, 5, 5, RED_);
    assert_only_red_is(shown(), 18, 27, 2, 3);
    resize_window(TEST_WIDTH, TEST_HEIGHT);
}

TEST(a_wrong_mode_or_moment_leaves_the_old_mode) {
    rfSetScaleMode(&(RfScaleDesc){RF_SCALE_FIT, 0, 10});
    assert_error(RF_ERROR_INVALID_ARGUMENT, "design size");
    rfSetScaleMode(&(RfScaleDesc){9});
    assert_error(RF_ERROR_INVALID_ARGUMENT, "RfScaleMode");
    RF_DRAW_TO(TARGET(), fit());
    assert_error(RF_ERROR_UNBALANCED, "end it first");
    assert_int_equal(GetScreenWidth(), TEST_WIDTH);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TARGET_TEST(fit_centres_the_design_between_bars),
        TARGET_TEST(a_tall_window_gets_bars_above_and_below),
        TARGET_TEST(the_scissor_and_cameras_work_in_the_designs_units),
        TARGET_TEST(ending_a_target_or_a_texture_mode_restores_the_modes_projection),
        TARGET_TEST(the_mouse_and_fingers_are_mapped_to_the_design),
        TARGET_TEST(a_mouse_at_rest_is_mapped_anew_when_the_mapping_changes),
        TARGET_TEST(a_responsive_space_follows_the_window),
        TARGET_TEST(a_wrong_mode_or_moment_leaves_the_old_mode),
    };
    return cmocka_run_group_tests(tests, window_open, window_close);
}
