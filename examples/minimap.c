// A minimap: the same town drawn from above into a small target, which the corner of the screen shows.
#include <math.h>

#include "refract.h"

enum { MAP_SIDE = 176, BLOCKS = 6, MARGIN = 16 };

static void draw_house(int column, int row) {
    Vector3 size = {2.6f, 1.5f + (float)((column * 7 + row * row * 3 + 99) % 5), 2.6f};
    Vector3 middle = {4.0f * (float)column, size.y / 2, 4.0f * (float)row};
    Color color = ColorFromHSV(200 + 12 * (float)column + 9 * (float)row, 0.35f, 0.95f);
    DrawCubeV(middle, size, ColorBrightness(color, -0.25f));
    // Clear of the walls, with which the lines would tie in depth.
    DrawCubeWires(middle, size.x + 0.1f, size.y, size.z + 0.1f, ColorBrightness(color, -0.6f));
    DrawCube((Vector3){middle.x, size.y, middle.z}, 2.8f, 0.2f, 2.8f, color);
}

// A ring road runs through the houses.
static void draw_town(Camera3D camera, Vector3 player, float player_size) {
    BeginMode3D(camera);
    DrawPlane((Vector3){0}, (Vector2){400, 400}, (Color){62, 70, 84, 255});
    for (int row = -BLOCKS; row <= BLOCKS; row++)
        for (int column = -BLOCKS; column <= BLOCKS; column++)
            if (fabsf(hypotf((float)column, (float)row) - 3.5f) > 0.9f) draw_house(column, row);
    DrawSphere(player, player_size, GOLD);
    EndMode3D();
}

static Vector3 on_road(float angle, float height) { return (Vector3){14 * cosf(angle), height, 14 * sinf(angle)}; }

int main(void) {
    SetConfigFlags(FLAG_WINDOW_RESIZABLE | FLAG_MSAA_4X_HINT | FLAG_VSYNC_HINT);
    InitWindow(800, 450, "Refract: a minimap");
    if (!IsWindowReady()) return 1;
    RenderTexture2D map = rfLoadTarget(&(RfTargetDesc){.width = MAP_SIDE, .height = MAP_SIDE, .samples = 4});

    while (!WindowShouldClose()) {
        float angle = 0.3f * (float)GetTime();
        Vector3 player = on_road(angle, 0.5f);
        Camera3D behind = {on_road(angle - 0.8f, 9), on_road(angle, 2), {0, 1, 0}, 55, CAMERA_PERSPECTIVE};
        Camera3D above = {{player.x, 50, player.z}, player, {0, 0, -1}, 40, CAMERA_ORTHOGRAPHIC};

        BeginDrawing();
        RF_WITH_TARGET(map, &BLACK) {
            draw_town(above, player, 1.2f);
            DrawText("N", MAP_SIDE / 2 - 6, 4, 20, WHITE);
            DrawRectangleLinesEx(rfGetDrawingArea(), 2, RAYWHITE);
        }
        ClearBackground((Color){170, 205, 235, 255});
        draw_town(behind, player, 0.5f);
        DrawTexture(map.texture, GetScreenWidth() - MAP_SIDE - MARGIN, MARGIN, Fade(WHITE, 0.95f));
        EndDrawing();
    }

    rfUnloadTarget(map);
    CloseWindow();
    return 0;
}
