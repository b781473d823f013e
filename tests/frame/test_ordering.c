// Where deferred back ends go wrong. It uses raylib's API alone, and raylib draws what it expects.
#include "raylib.h"
#include "rlgl.h"
#include "support/picture.h"

static Texture2D plain_texture(Color color) {
    Image image = GenImageColor(8, 8, color);
    Texture2D texture = LoadTextureFromImage(image);
    UnloadImage(image);
    return texture;
}

static void repaint(Texture2D texture, Color color) {
    Image image = GenImageColor(texture.width, texture.height, color);
    UpdateTexture(texture, image.data);
    UnloadImage(image);
}

static void fill_target(RenderTexture2D target, Color color) {
    BeginTextureMode(target);
    ClearBackground(color);
    EndTextureMode();
}

// The first test, and so before any BeginDrawing.
TEST(a_target_takes_drawing_before_the_first_frame) {
    RenderTexture2D target = LoadRenderTexture(8, 8);
    BeginTextureMode(target);
    DrawRectangle(0, 0, 8, 2, RED);
    EndTextureMode();
    Image picture = texture_picture(target.texture);
    assert_pixel(picture, 3, 7, RED);  // raylib's targets are upside down
    assert_pixel(picture, 3, 5, BLANK);
    UnloadRenderTexture(target);
}

TEST(the_screen_survives_a_texture_bracket) {
    RenderTexture2D target = LoadRenderTexture(8, 8);
    DrawRectangle(0, 0, 4, 4, RED);
    fill_target(target, BLUE);
    DrawTexture(target.texture, 8, 0, WHITE);
    Image picture = screen_picture();
    assert_int_equal(count_pixels(picture, RED), 16);
    assert_int_equal(count_pixels(picture, BLUE), 64);
    UnloadRenderTexture(target);
}

TEST(an_uncleared_target_keeps_its_pixels_across_frames) {
    RenderTexture2D target = LoadRenderTexture(8, 8);
    for (int frame = 0; frame < 5; frame++) {
        BeginTextureMode(target);
        DrawPixel(frame, 0, GOLD);
        EndTextureMode();
        EndDrawing();
        BeginDrawing();
    }
    assert_int_equal(count_pixels(texture_picture(target.texture), GOLD), 5);
    UnloadRenderTexture(target);
}

TEST(a_target_shown_twice_in_a_frame_shows_two_pictures) {
    RenderTexture2D target = LoadRenderTexture(8, 8);
    fill_target(target, RED);
    DrawTexture(target.texture, 0, 0, WHITE);
    fill_target(target, GREEN);
    DrawTexture(target.texture, 8, 0, WHITE);
    Image picture = screen_picture();
    assert_pixel(picture, 4, 4, RED);
    assert_pixel(picture, 12, 4, GREEN);
    UnloadRenderTexture(target);
}

TEST(two_passes_keep_their_own_cameras) {
    RenderTexture2D targets[2] = {LoadRenderTexture(16, 16), LoadRenderTexture(16, 16)};
    for (int i = 0; i < 2; i++) {
        BeginTextureMode(targets[i]);
        BeginMode2D((Camera2D){.offset = {(float)(8 * i), 0}, .zoom = (float)(1 + i)});
        DrawRectangle(0, 0, 2, 2, RED);
        EndMode2D();
        EndTextureMode();
    }
    for (int i = 0; i < 2; i++) {
        Image picture = texture_picture(targets[i].texture);
        assert_int_equal(count_pixels(picture, RED), i ? 16 : 4);
        assert_pixel(picture, 8 * i, 15, RED);
        UnloadRenderTexture(targets[i]);
    }
}

