// How a program behaves over time, on any libraylib.so.600. Usage: bench_versus_habits MEASURE, one of:
//   launch   milliseconds from main to the first finished frame
//   small    processor and wall milliseconds a frame of the six-panel demo, uncapped
//   capped   the share of a core that the same takes at 60 frames a second
//   jitter   the median and 99th-percentile frame of 50,000 sprites
//   memory   resident megabytes over 100,000 frames, and around one frame of four million sprites
#include <string.h>
#include <unistd.h>

#include "harness.h"

static RenderTexture2D panel, canvas;
static Texture2D dot;

static double resident_megabytes(void) {
    char line[128] = "";
    FILE *file = fopen("/proc/self/statm", "r");
    const char *pages = file && fgets(line, sizeof line, file) ? strchr(line, ' ') : NULL;
    if (file) fclose(file);
    return pages ? strtod(pages, NULL) * (double)sysconf(_SC_PAGESIZE) / 1e6 : NAN;
}

static void draw_panels(int frames) {
    for (int frame = 0; frame < frames; frame++) {
        float t = (float)frame / 60;
        BeginDrawing();
        BeginTextureMode(panel);
        ClearBackground(DARKBLUE);
        for (int i = 0; i < 4; i++) {
            float side = 180 - 40 * (float)i;
            DrawRectanglePro((Rectangle){128, 128, side, side}, (Vector2){side / 2, side / 2}, 30 * t * (float)(i + 1),
                             Fade(ColorFromHSV(fmodf(40 * t + 60 * (float)i, 360), 0.7f, 1), 0.6f));
        }
        DrawCircle(128, 128, 20 + 6 * sinf(3 * t), WHITE);
        DrawText("render texture", 56, 226, 20, WHITE);
        EndTextureMode();
        ClearBackground(BLACK);
        for (int i = 0; i < 6; i++)
            DrawTexture(panel.texture, 8 + i % 3 * 264, 8 + i / 3 * 264, ColorFromHSV(60 * (float)i, 0.4f, 1));
        EndDrawing();
    }
}

static void draw_sprites(int count, float t) {
    for (int i = 0; i < count; i++)
        DrawTextureV(dot, (Vector2){scatter(i, 0) * WIDTH + t, scatter(i, 1) * HEIGHT}, WHITE);
}

static const Scene SPRITES = {"sprites", draw_sprites, 50000};

static void wait_for_gpu(void) { UnloadImage(LoadImageFromTexture(dot)); }

static void measure_small(int frames) {
    draw_panels(30);
    double wall = now(), processor = processor_seconds();
    draw_panels(frames);
    wall = now() - wall;
    processor = processor_seconds() - processor;
    printf("%.3f ms of processor and %.3f ms of wall time a frame, %.1f%% of a core\n", 1e3 * processor / frames,
           1e3 * wall / frames, 100 * processor / wall);
}

static void measure_jitter(void) {
    enum { FRAMES = 2000, WARM_UP = 50 };
    static double times[FRAMES];
    for (int frame = -WARM_UP; frame < FRAMES; frame++) {
        double start = now();
        draw_frame(canvas, &SPRITES, SPRITES.count, frame + WARM_UP);
        if (frame >= 0) times[frame] = 1e3 * (now() - start);
    }
    printf("median %.3f ms, 99th percentile %.3f ms\n", percentile(times, FRAMES, 0.5),
           percentile(times, FRAMES, 0.99));
}

static void measure_memory(void) {
    draw_frame(canvas, &SPRITES, 100, 0);
    draw_panels(1000);
    double early = resident_megabytes();
    draw_panels(99000);
    double late = resident_megabytes();
    draw_frame(canvas, &SPRITES, 4000000, 0);
    wait_for_gpu();
    double peak = resident_megabytes();
    draw_panels(1000);
    printf("%.1f MB at frame 1,000, %.1f at 100,000, %.1f after the huge frame, %.1f a thousand later\n", early, late,
           peak, resident_megabytes());
}

int main(int argc, char **argv) {
    double start = now();
    const char *measure = argc > 1 ? argv[1] : "";
    SetTraceLogLevel(LOG_ERROR);
    InitWindow(800, 536, "habits");
    panel = LoadRenderTexture(256, 256);
    Image image = GenImageColor(4, 4, WHITE);
    dot = LoadTextureFromImage(image);
    UnloadImage(image);
    draw_panels(1);
    wait_for_gpu();
    double launch = now() - start;
    canvas = LoadRenderTexture(WIDTH, HEIGHT);

    bool is_capped = strcmp(measure, "capped") == 0;
    if (is_capped) SetTargetFPS(60);
    if (strcmp(measure, "launch") == 0) printf("%.1f ms\n", 1e3 * launch);
    else if (strcmp(measure, "small") == 0 || is_capped) measure_small(is_capped ? 120 : 5000);
    else if (strcmp(measure, "jitter") == 0) measure_jitter();
    else if (strcmp(measure, "memory") == 0) measure_memory();
    else fputs("usage: bench_versus_habits launch|small|capped|jitter|memory\n", stderr);
    CloseWindow();
    return 0;
}
