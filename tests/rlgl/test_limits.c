// The stated limits of drawing and rlgl.
#include <limits.h>

#include "gpu/device.h"
#include "refract.h"
#include "rlgl/fixture.h"
#include "support/cap.h"

#define PAINT_WHITE GLSL("out vec4 result; void main() { result = vec4(1); }")

CAPPED_TEST(stacks_and_units_past_their_limits_are_refused) {
    for (int i = 0; i < 33; i++) rlPushMatrix();
    assert_one_warning("rlPushMatrix", "32");
    for (int i = 0; i < 33; i++) rlPopMatrix();
    rlActiveTextureSlot(32);
    assert_one_warning("rlActiveTextureSlot", "32");

    Shader shader = LoadShaderFromMemory(NULL, GLSL("uniform sampler2D extra; out vec4 color;"
                                                    "void main() { color = texture(extra, vec2(0)); }"));
    BeginShaderMode(shader);
    for (int i = 0; i < 5; i++) {
        assert_no_warning();
        SetShaderValueTexture(shader, GetShaderLocation(shader, "extra"),
                              blank_texture(1, PIXELFORMAT_UNCOMPRESSED_R8G8B8A8));
    }
    assert_one_warning("SetShaderValueTexture", "4 extra");
    EndShaderMode();
    UnloadShader(shader);
}

CAPPED_TEST(a_line_is_at_most_255_wide) {
    rlSetLineWidth(1e9f);
    DrawLineV((Vector2){0, -117.5f}, (Vector2){TEST_WIDTH, -117.5f}, WHITE);
    assert_only_box(screen_picture(), 0, 0, TEST_WIDTH, 10, WHITE);
    rlSetLineWidth(1);
}

CAPPED_TEST(a_viewport_is_cut_to_the_largest_texture) {
    int side = (int)gpu_info()->max_texture_size;
    rlViewport(10 - side, 0, INT_MAX, TEST_HEIGHT);
    draw_quad_with(PAINT_WHITE);
    rlViewport(10, 0, 5, INT_MAX);
    draw_quad_with(PAINT_WHITE);
    rlViewport(0, 0, TEST_WIDTH, TEST_HEIGHT);
    assert_only_box(screen_picture(), 0, 0, 15, TEST_HEIGHT, WHITE);
}

// At one texel to a pixel, under a bias of 1,000 levels that the shader takes 15 from.
CAPPED_TEST(a_level_bias_and_anisotropy_are_clamped) {
    enum { SIDE = 4, TEXELS = 16 + 4 + 1 };
    Color texels[TEXELS];
    for (int i = 0; i < TEXELS; i++) texels[i] = i < 16 ? PURE_RED : i < 20 ? PURE_GREEN : PURE_BLUE;
    unsigned texture = rlLoadTexture(texels, SIDE, SIDE, PIXELFORMAT_UNCOMPRESSED_R8G8B8A8, 3);
    rlTextureParameters(texture, RL_TEXTURE_MIN_FILTER, RL_TEXTURE_FILTER_MIP_NEAREST);
    rlTextureParameters(texture, RL_TEXTURE_MIPMAP_BIAS_RATIO, 1000 * 100);
    const char *sample = GLSL("uniform sampler2D levels; out vec4 result;"
                              "void main() { result = texture(levels, gl_FragCoord.xy / 4, -15); }");
    rlEnableTexture(texture);
    draw_quad_with(sample);
    assert_pixel(screen_picture(), 5, 5, PURE_GREEN);

    rlTextureParameters(texture, RL_TEXTURE_MIPMAP_BIAS_RATIO, 0);
    rlTextureParameters(texture, RL_TEXTURE_FILTER_ANISOTROPIC, INT_MAX);
    rlEnableTexture(texture);
    draw_quad_with(sample);
    assert_pixel(screen_picture(), 5, 5, PURE_RED);
}

CAPPED_TEST(a_framebuffer_has_eight_colours) {
    rlEnableFramebuffer(rlLoadFramebuffer());
    rlActiveDrawBuffers(8);
    assert_no_warning();
    rlActiveDrawBuffers(9);
    rlDisableFramebuffer();
    assert_one_warning("rlActiveDrawBuffers", "1 to 8");
}

