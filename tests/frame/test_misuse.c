// Each mistake costs one log line that names the call and the cause, and the next frame is right.
#include <stdlib.h>

#include "raylib.h"
#include "refract/errors.h"
#include "rlgl.h"
#include "support/picture.h"

TEST(an_impossible_target_is_refused) {
    static const int SIZES[][2] = {{0, 8}, {8, -1}, {1 << 20, 8}};
    for (int i = 0; i < 3; i++) {
        assert_false(IsRenderTextureValid(LoadRenderTexture(SIZES[i][0], SIZES[i][1])));
        assert_one_warning("LoadRenderTexture");
    }
    assert_next_frame_is_right();
}

TEST(a_stale_texture_never_reaches_its_successor) {
    unsigned stale = rlLoadTexture(&RED, 1, 1, PIXELFORMAT_UNCOMPRESSED_R8G8B8A8, 1);
    rlUnloadTexture(stale);
    unsigned successor = rlLoadTexture(&GREEN, 1, 1, PIXELFORMAT_UNCOMPRESSED_R8G8B8A8, 1);
    for (int frame = 0; frame < 3; frame++) {
        BeginDrawing();
        ClearBackground(WHITE);
        DrawTexture((Texture2D){stale, 4, 4, 1, PIXELFORMAT_UNCOMPRESSED_R8G8B8A8}, 0, 0, WHITE);
        EndDrawing();
    }
    assert_one_warning("DrawTexture", "unloaded");
    assert_pixel(screen_picture(), 1, 1, BLACK);
    rlUnloadTexture(stale);
    assert_one_warning("UnloadTexture", "unloaded");
    rlUnloadTexture(successor);
    assert_next_frame_is_right();
}

TEST(a_wrong_id_never_reaches_the_librarys_own_vertex_buffer) {
    unsigned before = rlLoadShaderBuffer(4, NULL, RL_DYNAMIC_COPY);
    rlEnableShader(rlGetShaderIdDefault());
    rlLoadDrawCube();
    unsigned after = rlLoadShaderBuffer(4, NULL, RL_DYNAMIC_COPY);
    assert_int_equal(after, before + 2);
    rlCopyShaderBuffer(before + 1, before, 0, 0, 4);
    assert_one_warning("rlCopyShaderBuffer", "not loaded");
    assert_next_frame_is_right();
}

TEST(drawing_into_a_stale_target_goes_nowhere) {
    RenderTexture2D target = LoadRenderTexture(8, 8);
    UnloadRenderTexture(target);
    BeginTextureMode(target);
    ClearBackground(GREEN);
    EndTextureMode();
    assert_one_warning("BeginTextureMode", "unloaded");
    assert_int_equal(count_pixels(screen_picture(), GREEN), 0);
    assert_next_frame_is_right();
}

TEST(a_texture_mode_left_open_is_ended) {
    RenderTexture2D target = LoadRenderTexture(8, 8);
    BeginDrawing();
    BeginTextureMode(target);
    EndDrawing();
    assert_one_warning("EndTextureMode");
    assert_next_frame_is_right();
    EndTextureMode();
    assert_one_warning("EndTextureMode");
    UnloadRenderTexture(target);
}

TEST(sampling_the_current_target_samples_a_copy) {
    RenderTexture2D target = LoadRenderTexture(8, 8);
    rfGetError();
    BeginTextureMode(target);
    DrawRectangle(0, 0, 2, 8, RED);
    rlDrawRenderBatchActive();
    DrawTexture(target.texture, 4, 0, WHITE);
    EndTextureMode();
    assert_one_warning("current target");
    assert_int_equal(rfGetError(), RF_ERROR_FEEDBACK);
    Image picture = texture_picture(target.texture);
    assert_int_equal(count_pixels(picture, RED), 32);
    assert_pixel(picture, 5, 3, RED);
    UnloadRenderTexture(target);
    assert_next_frame_is_right();
}

#ifdef __linux__
TEST(with_no_adapter_the_message_says_what_to_install) {
    setenv("REFRACT_HEADLESS", "1", 1);
    setenv("VK_ICD_FILENAMES", "/dev/null", 1);
    log_capture();
    InitWindow(8, 8, "test");
    unsetenv("VK_ICD_FILENAMES");
    assert_false(IsWindowReady());
    assert_true(WindowShouldClose());
    assert_one_warning("InitWindow", "mesa-vulkan-drivers");
    CloseWindow();
}
#endif

int main(void) {
    const struct CMUnitTest with_window[] = {
        cmocka_unit_test(an_impossible_target_is_refused),
        cmocka_unit_test(a_stale_texture_never_reaches_its_successor),
        cmocka_unit_test(a_wrong_id_never_reaches_the_librarys_own_vertex_buffer),
        cmocka_unit_test(drawing_into_a_stale_target_goes_nowhere),
        cmocka_unit_test(a_texture_mode_left_open_is_ended),
        cmocka_unit_test(sampling_the_current_target_samples_a_copy),
    };
    int failures = cmocka_run_group_tests(with_window, window_open, window_close);
#ifdef __linux__
    const struct CMUnitTest without[] = {cmocka_unit_test(with_no_adapter_the_message_says_what_to_install)};
    failures += cmocka_run_group_tests(without, NULL, NULL);
#endif
    return failures;
}
