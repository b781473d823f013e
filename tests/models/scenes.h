// One small 3D scene for each way of drawing, and a measure of what it leaves on a black screen.
#pragma once

#include "raylib.h"

// Sums over the pixels that are not black.
typedef struct Ink {
    int pixels;
    float x, y;        // their mean position
    float red, green;  // their mean colour
} Ink;

// Clears the screen and draws the scene of that name. False if there is none.
bool scene_draw(const char *name);
Ink scene_measure(Image picture);
