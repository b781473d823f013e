// Draws one scene into five targets, each aimed at in another way. The five pictures are the same.
#include <math.h>

#include "refract.h"

enum { WAYS = 5, WIDTH = 168, HEIGHT = 224, GAP = 16 };

static const Color DUSK = {44, 40, 92, 255};

static void draw_sun(void) {
    Vector2 sun = {WIDTH / 2.0f, 110 + 24 * sinf((float)GetTime())};
    DrawCircleGradient(sun, 110, Fade(ORANGE, 0.9f), Fade(MAROON, 0));
    DrawCircleV(sun, 28, GOLD);
}

static void draw_hills(void) {
    DrawPoly((Vector2){126, 216}, 3, 100, -90, (Color){74, 44, 88, 255});
    DrawPoly((Vector2){44, 232}, 3, 100, -90, (Color){30, 24, 52, 255});
}

static void draw_scene(void *user) {
    (void)user;
    draw_sun();
    draw_hills();
}

static void by_mode(RenderTexture2D target) {
    rfBeginTarget(target, &DUSK);
    draw_scene(NULL);
    rfEndTarget();
}

// The pass stays open while other drawing goes elsewhere.
static void by_handle(RenderTexture2D target) {
    RfPass pass = rfOpenTarget(target, &DUSK), screen = rfGetCurrentPass();
    rfUsePass(pass);
    draw_sun();
    rfUsePass(screen);
    DrawText("Five ways to aim the same drawing calls", GAP, GAP, 20, RAYWHITE);
    rfUsePass(pass);
    draw_hills();
    rfEndPass(pass);
}

// As a block, this is RF_WITH_TARGET(target, &DUSK) { ... }.
static void by_scope(RenderTexture2D target) { rfWithTarget(target, &DUSK, draw_scene, NULL); }

static void by_pass(RenderTexture2D target) {
    RfColorAttachment color = {.texture = target.texture, .load = RF_LOAD_CLEAR, .clear = ColorNormalize(DUSK)};
    RfPass pass = rfBeginPass(&(RfPassDesc){.name = "sunset", .colors = {color}});
    draw_scene(NULL);
    rfEndPass(pass);
}

static void by_call(RenderTexture2D target) {
    RF_DRAW_TO(target, ClearBackground(DUSK));
    RF_DRAW_TO(target, draw_sun());
    RF_DRAW_TO(target, draw_hills());
}

int main(void) {
    void (*const ways[WAYS])(RenderTexture2D) = {by_mode, by_handle, by_scope, by_pass, by_call};
    const char *const names[WAYS] = {"rfBeginTarget", "rfOpenTarget", "rfWithTarget", "rfBeginPass", "RF_DRAW_TO"};
    SetConfigFlags(FLAG_VSYNC_HINT);
    InitWindow(WAYS * (WIDTH + GAP) + GAP, HEIGHT + 96, "Refract: five ways");
    if (!IsWindowReady()) return 1;
    RenderTexture2D targets[WAYS];
    for (int i = 0; i < WAYS; i++)
        targets[i] = rfLoadTarget(&(RfTargetDesc){.width = WIDTH, .height = HEIGHT, .samples = 4});

    while (!WindowShouldClose()) {
        BeginDrawing();
        ClearBackground((Color){16, 18, 26, 255});
        for (int i = 0, x = GAP; i < WAYS; i++, x += WIDTH + GAP) {
            ways[i](targets[i]);
            DrawTexture(targets[i].texture, x, 52, WHITE);
            DrawText(names[i], x, HEIGHT + 62, 20, GRAY);
        }
        EndDrawing();
    }

    for (int i = 0; i < WAYS; i++) rfUnloadTarget(targets[i]);
    CloseWindow();
    return 0;
}
