// The five ways to aim a draw, the switch between passes, and what goes wrong with them.
#include <string.h>

#include "refract.h"
#include "rlgl.h"
#include "support/cap.h"
#include "targets/fixture.h"

static const Color SKY = {20, 30, 60, 255};

static void draw_backdrop(void) { DrawCircleGradient((Vector2){8, 8}, 7, GOLD, Fade(RED, 0.3f)); }
static void draw_label(void) { DrawText("Rf", 1, 3, 10, Fade(WHITE, 0.8f)); }

static void draw_solid(void) {
    BeginMode3D((Camera3D){{3, 3, 3}, {0, -1, 0}, {0, 1, 0}, 45, CAMERA_PERSPECTIVE});
    DrawCube((Vector3){0}, 1, 1, 1, LIME);
    DrawCubeWires((Vector3){0}, 1.2f, 1.2f, 1.2f, WHITE);
    EndMode3D();
}

static void draw_scene(__attribute__((unused)) void *user) {
    draw_backdrop();
    draw_solid();
    draw_label();
}

TEST(every_way_draws_what_the_screen_shows) {
    RenderTexture2D targets[6];
    for (int i = 0; i < 6; i++) targets[i] = rfLoadTarget(&(RfTargetDesc){0});

    rfBeginTarget(targets[0], &SKY);
    draw_scene(NULL);
    rfEndTarget();

    RfPass handle = rfOpenTarget(targets[1], &SKY);
    RfPass pass = BEGIN_PASS(.colors = {{targets[2].texture, .load = RF_LOAD_CLEAR, .clear = ColorNormalize(SKY)}},
                             .depth = {targets[2].depth, .load = RF_LOAD_CLEAR, .store = RF_STORE_DISCARD});
    void (*const parts[])(void) = {draw_backdrop, draw_solid, draw_label};
    RF_DRAW_TO(targets[3], ClearBackground(SKY));
    for (int i = 0; i < 3; i++) {
        rfUsePass(handle);
        parts[i]();
        RF_DRAW_TO(targets[3], parts[i]());
        rfUsePass(pass);
        parts[i]();
    }
    rfEndPass(handle);
    rfEndPass(pass);

    rfWithTarget(targets[4], &SKY, draw_scene, NULL);
    RF_WITH_TARGET(targets[5], &SKY) draw_scene(NULL);

    Image first = LoadImageFromTexture(targets[0].texture);
    assert_true(count_pixels(first, LIME) > 50);
    for (int i = 1; i < 6; i++) assert_same_picture(texture_picture(targets[i].texture), first, 0);
    ClearBackground(SKY);
    draw_scene(NULL);
    assert_same_picture(screen_picture(), first, 1);
    UnloadImage(first);
}

TEST(null_keeps_the_pixels_from_frame_to_frame_and_a_colour_clears) {
    RenderTexture2D target = TARGET();
    for (int frame = 0; frame < 3; frame++, next_frame()) RF_DRAW_TO(target, DrawPixel(frame, 0, PURE_RED));
    assert_int_equal(count_pixels(texture_picture(target.texture), PURE_RED), 3);
    RF_WITH_TARGET(target, &PURE_BLUE) {}
    assert_filled(target.texture, PURE_BLUE);
}

TEST(the_end_restores_the_outer_camera_scissor_shader_and_blending) {
    RenderTexture2D outer = TARGET(), inner = TARGET();
    rfBeginTarget(outer, &PURE_BLUE);
    BeginMode2D((Camera2D){.offset = {8, 0}, .zoom = 1});
    BeginScissorMode(0, 0, SIDE, 2);
    BeginShaderMode(fragment_shader(GLSL(out vec4 c; void main() { c = vec4(1, 0, 0, 1); })));
    BeginBlendMode(BLEND_ADDITIVE);

    rfBeginTarget(inner, &PURE_RED);
    DrawRectangle(0, 0, SIDE, SIDE, PURE_GREEN);
    rfEndTarget();

    DrawRectangle(0, 0, 4, SIDE, WHITE);
    EndBlendMode();
    EndShaderMode();
    EndScissorMode();
    EndMode2D();
    rfEndTarget();
    assert_filled(inner.texture, PURE_GREEN);
    Image picture = texture_picture(outer.texture);
    assert_pixel(picture, 8, 0, (Color){255, 0, 255, 255});
    assert_int_equal(count_pixels(picture, PURE_BLUE), SIDE * SIDE - 4 * 2);
}

