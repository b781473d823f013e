// Draws an animated scene once a frame into a texture, then stamps that texture six times, each in its own tint.
#include <math.h>

#include "refract.h"

enum { SIDE = 256, SQUARES = 4, COLUMNS = 3, ROWS = 2, GAP = 16, FOOTER = 28 };

static void draw_scene(float time) {
    Vector2 center = {SIDE / 2.0f, SIDE / 2.0f};
    for (int i = 0; i < SQUARES; i++) {
        float size = 170 - 36 * (float)i, turn = time * (30 + 18 * (float)i) * (i % 2 ? -1.0f : 1.0f);
        Color color = Fade(ColorFromHSV(fmodf(time * 40 + 80 * (float)i, 360), 0.65f, 1), 0.6f);
        DrawRectanglePro((Rectangle){center.x, center.y, size, size}, (Vector2){size / 2, size / 2}, turn, color);
    }
    DrawCircleV(center, 16 + 6 * sinf(time * 4), RAYWHITE);
    DrawText("256 x 256", 10, 10, 20, RAYWHITE);
}

static void stamp_grid(Texture2D texture) {
    const Color tints[COLUMNS * ROWS] = {WHITE, SKYBLUE, GOLD, PINK, GREEN, ORANGE};
    float width = (float)GetScreenWidth(), height = (float)(GetScreenHeight() - FOOTER);
    float step = fmaxf(fminf((width - GAP) / COLUMNS, (height - GAP) / ROWS), GAP);
    Vector2 corner = {(width - COLUMNS * step + GAP) / 2, (height - ROWS * step + GAP) / 2};
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            Rectangle cell = {corner.x + (float)column * step, corner.y + (float)row * step, step - GAP, step - GAP};
            rfDrawTextureUV(texture, (Rectangle){0, 0, 1, 1}, cell, tints[row * COLUMNS + column]);
        }
    }
}

int main(void) {
    SetConfigFlags(FLAG_WINDOW_RESIZABLE | FLAG_WINDOW_HIGHDPI | FLAG_VSYNC_HINT);
    InitWindow(832, 588, "Refract: render to texture");
    if (!IsWindowReady()) return 1;
    RenderTexture2D scene = rfLoadTarget(&(RfTargetDesc){.width = SIDE, .height = SIDE, .samples = 4});

    while (!WindowShouldClose()) {
        BeginDrawing();
        ClearBackground((Color){16, 18, 26, 255});

        rfBeginTarget(scene, &(Color){38, 42, 66, 255});
        draw_scene((float)GetTime());
        rfEndTarget();

        stamp_grid(scene.texture);
        DrawText("One texture, drawn once and stamped six times", GAP, GetScreenHeight() - FOOTER, 20, GRAY);
        EndDrawing();
    }

    rfUnloadTarget(scene);
    CloseWindow();
    return 0;
}
