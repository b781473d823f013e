// What OpenGL allows and WebGPU does not, with the results that its specification or raylib gives.
#include "raylib.h"
#include "rlgl.h"
#include "support/picture.h"

enum { COLOR_BUFFER_BIT = 0x4000, ALL_PIXELS = TEST_WIDTH * TEST_HEIGHT };

TEST(a_blit_leaves_out_what_the_source_lacks_and_what_the_scissor_cuts) {
    RenderTexture2D source = LoadRenderTexture(8, 8);
    BeginTextureMode(source);
    ClearBackground(RED);
    EndTextureMode();
    rlBindFramebuffer(RL_READ_FRAMEBUFFER, source.id);
    BeginScissorMode(0, 0, 14, TEST_HEIGHT);
    rlBlitFramebuffer(-2, -2, 10, 10, 0, 0, 24, 24, COLOR_BUFFER_BIT);
    EndScissorMode();
    rlDisableFramebuffer();
    Image picture = screen_picture();
    assert_int_equal(count_pixels(picture, RED), 10 * 16);
    assert_pixel(picture, 4, TEST_HEIGHT - 5, RED);
    UnloadRenderTexture(source);
}

TEST(a_blit_can_copy_within_one_framebuffer) {
    DrawRectangle(0, 0, 4, 2, RED);
    rlDrawRenderBatchActive();
    rlBlitFramebuffer(0, TEST_HEIGHT - 4, 4, TEST_HEIGHT, 20, 4, 24, 0, COLOR_BUFFER_BIT);
    Image picture = screen_picture();
    assert_int_equal(count_pixels(picture, RED), 16);
    assert_pixel(picture, 20, TEST_HEIGHT - 1, RED);
}

TEST(a_depth_buffer_serves_colours_of_any_smaller_size) {
    unsigned framebuffer = rlLoadFramebuffer();
    rlFramebufferAttach(framebuffer, rlLoadTextureDepth(32, 32, true), RL_ATTACHMENT_DEPTH, RL_ATTACHMENT_RENDERBUFFER,
                        0);
    for (int side = 16; side >= 8; side /= 2) {
        Texture2D color = {rlLoadTexture(NULL, side, side, PIXELFORMAT_UNCOMPRESSED_R8G8B8A8, 1), side, side, 1,
                           PIXELFORMAT_UNCOMPRESSED_R8G8B8A8};
        rlFramebufferAttach(framebuffer, color.id, RL_ATTACHMENT_COLOR_CHANNEL0, RL_ATTACHMENT_TEXTURE2D, 0);
        assert_true(rlFramebufferComplete(framebuffer));
        BeginTextureMode((RenderTexture2D){.id = framebuffer, .texture = color});
        ClearBackground(BLACK);
        BeginMode3D((Camera3D){.position = {0, 0, 5}, .up = {0, 1, 0}, .fovy = 2, .projection = CAMERA_ORTHOGRAPHIC});
        DrawCube((Vector3){0, 0, 1}, 1, 1, 1, RED);
        DrawCube((Vector3){0, 0, -1}, 2, 2, 1, BLUE);
        EndMode3D();
        EndTextureMode();
        assert_int_equal(count_pixels(texture_picture(color), RED), side * side / 4);
        UnloadTexture(color);
    }
    rlUnloadFramebuffer(framebuffer);
}

TEST(the_cubes_sides_have_raylibs_texture_coordinates) {
    // Each side is seen along x or y, with the other of the two across the screen and z up it.
    unsigned program = rlLoadShaderProgram(
        "#version 330\nin vec3 vertexPosition; in vec2 vertexTexCoord; uniform bool alongX; out vec2 uv; void main() {"
        "uv = vertexTexCoord; gl_Position = vec4(alongX ? vertexPosition.yz : vertexPosition.xz, 0, 1); }",
        "#version 330\nin vec2 uv; out vec4 result; void main() { result = vec4(step(0.5, uv), 1, 1); }");
    for (int along_x = 0; along_x < 2; along_x++) {
        rlEnableShader(program);
        rlSetUniform(rlGetLocationUniform(program, "alongX"), &along_x, RL_SHADER_UNIFORM_INT, 1);
        rlLoadDrawCube();
        Image picture = screen_picture();
        assert_pixel(picture, TEST_WIDTH - 1, 0, (Color){255, 0, 255, 255});
        assert_pixel(picture, 0, TEST_HEIGHT - 1, (Color){0, 255, 255, 255});
    }
    rlUnloadShaderProgram(program);
}

TEST(a_mode_that_rlgl_switched_on_can_be_ended) {
    rlSetBlendMode(BLEND_MULTIPLIED);
    EndBlendMode();
    rlScissor(0, 0, 1, 1);
    rlEnableScissorTest();
    EndScissorMode();
    DrawRectangle(0, 0, TEST_WIDTH, TEST_HEIGHT, RED);
    assert_int_equal(count_pixels(screen_picture(), RED), ALL_PIXELS);
    assert_no_warning();
}

TEST(asking_for_a_whole_batch_flushes) {
    DrawRectangle(0, 0, 2, 2, RED);
    assert_false(rlCheckRenderBatchLimit(4));
    ClearBackground(BLACK);
    assert_int_equal(count_pixels(screen_picture(), RED), 4);
    DrawRectangle(0, 0, 2, 2, RED);
    assert_true(rlCheckRenderBatchLimit(4 * RL_DEFAULT_BATCH_BUFFER_ELEMENTS));
    ClearBackground(BLACK);
    assert_int_equal(count_pixels(screen_picture(), RED), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_FRAME(a_blit_leaves_out_what_the_source_lacks_and_what_the_scissor_cuts),
        IN_FRAME(a_blit_can_copy_within_one_framebuffer),
        IN_FRAME(a_depth_buffer_serves_colours_of_any_smaller_size),
        IN_FRAME(the_cubes_sides_have_raylibs_texture_coordinates),
        IN_FRAME(a_mode_that_rlgl_switched_on_can_be_ended),
        IN_FRAME(asking_for_a_whole_batch_flushes),
    };
    return cmocka_run_group_tests(tests, window_open, window_close);
}
