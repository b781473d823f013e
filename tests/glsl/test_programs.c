// Shaders through raylib's API: uniforms as OpenGL has them, outputs, and loading that fails.
#include "base/memory.h"
#include "glsl/probe.h"
#include "glsl/translate.h"
#include "raymath.h"
#include "refract.h"
#include "rlgl.h"
#include "support/cap.h"

#define VERTEX(rest) "#version 430\nin vec3 vertexPosition; uniform mat4 mvp;" rest
#define PLACE "gl_Position = mvp * vec4(vertexPosition, 1);"
#define FRAGMENT(rest) "#version 430\nout vec4 pixel;" rest

static void set(Shader shader, const char *name, int type, int count, const void *values) {
    int location = GetShaderLocation(shader, name);
    assert_int_not_equal(location, -1);
    SetShaderValueV(shader, location, values, type, count);
}

TEST(initializers_hold_until_a_value_is_set) {
    Shader shader =
        probe_load(NULL, FRAGMENT("struct S { bool on; mat2x3 m; }; uniform S s = S(true, mat2x3(1, 2, 3, 4, 5, 6));"
                                  "uniform uint list[2] = uint[](7, 8); uniform float unset;"
                                  "void main() { pixel = vec4(s.on, s.m[1].z, list[1], unset); }"));
    assert_floats_near(probe_fill(shader)[0], 1, 6, 8, 0);
    set(shader, "s.on", SHADER_UNIFORM_INT, 1, &(int){0});
    set(shader, "list[1]", SHADER_UNIFORM_UINT, 1, &(unsigned){9});
    assert_floats_near(probe_fill(shader)[0], 0, 6, 9, 0);
    UnloadShader(shader);
}

TEST(elements_and_fields_have_opengls_names) {
    Shader shader =
        probe_load(NULL, FRAGMENT("struct Light { float power; vec2 color; }; uniform Light lights[3];"
                                  "uniform float weights[4], grid[2][2]; uniform int i;"
                                  "void main() { pixel = vec4(lights[i].color, weights[i + 1], grid[1][i - 1]); }"));
    set(shader, "i", SHADER_UNIFORM_INT, 1, &(int){2});
    set(shader, "lights[2].color", SHADER_UNIFORM_VEC2, 1, (float[]){1, 2});
    set(shader, "weights", SHADER_UNIFORM_FLOAT, 4, (float[]){10, 11, 12, 13});
    set(shader, "grid[1]", SHADER_UNIFORM_FLOAT, 2, (float[]){3, 4});
    assert_floats_near(probe_fill(shader)[0], 1, 2, 13, 4);
    set(shader, "weights[2]", SHADER_UNIFORM_FLOAT, 3, (float[]){20, 21, 22});  // the last is past the end
    assert_floats_near(probe_fill(shader)[0], 1, 2, 21, 4);

    int first = GetShaderLocation(shader, "weights");
    assert_int_equal(GetShaderLocation(shader, "weights[0]"), first);
    assert_int_equal(GetShaderLocation(shader, "weights[3]"), first + 3);
    static const char *const missing[] = {"weights[4]", "weights[", "weight", "lights", "lights[2]", "color", ""};
    for (size_t i = 0; i < sizeof missing / sizeof *missing; i++)
        assert_int_equal(GetShaderLocation(shader, missing[i]), -1);
    UnloadShader(shader);
}

TEST(what_main_never_reaches_has_no_location) {
    Shader shader =
        probe_load(VERTEX("in vec3 vertexNormal; in float extra; void main() {" PLACE "gl_PointSize = extra; }"),
                   FRAGMENT("uniform float unused, uncalled, skipped; layout(location = 40) uniform float used;"
                            "float f() { return uncalled; }"
                            "void main() { pixel = vec4(used); if (false) pixel += skipped; }"));
    assert_int_equal(GetShaderLocation(shader, "used"), 40);
    assert_int_equal(GetShaderLocation(shader, "unused"), -1);
    assert_int_equal(GetShaderLocation(shader, "uncalled"), -1);
    assert_int_equal(GetShaderLocation(shader, "skipped"), -1);
    assert_int_equal(shader.locs[SHADER_LOC_VERTEX_NORMAL], -1);
    assert_int_equal(GetShaderLocationAttrib(shader, "extra"), 1);
    SetShaderValue(shader, -1, &(float){1}, SHADER_UNIFORM_FLOAT);
    UnloadShader(shader);
}