TEST(a_scissor_bounds_draws_and_clears_inside_a_target) {
    RenderTexture2D target = LoadRenderTexture(16, 16);
    BeginTextureMode(target);
    BeginScissorMode(2, 1, 4, 3);
    ClearBackground(BLUE);
    DrawRectangle(4, 0, 16, 16, RED);
    EndScissorMode();
    BeginScissorMode(12, 12, 100, 100);
    DrawRectangle(0, 0, 16, 16, GREEN);
    EndScissorMode();
    BeginScissorMode(40, 40, 4, 4);
    ClearBackground(WHITE);
    EndScissorMode();
    EndTextureMode();
    Image picture = texture_picture(target.texture);
    assert_int_equal(count_pixels(picture, BLUE), 6);
    assert_int_equal(count_pixels(picture, RED), 6);
    assert_int_equal(count_pixels(picture, GREEN), 16);
    assert_pixel(picture, 2, 14, BLUE);
    assert_pixel(picture, 2, 15, BLANK);
    UnloadRenderTexture(target);
}

TEST(an_update_reaches_pending_draws_but_not_flushed_ones) {
    Texture2D texture = plain_texture(RED);
    DrawTexture(texture, 0, 0, WHITE);
    rlDrawRenderBatchActive();
    DrawTexture(texture, 8, 0, WHITE);
    repaint(texture, GREEN);
    DrawTexture(texture, 16, 0, WHITE);
    Image picture = screen_picture();
    assert_pixel(picture, 4, 4, RED);
    assert_pixel(picture, 12, 4, GREEN);
    assert_pixel(picture, 20, 4, GREEN);
    UnloadTexture(texture);
}

TEST(a_texture_unloaded_after_its_flush_is_still_drawn) {
    Texture2D texture = plain_texture(RED);
    DrawTexture(texture, 0, 0, WHITE);
    rlDrawRenderBatchActive();
    UnloadTexture(texture);
    texture = plain_texture(BLUE);
    DrawTexture(texture, 8, 0, WHITE);
    Image picture = screen_picture();
    assert_pixel(picture, 4, 4, RED);
    assert_pixel(picture, 12, 4, BLUE);
    UnloadTexture(texture);
}

TEST(a_clear_goes_ahead_of_the_pending_run) {
    DrawRectangle(0, 0, 4, 4, RED);
    ClearBackground(BLUE);
    assert_int_equal(count_pixels(screen_picture(), RED), 16);
}

TEST(a_readback_in_mid_frame_leaves_the_pending_run_pending) {
    DrawRectangle(0, 0, 4, 4, RED);
    Image early = LoadImageFromScreen();
    assert_int_equal(count_pixels(early, RED), 0);
    UnloadImage(early);
    DrawRectangle(8, 0, 4, 4, RED);
    assert_int_equal(count_pixels(screen_picture(), RED), 32);
}

TEST(readback_is_exact_at_odd_widths) {
    static const int WIDTHS[] = {1, 3, 63, 65, 257};
    for (size_t i = 0; i < sizeof WIDTHS / sizeof *WIDTHS; i++) {
        int width = WIDTHS[i];
        RenderTexture2D target = LoadRenderTexture(width, 3);
        BeginTextureMode(target);
        ClearBackground(BLUE);
        DrawRectangle(width - 1, 0, 1, 3, RED);
        EndTextureMode();
        Image picture = texture_picture(target.texture);
        assert_int_equal(count_pixels(picture, BLUE), 3 * (width - 1));
        for (int y = 0; y < 3; y++) assert_pixel(picture, width - 1, y, RED);
        UnloadRenderTexture(target);
    }
}

TEST(a_screenshot_after_the_frame_is_that_frame) {
    DrawRectangle(3, 5, 2, 2, ORANGE);
    EndDrawing();
    TakeScreenshot("shot.png");
    BeginDrawing();
    Image shot = LoadImage("shot.png");
    assert_int_equal(count_pixels(shot, ORANGE), 4);
    assert_pixel(shot, 3, 5, ORANGE);
    UnloadImage(shot);
}

TEST(a_rectangle_covers_the_pixels_whose_centres_it_holds) {
    DrawRectangleRec((Rectangle){1.4f, 1.6f, 3, 3}, RED);
    // Edges through centres: the left and the bottom one are inside.
    DrawRectangleRec((Rectangle){10.5f, 1.5f, 2, 2}, GREEN);
    Image picture = screen_picture();
    assert_int_equal(count_pixels(picture, RED), 9);
    assert_pixel(picture, 1, 2, RED);
    assert_pixel(picture, 3, 4, RED);
    assert_int_equal(count_pixels(picture, GREEN), 4);
    assert_pixel(picture, 10, 2, GREEN);
    assert_pixel(picture, 11, 3, GREEN);
}

