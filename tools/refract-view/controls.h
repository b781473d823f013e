// The mouse, the keys and dropped files, and the text that tells of them.
#pragma once

#include "stage.h"

typedef struct Controls {
    unsigned debug;
    bool is_paused, shows_keys, shows_timings;
    char notice[512];  // why the last dropped file was refused
} Controls;

// `last_warning` is where the log keeps its latest warning.
void controls_update(Controls *controls, Stage *stage, const char *last_warning);
void controls_draw(const Controls *controls, const Stage *stage);
