// Records every frame into memory without waiting for the GPU. The right side replays the recording from half a second
// back, and S saves what is held as PNG files.
#include <math.h>

#include "refract.h"

enum { SIDE = 360, HELD = 64, DELAY = 30, GAP = 20 };

static Color frames[HELD][SIDE * SIDE];
static int started, arrived;

// Readbacks finish in order, so counting them says which frames are whole.
static void count_arrival(RfReadbackStatus status, void *pixels, void *user) {
    (void)status, (void)pixels, (void)user;
    arrived++;
}

static void record(Texture2D texture) {
    RfReadbackDesc desc = {
        .texture = texture, .destination = frames[started % HELD], .size = sizeof *frames, .callback = count_arrival};
    if (rfStartReadback(&desc).id) started++;
}

static void save(void) {
    for (int frame = started > HELD ? started - HELD : 0; frame < arrived; frame++)
        ExportImage((Image){frames[frame % HELD], SIDE, SIDE, 1, PIXELFORMAT_UNCOMPRESSED_R8G8B8A8},
                    TextFormat("frame%05d.png", frame));
}

static void draw_pendulums(float time) {
    Vector2 pivot = {SIDE / 2.0f, 24};
    for (int i = 13; i >= 0; i--) {
        float length = 90 + 16 * (float)i, angle = 0.5f * cosf(time * (5.4f - 0.22f * (float)i));
        Vector2 bob = {pivot.x + length * sinf(angle), pivot.y + length * cosf(angle)};
        DrawLineEx(pivot, bob, 1, Fade(RAYWHITE, 0.3f));
        DrawCircleV(bob, 9, ColorFromHSV(22 * (float)i, 0.65f, 1));
    }
}

int main(void) {
    SetConfigFlags(FLAG_VSYNC_HINT);
    InitWindow(2 * SIDE + 3 * GAP, SIDE + 3 * GAP + 10, "Refract: recording frames");
    if (!IsWindowReady()) return 1;
    RenderTexture2D live = rfLoadTarget(&(RfTargetDesc){.width = SIDE, .height = SIDE, .samples = 4});
    Texture2D replay = LoadTextureFromImage((Image){frames[0], SIDE, SIDE, 1, PIXELFORMAT_UNCOMPRESSED_R8G8B8A8});

    while (!WindowShouldClose()) {
        if (IsKeyPressed(KEY_S)) save();
        if (arrived >= DELAY) UpdateTexture(replay, frames[(arrived - DELAY) % HELD]);

        BeginDrawing();
        RF_WITH_TARGET(live, &(Color){38, 42, 66, 255}) draw_pendulums((float)GetTime());
        record(live.texture);

        ClearBackground((Color){16, 18, 26, 255});
        DrawTexture(live.texture, GAP, GAP, WHITE);
        DrawTexture(replay, SIDE + 2 * GAP, GAP, WHITE);
        DrawText(TextFormat("Live: %d frames recorded", arrived), GAP, SIDE + 36, 20, GRAY);
        DrawText("Replay from memory; S saves it", SIDE + 2 * GAP, SIDE + 36, 20, GRAY);
        EndDrawing();
    }

    UnloadTexture(replay);
    rfUnloadTarget(live);
    CloseWindow();
    return 0;
}
