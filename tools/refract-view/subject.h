// The model on show, with its animations.
#pragma once

#include "refract.h"

typedef struct Subject {
    Model model;
    ModelAnimation *animations;
    int animation_count;
    int animation;  // counted from 1; 0 is the bind pose
    float time;
    char name[128];
    // These stand it on the origin with a radius of 1. The box is where that puts it.
    Transform placement;
    BoundingBox box;
} Subject;

// With no path it is a knot. `animation` is cut to those that there are. False, with the cause logged, on failure.
bool subject_load(Subject *subject, const char *path, int animation);
void subject_unload(Subject *subject);
void subject_advance(Subject *subject, float seconds);
