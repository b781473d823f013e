#include "glsl/probe.h"

#include <string.h>

#include "raymath.h"
#include "rlgl.h"

const Vector4 *probe_draw(Shader shader, Texture2D texture) {
    static Vector4 pixels[PROBE_WIDTH * PROBE_HEIGHT];
    const int format = PIXELFORMAT_UNCOMPRESSED_R32G32B32A32;
    RenderTexture2D target = {
        rlLoadFramebuffer(),
        .texture = {rlLoadTexture(NULL, PROBE_WIDTH, PROBE_HEIGHT, format, 1), PROBE_WIDTH, PROBE_HEIGHT, 1, format}};
    rlFramebufferAttach(target.id, target.texture.id, RL_ATTACHMENT_COLOR_CHANNEL0, RL_ATTACHMENT_TEXTURE2D, 0);
    BeginTextureMode(target);
    ClearBackground(BLANK);
    rlDisableColorBlend();
    BeginShaderMode(shader);
    DrawTexturePro(texture, (Rectangle){0, 0, texture.width, texture.height},
                   (Rectangle){0, 0, PROBE_WIDTH, PROBE_HEIGHT}, (Vector2){0}, 0, WHITE);
    EndShaderMode();
    rlEnableColorBlend();
    EndTextureMode();
    memcpy(pixels, texture_picture(target.texture).data, sizeof pixels);
    UnloadRenderTexture(target);
    return pixels;
}

const Vector4 *probe_fill(Shader shader) {
    return probe_draw(shader, (Texture2D){rlGetTextureIdDefault(), 1, 1, 1, PIXELFORMAT_UNCOMPRESSED_R8G8B8A8});
}

Shader probe_load(const char *vertex, const char *fragment) {
    Shader shader = LoadShaderFromMemory(vertex, fragment);
    assert_no_warning();
    return shader;
}

unsigned probe_load_compute(const char *source) {
    unsigned stage = rlLoadShader(source, RL_COMPUTE_SHADER), program = rlLoadShaderProgramCompute(stage);
    rlUnloadShader(stage);
    assert_no_warning();
    return program;
}
