// rlgl's framebuffers, vertex arrays, render state and compute, checked by computed pixels.
#include "raylib.h"
#include "raymath.h"
#include "rlgl/fixture.h"

TEST(a_framebuffer_takes_several_outputs_and_a_depth_texture) {
    Texture2D bytes = blank_texture(4, PIXELFORMAT_UNCOMPRESSED_R8G8B8),
              floats = blank_texture(4, PIXELFORMAT_UNCOMPRESSED_R32G32B32A32);
    unsigned framebuffer = rlLoadFramebuffer(), depth = rlLoadTextureDepth(4, 4, false);
    rlFramebufferAttach(framebuffer, bytes.id, RL_ATTACHMENT_COLOR_CHANNEL0, RL_ATTACHMENT_TEXTURE2D, 0);
    rlFramebufferAttach(framebuffer, floats.id, RL_ATTACHMENT_COLOR_CHANNEL1, RL_ATTACHMENT_TEXTURE2D, 0);
    rlFramebufferAttach(framebuffer, depth, RL_ATTACHMENT_DEPTH, RL_ATTACHMENT_TEXTURE2D, 0);
    assert_true(rlFramebufferComplete(framebuffer));
    rlEnableFramebuffer(framebuffer);
    rlActiveDrawBuffers(2);
    rlClearScreenBuffers();
    rlEnableDepthTest();
    rlDisableColorBlend();
    draw_quad_with(
        GLSL("layout(location = 0) out vec4 a; layout(location = 1) out vec4 b;"
             "void main() { a = vec4(1, 0, 0, 0); b = vec4(-2, 300, gl_FragCoord.y, 1); gl_FragDepth = 0.2; }"));
    rlEnableColorBlend();
    rlDisableDepthTest();
    rlDisableFramebuffer();

    const float *values = texture_picture(floats).data;
    assert_memory_equal(values + 4 * 4, ((float[]){-2, 300, 1.5f, 1}), 4 * sizeof(float));
    DrawTexture(bytes, 0, 0, WHITE);  // no alpha channel, so it is opaque
    DrawTexture((Texture2D){depth, 4, 4, 1, PIXELFORMAT_UNCOMPRESSED_R32}, 8, 0, WHITE);
    Image picture = screen_picture();
    assert_pixel(picture, 1, 1, PURE_RED);
    assert_pixel(picture, 9, 1, (Color){51, 0, 0, 255});
    rlUnloadFramebuffer(framebuffer);
}

TEST(a_cube_face_can_be_drawn_into_and_sampled) {
    unsigned cube = rlLoadTextureCubemap(NULL, 4, PIXELFORMAT_UNCOMPRESSED_R8G8B8A8, 1),
             framebuffer = rlLoadFramebuffer();
    rlFramebufferAttach(framebuffer, cube, RL_ATTACHMENT_COLOR_CHANNEL0, RL_ATTACHMENT_CUBEMAP_NEGATIVE_Y, 0);
    rlEnableFramebuffer(framebuffer);
    ClearBackground(PURE_GREEN);
    rlDisableFramebuffer();
    rlEnableTextureCubemap(cube);
    draw_quad_with(GLSL("uniform samplerCube sky; out vec4 result;"
                        "void main() { result = texture(sky, vec3(0, gl_FragCoord.x - 32, 0)); }"));
    Image picture = screen_picture();
    assert_pixel(picture, 5, 5, PURE_GREEN);
    assert_pixel(picture, 50, 5, BLACK);
}