TEST(a_pass_inside_a_3d_mode_leaves_it_as_it_was) {
    draw_solid();
    Image plain = ImageCopy(screen_picture());
    ClearBackground(BLACK);
    BeginMode3D((Camera3D){{3, 3, 3}, {0, -1, 0}, {0, 1, 0}, 45, CAMERA_PERSPECTIVE});
    DrawCube((Vector3){0}, 1, 1, 1, LIME);
    rlPushMatrix();
    rlScalef(2, 2, 2);
    RenderTexture2D target = TARGET();
    RF_DRAW_TO(target, DrawRectangle(0, 0, 2, 2, PURE_RED));
    DrawCubeWires((Vector3){0}, 0.6f, 0.6f, 0.6f, WHITE);
    rlPopMatrix();
    EndMode3D();
    assert_same_picture(screen_picture(), plain, 0);
    assert_int_equal(count_pixels(texture_picture(target.texture), PURE_RED), 4);
    UnloadImage(plain);
}

TEST(a_texture_mode_and_a_pass_can_lie_inside_each_other) {
    RenderTexture2D ours = TARGET(), theirs = LoadRenderTexture(SIDE, SIDE);
    RF_WITH_TARGET(ours, NULL) {
        BeginTextureMode(theirs);
        RF_DRAW_TO(ours, DrawPixel(0, 0, PURE_BLUE));
        fill(PURE_GREEN);
        EndTextureMode();
        DrawPixel(1, 0, PURE_BLUE);
    }
    assert_filled(theirs.texture, PURE_GREEN);
    assert_int_equal(count_pixels(texture_picture(ours.texture), PURE_BLUE), 2);
}

TEST(open_passes_keep_their_own_cameras_and_end_in_any_order) {
    RenderTexture2D a = TARGET(), b = TARGET();
    RfPass first = rfOpenTarget(a, NULL), second = rfOpenTarget(b, NULL);
    assert_int_equal(rfGetCurrentPass().id, 0);
    rfUsePass(first);
    BeginMode2D((Camera2D){.zoom = 4});
    rfUsePass(second);
    DrawRectangle(0, 0, 1, 1, PURE_GREEN);
    rfUsePass((RfPass){0});
    DrawRectangle(0, 0, 2, 1, PURE_BLUE);
    rfUsePass(first);
    DrawRectangle(0, 0, 1, 1, PURE_RED);
    EndMode2D();
    rfEndPass(first);
    rfEndPass(second);
    assert_int_equal(count_pixels(texture_picture(a.texture), PURE_RED), 16);
    assert_int_equal(count_pixels(texture_picture(b.texture), PURE_GREEN), 1);
    assert_int_equal(count_pixels(screen_picture(), PURE_BLUE), 2);
}

TEST(a_draw_sees_an_open_pass_as_far_as_it_has_come) {
    RenderTexture2D target = TARGET();
    RfPass pass = rfOpenTarget(target, &PURE_RED);
    DrawTexture(target.texture, 0, 0, WHITE);
    rfUsePass(pass);
    fill(PURE_GREEN);
    rfEndPass(pass);
    DrawTexture(target.texture, SIDE, 0, WHITE);
    assert_pixel(screen_picture(), 0, 0, PURE_RED);
    assert_pixel(screen_picture(), SIDE, 0, PURE_GREEN);
}

static void leave_by_returning(RenderTexture2D target) { RF_WITH_TARGET(target, NULL) return; }

TEST(a_block_cannot_be_left_unbalanced) {
    RenderTexture2D target = TARGET();
    leave_by_returning(target);
    assert_int_equal(rfGetCurrentPass().id, 0);
    RF_WITH_TARGET(target, NULL) break;
    assert_int_equal(rfGetCurrentPass().id, 0);

    RF_WITH_TARGET(target, NULL) rfBeginTarget(target, NULL);
    assert_error(RF_ERROR_PASS_LEFT_OPEN, "RF_WITH_TARGET", "rfEndTarget");
    RF_WITH_TARGET(target, NULL) rfEndTarget();
    assert_error(RF_ERROR_UNBALANCED, "in this scope");
    assert_int_equal(rfGetCurrentPass().id, 0);
}

TEST(a_thousand_alternating_calls_cost_two_gpu_passes) {
    RenderTexture2D targets[2];
    for (int i = 0; i < 2; i++) targets[i] = rfLoadTarget(&(RfTargetDesc){.width = 25, .height = 20});
    EndDrawing();
    BeginDrawing();
    for (int i = 0; i < 1000; i++)
        RF_DRAW_TO(targets[i % 2], DrawPixel(i / 2 % 25, i / 50, i % 2 ? PURE_RED : PURE_BLUE));
    next_frame();
    assert_int_equal(rfGetFrameStats().passesRecorded, 1000);
    assert_int_equal(rfGetFrameStats().passesEncoded, 2);
    assert_filled(targets[0].texture, PURE_BLUE);
    assert_filled(targets[1].texture, PURE_RED);
}

