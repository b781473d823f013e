// Where drawing goes, and how the program's logical units map to its pixels. The screen has a scale; in a target,
// one unit is one pixel.
#pragma once

#include <stdbool.h>

#include "raylib.h"

typedef struct ViewSize {
    int width, height;
} ViewSize;

typedef struct ViewScreen {
    ViewSize logical, pixels;
    Vector2 scale;  // pixels per logical unit
} ViewScreen;

// Forgets the screen and any target.
void view_reset(void);
// Describes the screen. It changes no drawing state: follow it with view_use_screen.
void view_set_screen(ViewScreen screen);
ViewScreen view_screen(void);

// Each binds the framebuffer and sets the viewport, the pixel projection and the plain modelview. Neither flushes.
void view_use_screen(void);
void view_use_target(unsigned framebuffer, ViewSize size);

bool view_in_target(void);
// In pixels, of the target or else the screen.
ViewSize view_size(void);
// Whether the projection is still the one that view_use_screen or view_use_target set.
bool view_has_pixel_projection(void);

// Replaces the current matrix with the screen's logical-to-pixel scale.
void view_load_screen_scale(void);
// Sets the scissor from a rectangle in logical units, measured from the top left.
void view_set_scissor(int x, int y, int width, int height);

// Between the window's pixels and the program's units, for the mouse and fingers.
Vector2 view_point_to_logical(Vector2 pixel);
Vector2 view_step_to_logical(Vector2 pixels);
Vector2 view_point_to_pixels(Vector2 logical);
