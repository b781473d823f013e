// Measures what reading 1280x720 back every frame adds to the frame: asynchronously, and by raylib's waiting call.
//
//     REFRACT_HEADLESS=1 bench_readback [FRAMES]
//
// Frames run as fast as they can, so no idle time hides the cost. The ways take turns, block by block.
#include "harness.h"
#include "refract.h"

enum { BLOCKS = 9, SLOTS = 8 };

typedef enum Way { NO_READBACK, ASYNC_TARGET, ASYNC_SCREEN, WAITING, WAYS } Way;

static const char *const WAY_NAMES[WAYS] = {"none", "async target", "async screen", "LoadImageFromTexture"};

static RenderTexture2D target;
static Color slots[SLOTS][WIDTH * HEIGHT];
static int started, arrived, wrong, most_under_way;

// Each frame writes its number into its first pixel, and only a readback with the right one counts.
static void check_arrival(RfReadbackStatus status, void *pixels, void *user) {
    (void)user;
    wrong += status != RF_READBACK_DONE || ((Color *)pixels)->r != (unsigned char)arrived;
    arrived++;
}

static void run_frame(Way way, int squares) {
    BeginDrawing();
    RF_WITH_TARGET(target, &DARKBLUE) {
        for (int i = 0; i < squares; i++)
            DrawRectangleV((Vector2){scatter(i, 0) * WIDTH, scatter(i, 1) * HEIGHT}, (Vector2){4, 4}, GOLD);
        DrawPixel(0, 0, (Color){(unsigned char)started, 0, 0, 255});
    }
    DrawTexture(target.texture, 0, 0, WHITE);
    if (way == WAITING) UnloadImage(LoadImageFromTexture(target.texture));
    if (way == ASYNC_TARGET || way == ASYNC_SCREEN)
        rfStartReadback(&(RfReadbackDesc){.texture = (way == ASYNC_SCREEN ? rfGetScreenTarget() : target).texture,
                                          .destination = slots[started++ % SLOTS],
                                          .size = sizeof *slots,
                                          .callback = check_arrival});
    if (started - arrived > most_under_way) most_under_way = started - arrived;
    EndDrawing();
}

// Milliseconds a frame, until the GPU has finished and every picture has arrived.
static double time_block(Way way, int squares, int frames) {
    Color pixel;
    double start = now();
    for (int i = 0; i < frames; i++) run_frame(way, squares);
    rfWaitReadback(rfStartReadback(&(RfReadbackDesc){
        .texture = target.texture, .width = 1, .height = 1, .destination = &pixel, .size = sizeof pixel}));
    return 1e3 * (now() - start) / frames;
}

static void compare_ways(int squares, int frames) {
    double times[WAYS][BLOCKS];
    for (Way way = 0; way < WAYS; way++) time_block(way, squares, SLOTS);
    for (int block = 0; block < BLOCKS; block++)
        for (Way way = 0; way < WAYS; way++) times[way][block] = time_block(way, squares, frames);
    double plain = percentile(times[NO_READBACK], BLOCKS, 0.5);
    for (Way way = 0; way < WAYS; way++) {
        double median = percentile(times[way], BLOCKS, 0.5);
        printf("%8d  %-22s %9.3f %9.3f\n", squares, WAY_NAMES[way], median, median - plain);
    }
}

int main(int argc, char **argv) {
    int frames = argc > 1 ? TextToInteger(argv[1]) : 100;
    if (frames < 1) {
        fprintf(stderr, "usage: %s [FRAMES], the frames in each of %d blocks\n", argv[0], BLOCKS);
        return 2;
    }
    SetTraceLogLevel(LOG_WARNING);
    InitWindow(WIDTH, HEIGHT, "Refract: readback benchmark");
    if (!IsWindowReady()) return 1;
    target = rfLoadTarget(&(RfTargetDesc){.width = WIDTH, .height = HEIGHT});
    printf("%8s  %-22s %9s %9s\n", "squares", "readback", "ms/frame", "ms added");
    compare_ways(1000, frames);
    compare_ways(100000, frames);
    printf("%d of %d pictures arrived, %d of them wrong; at most %d were under way\n", arrived, started, wrong,
           most_under_way);
    CloseWindow();
    return arrived != started || wrong || rfGetError() != RF_OK;
}
