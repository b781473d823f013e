// The model on show, with its animations.
#pragma once

#include "refract.h"

enum { OUTLINE_POINTS = 27 };

typedef struct Subject {
    Model model;
    ModelAnimation *animations;
    int animation_count;
    int animation;  // counted from 1; 0 is the bind pose
    float time;
    char name[128];
    Transform placement;  // stands it on the origin, with a radius of 1
    // As placed: its middle, and its farthest points towards the faces, edges and corners of a cube.
    Vector3 center, outline[OUTLINE_POINTS];
} Subject;

// With no path it is a knot. `animation` is cut to those that there are. False, with the cause logged, on failure.
bool subject_load(Subject *subject, const char *path, int animation);
void subject_unload(Subject *subject);
void subject_advance(Subject *subject, float seconds);
