// What a back end tells the library. Keys, buttons, axes and flags carry raylib's codes.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "raylib.h"

enum { PLATFORM_GAMEPADS = 4 };

typedef enum PlatformEventKind {
    EVENT_KEY,             // code, on; a lock key stays on while its light does
    EVENT_KEY_REPEAT,      // code
    EVENT_CHARACTER,       // code: a code point
    EVENT_MOUSE_BUTTON,    // code, on
    EVENT_MOUSE_AT,        // point
    EVENT_MOUSE_BY,        // point: how far a captured mouse moved
    EVENT_MOUSE_WHEEL,     // point: notches, positive to the left and away from the user
    EVENT_MOUSE_INSIDE,    // on
    EVENT_FINGER,          // device: any number that tells fingers apart; on, point
    EVENT_FINGER_AT,       // device, point
    EVENT_GAMEPAD,         // device: a slot below PLATFORM_GAMEPADS; on: connected; text: its name
    EVENT_GAMEPAD_BUTTON,  // device, code, on
    EVENT_GAMEPAD_AXIS,    // device, code, value: -1 to 1, with a trigger resting at -1
    EVENT_WINDOW_FLAG,     // code: FLAG_WINDOW_MINIMIZED, _MAXIMIZED or _UNFOCUSED; on
    EVENT_CLOSE,
    EVENT_DROP_BEGIN,  // the files that follow belong together
    EVENT_DROP_FILE,   // text
} PlatformEventKind;

typedef struct PlatformEvent {
    PlatformEventKind kind;
    int code;
    uint64_t device;
    bool on;
    float value;
    Vector2 point;     // a back end gives device pixels, from the window's top left
    const char *text;  // lasts for the call only
} PlatformEvent;

typedef void (*PlatformListener)(PlatformEvent event);