TEST(both_stages_share_one_uniform) {
    Shader shader = probe_load(
        VERTEX("uniform mat4 m; uniform bvec2 b; out float x; void main() {" PLACE "x = m[3].x + float(b.x); }"),
        FRAGMENT("uniform bvec2 b; uniform mat4 m; in float x; void main() { pixel = vec4(x, m[3].y, b); }"));
    SetShaderValueMatrix(shader, GetShaderLocation(shader, "m"), MatrixTranslate(5, 6, 7));
    set(shader, "b", SHADER_UNIFORM_VEC2, 1, (float[]){0.25f, -0.0f});
    assert_floats_near(probe_fill(shader)[0], 6, 6, 1, 0);

    set(shader, "m", SHADER_UNIFORM_INT, 1, &(int){1});
    assert_one_warning("'m'", "unchanged");
    assert_floats_near(probe_fill(shader)[0], 6, 6, 1, 0);
    UnloadShader(shader);
}

TEST(each_draw_keeps_its_own_values) {
    Shader shader = probe_load(NULL, FRAGMENT("uniform float red; void main() { pixel = vec4(red / 255, 0, 0, 1); }"));
    for (int x = 0; x < 8; x++) {
        set(shader, "red", SHADER_UNIFORM_FLOAT, 1, &(float){10.0f * (float)x});
        BeginShaderMode(shader);
        DrawPixel(x, 0, WHITE);
        EndShaderMode();
    }
    Image picture = screen_picture();
    for (int x = 0; x < 8; x++) assert_pixel(picture, x, 0, (Color){10 * x, 0, 0, 255});
    UnloadShader(shader);
}

TEST(outputs_go_to_their_attachments) {
    static const char *const sources[] = {
        "void main() { gl_FragData[0] = vec4(1, 0, 0, 1); gl_FragData[1] = vec4(0, 0, 1, 1); if (gl_FragCoord.x > 1.) "
        "discard; }",
        "#version 330\nlayout(location = 1) out vec3 b; layout(location = 0) out vec4 a;"
        "void main() { a = vec4(1, 0, 0, 1); b = a.zyx; if (gl_FragCoord.x > 1) discard; }"};
    RenderTexture2D target = rfLoadTarget(&(RfTargetDesc){2, 1, .formats = {RF_FORMAT_RGBA8, RF_FORMAT_RGBA8}});
    for (int i = 0; i < 2; i++) {
        Shader shader = probe_load(NULL, sources[i]);
        rfBeginTarget(target, &BLACK);
        BeginShaderMode(shader);
        DrawRectangle(0, 0, 2, 1, WHITE);
        EndShaderMode();
        rfEndTarget();
        assert_pixel(texture_picture(target.texture), 0, 0, (Color){255, 0, 0, 255});
        assert_pixel(texture_picture(target.texture), 1, 0, BLACK);
        assert_pixel(texture_picture(rfGetTargetTexture(target, 1)), 0, 0, (Color){0, 0, 255, 255});
        UnloadShader(shader);
    }
    rfUnloadTarget(target);
}

TEST(samples_are_shaded_and_masked_one_by_one) {
    RenderTexture2D target = rfLoadTarget(&(RfTargetDesc){1, 1, .samples = 4});
    Shader shader =
        probe_load(NULL, FRAGMENT("void main() { gl_SampleMask[0] = 7;"
                                  "pixel = vec4(gl_SampleID == 2, gl_SamplePosition.x, gl_NumSamples / 4, 1); }"));
    rfBeginTarget(target, &BLACK);
    BeginShaderMode(shader);
    DrawRectangle(0, 0, 1, 1, WHITE);
    EndShaderMode();
    rfEndTarget();
    // The first three samples of the standard pattern lie at 3/8, 7/8 and 1/8.
    assert_pixel_near(texture_picture(target.texture), 0, 0, 1, (Color){255 / 4, 255 * 11 / 32, 255 * 3 / 4, 255});
    UnloadShader(shader);
    rfUnloadTarget(target);
}