TEST(pieces_stay_apart_when_a_draw_between_them_needs_the_first) {
    RenderTexture2D target = TARGET();
    for (int i = 0; i < 2; i++) {
        RF_DRAW_TO(target, fill(i ? PURE_GREEN : PURE_RED));
        DrawTexture(target.texture, i * SIDE, 0, WHITE);
    }
    EndDrawing();
    assert_int_equal(rfGetFrameStats().passesEncoded, 4);
    BeginDrawing();
    assert_pixel(screen_picture(), 0, 0, PURE_RED);
    assert_pixel(screen_picture(), SIDE, 0, PURE_GREEN);
}

// After each error, the screen still takes drawing.
static void assert_frame_goes_on(void) {
    DrawPixel(0, 0, PURE_GREEN);
    assert_int_equal(count_pixels(screen_picture(), BLACK), TEST_WIDTH * TEST_HEIGHT - 1);
}

TEST(attachments_that_disagree_drop_their_pass) {
    RenderTexture2D target = TARGET(), others[] = {rfLoadTarget(&(RfTargetDesc){.width = 8, .height = 8}),
                                                   TARGET(.samples = 4), LoadRenderTexture(SIDE, SIDE)};
    const char *const causes[] = {"size", "sample", "row order"};
    for (int i = 0; i < 3; i++) {
        RfPass pass = BEGIN_PASS(
            "odd", .colors = {{target.texture, .load = RF_LOAD_CLEAR, .clear = {1, 1, 1, 1}}, {others[i].texture}});
        assert_error(RF_ERROR_ATTACHMENTS, "'odd'", causes[i]);
        DrawRectangle(0, 0, SIDE, SIDE, PURE_RED);
        rfDrawFullscreen(pass);
        rfEndPass(pass);
    }
    rfEndPass(BEGIN_PASS("empty"));
    assert_error(RF_ERROR_ATTACHMENTS, "'empty'");
    rfEndPass(BEGIN_PASS(.colors = {{target.texture, .level = 1}}));
    assert_error(RF_ERROR_ATTACHMENTS, "level");
    assert_filled(target.texture, BLANK);
    assert_frame_goes_on();
}

TEST(a_pass_used_after_its_end_draws_nothing) {
    RenderTexture2D target = TARGET();
    RfPass pass = rfOpenTarget(target, NULL);
    rfEndPass(pass);
    rfSetPipeline(pass, (RfPipeline){0});
    assert_error(RF_ERROR_PASS_ENDED, "rfSetPipeline");
    rfUsePass(pass);
    assert_error(RF_ERROR_PASS_ENDED, "rfUsePass");
    DrawRectangle(0, 0, SIDE, SIDE, PURE_RED);
    rfEndPass(pass);
    assert_error(RF_ERROR_PASS_ENDED, "rfEndPass");
    assert_filled(target.texture, BLANK);
    assert_frame_goes_on();
}

CAPPED_TEST(nesting_past_the_limit_drops_only_the_innermost) {
    RenderTexture2D target = TARGET();
    for (int i = 0; i < RF_MAX_OPEN_PASSES; i++) rfBeginTarget(target, NULL);
    assert_int_equal(rfGetError(), RF_OK);
    for (int i = 0; i < 3; i++) rfBeginTarget(target, &PURE_RED);
    assert_error(RF_ERROR_NESTING, "32");
    for (int i = RF_MAX_OPEN_PASSES + 2; i >= 0; i--) {
        DrawPixel(i % SIDE, i / SIDE, PURE_BLUE);
        rfEndTarget();
    }
    assert_int_equal(count_pixels(texture_picture(target.texture), PURE_BLUE), RF_MAX_OPEN_PASSES);
    assert_frame_goes_on();
}

static void note_error(RfError error, const char *message, void *counts) {
    ((int *)counts)[error == RF_ERROR_PASS_LEFT_OPEN && strstr(message, "EndDrawing")]++;
}

TEST(passes_left_open_are_closed_by_end_drawing_and_the_hook_hears_each) {
    RenderTexture2D target = TARGET();
    int counts[2] = {0};
    rfSetErrorCallback(note_error, counts);
    rfBeginComputePass("forgotten");
    rfBeginTarget(target, NULL);
    fill(PURE_RED);
    next_frame();
    rfSetErrorCallback(NULL, NULL);
    assert_true(counts[0] == 0 && counts[1] == 2);
    assert_error(RF_ERROR_PASS_LEFT_OPEN, "rfEndTarget");
    assert_filled(target.texture, PURE_RED);
    assert_frame_goes_on();
}

