// Images, blocks and the GPU's limits, in compute shaders.
#include "glsl/probe.h"
#include "refract.h"
#include "rlgl.h"
#include "support/cap.h"

#define COMPUTE(rest) "#version 430\nlayout(local_size_x = 2) in;" rest

static Texture2D load_floats(int format, const void *texels) {
    return LoadTextureFromImage((Image){(void *)texels, 2, 1, 1, format});
}

static void run(unsigned program) {
    rlEnableShader(program);
    rlComputeShaderDispatch(1, 1, 1);
    rlDisableShader();
}

TEST(images_are_read_and_written) {
    unsigned program = probe_load_compute(COMPUTE(
        "layout(r32f, binding = 1) uniform image2D both; layout(rgba32f, binding = 2) readonly uniform image2D from;"
        "void main() { ivec2 at = ivec2(gl_LocalInvocationID);"
        "imageStore(both, at, imageLoad(both, at) + imageLoad(from, at).w * imageSize(from).x); }"));
    Texture2D both = load_floats(PIXELFORMAT_UNCOMPRESSED_R32, (float[]){1, 2});
    Texture2D from = load_floats(PIXELFORMAT_UNCOMPRESSED_R32G32B32A32, (float[]){0, 0, 0, 10, 0, 0, 0, 20});
    rlBindImageTexture(both.id, 1, both.format, false);
    rlBindImageTexture(from.id, 2, from.format, true);
    run(program);
    assert_memory_equal(texture_picture(both).data, ((float[]){21, 42}), 2 * sizeof(float));

    rlBindImageTexture(both.id, 2, both.format, true);
    run(program);
    assert_one_warning("needs a rgba32float texture", "image unit 2");
    UnloadTexture(both);
    UnloadTexture(from);
    rlUnloadShaderProgram(program);
}

TEST(a_written_image_takes_its_textures_format) {
    unsigned program = probe_load_compute(COMPUTE("writeonly uniform image2D to; void main() { imageStore(to, "
                                                  "ivec2(gl_GlobalInvocationID), vec4(0.2, 0, 2, 1)); }"));
    Texture2D bytes = load_floats(PIXELFORMAT_UNCOMPRESSED_R8G8B8A8, (Color[2]){0});
    Texture2D floats = load_floats(PIXELFORMAT_UNCOMPRESSED_R32G32B32A32, (Vector4[2]){0});
    rlBindImageTexture(bytes.id, 0, bytes.format, false);
    run(program);
    rlBindImageTexture(floats.id, 0, floats.format, false);
    run(program);
    assert_pixel(texture_picture(bytes), 1, 0, (Color){51, 0, 255, 255});
    assert_floats_near(((Vector4 *)texture_picture(floats).data)[1], 0.2f, 0, 2, 1);
    UnloadTexture(bytes);
    UnloadTexture(floats);
    rlUnloadShaderProgram(program);
}

TEST(blocks_that_opengl_numbers_alike_stay_apart) {
    Shader shader = rfLoadComputeShaderFromMemory(
        COMPUTE("layout(binding = 0) uniform A { int a; }; uniform B { int b; }; buffer C { int c; };"
                "layout(binding = 0) buffer Sum { int sum; }; void main() { sum = a + 10 * b + 100 * c; }"));
    RfPipeline pipeline = rfLoadPipeline(&(RfPipelineDesc){shader});
    RfPass pass = rfBeginComputePass("blocks");
    rfSetPipeline(pass, pipeline);
    RfBuffer buffers[4];
    for (int i = 0; i < 4; i++) buffers[i] = rfLoadBuffer(&(RfBufferDesc){16, (int[4]){i}});
    rfBindBufferAt(pass, 0, buffers[0]);
    for (int i = 1; i < 4; i++) assert_true(rfBindBuffer(pass, TextFormat("%c", 'A' + i - 1), buffers[i]));
    rfDispatch(pass, 1, 1, 1);
    rfEndPass(pass);
    int sum;
    assert_true(rfReadBuffer(buffers[0], 0, &sum, sizeof sum));
    assert_int_equal(sum, 321);
    for (int i = 0; i < 4; i++) rfUnloadBuffer(buffers[i]);
    rfUnloadPipeline(pipeline);
    UnloadShader(shader);
}

CAPPED_TEST(more_than_the_gpu_has_is_refused_at_loading) {
    UnloadShader(rfLoadComputeShaderFromMemory(
        "#version 430\nlayout(local_size_x = 200, local_size_y = 200) in; void main() {}"));
    assert_one_warning("a larger workgroup than the GPU has");
    UnloadShader(rfLoadComputeShaderFromMemory(COMPUTE("shared float all[60000]; void main() { all[0] = 1; }")));
    assert_one_warning("more shared memory than the GPU has");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_FRAME(images_are_read_and_written),
        IN_FRAME(a_written_image_takes_its_textures_format),
        IN_FRAME(blocks_that_opengl_numbers_alike_stay_apart),
        IN_FRAME(more_than_the_gpu_has_is_refused_at_loading),
    };
    return cmocka_run_group_tests(tests, window_open, window_close);
}
