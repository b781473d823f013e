// Bloom. Lights brighter than white are drawn into a float target, blurred down its mip levels and back up, and then
// tone-mapped onto the screen.
#include <math.h>

#include "refract.h"

enum { WIDTH = 800, HEIGHT = 450, LEVELS = 6 };

static const char GLOW[] = "#version 330\n"
                           "in vec2 fragTexCoord;\n"
                           "in vec4 fragColor;\n"
                           "out vec4 color;\n"
                           "uniform sampler2D texture0;\n"
                           "void main() {\n"
                           "    color = texture(texture0, fragTexCoord) * fragColor;\n"
                           "    color.rgb = 12.0 * pow(color.rgb, vec3(2.2));\n"
                           "}\n";

static const char BLUR[] = "#version 330\n"
                           "in vec2 fragTexCoord;\n"
                           "out vec4 color;\n"
                           "uniform sampler2D source;\n"
                           "void main() {\n"
                           "    vec2 texel = 1.0 / vec2(textureSize(source, 0));\n"
                           "    vec3 sum = vec3(0);\n"
                           "    for (float y = -1.0; y <= 1.0; y++)\n"
                           "        for (float x = -1.0; x <= 1.0; x++)\n"
                           "            sum += texture(source, fragTexCoord + vec2(x, y) * texel).rgb\n"
                           "                   * (2.0 - abs(x)) * (2.0 - abs(y));\n"
                           "    color = vec4(sum / 16.0, 0.5);  // alpha weights each level on the way up\n"
                           "}\n";

static const char TONE[] = "#version 330\n"
                           "in vec2 fragTexCoord;\n"
                           "out vec4 color;\n"
                           "uniform sampler2D source;\n"
                           "void main() {\n"
                           "    vec3 light = 0.3 * texture(source, fragTexCoord).rgb;\n"
                           "    color = vec4(pow(1.0 - exp(-light), vec3(1.0 / 2.2)), 1);\n"
                           "}\n";

static void draw_neon(float time) {
    for (int i = 0; i < 3; i++)
        DrawPolyLinesEx((Vector2){190 + 210 * (float)i, 180}, 3 + 2 * i, 80, 25 * time * (i % 2 ? -1.0f : 1.0f), 4,
                        ColorFromHSV(330 - 140 * (float)i, 0.75f, 1));
    DrawText("BLOOM", (WIDTH - MeasureText("BLOOM", 50)) / 2, 320, 50,
             ColorFromHSV(25, 0.7f, 0.7f + 0.1f * sinf(3 * time)));
}

// Covers one level of `to` from one level of `from`, which may be the same target.
static void filter(RfPipeline pipeline, RenderTexture2D from, int from_level, RenderTexture2D to, int to_level) {
    RfPass pass = rfBeginPass(&(RfPassDesc){.target = to, .colors = {{.level = to_level}}});
    rfSetPipeline(pass, pipeline);
    rfBindTextureLevel(pass, "source", from.texture, from_level);
    rfDrawFullscreen(pass);
    rfEndPass(pass);
}

int main(void) {
    SetConfigFlags(FLAG_VSYNC_HINT);
    InitWindow(WIDTH, HEIGHT, "Refract: bloom");
    if (!IsWindowReady()) return 1;
    RenderTexture2D scene = rfLoadTarget(&(RfTargetDesc){.formats = {RF_FORMAT_RGBA16F}, .samples = 4});
    RenderTexture2D halo =
        rfLoadTarget(&(RfTargetDesc){.scale = 0.5f, .formats = {RF_FORMAT_RGBA16F}, .levels = LEVELS});
    Shader glow = LoadShaderFromMemory(NULL, GLOW), blur = LoadShaderFromMemory(NULL, BLUR);
    Shader tone = LoadShaderFromMemory(NULL, TONE);
    RfPipeline shrink = rfLoadPipeline(&(RfPipelineDesc){.shader = blur});
    RfPipeline spread = rfLoadPipeline(&(RfPipelineDesc){.shader = blur, .blend = RF_BLEND_ADDITIVE});
    RfPipeline show = rfLoadPipeline(&(RfPipelineDesc){.shader = tone});

    while (!WindowShouldClose()) {
        BeginDrawing();
        RF_WITH_TARGET(scene, &BLACK) {
            BeginShaderMode(glow);
            draw_neon((float)GetTime());
            EndShaderMode();
        }
        filter(shrink, scene, 0, halo, 0);
        for (int level = 1; level < LEVELS; level++) filter(shrink, halo, level - 1, halo, level);
        for (int level = LEVELS - 1; level > 0; level--) filter(spread, halo, level, halo, level - 1);
        filter(spread, halo, 0, scene, 0);
        filter(show, scene, 0, rfGetScreenTarget(), 0);
        EndDrawing();
    }

    rfUnloadPipeline(shrink);
    rfUnloadPipeline(spread);
    rfUnloadPipeline(show);
    UnloadShader(glow);
    UnloadShader(blur);
    UnloadShader(tone);
    rfUnloadTarget(scene);
    rfUnloadTarget(halo);
    CloseWindow();
    return 0;
}
