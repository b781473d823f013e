// A compute pass in a render graph: Conway's Life, each generation made from last frame's copy of the one before.
// The mouse scatters new cells.
#include "refract.h"

enum { COLUMNS = 200, ROWS = 112, CELL = 4, GROUP = 8 };

// Red is 1 in a live cell, and green fades after its death.
static const char LIFE[] =
    "#version 430\n"
    "layout(local_size_x = 8, local_size_y = 8) in;\n"
    "uniform sampler2D before;\n"
    "layout(rgba8) writeonly uniform image2D after;\n"
    "uniform vec3 seeds;\n"  // the centre and radius of the cells to scatter
    "void main() {\n"
    "    ivec2 at = ivec2(gl_GlobalInvocationID.xy), size = textureSize(before, 0);\n"
    "    vec4 old = texelFetch(before, at, 0);\n"
    "    float around = -old.r;\n"
    "    for (int i = 0; i < 9; i++) around += texelFetch(before, (at + size + ivec2(i % 3, i / 3) - 1) % size, 0).r;\n"
    "    bool lives = around == 3.0 || (around == 2.0 && old.r == 1.0);\n"
    "    uint noise = uint(at.y * size.x + at.x) * 2654435761u;\n"
    "    if (distance(vec2(at), seeds.xy) < seeds.z) lives = (noise ^ (noise >> 15)) * 2246822519u < 1500000000u;\n"
    "    float glow = lives ? 0.9 : old.g * 0.85 - 0.004;\n"
    "    imageStore(after, at, vec4(lives, glow, 0.15 + 0.6 * sqrt(max(glow, 0.0)), 1));\n"
    "}\n";

typedef struct Life {
    Shader shader;
    RfPipeline pipeline;
    Vector3 seeds;
} Life;

static void load_life(const RfGraphContext *context) {
    Life *life = context->user;
    life->shader = rfLoadComputeShaderFromMemory(LIFE);
    life->pipeline = rfLoadPipeline(&(RfPipelineDesc){.shader = life->shader});
}

static void step_life(const RfGraphContext *context) {
    const Life *life = context->user;
    SetShaderValue(life->shader, GetShaderLocation(life->shader, "seeds"), &life->seeds, SHADER_UNIFORM_VEC3);
    rfSetPipeline(context->pass, life->pipeline);
    rfBindTexture(context->pass, "before", rfGetGraphTexture(context->graph, "old_cells"));
    rfBindImage(context->pass, "after", rfGetGraphTexture(context->graph, "cells"), 0);
    rfDispatch(context->pass, context->width / GROUP, context->height / GROUP, 1);
}

static void unload_life(const RfGraphContext *context) {
    const Life *life = context->user;
    rfUnloadPipeline(life->pipeline);
    UnloadShader(life->shader);
}

static void present(const RfGraphContext *context) {
    rfDrawTextureUV(rfGetGraphTexture(context->graph, "cells"), (Rectangle){0, 0, 1, 1}, rfGetDrawingArea(), WHITE);
}

int main(void) {
    SetConfigFlags(FLAG_VSYNC_HINT);
    InitWindow(COLUMNS * CELL, ROWS * CELL, "Refract: a compute pass");
    if (!IsWindowReady()) return 1;

    Life life = {.seeds = {0, 0, COLUMNS + ROWS}};
    RfGraph graph = rfLoadGraph(NULL);
    rfAddGraphResource(graph, &(RfResourceDesc){.name = "cells", .width = COLUMNS, .height = ROWS, .nearest = true});
    rfAddGraphResource(graph, &(RfResourceDesc){.name = "old_cells", .lastFrameOf = "cells"});
    rfAddGraphPass(graph, &(RfGraphPassDesc){.name = "Life",
                                             .reads = {"old_cells"},
                                             .writes = {"cells"},
                                             .compute = true,
                                             .overwrites = true,
                                             .user = &life,
                                             .setup = load_life,
                                             .execute = step_life,
                                             .cleanup = unload_life});
    rfAddGraphPass(graph, &(RfGraphPassDesc){
                              .name = "Present", .reads = {"cells"}, .writes = {RF_GRAPH_SCREEN}, .execute = present});

    while (!WindowShouldClose()) {
        BeginDrawing();
        rfRunGraph(graph, GetFrameTime());
        DrawRectangle(0, GetScreenHeight() - 40, 240, 40, Fade(BLACK, 0.8f));
        DrawText("Drag to scatter cells", 10, GetScreenHeight() - 30, 20, GOLD);
        EndDrawing();

        Vector2 mouse = GetMousePosition();
        life.seeds = (Vector3){mouse.x / CELL, mouse.y / CELL, IsMouseButtonDown(MOUSE_BUTTON_LEFT) ? 8 : 0};
    }

    rfUnloadGraph(graph);
    CloseWindow();
    return 0;
}