// Desktop drivers take eight colours of any format, so the test lowers the limit to the least that WebGPU allows.
CAPPED_TEST(colours_past_the_gpus_bytes_a_pixel_are_not_drawn_into) {
    GpuInfo *gpu = (GpuInfo *)gpu_info(), found = *gpu;
    gpu->max_color_bytes = 32;
    unsigned framebuffer = rlLoadFramebuffer();
    for (int i = 0; i < 3; i++)
        rlFramebufferAttach(framebuffer, blank_texture(4, PIXELFORMAT_UNCOMPRESSED_R32G32B32A32).id,
                            RL_ATTACHMENT_COLOR_CHANNEL0 + i, RL_ATTACHMENT_TEXTURE2D, 0);
    for (int count = 2; count <= 3; count++) {
        assert_no_warning();
        rlEnableFramebuffer(framebuffer);
        rlActiveDrawBuffers(count);
        draw_quad_with(PAINT_WHITE);
        rlDisableFramebuffer();
    }
    assert_one_warning("nothing can be drawn", "bytes a pixel");
    rfLoadTarget(&(RfTargetDesc){4, 4, .formats = {RF_FORMAT_RGBA32F, RF_FORMAT_RGBA32F, RF_FORMAT_RGBA8}});
    assert_one_warning("rfLoadTarget", "40 bytes a pixel", "at most 32");
    *gpu = found;
}

static void draw_summing(int count) {
    const char *vertex = GLSL("layout(location = 0) in vec2 parts[%d]; void main() { gl_Position = vec4(0, 0, 0, 1);"
                              "for (int i = 0; i < parts.length(); i++) gl_Position.xy += parts[i]; }");
    rlEnableShader(rlLoadShaderProgram(TextFormat(vertex, count), PAINT_WHITE));
    rlDrawVertexArray(0, 3);
}

CAPPED_TEST(a_draw_reads_sixteen_locations_from_eight_buffers) {
    rlEnableVertexArray(rlLoadVertexArray());
    rlEnableVertexAttribute(16);
    assert_one_warning("rlEnableVertexAttribute", "16");
    for (unsigned i = 0; i < 9; i++) attribute(i, (float[]){-1, -1, 1, -1, 0, 1}, 24, 2, RL_FLOAT, 0);
    draw_summing(9);
    assert_one_warning("8 vertex buffers");
    assert_pixel(screen_picture(), 0, 0, BLACK);
    draw_summing(8);
    rlDisableVertexArray();
    assert_pixel(screen_picture(), 0, 0, WHITE);
}

// WebGPU has no format of three bytes, so each vertex would become four floats.
CAPPED_TEST(a_draw_that_must_convert_more_than_128_mib_is_dropped) {
    enum { VERTICES = (128 << 20) / sizeof(Vector4) + 1 };
    rlEnableVertexArray(rlLoadVertexArray());
    unsigned buffer = attribute(0, NULL, 3 * VERTICES, 3, RL_UNSIGNED_BYTE, 0);
    rlEnableShader(rlLoadShaderProgram(PASS_THROUGH, PAINT_WHITE));
    rlDrawVertexArray(0, VERTICES);
    rlDisableVertexArray();
    assert_one_warning("128 MiB");
    rlUnloadVertexBuffer(buffer);
}

CAPPED_TEST(a_buffer_larger_than_the_gpus_is_refused) {
    assert_int_equal(rlLoadShaderBuffer(UINT_MAX, NULL, RL_DYNAMIC_COPY), 0);
    assert_one_warning("rlLoadShaderBuffer", "limit");
}

CAPPED_TEST(a_draw_ends_where_its_buffers_do) {
    rlEnableVertexArray(rlLoadVertexArray());
    attribute(0, (float[]){0, -1, 9, -1, 0, 9}, 24, 2, RL_FLOAT, 0);
    rlEnableShader(rlLoadShaderProgram(PASS_THROUGH, PAINT_WHITE));
    rlDrawVertexArray(0, INT_MAX);
    rlDisableVertexArray();
    assert_only_box(screen_picture(), TEST_WIDTH / 2, 0, TEST_WIDTH / 2, TEST_HEIGHT, WHITE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_FRAME(stacks_and_units_past_their_limits_are_refused),
        IN_FRAME(a_line_is_at_most_255_wide),
        IN_FRAME(a_viewport_is_cut_to_the_largest_texture),
        IN_FRAME(a_level_bias_and_anisotropy_are_clamped),
        IN_FRAME(a_framebuffer_has_eight_colours),
        IN_FRAME(colours_past_the_gpus_bytes_a_pixel_are_not_drawn_into),
        IN_FRAME(a_draw_reads_sixteen_locations_from_eight_buffers),
        IN_FRAME(a_draw_that_must_convert_more_than_128_mib_is_dropped),
        IN_FRAME(a_buffer_larger_than_the_gpus_is_refused),
        IN_FRAME(a_draw_ends_where_its_buffers_do),
    };
    return cmocka_run_group_tests(tests, window_open, window_close);
}
