// The scene around the subject: a sky, a sun, a ground that only catches shadows, and a camera in orbit.
#pragma once

#include "options.h"
#include "subject.h"

typedef struct Stage {
    RfScene scene;
    RfGraph graph;
    RfEntity world, figure, ground;
    RfEntity backdrop;  // a plain sky, drawn over the one that gives the light
    Model floor;
    Texture2D panorama;
    Subject subject;

    Vector3 focus;
    Vector2 orbit;   // degrees, as in Options
    float distance;  // from the focus, in radii of the subject
    float sun_yaw;   // degrees, like the orbit's
} Stage;

// False, with the cause logged, on failure. Close the stage either way.
bool stage_open(Stage *stage, const Options *options);
void stage_close(Stage *stage);

// Each keeps what was there if the file is bad, and gives false with the cause logged.
bool stage_show_model(Stage *stage, const char *path, int animation);
bool stage_show_sky(Stage *stage, const char *path);

// Moves the camera to where the subject just fits the window.
void stage_frame(Stage *stage);
void stage_draw(Stage *stage, float seconds);