TEST(points_have_a_size_and_coordinates) {
    Shader shader = probe_load(VERTEX("void main() {" PLACE "gl_PointSize = 4; }"),
                               FRAGMENT("void main() { pixel = vec4(gl_PointCoord * 8 / 255, 1, 1); }"));
    rlEnablePointMode();
    BeginShaderMode(shader);
    DrawTriangle((Vector2){10, 10}, (Vector2){10, 30}, (Vector2){30, 10}, WHITE);
    EndShaderMode();
    rlDisablePointMode();
    Image picture = screen_picture();
    assert_int_equal(count_pixels(picture, BLACK), TEST_WIDTH * TEST_HEIGHT - 3 * 16);
    assert_pixel(picture, 8, 8, (Color){1, 1, 255, 255});
    assert_pixel(picture, 11, 9, (Color){7, 3, 255, 255});
    UnloadShader(shader);
}

// One triangle covers the picture. Its second corner, at x = 3, has a w of 3 and the only value that is not zero.
TEST(each_qualifier_interpolates_its_own_way) {
    Shader shader =
        probe_load("#version 330\nout float curved; noperspective out float straight; flat out int corner;"
                   "void main() { corner = gl_VertexID; curved = straight = float(corner == 1);"
                   "gl_Position = vec4[](vec4(-1, -1, 0, 1), vec4(9, -3, 0, 3), vec4(-1, 3, 0, 1))[corner]; }",
                   FRAGMENT("in float curved; noperspective in float straight; flat in int corner;"
                            "void main() { pixel = vec4(curved, straight, corner, 1 / gl_FragCoord.w); }"));
    RenderTexture2D target = rfLoadTarget(&(RfTargetDesc){1, 1, .formats = {RF_FORMAT_RGBA32F}, .raw = true});
    unsigned array = rlLoadVertexArray();
    rfBeginTarget(target, &BLANK);
    rlDisableColorBlend();
    rlEnableShader(shader.id);
    rlEnableVertexArray(array);
    rlDrawVertexArray(0, 3);
    rlEnableColorBlend();
    rfEndTarget();
    // That corner weighs 1/4 on the screen, so 1/w is 3/4 + 1/12, and in perspective it weighs a tenth.
    assert_floats_near(*(Vector4 *)texture_picture(target.texture).data, 0.1f, 0.25f, 2, 1.2f);
    rlUnloadVertexArray(array);
    rfUnloadTarget(target);
    UnloadShader(shader);
}

TEST(a_matrix_attribute_takes_a_location_for_each_column) {
    Shader shader = probe_load(VERTEX("layout(location = 10) in mat2x3 m; out vec3 product; void main() {" PLACE
                                      "product = m * vec2(1, 10); }"),
                               FRAGMENT("in vec3 product; void main() { pixel = vec4(product, 1); }"));
    rlSetVertexAttributeDefault(10, (float[]){1, 2, 3}, RL_SHADER_ATTRIB_VEC3, 3);
    rlSetVertexAttributeDefault(11, (float[]){4, 5, 6}, RL_SHADER_ATTRIB_VEC3, 3);
    assert_floats_near(probe_fill(shader)[0], 41, 52, 63, 1);
    UnloadShader(shader);
}

TEST(shadow_samplers_compare_in_each_layer_and_face) {
    Shader level = probe_load(NULL, "uniform float depth; void main() { gl_FragDepth = depth; }");
    Shader compare = probe_load(
        NULL, FRAGMENT("uniform samplerCubeShadow cube; uniform sampler2DArrayShadow stack; void main() {"
                       "pixel = vec4(texture(cube, vec4(0, 1, 0, 0.25)), texture(cube, vec4(0, -1, 0, 0.25)),"
                       "texture(stack, vec4(0.5, 0.5, 5, 0.45)), texture(stack, vec4(0.5, 0.5, 4, 0.45))); }"));
    RenderTexture2D cube = rfLoadTarget(&(RfTargetDesc){2, 2, .depth = RF_DEPTH_SAMPLED, .cube = true});
    RenderTexture2D stack = rfLoadTarget(&(RfTargetDesc){2, 2, .depth = RF_DEPTH_SAMPLED, .layers = 6});
    RenderTexture2D result = rfLoadTarget(&(RfTargetDesc){1, 1, .raw = true});
    RfPipeline write = rfLoadPipeline(&(RfPipelineDesc){level, .depthCompare = RF_COMPARE_ALWAYS, .depthWrite = true});
    RfPipeline read = rfLoadPipeline(&(RfPipelineDesc){compare, .blend = RF_BLEND_NONE});
    for (int i = 0; i < 12; i++) {
        RfPass pass = rfBeginPass(
            &(RfPassDesc){.target = i < 6 ? cube : stack, .colors = {{.layer = i % 6}}, .depth.layer = i % 6});
        set(level, "depth", SHADER_UNIFORM_FLOAT, 1, &(float){0.1f * (float)(i % 6)});
        rfSetPipeline(pass, write);
        rfDrawFullscreen(pass);
        rfEndPass(pass);
    }
    RfPass pass = rfOpenTarget(result, &BLANK);
    rfSetPipeline(pass, read);
    assert_true(rfBindTexture(pass, "cube", cube.depth) && rfBindTexture(pass, "stack", stack.depth));
    rfDrawFullscreen(pass);
    rfEndPass(pass);
    assert_pixel(texture_picture(result.texture), 0, 0, (Color){0, 255, 255, 0});
    rfUnloadPipeline(write);
    rfUnloadPipeline(read);
    rfUnloadTarget(cube);
    rfUnloadTarget(stack);
    rfUnloadTarget(result);
    UnloadShader(level);
    UnloadShader(compare);
}

