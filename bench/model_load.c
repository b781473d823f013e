// Measures the processor time of LoadModel and LoadModelAnimations.
// It uses only raylib's API, so it also builds against raylib.
//
//     bench_model_load FILE...          the best of several loads of each file
//     bench_model_load --grid N FILE    writes a grid of N triangles as FILE, an .obj or a .glb
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

#include "raylib.h"

enum { COLUMNS = 1000, LEAST_LOADS = 3, MOST_LOADS = 50 };

static const double ENOUGH_MILLISECONDS = 300;

static double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static Vector3 grid_point(uint32_t vertex) {
    uint32_t row = vertex / (COLUMNS + 1), column = vertex % (COLUMNS + 1);
    return (Vector3){(float)column / 8, sinf((float)vertex), (float)row / 8};
}

static uint32_t grid_corner(uint32_t corner) {
    static const uint32_t OFFSETS[] = {0, COLUMNS + 1, 1, 1, COLUMNS + 1, COLUMNS + 2};
    uint32_t cell = corner / 6;
    return cell + cell / COLUMNS + OFFSETS[corner % 6];
}

static void write_obj(FILE *file, uint32_t vertices, uint32_t corners) {
    for (uint32_t i = 0; i < vertices; i++) {
        Vector3 point = grid_point(i);
        fprintf(file, "v %f %f %f\n", point.x, point.y, point.z);
    }
    for (uint32_t i = 0; i < corners; i += 3)
        fprintf(file, "f %u %u %u\n", grid_corner(i) + 1, grid_corner(i + 1) + 1, grid_corner(i + 2) + 1);
}

static void write_glb(FILE *file, uint32_t vertices, uint32_t corners) {
    uint32_t vertex_bytes = 12 * vertices, size = vertex_bytes + 4 * corners;
    char json[1024];
    memset(json, ' ', sizeof json);
    int length = snprintf(json, sizeof json,
                          "{\"asset\":{\"version\":\"2.0\"},\"nodes\":[{\"mesh\":0}],"
                          "\"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":0},\"indices\":1}]}],"
                          "\"buffers\":[{\"byteLength\":%u}],\"bufferViews\":[{\"buffer\":0,\"byteLength\":%u},"
                          "{\"buffer\":0,\"byteOffset\":%u,\"byteLength\":%u}],"
                          "\"accessors\":[{\"bufferView\":0,\"componentType\":5126,\"type\":\"VEC3\",\"count\":%u},"
                          "{\"bufferView\":1,\"componentType\":5125,\"type\":\"SCALAR\",\"count\":%u}]}",
                          size, vertex_bytes, vertex_bytes, 4 * corners, vertices, corners);
    json[length] = ' ';
    fwrite((uint32_t[]){0x46546C67, 2, 28 + (uint32_t)sizeof json + size, sizeof json, 0x4E4F534A}, 4, 5, file);
    fwrite(json, 1, sizeof json, file);
    fwrite((uint32_t[]){size, 0x004E4942}, 4, 2, file);
    for (uint32_t i = 0; i < vertices; i++) fwrite((Vector3[]){grid_point(i)}, sizeof(Vector3), 1, file);
    for (uint32_t i = 0; i < corners; i++) fwrite(&(uint32_t){grid_corner(i)}, 4, 1, file);
}

static bool write_grid(const char *path, uint32_t triangles) {
    uint32_t rows = (triangles + 2 * COLUMNS - 1) / (2 * COLUMNS);
    FILE *file = fopen(path, "wb");
    if (file) (IsFileExtension(path, ".obj") ? write_obj : write_glb)(file, (rows + 1) * (COLUMNS + 1), 3 * triangles);
    if (file && fclose(file) == 0) return true;
    perror(path);
    return false;
}

// UnloadModel leaves textures to the program, and the default one belongs to the library.
static void unload(Model model) {
    for (int i = 0; i < model.materialCount; i++) UnloadMaterial(model.materials[i]);
    model.materialCount = 0;
    UnloadModel(model);
    BeginDrawing();
    EndDrawing();
}

static bool measure(const char *path) {
    double model_time = INFINITY, animation_time = INFINITY, start = milliseconds();
    int triangles = 0;
    for (int i = 0; i < LEAST_LOADS || (i < MOST_LOADS && milliseconds() - start < ENOUGH_MILLISECONDS); i++) {
        int count = 0;
        double before = milliseconds();
        Model model = LoadModel(path);
        double between = milliseconds();
        ModelAnimation *animations = LoadModelAnimations(path, &count);
        animation_time = fmin(animation_time, milliseconds() - between);
        model_time = fmin(model_time, between - before);

        triangles = 0;
        for (int mesh = 0; mesh < model.meshCount; mesh++) triangles += model.meshes[mesh].triangleCount;
        UnloadModelAnimations(animations, count);
        unload(model);
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("%-24s %9d %10.2f %14.2f %9ld\n", GetFileName(path), triangles, model_time, animation_time,
           usage.ru_maxrss / 1024);
    return triangles > 0;
}

int main(int argc, char **argv) {
    if (argc == 4 && strcmp(argv[1], "--grid") == 0) return !write_grid(argv[3], (uint32_t)strtoul(argv[2], NULL, 10));
    if (argc < 2 || argv[1][0] == '-') {
        fprintf(stderr, "usage: %s FILE...\n       %s --grid TRIANGLES FILE\n", argv[0], argv[0]);
        return 2;
    }
    SetTraceLogLevel(LOG_ERROR);
    InitWindow(64, 64, "model_load");
    printf("%-24s %9s %10s %14s %9s\n", "file", "triangles", "model ms", "animations ms", "peak MiB");
    bool loaded = true;
    for (int i = 1; i < argc; i++) loaded = measure(argv[i]) && loaded;
    CloseWindow();
    return !loaded;
}
