// Splices a pass into a render graph: it reads `scene_color` and writes a framebuffer of its own, which the last pass
// then shows. Space switches it off and on, and T shows what each pass costs.
#include <math.h>

#include "refract.h"

static const char HALFTONE[] = "#version 330\n"
                               "in vec2 fragTexCoord;\n"
                               "out vec4 color;\n"
                               "uniform sampler2D scene;\n"
                               "void main() {\n"
                               "    vec3 ink = texture(scene, fragTexCoord).rgb;\n"
                               "    vec2 cell = fract(mat2(1, 1, -1, 1) * gl_FragCoord.xy / 9.0) - 0.5;\n"
                               "    float radius = 0.6 * sqrt(1.0 - dot(ink, vec3(0.3, 0.6, 0.1)));\n"
                               "    float paper = smoothstep(radius - 0.1, radius + 0.1, length(cell));\n"
                               "    color = vec4(mix(ink * 0.55, mix(ink, vec3(1, 0.97, 0.9), 0.5), paper), 1);\n"
                               "}\n";

typedef struct Halftone {
    Shader shader;
    RfPipeline pipeline;
} Halftone;

static void load_halftone(const RfGraphContext *context) {
    Halftone *halftone = context->user;
    halftone->shader = LoadShaderFromMemory(NULL, HALFTONE);
    halftone->pipeline = rfLoadPipeline(&(RfPipelineDesc){.shader = halftone->shader});
}

static void draw_halftone(const RfGraphContext *context) {
    const Halftone *halftone = context->user;
    rfSetPipeline(context->pass, halftone->pipeline);
    rfBindTexture(context->pass, "scene", rfGetGraphTexture(context->graph, "scene_color"));
    rfDrawFullscreen(context->pass);
}

static void unload_halftone(const RfGraphContext *context) {
    const Halftone *halftone = context->user;
    rfUnloadPipeline(halftone->pipeline);
    UnloadShader(halftone->shader);
}

static void add_halftone(RfGraph graph, Halftone *halftone) {
    rfAddGraphResource(graph, &(RfResourceDesc){.name = "printed", .kind = RF_RESOURCE_FRAMEBUFFER});
    rfAddGraphPass(graph, &(RfGraphPassDesc){.name = "Halftone",
                                             .before = "Present",
                                             .reads = {"scene_color"},
                                             .writes = {"printed"},
                                             .overwrites = true,
                                             .passThrough = true,
                                             .user = halftone,
                                             .setup = load_halftone,
                                             .execute = draw_halftone,
                                             .cleanup = unload_halftone});
    rfRedirectGraphPass(graph, "Present", "scene_color", "printed");
}

static void draw_scene(const RfGraphContext *context) {
    float *time = context->user;
    *time += context->deltaTime;
    BeginMode3D((Camera3D){{7, 5, 7}, {0, 0.5f, 0}, {0, 1, 0}, 45, CAMERA_PERSPECTIVE});
    DrawPlane((Vector3){0}, (Vector2){9, 9}, BEIGE);
    DrawSphereEx((Vector3){0, 1.2f, 0}, 1.2f, 32, 32, MAROON);
    for (int i = 0; i < 8; i++) {
        float angle = *time * 0.5f + (float)i * PI / 4;
        Vector3 place = {3 * cosf(angle), 0.5f, 3 * sinf(angle)};
        DrawCube(place, 1, 1, 1, ColorFromHSV((float)i * 45, 0.7f, 0.9f));
        DrawCubeWires(place, 1.04f, 1.04f, 1.04f, BLACK);  // clear of the faces, with which they would tie in depth
    }
    EndMode3D();
}

static void present(const RfGraphContext *context) {
    Texture2D picture = rfGetGraphTexture(context->graph, "scene_color");
    rfDrawTextureUV(picture, (Rectangle){0, 0, 1, 1}, rfGetDrawingArea(), WHITE);
}

int main(void) {
    SetConfigFlags(FLAG_WINDOW_RESIZABLE | FLAG_VSYNC_HINT);
    InitWindow(800, 450, "Refract: a custom pass");
    if (!IsWindowReady()) return 1;

    float time = 0;
    RfGraph graph = rfLoadGraph(NULL);
    rfAddGraphResource(graph, &(RfResourceDesc){.name = "scene_color", .samples = 4, .clear = ColorNormalize(SKYBLUE)});
    rfAddGraphResource(graph, &(RfResourceDesc){.name = "scene_depth", .kind = RF_RESOURCE_DEPTH, .samples = 4});
    rfAddGraphPass(
        graph, &(RfGraphPassDesc){
                   .name = "Scene", .writes = {"scene_color", "scene_depth"}, .user = &time, .execute = draw_scene});
    rfAddGraphPass(graph, &(RfGraphPassDesc){.name = "Present",
                                             .reads = {"scene_color"},
                                             .writes = {RF_GRAPH_SCREEN},
                                             .overwrites = true,
                                             .execute = present});

    Halftone halftone;
    add_halftone(graph, &halftone);
    rfSetGraphTiming(graph, true);

    while (!WindowShouldClose()) {
        if (IsKeyPressed(KEY_SPACE)) rfSetGraphPassEnabled(graph, "Halftone", !rfIsGraphPassEnabled(graph, "Halftone"));
        BeginDrawing();
        rfRunGraph(graph, GetFrameTime());
        if (IsKeyDown(KEY_T)) rfDrawGraphStats(graph, 10, 10);
        DrawText("Space switches the halftone pass; hold T for timings", 10, GetScreenHeight() - 30, 20, BLACK);
        EndDrawing();
    }

    rfUnloadGraph(graph);
    CloseWindow();
    return 0;
}