TEST(a_blit_scales_colours_and_carries_depth) {
    RenderTexture2D source = LoadRenderTexture(8, 8);
    BeginTextureMode(source);
    ClearBackground(PURE_BLUE);
    rlEnableDepthTest();
    rlPushMatrix();
    rlTranslatef(0, 0, 0.5f);
    DrawRectangle(0, 0, 4, 8, PURE_RED);
    rlPopMatrix();
    EndTextureMode();
    rlBindFramebuffer(RL_READ_FRAMEBUFFER, source.id);
    rlBlitFramebuffer(0, 0, 8, 8, 0, 0, TEST_WIDTH, TEST_HEIGHT, 0x4100);
    rlDisableFramebuffer();
    DrawRectangle(0, 0, TEST_WIDTH, 4, PURE_GREEN);  // behind the red half
    Image picture = screen_picture();
    rlDisableDepthTest();
    assert_int_equal(count_pixels(picture, PURE_RED), TEST_WIDTH / 2 * TEST_HEIGHT);
    assert_int_equal(count_pixels(picture, PURE_GREEN), TEST_WIDTH / 2 * 4);
    UnloadRenderTexture(source);
}

// Three-byte colours and a divisor of two have no format in WebGPU.
TEST(instances_take_any_layout_and_see_updates_in_order) {
    unsigned program = rlLoadShaderProgram(
        GLSL("in vec2 vertexPosition; in vec3 vertexColor; out vec3 color; void main() {"
             "color = vertexColor; gl_Position = vec4(vertexPosition + vec2(0.5*gl_InstanceID, 0), 0, 1); }"),
        GLSL("in vec3 color; out vec4 result; void main() { result = vec4(color, 1); }"));
    rlEnableVertexArray(rlLoadVertexArray());
    unsigned corners = attribute(0, (float[]){-1, -1, -0.5f, -1, -0.5f, 0, -1, 0}, 32, 2, RL_FLOAT, 0);
    attribute(3, (unsigned char[]){255, 0, 0, 0, 255, 0}, 6, 3, RL_UNSIGNED_BYTE, 2);
    rlLoadVertexBufferElement((unsigned short[]){0, 1, 2, 0, 2, 3}, 12, false);
    rlEnableShader(program);
    rlDrawVertexArrayElementsInstanced(0, 6, NULL, 3);
    rlUpdateVertexBuffer(corners, (float[]){-1, 0, -0.5f, 0, -0.5f, 1, -1, 1}, 32, 0);
    rlDrawVertexArrayElementsInstanced(0, 600, NULL, 100);  // both are cut to what the buffers hold
    rlDisableVertexArray();
    Image picture = screen_picture();
    assert_int_equal(count_pixels(picture, PURE_RED), 4 * 16 * 24);
    assert_int_equal(count_pixels(picture, PURE_GREEN), 3 * 16 * 24);
    assert_pixel(picture, 60, 40, BLACK);
}

TEST(a_draw_sees_what_was_copied_into_its_vertex_buffer) {
    const float left[] = {-1, -1, 0, -1, -1, 1}, right[] = {1, -1, 1, 1, 0, -1};
    unsigned program = rlLoadShaderProgram(PASS_THROUGH, GLSL("out vec4 result; void main() { result = vec4(1); }"));
    unsigned source = rlLoadShaderBuffer(sizeof right, right, RL_STATIC_COPY);
    rlEnableVertexArray(rlLoadVertexArray());
    unsigned corners = attribute(0, NULL, sizeof left, 2, RL_FLOAT, 0);
    rlUpdateVertexBuffer(corners, left, sizeof left, 0);
    rlEnableShader(program);
    rlDrawVertexArray(0, 3);
    rlCopyShaderBuffer(corners, source, 0, 0, sizeof right);
    rlDrawVertexArray(0, 3);
    rlDisableVertexArray();
    Image picture = screen_picture();
    assert_pixel(picture, 2, TEST_HEIGHT - 2, WHITE);
    assert_pixel(picture, TEST_WIDTH - 2, TEST_HEIGHT - 2, WHITE);
}

