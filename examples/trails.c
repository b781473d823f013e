// A target that is never cleared: each frame dims what is there and draws on top, so moving things leave trails.
#include <math.h>

#include "refract.h"

enum { WIDTH = 800, HEIGHT = 450, COMETS = 9 };

static const Color NIGHT = {10, 12, 24, 255};

static Vector2 comet_at(int comet, float time) {
    float angle = 2 * time + (float)comet * 2 * PI / COMETS, reach = 0.65f + 0.35f * sinf(2.5f * angle + time);
    return (Vector2){WIDTH / 2.0f + 350 * reach * cosf(angle), HEIGHT / 2.0f + 190 * reach * sinf(angle)};
}

int main(void) {
    SetConfigFlags(FLAG_WINDOW_RESIZABLE | FLAG_WINDOW_HIGHDPI | FLAG_VSYNC_HINT);
    InitWindow(WIDTH, HEIGHT, "Refract: trails");
    if (!IsWindowReady()) return 1;
    rfSetScaleMode(&(RfScaleDesc){RF_SCALE_FIT, WIDTH, HEIGHT, NIGHT});
    // Eight bits would round a slow fade to no change, and leave ghosts for ever.
    RenderTexture2D trails = rfLoadTarget(&(RfTargetDesc){.formats = {RF_FORMAT_RGBA16F}, .samples = 4});

    for (float time = 0; !WindowShouldClose();) {
        float step = fminf(GetFrameTime(), 0.05f);
        BeginDrawing();

        rfBeginTarget(trails, NULL);
        DrawRectangleRec(rfGetDrawingArea(), Fade(NIGHT, 1 - expf(-3 * step)));
        for (int i = 0; i < COMETS; i++) {
            Color color = ColorFromHSV(fmodf(30 * time + (float)i * 360 / COMETS, 360), 0.7f, 1);
            DrawLineEx(comet_at(i, time), comet_at(i, time + step), 8, color);
            DrawCircleV(comet_at(i, time + step), 4, color);
        }
        rfEndTarget();

        ClearBackground(NIGHT);
        rfDrawTextureUV(trails.texture, (Rectangle){0, 0, 1, 1}, rfGetDrawingArea(), WHITE);
        EndDrawing();
        time += step;
    }

    rfUnloadTarget(trails);
    CloseWindow();
    return 0;
}
