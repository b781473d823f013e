// Turns the page's events into the platform's.
#include <string.h>

#include "base/macros.h"
#include "base/memory.h"
#include "platform/web/backend.h"
#include "platform/web/host.h"

static const struct {
    const char *name;
    PlatformEventKind kind;
} KINDS[] = {
    {"key", EVENT_KEY},
    {"key-repeat", EVENT_KEY_REPEAT},
    {"character", EVENT_CHARACTER},
    {"mouse-button", EVENT_MOUSE_BUTTON},
    {"mouse-at", EVENT_MOUSE_AT},
    {"mouse-by", EVENT_MOUSE_BY},
    {"mouse-wheel", EVENT_MOUSE_WHEEL},
    {"mouse-inside", EVENT_MOUSE_INSIDE},
    {"finger", EVENT_FINGER},
    {"finger-at", EVENT_FINGER_AT},
    {"gamepad", EVENT_GAMEPAD},
    {"gamepad-button", EVENT_GAMEPAD_BUTTON},
    {"gamepad-axis", EVENT_GAMEPAD_AXIS},
    {"unfocused", EVENT_WINDOW_FLAG},
    {"full-screen", EVENT_WINDOW_FLAG},
    {"drop-begin", EVENT_DROP_BEGIN},
    {"drop-file", EVENT_DROP_FILE},
};

// In the order of the Gamepad specification's standard mapping. Its triggers arrive as axes.
static const unsigned char GAMEPAD_BUTTONS[] = {
    GAMEPAD_BUTTON_RIGHT_FACE_DOWN, GAMEPAD_BUTTON_RIGHT_FACE_RIGHT, GAMEPAD_BUTTON_RIGHT_FACE_LEFT,
    GAMEPAD_BUTTON_RIGHT_FACE_UP,   GAMEPAD_BUTTON_LEFT_TRIGGER_1,   GAMEPAD_BUTTON_RIGHT_TRIGGER_1,
    GAMEPAD_BUTTON_UNKNOWN,         GAMEPAD_BUTTON_UNKNOWN,          GAMEPAD_BUTTON_MIDDLE_LEFT,
    GAMEPAD_BUTTON_MIDDLE_RIGHT,    GAMEPAD_BUTTON_LEFT_THUMB,       GAMEPAD_BUTTON_RIGHT_THUMB,
    GAMEPAD_BUTTON_LEFT_FACE_UP,    GAMEPAD_BUTTON_LEFT_FACE_DOWN,   GAMEPAD_BUTTON_LEFT_FACE_LEFT,
    GAMEPAD_BUTTON_LEFT_FACE_RIGHT, GAMEPAD_BUTTON_MIDDLE,
};

// Gives the event raylib's code; false if it has none.
static bool translate(PlatformEvent *event, const char *name, unsigned covering) {
    switch (event->kind) {
    case EVENT_KEY:
    case EVENT_KEY_REPEAT: event->code = web_key_at(event->text); break;
    case EVENT_GAMEPAD_BUTTON:
        event->code = (size_t)event->code < COUNT_OF(GAMEPAD_BUTTONS) ? GAMEPAD_BUTTONS[event->code] : 0;
        break;
    case EVENT_WINDOW_FLAG: event->code = strcmp(name, "unfocused") == 0 ? FLAG_WINDOW_UNFOCUSED : (int)covering; break;
    default: return true;
    }
    return event->code != 0;
}

void web_deliver_events(PlatformListener listener, unsigned covering) {
    char name[HOST_EVENT_NAME_SIZE], *text;
    for (double numbers[5]; host_next_event(name, numbers, &text); mem_free(text)) {
        PlatformEvent event = {.code = (int)numbers[0],
                               .device = (uint32_t)numbers[1],
                               .on = numbers[2] != 0,
                               .value = (float)numbers[2],
                               .point = {(float)numbers[3], (float)numbers[4]},
                               .text = text ? text : ""};
        for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
            if (strcmp(name, KINDS[i].name) != 0) continue;
            event.kind = KINDS[i].kind;
            if (translate(&event, name, covering)) listener(event);
        }
    }
}
