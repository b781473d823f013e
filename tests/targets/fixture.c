#include "targets/fixture.h"

static Shader shaders[8];
static size_t shader_count;

int fixture_begin(void **state) {
    rfGetError();
    return black_frame_begin(state);
}

int fixture_end(__attribute__((unused)) void **state) {
    EndDrawing();
    while (shader_count) UnloadShader(shaders[--shader_count]);
    if (rfGetError() == RF_OK) return 0;
    print_error("%s\n", rfGetErrorMessage());
    return 1;
}

Shader keep_shader(Shader shader) {
    if (!IsShaderValid(shader)) fail_msg("%s", log_warnings());
    assert_true(shader_count < sizeof shaders / sizeof *shaders);
    return shaders[shader_count++] = shader;
}

Shader fragment_shader(const char *code) { return keep_shader(LoadShaderFromMemory(NULL, code)); }

void fill(Color color) { DrawRectangleRec(rfGetDrawingArea(), color); }

void next_frame(void) {
    EndDrawing();
    BeginDrawing();
    ClearBackground(BLACK);
}

void resize_window(int width, int height) {
    SetWindowSize(width, height);
    next_frame();
}

Vector4 read_texel(Texture2D texture, int x, int y, int level, int layer) {
    Vector4 texel;
    RfReadbackDesc desc = {texture,
                           x,
                           y,
                           1,
                           1,
                           level,
                           layer,
                           PIXELFORMAT_UNCOMPRESSED_R32G32B32A32,
                           .destination = &texel,
                           .size = sizeof texel};
    if (rfWaitReadback(rfStartReadback(&desc)) != RF_READBACK_DONE) fail_msg("%s", log_warnings());
    return texel;
}
