// Explicit passes with shaders written in WGSL.
#include "targets/fixture.h"

// Each instance is a quarter of the target, whose corner in clip space comes from a buffer.
static const char QUARTERS[] =
    "struct Look { brightness: f32 }\n"
    "@group(0) @binding(0) var<uniform> look: Look;\n"
    "@group(0) @binding(1) var<storage> corners: array<vec2f>;\n"
    "@group(0) @binding(2) var picture: texture_2d<f32>;\n"
    "@group(0) @binding(3) var smoothly: sampler;\n"
    "struct Shared { @builtin(position) clip: vec4f, @location(0) uv: vec2f }\n"
    "@vertex fn place(@builtin(vertex_index) vertex: u32, @builtin(instance_index) instance: u32) -> Shared {\n"
    "    let uv = vec2f(vec2(vertex / 2, vertex % 2));\n"
    "    return Shared(vec4(corners[instance] + uv * vec2(1, -1), 0.5, 1), uv);\n"
    "}\n"
    "@fragment fn shade(in: Shared) -> @location(0) vec4f {\n"
    "    return vec4(textureSample(picture, smoothly, in.uv).rgb * look.brightness, 1);\n"
    "}\n";

TEST(a_pipeline_binds_by_name_and_comes_out_upright_on_every_kind_of_target) {
    const Vector2 corners[] = {{-1, 1}};
    RenderTexture2D picture = TARGET(), targets[] = {TARGET(), LoadRenderTexture(SIDE, SIDE), rfGetScreenTarget()};
    RF_WITH_TARGET(picture, &PURE_BLUE) DrawRectangle(0, 0, SIDE, SIDE / 2, PURE_RED);
    Shader shader = keep_shader(LoadShaderFromMemory(QUARTERS, QUARTERS));
    SetShaderValue(shader, GetShaderLocation(shader, "brightness"), &(float){0.4f}, SHADER_UNIFORM_FLOAT);
    RfPipeline pipeline = PIPELINE(.shader = shader, .topology = RF_TOPOLOGY_TRIANGLE_STRIP, .cull = RF_CULL_BACK);
    for (int i = 0; i < 3; i++) {
        RfPass pass = rfOpenTarget(targets[i], &BLACK);
        rfSetPipeline(pass, pipeline);
        assert_true(rfBindBuffer(pass, "corners", BUFFER_OF(corners)));
        assert_true(rfBindTexture(pass, "picture", picture.texture));
        rfDraw(pass, &(RfDrawDesc){.count = 4});
        rfEndPass(pass);
        Image drawn = i < 2 ? LoadImageFromTexture(targets[i].texture) : LoadImageFromScreen();
        if (i == 1) ImageFlipVertical(&drawn);  // raylib's row order
        assert_pixel(drawn, 1, 1, (Color){102, 0, 0, 255});
        assert_pixel(drawn, 1, drawn.height / 2 - 2, (Color){0, 0, 102, 255});
        assert_int_equal(count_pixels(drawn, BLACK), drawn.width * drawn.height * 3 / 4);
        UnloadImage(drawn);
    }
}

TEST(a_compute_shader_writes_an_image_and_a_buffer) {
    Shader shader = keep_shader(rfLoadComputeShaderFromMemory(
        "@group(0) @binding(0) var canvas: texture_storage_2d<rgba8unorm, write>;\n"
        "@group(0) @binding(1) var<storage, read_write> count: atomic<u32>;\n"
        "@compute @workgroup_size(4, 4) fn main(@builtin(global_invocation_id) id: vec3u) {\n"
        "    textureStore(canvas, id.xy, vec4f(0, 1, 0, 1));\n"
        "    atomicAdd(&count, 1u);\n"
        "}\n"));
    RenderTexture2D target = TARGET();
    RfBuffer buffer = rfLoadBuffer(&(RfBufferDesc){.size = 4});
    RfPass pass = rfBeginComputePass(NULL);
    rfSetPipeline(pass, PIPELINE(.shader = shader));
    assert_true(rfBindImage(pass, "canvas", target.texture, 0) && rfBindBuffer(pass, "count", buffer));
    rfDispatch(pass, 2, 1, 1);
    rfEndPass(pass);
    uint32_t count;
    assert_true(rfReadBuffer(buffer, 0, &count, sizeof count));
    assert_int_equal(count, 32);
    assert_int_equal(count_pixels(texture_picture(target.texture), PURE_GREEN), 32);
}

TEST(a_reload_changes_language_and_survives_a_fault_that_only_webgpu_finds) {
    const char *format = "@group(0) @binding(0) var<uniform> level: f32;\n"
                         "@fragment fn main() -> @location(0) vec4f { return %s(0, level, 0, 1); }";
    Shader shader = fragment_shader(GLSL(uniform float level; out vec4 c; void main() { c = vec4(level); }));
    SetShaderValue(shader, GetShaderLocation(shader, "level"), &(float){1}, SHADER_UNIFORM_FLOAT);
    assert_true(rfReloadShaderFromMemory(shader, NULL, TextFormat(format, "vec4f")));
    assert_false(rfReloadShaderFromMemory(shader, NULL, TextFormat(format, "vec3f")));
    assert_error(RF_ERROR_SHADER, "rfReloadShaderFromMemory");
    RF_WITH_TARGET(rfGetScreenTarget(), NULL) {
        rfSetPipeline(rfGetCurrentPass(), PIPELINE(.shader = shader));
        rfDrawFullscreen(rfGetCurrentPass());
    }
    assert_pixel(screen_picture(), 5, 5, PURE_GREEN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TARGET_TEST(a_pipeline_binds_by_name_and_comes_out_upright_on_every_kind_of_target),
        TARGET_TEST(a_compute_shader_writes_an_image_and_a_buffer),
        TARGET_TEST(a_reload_changes_language_and_survives_a_fault_that_only_webgpu_finds),
    };
    return cmocka_run_group_tests(tests, window_open, window_close);
}
