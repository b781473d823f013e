// Buffers, compute passes, and the WebGPU objects under them.
#include <webgpu.h>

#include "refract/interop.h"
#include "targets/fixture.h"

static const char *const ADD = GLSL(
    layout(local_size_x = 1) in; uniform uint step; layout(std430, binding = 2) buffer Numbers { uint numbers[]; };
    void main() { numbers[gl_GlobalInvocationID.x] = 2u * numbers[gl_GlobalInvocationID.x] + step; });

static void assert_holds(RfBuffer buffer, const uint32_t expected[4]) {
    uint32_t found[4];
    assert_true(rfReadBuffer(buffer, 0, found, sizeof found));
    assert_memory_equal(found, expected, sizeof found);
}

TEST(a_buffer_starts_as_zeros_and_refuses_what_lies_outside) {
    RfBuffer buffer = rfLoadBuffer(&(RfBufferDesc){.size = 16});
    assert_int_equal(rfGetBufferSize(buffer), 16);
    uint32_t words[] = {7, 8};
    rfUpdateBuffer(buffer, 4, words, sizeof words);
    rfUpdateBuffer(buffer, 2, words, 4);
    assert_error(RF_ERROR_INVALID_ARGUMENT, "multiples of 4");
    rfUpdateBuffer(buffer, 12, words, sizeof words);
    assert_error(RF_ERROR_INVALID_ARGUMENT, "rfUpdateBuffer");
    assert_false(rfReadBuffer(buffer, SIZE_MAX - 3, words, sizeof words));
    assert_error(RF_ERROR_INVALID_ARGUMENT, "rfReadBuffer");
    assert_holds(buffer, (uint32_t[]){0, 7, 8, 0});
    rfUnloadBuffer(buffer);
    assert_int_equal(rfGetBufferSize(buffer), 0);
    assert_error(RF_ERROR_STALE_ID, "rfGetBufferSize");
    assert_int_equal(rfLoadBuffer(&(RfBufferDesc){.size = SIZE_MAX}).id, 0);
    assert_error(RF_ERROR_LIMIT, "rfLoadBuffer");
}

TEST(dispatches_run_in_order_with_the_uniforms_they_were_made_with) {
    const uint32_t start[] = {1, 2, 3, 4}, counts[] = {0, 2, 1, 1};
    Shader shader = keep_shader(rfLoadComputeShaderFromMemory(ADD));
    RfBuffer numbers = BUFFER_OF(start);
    RfPass pass = rfBeginComputePass("add");
    rfSetPipeline(pass, PIPELINE(.shader = shader));
    rfBindBufferAt(pass, 2, numbers);
    SetShaderValue(shader, GetShaderLocation(shader, "step"), &(uint32_t){10}, SHADER_UNIFORM_UINT);
    rfDispatch(pass, 3, 1, 1);
    SetShaderValue(shader, GetShaderLocation(shader, "step"), &(uint32_t){1}, SHADER_UNIFORM_UINT);
    rfDispatchIndirect(pass, BUFFER_OF(counts), 4);

    rfDispatch(pass, 1 << 20, 1, 1);
    assert_error(RF_ERROR_LIMIT, "rfDispatch");
    rfDispatchIndirect(pass, numbers, 0);
    assert_error(RF_ERROR_FEEDBACK, "rfDispatchIndirect");
    rfDrawFullscreen(pass);
    assert_error(RF_ERROR_PIPELINE, "'add' is a compute pass");
    rfSetPipeline(pass, PIPELINE(0));
    assert_error(RF_ERROR_PIPELINE, "needs a compute shader");
    rfEndPass(pass);
    assert_holds(numbers, (uint32_t[]){25, 29, 16, 4});
}