TEST(wires_whose_shader_writes_their_vertices_are_reported) {
    unsigned program = rlLoadShaderProgram(
        PASS_THROUGH, GLSL("layout(std430, binding = 0) buffer Corners { float first; }; out vec4 result;"
                           "void main() { first = -1; result = vec4(1); }"));
    rlEnableVertexArray(rlLoadVertexArray());
    rlBindShaderBuffer(attribute(0, (float[]){-1, -1, 0, -1, -1, 1}, 24, 2, RL_FLOAT, 0), 0);
    rlEnableShader(program);
    rlEnableWireMode();
    rlDrawVertexArrayInstanced(0, 3, 2);
    rlDisableWireMode();
    rlDisableVertexArray();
    rlBindShaderBuffer(0, 0);
    assert_one_warning("also holds its vertices");
}

TEST(flat_varyings_come_from_the_last_vertex) {
    Shader shader =
        LoadShaderFromMemory(GLSL("in vec3 vertexPosition; in vec4 vertexColor; uniform mat4 mvp; flat out vec4 color;"
                                  "void main() { color = vertexColor; gl_Position = mvp*vec4(vertexPosition, 1); }"),
                             GLSL("flat in vec4 color; out vec4 result; void main() { result = color; }"));
    const Color colors[] = {PURE_RED, PURE_GREEN, PURE_BLUE};
    float corners[] = {0, 0, 0, 0, 20, 0, 20, 0, 0};
    BeginShaderMode(shader);
    rlBegin(RL_TRIANGLES);
    for (int i = 0; i < 3; i++) {
        rlColor4ub(colors[i].r, colors[i].g, colors[i].b, 255);
        rlVertex2f(corners[3 * i] + 30, corners[3 * i + 1]);
    }
    rlEnd();
    EndShaderMode();
    rlEnableVertexArray(rlLoadVertexArray());
    attribute(0, corners, sizeof corners, 3, RL_FLOAT, 0);
    attribute(3, colors, sizeof colors, 4, RL_UNSIGNED_BYTE, 0);
    rlEnableShader(shader.id);
    rlDrawVertexArray(0, 3);
    rlDisableVertexArray();
    Image picture = screen_picture();
    assert_pixel(picture, 2, 2, PURE_BLUE);
    assert_pixel(picture, 32, 2, PURE_BLUE);
    UnloadShader(shader);
}

TEST(wires_and_points_follow_culling) {
    Vector2 a = {4.5f, 4.5f}, b = {4.5f, 14.5f}, c = {14.5f, 4.5f}, shift = {30, 0};
    void (*const modes[])(void) = {rlEnableWireMode, rlEnablePointMode};
    for (int mode = 0; mode < 2; mode++) {
        ClearBackground(BLACK);
        modes[mode]();
        DrawTriangle(a, b, c, PURE_RED);
        DrawTriangle(Vector2Add(a, shift), Vector2Add(c, shift), Vector2Add(b, shift), PURE_GREEN);
        Image picture = screen_picture();
        rlDisableWireMode();
        assert_int_equal(count_pixels(picture, PURE_RED), mode ? 3 : 30);
        assert_int_equal(count_pixels(picture, PURE_GREEN), 0);
    }
}

TEST(lines_take_the_width_in_force_at_the_flush) {
    DrawLine(4, 10, 24, 10, PURE_RED);
    rlSetLineWidth(3);
    assert_int_equal(count_pixels(screen_picture(), PURE_RED), 60);
    rlSetLineWidth(1);
}

TEST(min_blending_ignores_its_factors_and_masks_bound_clears) {
    ClearBackground((Color){100, 200, 50, 255});
    rlSetBlendFactors(RL_SRC_ALPHA, RL_ZERO, RL_MIN);
    BeginBlendMode(BLEND_CUSTOM);
    DrawRectangle(0, 0, 4, 4, (Color){150, 150, 150, 10});
    EndBlendMode();
    rlColorMask(false, false, true, true);
    ClearBackground(WHITE);
    rlColorMask(true, true, true, true);
    assert_pixel(screen_picture(), 1, 1, (Color){100, 150, 255, 255});
}

