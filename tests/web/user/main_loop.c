// A program as raylib's users write them for the web: it loads an asset, and lets the browser call its frames.
#include <emscripten.h>
#include <stdio.h>

#include "raylib.h"
#include "rlgl.h"

static Texture2D picture;

static void draw_frame(void) {
    static int frames;
    BeginDrawing();
    ClearBackground(BLACK);
    DrawTextureEx(picture, (Vector2){0, 0}, 0, 16, WHITE);
    if (GetKeyPressed() == KEY_R) {
        rlDrawRenderBatchActive();
        Image screen = LoadImageFromScreen();
        printf("read %08x\n", ColorToInt(GetImageColor(screen, 20, 0)));
        UnloadImage(screen);
    }
    EndDrawing();
    printf("frame %d\n", ++frames);
}

int main(void) {
    InitWindow(48, 16, "Main loop");
    picture = LoadTexture("resources/two colours é.png");
    SetTargetFPS(20);
    emscripten_set_main_loop(draw_frame, 0, 1);
    return 0;
}