TEST(a_dispatch_reads_one_target_and_writes_another_between_draws) {
    RenderTexture2D source = TARGET(), result = TARGET();
    Shader shader = keep_shader(
        rfLoadComputeShaderFromMemory(GLSL(layout(local_size_x = 8, local_size_y = 8) in; uniform sampler2D source;
                                           layout(rgba8) writeonly uniform image2D result; void main() {
                                               ivec2 at = ivec2(gl_GlobalInvocationID.xy);
                                               imageStore(result, at, texelFetch(source, at, 0).grba);
                                           })));
    RF_WITH_TARGET(source, &PURE_BLUE) DrawRectangle(0, 0, 2, 2, PURE_RED);
    RF_DRAW_TO(result, fill(WHITE));
    RfPass pass = rfBeginComputePass(NULL);
    rfSetPipeline(pass, PIPELINE(.shader = shader));
    assert_false(rfBindImage(pass, "result", TARGET(.formats = {RF_FORMAT_R32F}).texture, 0));
    assert_error(RF_ERROR_INVALID_ARGUMENT, "format");
    assert_true(rfBindTexture(pass, "source", source.texture) && rfBindImage(pass, "result", result.texture, 0));
    rfDispatch(pass, 1, 2, 1);
    rfEndPass(pass);
    DrawTexture(result.texture, 0, 0, WHITE);
    Image screen = screen_picture();
    assert_pixel(screen, 1, 1, PURE_GREEN);
    assert_pixel(screen, 7, 15, PURE_BLUE);
    assert_pixel(screen, 8, 0, WHITE);
}

TEST(a_compute_shader_that_cannot_be_built_is_named) {
    assert_int_equal(rfLoadComputeShaderFromMemory(GLSL(void main() { nothing(); })).id, 0);
    assert_error(RF_ERROR_SHADER, "nothing");
    assert_int_equal(rfLoadComputeShader("missing.comp").id, 0);
    assert_error(RF_ERROR_SHADER, "missing.comp");
}

TEST(a_programs_own_webgpu_commands_fall_between_refracts) {
    RenderTexture2D source = TARGET(), copy = TARGET();
    RfBuffer buffer = rfLoadBuffer(&(RfBufferDesc){.size = 16});
    RF_DRAW_TO(source, fill(PURE_RED));
    rfSubmit();

    assert_true(rfGetWebGPUInstance() && rfGetWebGPUAdapter());
    WGPUCommandEncoder encoder = wgpuDeviceCreateCommandEncoder(rfGetWebGPUDevice(), NULL);
    WGPUTexelCopyTextureInfo from = {rfGetWebGPUTexture(source.texture), .aspect = WGPUTextureAspect_All},
                             to = {rfGetWebGPUTexture(copy.texture), .aspect = WGPUTextureAspect_All};
    wgpuCommandEncoderCopyTextureToTexture(encoder, &from, &to, &(WGPUExtent3D){SIDE, SIDE, 1});
    WGPUCommandBuffer commands = wgpuCommandEncoderFinish(encoder, NULL);
    wgpuQueueWriteBuffer(rfGetWebGPUQueue(), rfGetWebGPUBuffer(buffer), 8, &(uint32_t){5}, 4);
    wgpuQueueSubmit(rfGetWebGPUQueue(), 1, &commands);
    wgpuCommandBufferRelease(commands);
    wgpuCommandEncoderRelease(encoder);

    assert_filled(copy.texture, PURE_RED);
    assert_holds(buffer, (uint32_t[]){0, 0, 5, 0});
    assert_null(rfGetWebGPUTexture((Texture2D){.id = 12345}));
    assert_error(RF_ERROR_STALE_ID, "rfGetWebGPUTexture");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TARGET_TEST(a_buffer_starts_as_zeros_and_refuses_what_lies_outside),
        TARGET_TEST(dispatches_run_in_order_with_the_uniforms_they_were_made_with),
        TARGET_TEST(a_dispatch_reads_one_target_and_writes_another_between_draws),
        TARGET_TEST(a_compute_shader_that_cannot_be_built_is_named),
        TARGET_TEST(a_programs_own_webgpu_commands_fall_between_refracts),
    };
    return cmocka_run_group_tests(tests, window_open, window_close);
}
