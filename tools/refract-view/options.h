// The command line.
#pragma once

#include "refract.h"

typedef struct Options {
    const char *model, *sky, *output, *graph;  // file names, or NULL
    int width, height;
    Vector2 orbit;  // degrees to the right of +Z, and above the horizon
    float zoom, exposure, time;
    int animation;
    RfToneMap tone_map;
    unsigned debug;
} Options;

enum { EXIT_USAGE = 2, KEEP_GOING = -1, TONE_MAP_COUNT = RF_TONE_MAP_NONE + 1, DEBUG_VIEW_COUNT = 5 };

extern const char *const TONE_MAP_NAMES[TONE_MAP_COUNT];

// KEEP_GOING, or else the exit status, once the help or the fault has been printed.
int options_parse(Options *options, int argc, char **argv);