TEST(a_missing_target_or_begin_is_named) {
    rfEndTarget();
    assert_error(RF_ERROR_UNBALANCED, "rfEndTarget");
    RF_DRAW_TO((RenderTexture2D){0}, DrawRectangle(0, 0, SIDE, SIDE, PURE_RED));
    assert_error(RF_ERROR_INVALID_ARGUMENT, "never loaded");
    RenderTexture2D target = TARGET();
    rfUnloadTarget(target);
    RF_DRAW_TO(target, DrawRectangle(0, 0, SIDE, SIDE, PURE_RED));
    assert_error(RF_ERROR_STALE_ID, "unloaded");
    assert_frame_goes_on();
}

TEST(a_target_unloaded_under_its_open_pass_does_no_harm) {
    RenderTexture2D target = TARGET(.mipmaps = true, .samples = 4, .depth = RF_DEPTH_SAMPLED);
    RF_WITH_TARGET(target, &PURE_BLUE) {
        fill(PURE_RED);
        rfUnloadTarget(target);
        fill(PURE_RED);
    }
    assert_error(RF_ERROR_ATTACHMENTS, "nothing can be drawn");
    assert_frame_goes_on();
}

TEST(sampling_the_current_target_reads_a_copy_and_is_reported) {
    RenderTexture2D target = TARGET();
    RF_WITH_TARGET(target, &PURE_RED) {
        DrawRectangle(0, 0, 2, SIDE, PURE_GREEN);
        rlDrawRenderBatchActive();
        DrawTexture(target.texture, 8, 0, WHITE);
    }
    assert_error(RF_ERROR_FEEDBACK, "texture");
    assert_int_equal(count_pixels(texture_picture(target.texture), PURE_GREEN), 4 * SIDE);
}

TEST(the_copy_of_the_current_target_holds_all_that_was_drawn_before) {
    RenderTexture2D target = TARGET(.raw = true);
    RF_WITH_TARGET(target, &PURE_RED) {
        DrawRectangle(0, 0, 1, SIDE, PURE_GREEN);
        DrawTexture(target.texture, 4, 0, WHITE);
        DrawRectangle(1, 0, 1, SIDE, PURE_BLUE);
        DrawTexture(target.texture, 8, 0, WHITE);
    }
    assert_error(RF_ERROR_FEEDBACK, "texture");
    Image picture = texture_picture(target.texture);
    assert_pixel(picture, 4, 0, PURE_GREEN);
    assert_pixel(picture, 9, 0, PURE_BLUE);
    assert_pixel(picture, 12, 0, PURE_GREEN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TARGET_TEST(every_way_draws_what_the_screen_shows),
        TARGET_TEST(null_keeps_the_pixels_from_frame_to_frame_and_a_colour_clears),
        TARGET_TEST(the_end_restores_the_outer_camera_scissor_shader_and_blending),
        TARGET_TEST(a_pass_inside_a_3d_mode_leaves_it_as_it_was),
        TARGET_TEST(a_texture_mode_and_a_pass_can_lie_inside_each_other),
        TARGET_TEST(open_passes_keep_their_own_cameras_and_end_in_any_order),
        TARGET_TEST(a_draw_sees_an_open_pass_as_far_as_it_has_come),
        TARGET_TEST(a_block_cannot_be_left_unbalanced),
        TARGET_TEST(a_thousand_alternating_calls_cost_two_gpu_passes),
        TARGET_TEST(pieces_stay_apart_when_a_draw_between_them_needs_the_first),
        TARGET_TEST(attachments_that_disagree_drop_their_pass),
        TARGET_TEST(a_pass_used_after_its_end_draws_nothing),
        TARGET_TEST(nesting_past_the_limit_drops_only_the_innermost),
        TARGET_TEST(passes_left_open_are_closed_by_end_drawing_and_the_hook_hears_each),
        TARGET_TEST(a_missing_target_or_begin_is_named),
        TARGET_TEST(a_target_unloaded_under_its_open_pass_does_no_harm),
        TARGET_TEST(sampling_the_current_target_reads_a_copy_and_is_reported),
        TARGET_TEST(the_copy_of_the_current_target_holds_all_that_was_drawn_before),
    };
    return cmocka_run_group_tests(tests, window_open, window_close);
}
