// Measures how long a render graph takes to compile, and how much memory its sharing saves.
//
//     REFRACT_HEADLESS=1 bench_graph
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "refract.h"

enum { ROUNDS = 21, EFFECTS = 10, READS = 3, REACH = 8 };

static int compare_times(const void *a, const void *b) {
    double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

static double median(double times[ROUNDS]) {
    qsort(times, ROUNDS, sizeof *times, compare_times);
    return times[ROUNDS / 2];
}

// Each pass writes a texture of its own, and reads the one before it and two more of the last few. They are declared
// last first, so that every read has to wait for its writer.
static RfGraph declare_web(int count) {
    RfGraph graph = rfLoadGraph(NULL);
    SetRandomSeed(1);
    for (int i = count - 1; i >= 0; i--) {
        char own[24], reads[READS][24];
        snprintf(own, sizeof own, "step %d", i);
        RfGraphPassDesc pass = {.name = own, .writes = {own}, .sideEffects = i == count - 1};
        for (int read = 0; read < READS && i > 0; read++) {
            snprintf(reads[read], sizeof reads[read], "step %d",
                     i - (read ? GetRandomValue(1, i < REACH ? i : REACH) : 1));
            pass.reads[read] = reads[read];
        }
        rfAddGraphResource(graph, &(RfResourceDesc){.name = own, .width = 64, .height = 64});
        rfAddGraphPass(graph, &pass);
    }
    return graph;
}

// In milliseconds of this thread's processor time.
static double time_compile(RfGraph graph) {
    struct timespec start, end;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &start);
    rfCompileGraph(graph);
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &end);
    return (double)(end.tv_sec - start.tv_sec) * 1e3 + (double)(end.tv_nsec - start.tv_nsec) / 1e6;
}

static void measure_compile(int count) {
    double first[ROUNDS], again[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        RfGraph graph = declare_web(count);
        first[round] = time_compile(graph);
        rfSetGraphPassEnabled(graph, "step 0", false);
        again[round] = time_compile(graph);
        rfUnloadGraph(graph);
        BeginDrawing();
        EndDrawing();
    }
    printf("%6d passes: first compile %.3f ms, after an edit %.3f ms (medians of %d)\n", count, median(first),
           median(again), ROUNDS);
}

static void measure_post_chain(void) {
    RfGraph graph = rfLoadGraph(NULL);
    for (int i = 0; i <= EFFECTS; i++) {
        const char *own = TextFormat("effect %d", i), *input = i ? TextFormat("effect %d", i - 1) : NULL;
        rfAddGraphResource(graph, &(RfResourceDesc){.name = own, .formats = {RF_FORMAT_RGBA16F}});
        rfAddGraphPass(graph, &(RfGraphPassDesc){.name = own, .reads = {input}, .writes = {own}, .overwrites = true});
    }
    rfAddGraphPass(graph, &(RfGraphPassDesc){.name = "present",
                                             .reads = {TextFormat("effect %d", EFFECTS)},
                                             .writes = {RF_GRAPH_SCREEN}});
    BeginDrawing();
    rfRunGraph(graph, 0);
    EndDrawing();
    RfGraphStats stats = rfGetGraphStats(graph);
    double shared = (double)stats.memory / (1 << 20), unshared = (double)stats.memoryUnshared / (1 << 20);
    printf("%d effects at %d x %d in RGBA16F: %.1f MiB, against %.1f MiB unshared (%.0f%%)\n", EFFECTS,
           GetScreenWidth(), GetScreenHeight(), shared, unshared, 100 * shared / unshared);
    rfUnloadGraph(graph);
}

int main(void) {
    SetTraceLogLevel(LOG_WARNING);
    InitWindow(1920, 1080, "Refract: render graph benchmark");
    if (!IsWindowReady()) return 1;
    for (int count = 100; count <= 10000; count *= 10) measure_compile(count);
    measure_post_chain();
    CloseWindow();
    return rfGetError() != RF_OK;
}
