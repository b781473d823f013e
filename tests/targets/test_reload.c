// Reloading a shader behind its id.
#include "targets/fixture.h"

static const char *const FIRST =
    GLSL(uniform float red; uniform float blue; out vec4 c; void main() { c = vec4(red, 0, blue, 1); });
static const char *const SECOND =
    GLSL(uniform float green = 0.2; uniform float red; out vec4 c; void main() { c = vec4(red, green, 0, 1); });

static void set(Shader shader, int location, float value) {
    SetShaderValue(shader, location, &value, SHADER_UNIFORM_FLOAT);
}

static Shader load_first(void) {
    Shader shader = fragment_shader(FIRST);
    set(shader, GetShaderLocation(shader, "red"), 0.4f);
    set(shader, GetShaderLocation(shader, "blue"), 1);
    return shader;
}

static void draw_with(Shader shader, int x) {
    BeginShaderMode(shader);
    DrawPixel(x, 0, WHITE);
    EndShaderMode();
}

TEST(uniforms_keep_their_locations_and_values_and_earlier_draws_their_code) {
    Shader shader = load_first();
    int red = GetShaderLocation(shader, "red"), blue = GetShaderLocation(shader, "blue");
    BeginShaderMode(shader);
    DrawPixel(0, 0, WHITE);
    assert_true(rfReloadShaderFromMemory(shader, NULL, SECOND));
    DrawPixel(1, 0, WHITE);
    EndShaderMode();
    assert_int_equal(GetShaderLocation(shader, "red"), red);
    set(shader, red, 1);
    set(shader, blue, 0.2f);
    draw_with(shader, 2);
    assert_true(rfReloadShaderFromMemory(shader, NULL, FIRST));
    draw_with(shader, 3);
    Image screen = screen_picture();
    assert_pixel(screen, 0, 0, (Color){102, 0, 255, 255});
    assert_pixel(screen, 1, 0, (Color){102, 51, 0, 255});
    assert_pixel(screen, 2, 0, (Color){255, 51, 0, 255});
    assert_pixel(screen, 3, 0, (Color){255, 0, 51, 255});
}

TEST(the_last_good_code_and_values_survive_each_kind_of_failure) {
    Shader shader = load_first();
    assert_false(rfReloadShaderFromMemory(shader, NULL, GLSL(out vec4 c; void main() { c = typo; })));
    assert_error(RF_ERROR_SHADER, "typo");
    assert_false(rfReloadShaderFromMemory(
        shader, NULL, GLSL(in vec3 fragColor; out vec4 c; void main() { c = vec4(fragColor, 1); })));
    assert_error(RF_ERROR_SHADER, "fragColor");
    assert_false(rfReloadShader(shader, NULL, "missing.fs"));
    assert_error(RF_ERROR_SHADER, "missing.fs");
    assert_true(SaveFileText("half-saved.fs", ""));
    assert_false(rfReloadShader(shader, NULL, "half-saved.fs"));
    assert_error(RF_ERROR_SHADER, "half-saved.fs");
    assert_false(rfReloadShaderFromMemory(shader, NULL, NULL));
    assert_error(RF_ERROR_INVALID_ARGUMENT, "NULL");
    assert_false(rfReloadComputeShaderFromMemory(shader, FIRST));
    assert_error(RF_ERROR_INVALID_ARGUMENT, "not a compute shader");
    draw_with(shader, 0);
    assert_pixel(screen_picture(), 0, 0, (Color){102, 0, 255, 255});
}

TEST(a_pipeline_follows_a_file_saved_on_windows) {
    Shader shader = load_first();
    RfPass pass = rfOpenTarget(rfGetScreenTarget(), NULL);
    rfSetPipeline(pass, PIPELINE(.shader = shader));
    rfDrawFullscreen(pass);
    assert_true(SaveFileText("edited.fs", "\xEF\xBB\xBF#version 330\r\nuniform float blue;\r\nout vec4 c;\r\n"
                                          "void main() { c = vec4(0, blue, 0, 1); }\r\n"));
    assert_true(rfReloadShader(shader, NULL, "edited.fs"));
    rfDrawFullscreen(pass);
    rfEndPass(pass);
    assert_pixel(screen_picture(), 9, 9, PURE_GREEN);
}

TEST(new_code_finds_raylibs_uniforms_that_the_old_did_not_use) {
    Shader shader = load_first();
    assert_true(
        rfReloadShaderFromMemory(shader, NULL,
                                 GLSL(in vec2 fragTexCoord; uniform sampler2D texture0; uniform vec4 colDiffuse;
                                      out vec4 c; void main() { c = texture(texture0, fragTexCoord) * colDiffuse; })));
    draw_with(shader, 0);
    assert_pixel(screen_picture(), 0, 0, WHITE);
}

TEST(a_compute_shader_is_reloaded_too) {
    const char *format = "#version 430\nlayout(local_size_x = 1) in; uniform int step;\n"
                         "layout(std430, binding = 0) buffer Total { int total; }; void main() { total %c= step; }";
    Shader shader = keep_shader(rfLoadComputeShaderFromMemory(TextFormat(format, '+')));
    RfBuffer buffer = rfLoadBuffer(&(RfBufferDesc){.size = sizeof(int)});
    SetShaderValue(shader, GetShaderLocation(shader, "step"), &(int){7}, SHADER_UNIFORM_INT);
    RfPass pass = rfBeginComputePass(NULL);
    rfSetPipeline(pass, PIPELINE(.shader = shader));
    rfBindBuffer(pass, "Total", buffer);
    rfDispatch(pass, 1, 1, 1);
    assert_true(SaveFileText("times.comp", TextFormat(format, '*')) && rfReloadComputeShader(shader, "times.comp"));
    rfDispatch(pass, 1, 1, 1);
    rfEndPass(pass);
    int total;
    assert_true(rfReadBuffer(buffer, 0, &total, sizeof total));
    assert_int_equal(total, 49);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TARGET_TEST(uniforms_keep_their_locations_and_values_and_earlier_draws_their_code),
        TARGET_TEST(the_last_good_code_and_values_survive_each_kind_of_failure),
        TARGET_TEST(a_pipeline_follows_a_file_saved_on_windows),
        TARGET_TEST(new_code_finds_raylibs_uniforms_that_the_old_did_not_use),
        TARGET_TEST(a_compute_shader_is_reloaded_too),
    };
    return cmocka_run_group_tests(tests, window_open, window_close);
}
