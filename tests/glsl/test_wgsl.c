// A user's WGSL: its uniforms, its bindings, and which way is up.
#include "glsl/probe.h"
#include "refract.h"
#include "rlgl.h"

TEST(uniforms_answer_to_whole_and_short_names) {
    Shader shader = probe_load(
        NULL, "struct Light { color: vec3f, power: f32 }"
              "struct Scene { time: f32, count: i32, lights: array<Light, 2 + 1>, colDiffuse: vec4f }"
              "@group(0) @binding(0) var<uniform> scene: Scene; @group(0) @binding(1) var<uniform> time: f32;"
              "@group(0) @binding(2) var<uniform> unused: f32;"
              "@fragment fn main() -> @location(0) vec4f {"
              "return vec4f(scene.time, time, scene.lights[scene.count].color.g, scene.colDiffuse.a); }");
    SetShaderValue(shader, GetShaderLocation(shader, "scene.time"), &(float){2}, SHADER_UNIFORM_FLOAT);
    SetShaderValue(shader, GetShaderLocation(shader, "time"), &(float){3}, SHADER_UNIFORM_FLOAT);
    SetShaderValue(shader, GetShaderLocation(shader, "count"), &(int){2}, SHADER_UNIFORM_INT);
    SetShaderValue(shader, GetShaderLocation(shader, "lights[2].color"), (float[]){4, 5, 6}, SHADER_UNIFORM_VEC3);
    assert_int_equal(GetShaderLocation(shader, "unused"), -1);
    assert_floats_near(probe_fill(shader)[0], 2, 3, 5, 1);
    UnloadShader(shader);
}

// It covers the upper half of clip space, and shows its pixel position.
static const char UPPER_HALF[] =
    "@vertex fn place(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {"
    "    return vec4f(array(vec2f(-9, 0), vec2f(9, 0), vec2f(0, 9))[i], 0, 1); }"
    "@fragment fn shade(@builtin(position) at: vec4f, @builtin(front_facing) front: bool) -> @location(0) vec4f {"
    "    return vec4f(floor(at.y) / 255, f32(front), dpdy(at.y), 1); }";

static void draw_upper_half(RfPipeline pipeline, RenderTexture2D target) {
    RfPass pass = rfOpenTarget(target, &BLACK);
    rfSetPipeline(pass, pipeline);
    rfDraw(pass, &(RfDrawDesc){.count = 3});
    rfEndPass(pass);
}

static void assert_upper_half(Image picture) {
    assert_pixel(picture, 0, 1, (Color){1, 255, 255, 255});
    assert_pixel(picture, 0, picture.height - 1, BLACK);
}

TEST(it_is_upright_on_every_kind_of_target) {
    Shader shader = probe_load(UPPER_HALF, UPPER_HALF);
    RfPipeline pipeline = rfLoadPipeline(&(RfPipelineDesc){shader, .cull = RF_CULL_BACK});
    draw_upper_half(pipeline, rfGetScreenTarget());
    assert_upper_half(screen_picture());

    RenderTexture2D ours = rfLoadTarget(&(RfTargetDesc){8, 8}), raylibs = LoadRenderTexture(8, 8);
    draw_upper_half(pipeline, ours);
    assert_upper_half(texture_picture(ours.texture));

    draw_upper_half(pipeline, raylibs);
    Image picture = LoadImageFromTexture(raylibs.texture);
    ImageFlipVertical(&picture);  // as with all that is drawn into one of raylib's
    assert_upper_half(picture);
    UnloadImage(picture);
    rfUnloadTarget(ours);
    UnloadRenderTexture(raylibs);
    rfUnloadPipeline(pipeline);
    UnloadShader(shader);
}

TEST(its_vertex_stage_feeds_glsl) {
    Shader shader =
        probe_load("@group(0) @binding(0) var<uniform> mvp: mat4x4f;"
                   "struct Out { @builtin(position) clip: vec4f, @location(0) uv: vec2f, @location(1) tint: vec4f }"
                   "@vertex fn main(@location(0) at: vec3f, @location(1) uv: vec2f, @location(3) color: vec4f) -> Out {"
                   "    return Out(mvp * vec4f(at, 1), uv, color.bgra); }",
                   NULL);
    BeginShaderMode(shader);
    DrawRectangle(2, 1, 3, 2, (Color){10, 20, 30, 255});
    EndShaderMode();
    assert_int_equal(count_pixels(screen_picture(), (Color){30, 20, 10, 255}), 6);
    assert_pixel(screen_picture(), 2, 1, (Color){30, 20, 10, 255});
    UnloadShader(shader);
}