CAPPED_TEST(all_the_varyings_that_the_limit_allows_arrive) {
    const char *vertex =
        VERTEX("out vec4 v[%d]; void main() {" PLACE "for (int i = 0; i < v.length(); i++) v[i] = vec4(i); }");
    const char *fragment = FRAGMENT("in vec4 v[%d]; void main() { pixel = v[1] + v[v.length() - 1]; }");
    Shader shader = probe_load(TextFormat(vertex, 14), TextFormat(fragment, 14));
    assert_floats_near(probe_fill(shader)[0], 14, 14, 14, 14);
    UnloadShader(shader);
    UnloadShader(LoadShaderFromMemory(TextFormat(vertex, 15), TextFormat(fragment, 15)));
    assert_one_warning("more than the limit of 14 vectors");
}

TEST(long_chains_stay_within_wgsls_nesting) {
    char *sum = repeated(FRAGMENT("void main() { int i = int(gl_FragCoord.x); pixel.x = i"), "+1", 500, "; pixel.y = ");
    char *choice = repeated(sum, "i == %d ? %d :", 200, "0;");
    char *ladder = repeated(choice, "if (i == %d) pixel.z = %d; else ", 200, "; }");
    Shader shader = probe_load(NULL, ladder);
    assert_floats_near(probe_fill(shader)[100], 600, 101, 101, 0);
    UnloadShader(shader);
    mem_free(sum);
    mem_free(choice);
    mem_free(ladder);
}

TEST(loading_fails_as_raylibs_does) {
    assert_true(SaveFileText("broken.fs", "#version 330\nvoid main() {\n    oops;\n}\n"));
    Shader shader = LoadShader(NULL, "broken.fs");
    assert_one_warning("broken.fs:3:5: 'oops' is not declared");
    assert_int_equal(shader.id, 0);
    assert_false(IsShaderValid(shader));
    assert_int_equal(GetShaderLocation(shader, "mvp"), -1);
    UnloadShader(shader);

    shader = LoadShaderFromMemory(NULL, FRAGMENT("in vec4 absent; void main() { pixel = absent; }"));
    assert_one_warning("no output 'absent'");
    assert_int_equal(shader.id, rlGetShaderIdDefault());
    UnloadShader(shader);

    assert_int_equal(rlLoadShader("void main() {}", 0x8DD9), 0);
    assert_one_warning("no geometry");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_FRAME(initializers_hold_until_a_value_is_set),
        IN_FRAME(elements_and_fields_have_opengls_names),
        IN_FRAME(what_main_never_reaches_has_no_location),
        IN_FRAME(both_stages_share_one_uniform),
        IN_FRAME(each_draw_keeps_its_own_values),
        IN_FRAME(outputs_go_to_their_attachments),
        IN_FRAME(samples_are_shaded_and_masked_one_by_one),
        IN_FRAME(points_have_a_size_and_coordinates),
        IN_FRAME(each_qualifier_interpolates_its_own_way),
        IN_FRAME(a_matrix_attribute_takes_a_location_for_each_column),
        IN_FRAME(shadow_samplers_compare_in_each_layer_and_face),
        IN_FRAME(all_the_varyings_that_the_limit_allows_arrive),
        IN_FRAME(long_chains_stay_within_wgsls_nesting),
        IN_FRAME(loading_fails_as_raylibs_does),
    };
    return cmocka_run_group_tests(tests, window_open, window_close);
}
