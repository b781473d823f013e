// The Begin and End pairs: raylib's pixels when they are used well, and one line and a sound next frame when not.
#include "base/error.h"
#include "rlgl.h"
#include "support/picture.h"

#define MODE_TEST(name) cmocka_unit_test_setup_teardown(name, begin, end)

static const Camera3D FRONT = {.position = {0, 0, 10}, .up = {0, 1, 0}, .fovy = 12, .projection = CAMERA_ORTHOGRAPHIC};
static RenderTexture2D target;

static int begin(void **state) {
    (void)state;
    error_forget_recent();
    log_capture();
    target = LoadRenderTexture(16, 8);
    BeginDrawing();
    ClearBackground(BLACK);
    return 0;
}

static int end(void **state) {
    (void)state;
    UnloadRenderTexture(target);
    return 0;
}

// Two units square about the origin, facing FRONT.
static void draw_square(void) {
    DrawTriangle3D((Vector3){-1, -1, 0}, (Vector3){1, -1, 0}, (Vector3){1, 1, 0}, RED);
    DrawTriangle3D((Vector3){-1, -1, 0}, (Vector3){1, 1, 0}, (Vector3){-1, 1, 0}, RED);
}

TEST(camera_applies_between_its_begin_and_end_only) {
    DrawRectangle(0, 0, 1, 1, GREEN);
    BeginMode2D((Camera2D){.offset = {10, 20}, .zoom = 2});
    DrawRectangle(1, 1, 2, 3, RED);
    EndMode2D();
    DrawRectangle(1, 1, 2, 3, BLUE);
    EndDrawing();
    assert_only_box(screen_picture(), 0, 0, 1, 1, GREEN);
    assert_only_box(screen_picture(), 12, 22, 4, 6, RED);
    assert_only_box(screen_picture(), 1, 1, 2, 3, BLUE);
}

TEST(mode_3d_takes_its_aspect_from_the_current_target) {
    Camera3D close = FRONT;
    close.fovy = 4;
    BeginTextureMode(target);
    assert_int_equal(GetRenderWidth(), 16);
    assert_int_equal(GetScreenWidth(), TEST_WIDTH);
    BeginMode3D(close);
    draw_square();
    EndMode3D();
    EndTextureMode();
    BeginMode3D(FRONT);
    draw_square();
    EndMode3D();
    EndDrawing();
    assert_only_box(texture_picture(target.texture), 6, 2, 4, 4, RED);
    assert_only_box(screen_picture(), 28, 20, 8, 8, RED);
}

TEST(scissor_is_measured_from_the_top_of_the_current_target) {
    BeginTextureMode(target);
    BeginScissorMode(1, 1, 3, 2);
    DrawRectangle(0, 0, 99, 99, RED);
    EndScissorMode();
    EndTextureMode();
    BeginScissorMode(1, 1, 3, 2);
    DrawRectangle(0, 0, 99, 99, RED);
    EndScissorMode();
    EndDrawing();
    assert_only_box(texture_picture(target.texture), 1, 5, 3, 2, RED);  // a target's rows run upwards
    assert_only_box(screen_picture(), 1, 1, 3, 2, RED);
}

TEST(extra_end_gets_one_line_and_does_no_harm) {
    const struct {
        void (*call)(void);
        const char *name;
    } ends[] = {{EndMode2D, "EndMode2D"},
                {EndMode3D, "EndMode3D"},
                {EndTextureMode, "EndTextureMode"},
                {EndShaderMode, "EndShaderMode"},
                {EndBlendMode, "EndBlendMode"},
                {EndScissorMode, "EndScissorMode"},
                {EndVrStereoMode, "EndVrStereoMode"},
                {EndDrawing, "EndDrawing"}};
    EndDrawing();
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        ends[i].call();
        ends[i].call();
        assert_one_warning(ends[i].name, "no Begin");
        assert_next_frame_is_right();
    }
}

TEST(second_begin_drawing_continues_the_frame) {
    DrawRectangle(0, 0, 2, 2, RED);
    BeginDrawing();
    EndDrawing();
    assert_one_warning("BeginDrawing", "EndDrawing");
    assert_only_box(screen_picture(), 0, 0, 2, 2, RED);
}

TEST(forgotten_3d_mode_draws_its_frame_and_never_fills_the_stack) {
    for (int i = 0; i < 40; i++) {
        if (i > 0) BeginDrawing();
        BeginMode3D(FRONT);
        draw_square();
        EndDrawing();
    }
    assert_one_warning("EndDrawing", "EndMode3D");
    assert_only_box(screen_picture(), 28, 20, 8, 8, RED);
    assert_next_frame_is_right();
}

TEST(forgotten_2d_mode_is_ended_by_the_next_frame) {
    BeginMode2D((Camera2D){.zoom = 3});
    EndDrawing();
    assert_one_warning("EndDrawing", "EndMode2D");
    assert_next_frame_is_right();
}

