// A raylib program that knows nothing of Refract. A square moves right at 60 pixels a second. It prints its arguments,
// and fails unless it can draw, pack rectangles, and read back a sound file that it wrote.
#include <stdio.h>

#include "raylib.h"
#include "raymath.h"

// Names that the library has inside it, which must stay free for programs.
void log_info(const char *text) { puts(text); }
int stbi_load;

// As raylib-nuklear does, take stb_rect_pack from the library. The context has room for stb's.
typedef struct PackedRect {
    int id, width, height, x, y, was_packed;
} PackedRect;
void stbrp_init_target(void *context, int width, int height, void *nodes, int node_count);
int stbrp_pack_rects(void *context, PackedRect *rects, int count);

static bool packs_side_by_side(void) {
    void *context[32], *nodes[32];
    PackedRect rects[] = {{.width = 5, .height = 4}, {.width = 3, .height = 4}};
    stbrp_init_target(context, 8, 4, nodes, 8);
    return stbrp_pack_rects(context, rects, 2) && rects[0].x == 0 && rects[1].x == 5;
}

static bool sound_survives_a_file(void) {
    Wave wave = {4, 8000, 16, 1, (short[]){0, 1000, 0, -1000}};
    Wave back = ExportWave(wave, "beep.wav") ? LoadWave("beep.wav") : (Wave){0};
    bool is_same = back.frameCount == 4 && ((short *)back.data)[3] == -1000;
    UnloadWave(back);
    return is_same;
}

int main(int count, char **arguments) {
    for (int i = 1; i < count; i++) log_info(arguments[i]);
    SetTraceLogLevel(LOG_WARNING);
    bool can_play = sound_survives_a_file();
    ChangeDirectory("..");
    InitWindow(64, 16, "game");
    while (!WindowShouldClose()) {
        BeginDrawing();
        ClearBackground(BLUE);
        DrawRectangle((int)roundf(Clamp((float)GetTime() * 60, 0, 60)), 0, 4, 4, RED);
        EndDrawing();
    }
    Image screen = LoadImageFromScreen();
    bool can_draw = screen.data && ColorIsEqual(GetImageColor(screen, 8, 8), BLUE);
    UnloadImage(screen);
    CloseWindow();
    return can_play && can_draw && packs_side_by_side() ? 0 : 1;
}