TEST(a_line_covers_one_pixel_for_each_step_along_it) {
    DrawLine(2, 4, 12, 4, RED);
    DrawLine(20, 2, 20, 9, GREEN);
    DrawLine(30, 2, 36, 8, BLUE);
    DrawLineV((Vector2){40.5f, 4.5f}, (Vector2){45.5f, 4.5f}, GOLD);
    Image picture = screen_picture();
    assert_int_equal(count_pixels(picture, RED), 10);
    assert_pixel(picture, 2, 4, RED);
    assert_int_equal(count_pixels(picture, GREEN), 7);
    assert_pixel(picture, 19, 2, GREEN);
    assert_int_equal(count_pixels(picture, BLUE), 6);
    for (int i = 0; i < 6; i++) assert_pixel(picture, 30 + i, 2 + i, BLUE);
    // From centre to centre, the first pixel is lit and the last is not.
    assert_int_equal(count_pixels(picture, GOLD), 5);
    assert_pixel(picture, 40, 4, GOLD);
}

TEST(many_small_updates_keep_their_order_and_their_bytes) {
    enum { SIDE = 16, UPDATES = 60 };
    Image expected = GenImageColor(SIDE, SIDE, BLUE);
    Texture2D texture = LoadTextureFromImage(expected);
    for (int i = 0; i < UPDATES; i++) {
        int x = i * 5 % 11, y = i * 3 % 13, width = 1 + i % 5, height = 1 + i % 3;
        Color patch[5 * 3];
        for (int at = 0; at < width * height; at++) {
            patch[at] = (Color){(unsigned char)(i * 4), (unsigned char)(at * 17), 1, (unsigned char)(255 - i * at)};
            ((Color *)expected.data)[(y + at / width) * SIDE + x + at % width] = patch[at];
        }
        UpdateTextureRec(texture, (Rectangle){(float)x, (float)y, (float)width, (float)height}, patch);
        if (i != UPDATES / 2) continue;
        Color *so_far = expected.data;
        so_far[0] = RED;
        UpdateTextureRec(texture, (Rectangle){0, 0, 1, 1}, so_far);
        DrawTexture(texture, 0, 0, WHITE);
        rlDrawRenderBatchActive();
    }
    ((Color *)expected.data)[0] = GREEN;
    UpdateTextureRec(texture, (Rectangle){0, 0, 1, 1}, expected.data);

    Image result = LoadImageFromTexture(texture), screen = LoadImageFromScreen();
    assert_memory_equal(result.data, expected.data, sizeof(Color[SIDE][SIDE]));
    assert_pixel(screen, 0, 0, RED);
    UnloadImage(screen);
    UnloadImage(result);
    UnloadImage(expected);
    UnloadTexture(texture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_target_takes_drawing_before_the_first_frame),
        IN_FRAME(the_screen_survives_a_texture_bracket),
        IN_FRAME(an_uncleared_target_keeps_its_pixels_across_frames),
        IN_FRAME(a_target_shown_twice_in_a_frame_shows_two_pictures),
        IN_FRAME(two_passes_keep_their_own_cameras),
        IN_FRAME(a_scissor_bounds_draws_and_clears_inside_a_target),
        IN_FRAME(an_update_reaches_pending_draws_but_not_flushed_ones),
        IN_FRAME(many_small_updates_keep_their_order_and_their_bytes),
        IN_FRAME(a_texture_unloaded_after_its_flush_is_still_drawn),
        IN_FRAME(a_clear_goes_ahead_of_the_pending_run),
        IN_FRAME(a_readback_in_mid_frame_leaves_the_pending_run_pending),
        IN_FRAME(readback_is_exact_at_odd_widths),
        IN_FRAME(a_screenshot_after_the_frame_is_that_frame),
        IN_FRAME(a_rectangle_covers_the_pixels_whose_centres_it_holds),
        IN_FRAME(a_line_covers_one_pixel_for_each_step_along_it),
    };
    return cmocka_run_group_tests(tests, window_open, window_close);
}