TEST(forgotten_texture_mode_is_ended_by_the_next_frame) {
    BeginTextureMode(target);
    DrawRectangle(0, 0, 16, 8, RED);
    EndDrawing();
    assert_one_warning("EndDrawing", "EndTextureMode");
    assert_next_frame_is_right();
    assert_only_box(texture_picture(target.texture), 0, 0, 16, 8, RED);
}

TEST(forgotten_scissor_is_ended_by_the_next_frame) {
    BeginScissorMode(0, 0, 2, 2);
    EndDrawing();
    assert_one_warning("EndDrawing", "EndScissorMode");
    assert_next_frame_is_right();
}

TEST(scissor_that_cuts_nothing_needs_no_end) {
    BeginScissorMode(-8192, -8192, 16384, 16384);
    EndDrawing();
    assert_next_frame_is_right();
    EndScissorMode();
    assert_no_warning();
}

TEST(scissor_begun_outside_a_frame_stands) {
    EndDrawing();
    BeginScissorMode(2, 3, 4, 5);
    for (int i = 0; i < 2; i++) {
        BeginDrawing();
        DrawRectangle(0, 0, 99, 99, RED);
        EndDrawing();
    }
    EndScissorMode();
    assert_only_box(screen_picture(), 2, 3, 4, 5, RED);
    assert_next_frame_is_right();
}

TEST(forgotten_blend_mode_stays_in_force) {
    BeginBlendMode(BLEND_ADD_COLORS);
    EndDrawing();
    assert_one_warning("EndDrawing", "EndBlendMode");
    BeginDrawing();
    DrawRectangle(0, 0, 1, 1, (Color){10, 0, 0, 255});
    DrawRectangle(0, 0, 1, 1, (Color){20, 0, 0, 255});
    BeginBlendMode(BLEND_ALPHA);
    EndDrawing();
    assert_pixel(screen_picture(), 0, 0, (Color){30, 0, 0, 255});
    assert_next_frame_is_right();
}

TEST(texture_modes_do_not_nest) {
    RenderTexture2D inner = LoadRenderTexture(4, 4);
    BeginTextureMode(target);
    BeginTextureMode(inner);
    EndTextureMode();
    DrawRectangle(0, 0, 2, 2, RED);
    EndTextureMode();
    EndDrawing();
    assert_one_warning("BeginTextureMode", "do not nest");
    assert_only_box(screen_picture(), 0, 0, 2, 2, RED);
    assert_int_equal(count_pixels(texture_picture(target.texture), RED), 0);
    UnloadRenderTexture(inner);
}

TEST(bad_target_takes_nothing_and_spares_the_screen) {
    RenderTexture2D stale = LoadRenderTexture(4, 4);
    UnloadRenderTexture(stale);
    const RenderTexture2D targets[] = {stale, {0}};
    for (int i = 0; i < 2; i++) {
        BeginTextureMode(targets[i]);
        ClearBackground(RED);
        DrawRectangle(0, 0, 4, 4, RED);
        EndTextureMode();
        assert_one_warning("BeginTextureMode", i == 0 ? "unloaded" : "empty");
    }
    EndDrawing();
    assert_int_equal(count_pixels(screen_picture(), BLACK), TEST_WIDTH * TEST_HEIGHT);
    assert_next_frame_is_right();
}

TEST(mode_begun_through_rlgl_ends_quietly) {
    rlMatrixMode(RL_PROJECTION);
    rlPushMatrix();
    rlLoadIdentity();
    rlMatrixMode(RL_MODELVIEW);
    EndMode3D();
    rlEnableFramebuffer(target.id);
    EndTextureMode();
    EndDrawing();
    assert_next_frame_is_right();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MODE_TEST(camera_applies_between_its_begin_and_end_only),
        MODE_TEST(mode_3d_takes_its_aspect_from_the_current_target),
        MODE_TEST(scissor_is_measured_from_the_top_of_the_current_target),
        MODE_TEST(extra_end_gets_one_line_and_does_no_harm),
        MODE_TEST(second_begin_drawing_continues_the_frame),
        MODE_TEST(forgotten_3d_mode_draws_its_frame_and_never_fills_the_stack),
        MODE_TEST(forgotten_2d_mode_is_ended_by_the_next_frame),
        MODE_TEST(forgotten_texture_mode_is_ended_by_the_next_frame),
        MODE_TEST(forgotten_scissor_is_ended_by_the_next_frame),
        MODE_TEST(scissor_that_cuts_nothing_needs_no_end),
        MODE_TEST(scissor_begun_outside_a_frame_stands),
        MODE_TEST(forgotten_blend_mode_stays_in_force),
        MODE_TEST(texture_modes_do_not_nest),
        MODE_TEST(bad_target_takes_nothing_and_spares_the_screen),
        MODE_TEST(mode_begun_through_rlgl_ends_quietly),
    };
    return cmocka_run_group_tests(tests, window_open, window_close);
}
