// Describes each sound file that is dropped on it and plays it: as a sound or, if its first argument says so, as
// music. A second argument names a file to convert it to first.
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "raylib.h"

static void describe(const char *path) {
    Wave wave = LoadWave(path);
    float *samples = IsWaveValid(wave) ? LoadWaveSamples(wave) : NULL, peak = 0;
    for (unsigned i = 0; samples && i < wave.frameCount * wave.channels; i++) peak = fmaxf(peak, fabsf(samples[i]));
    printf("wave %u %u %u %f\n", wave.sampleRate, wave.channels, wave.frameCount, peak);
    UnloadWaveSamples(samples);
    UnloadWave(wave);
}

static const char *convert(const char *from, const char *to) {
    Wave wave = LoadWave(from);
    ExportWave(wave, to);
    UnloadWave(wave);
    return to;
}

int main(int count, char **arguments) {
    InitWindow(64, 64, "Player");
    InitAudioDevice();
    SetTargetFPS(30);
    printf("ready\n");
    Music music = {0};
    while (!WindowShouldClose()) {
        if (IsFileDropped()) {
            FilePathList files = LoadDroppedFiles();
            const char *path = count > 2 ? convert(files.paths[0], arguments[2]) : files.paths[0];
            describe(path);
            if (count > 1 && strcmp(arguments[1], "music") == 0) PlayMusicStream(music = LoadMusicStream(path));
            else PlaySound(LoadSound(path));
            UnloadDroppedFiles(files);
        }
        if (IsMusicValid(music)) UpdateMusicStream(music);
        BeginDrawing();
        EndDrawing();
    }
    CloseAudioDevice();
    CloseWindow();
    return 0;
}