TEST(one_sampler_follows_each_textures_settings) {
    Shader shader =
        probe_load(NULL, "@group(0) @binding(0) var any: sampler;"
                         "@group(0) @binding(1) var texture0: texture_2d<f32>;"
                         "@group(0) @binding(2) var other: texture_2d<f32>;"
                         "@fragment fn main() -> @location(0) vec4f { const uv = vec2f(1.25);"
                         "return vec4f(textureSample(texture0, any, uv).r, textureSample(other, any, uv).r, 0, 1); }");
    Image image = {(Color[]){{10, 0, 0, 255}, {20, 0, 0, 255}}, 2, 1, 1, PIXELFORMAT_UNCOMPRESSED_R8G8B8A8};
    Texture2D repeating = LoadTextureFromImage(image), clamped = LoadTextureFromImage(image);
    SetTextureWrap(clamped, TEXTURE_WRAP_CLAMP);
    BeginShaderMode(shader);
    SetShaderValueTexture(shader, GetShaderLocation(shader, "other"), clamped);
    DrawTexture(repeating, 0, 0, WHITE);
    EndShaderMode();
    assert_pixel(screen_picture(), 0, 0, (Color){10, 20, 0, 255});
    UnloadTexture(repeating);
    UnloadTexture(clamped);
    UnloadShader(shader);
}

TEST(a_compute_pass_binds_it_by_name) {
    Shader shader = rfLoadComputeShaderFromMemory(
        "@group(0) @binding(0) var<uniform> gain: f32; @group(0) @binding(1) var<storage> levels: array<f32>;"
        "@group(0) @binding(2) var picture: texture_storage_2d<rgba8unorm, write>;"
        "@compute @workgroup_size(2) fn main(@builtin(global_invocation_id) id: vec3u) {"
        "    textureStore(picture, id.xy, vec4f(levels[id.x] * gain, 0, 0, 1)); }");
    RfPipeline pipeline = rfLoadPipeline(&(RfPipelineDesc){shader});
    RfBuffer levels = rfLoadBuffer(&(RfBufferDesc){8, (float[]){1, 2}});
    RenderTexture2D target = rfLoadTarget(&(RfTargetDesc){2, 1});
    SetShaderValue(shader, GetShaderLocation(shader, "gain"), &(float){0.2f}, SHADER_UNIFORM_FLOAT);
    RfPass pass = rfBeginComputePass("levels");
    rfSetPipeline(pass, pipeline);
    assert_true(rfBindBuffer(pass, "levels", levels));
    assert_true(rfBindImage(pass, "picture", target.texture, 0));
    rfDispatch(pass, 1, 1, 1);
    rfEndPass(pass);
    assert_pixel(texture_picture(target.texture), 1, 0, (Color){102, 0, 0, 255});
    rfUnloadTarget(target);
    rfUnloadBuffer(levels);
    rfUnloadPipeline(pipeline);
    UnloadShader(shader);
}

TEST(a_fault_in_a_body_names_the_authors_line) {
    assert_true(SaveFileText("broken.wgsl", "@fragment fn main() {\n\n    let x = oops;\n}\n"));
    Shader shader = LoadShader(NULL, "broken.wgsl");
    assert_int_equal(shader.id, 0);
    assert_one_warning("broken.wgsl:3:13: ", "oops");
    UnloadShader(shader);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_FRAME(uniforms_answer_to_whole_and_short_names),
        IN_FRAME(it_is_upright_on_every_kind_of_target),
        IN_FRAME(its_vertex_stage_feeds_glsl),
        IN_FRAME(one_sampler_follows_each_textures_settings),
        IN_FRAME(a_compute_pass_binds_it_by_name),
        IN_FRAME(a_fault_in_a_body_names_the_authors_line),
    };
    return cmocka_run_group_tests(tests, window_open, window_close);
}