TEST(stereo_draws_once_for_each_eye) {
    Matrix projection = rlGetMatrixProjection();
    rlSetMatrixProjectionStereo(projection, projection);
    rlSetMatrixViewOffsetStereo(MatrixIdentity(), MatrixTranslate(0, 10, 0));
    rlSetFramebufferWidth(TEST_WIDTH);  // as in raylib, EndTextureMode leaves the last target's size
    rlSetFramebufferHeight(TEST_HEIGHT);
    rlEnableStereoRender();
    DrawRectangle(0, 0, 8, 4, PURE_RED);
    Image picture = screen_picture();
    rlDisableStereoRender();
    assert_int_equal(count_pixels(picture, PURE_RED), 32);
    assert_pixel(picture, 1, 1, PURE_RED);
    assert_pixel(picture, TEST_WIDTH / 2 + 1, 11, PURE_RED);
}

TEST(dispatches_see_updates_in_order_and_write_images) {
    unsigned stage =
        rlLoadShader(GLSL("layout(local_size_x = 4) in; layout(std430, binding = 1) buffer Numbers { uint numbers[]; };"
                          "layout(rgba8, binding = 2) writeonly uniform image2D picture; uniform uint factor;"
                          "void main() { uint i = gl_GlobalInvocationID.x; numbers[i] *= factor;"
                          "imageStore(picture, ivec2(i, 0), vec4(numbers[i]/255.0, 0, 0, 1)); }"),
                     RL_COMPUTE_SHADER);
    unsigned program = rlLoadShaderProgramCompute(stage), numbers[4] = {1, 2, 3, 4};
    unsigned buffer = rlLoadShaderBuffer(sizeof numbers, numbers, RL_DYNAMIC_COPY),
             copy = rlLoadShaderBuffer(sizeof numbers, NULL, 0);
    Texture2D image = blank_texture(4, PIXELFORMAT_UNCOMPRESSED_R8G8B8A8);
    rlEnableShader(program);
    rlBindShaderBuffer(buffer, 1);
    rlBindImageTexture(image.id, 2, image.format, false);
    for (unsigned factor = 2; factor <= 3; factor++) {
        rlSetUniform(rlGetLocationUniform(program, "factor"), &factor, RL_SHADER_UNIFORM_UINT, 1);
        rlComputeShaderDispatch(1, 1, 1);
        rlUpdateShaderBuffer(buffer, &(unsigned char){10}, 1, 4 * factor);
    }
    rlCopyShaderBuffer(copy, buffer, 0, 0, sizeof numbers);
    rlReadShaderBuffer(copy, numbers, sizeof numbers, 0);
    assert_memory_equal(numbers, ((unsigned[]){6, 12, 30, 10}), sizeof numbers);
    assert_pixel(texture_picture(image), 3, 0, (Color){24, 0, 0, 255});
    rlUnloadShader(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_FRAME(a_framebuffer_takes_several_outputs_and_a_depth_texture),
        IN_FRAME(a_cube_face_can_be_drawn_into_and_sampled),
        IN_FRAME(a_blit_scales_colours_and_carries_depth),
        IN_FRAME(instances_take_any_layout_and_see_updates_in_order),
        IN_FRAME(a_draw_sees_what_was_copied_into_its_vertex_buffer),
        IN_FRAME(wires_whose_shader_writes_their_vertices_are_reported),
        IN_FRAME(flat_varyings_come_from_the_last_vertex),
        IN_FRAME(wires_and_points_follow_culling),
        IN_FRAME(lines_take_the_width_in_force_at_the_flush),
        IN_FRAME(min_blending_ignores_its_factors_and_masks_bound_clears),
        IN_FRAME(stereo_draws_once_for_each_eye),
        IN_FRAME(dispatches_see_updates_in_order_and_write_images),
    };
    return cmocka_run_group_tests(tests, window_open, window_close);
}
