// raylib names a key by its position on a US keyboard, as KeyboardEvent.code does.
#include <stdio.h>
#include <string.h>

#include "base/macros.h"
#include "platform/web/backend.h"
#include "platform/web/host.h"

enum { KEY_ISO_EXTRA = 161, LONGEST_POSITION = 16 };

// A run of `count` keys is named by a pattern that takes a number or a letter, counted from `first`.
static const struct {
    const char *pattern;
    short key;
    char first, count;
} RUNS[] = {
    {"Key%c", KEY_A, 'A', 26}, {"Digit%d", KEY_ZERO, 0, 10}, {"Numpad%d", KEY_KP_0, 0, 10}, {"F%d", KEY_F1, 1, 24}};

// clang-format off
static const struct {
    const char *position;
    short key;
} KEYS[] = {
    {"Space", KEY_SPACE}, {"Quote", KEY_APOSTROPHE}, {"Comma", KEY_COMMA}, {"Minus", KEY_MINUS}, {"Period", KEY_PERIOD},
    {"Slash", KEY_SLASH}, {"Semicolon", KEY_SEMICOLON}, {"Equal", KEY_EQUAL}, {"BracketLeft", KEY_LEFT_BRACKET},
    {"Backslash", KEY_BACKSLASH}, {"BracketRight", KEY_RIGHT_BRACKET}, {"Backquote", KEY_GRAVE},
    {"IntlBackslash", KEY_ISO_EXTRA}, {"Escape", KEY_ESCAPE}, {"Enter", KEY_ENTER}, {"Tab", KEY_TAB},
    {"Backspace", KEY_BACKSPACE}, {"Insert", KEY_INSERT}, {"Delete", KEY_DELETE}, {"ArrowRight", KEY_RIGHT},
    {"ArrowLeft", KEY_LEFT}, {"ArrowDown", KEY_DOWN}, {"ArrowUp", KEY_UP}, {"PageUp", KEY_PAGE_UP},
    {"PageDown", KEY_PAGE_DOWN}, {"Home", KEY_HOME}, {"End", KEY_END}, {"CapsLock", KEY_CAPS_LOCK},
    {"ScrollLock", KEY_SCROLL_LOCK}, {"NumLock", KEY_NUM_LOCK}, {"PrintScreen", KEY_PRINT_SCREEN}, {"Pause", KEY_PAUSE},
    {"NumpadDecimal", KEY_KP_DECIMAL}, {"NumpadDivide", KEY_KP_DIVIDE}, {"NumpadMultiply", KEY_KP_MULTIPLY},
    {"NumpadSubtract", KEY_KP_SUBTRACT}, {"NumpadAdd", KEY_KP_ADD}, {"NumpadEnter", KEY_KP_ENTER},
    {"NumpadEqual", KEY_KP_EQUAL}, {"ShiftLeft", KEY_LEFT_SHIFT}, {"ControlLeft", KEY_LEFT_CONTROL},
    {"AltLeft", KEY_LEFT_ALT}, {"MetaLeft", KEY_LEFT_SUPER}, {"ShiftRight", KEY_RIGHT_SHIFT},
    {"ControlRight", KEY_RIGHT_CONTROL}, {"AltRight", KEY_RIGHT_ALT}, {"MetaRight", KEY_RIGHT_SUPER},
    {"ContextMenu", KEY_KB_MENU},
};
// clang-format on

// Empty for a code that is no key.
static const char *position_of(int key, char room[LONGEST_POSITION]) {
    for (size_t i = 0; i < COUNT_OF(KEYS); i++)
        if (KEYS[i].key == key) return KEYS[i].position;
    for (size_t i = 0; i < COUNT_OF(RUNS); i++) {
        int step = key - RUNS[i].key;
        if (step < 0 || step >= RUNS[i].count) continue;
        snprintf(room, LONGEST_POSITION, RUNS[i].pattern, RUNS[i].first + step);
        return room;
    }
    return "";
}

int web_key_at(const char *position) {
    char room[LONGEST_POSITION];
    for (int key = KEY_SPACE; *position && key <= KEY_KB_MENU; key++)
        if (strcmp(position_of(key, room), position) == 0) return key;
    return KEY_NULL;
}

// Where the browser keeps the layout to itself, it is taken for the US one, whose characters are the keys' codes.
int web_key_character(int key) {
    char room[LONGEST_POSITION];
    const char *position = position_of(key, room);
    int character = host_key_character(position);
    if (character || !*position || key > KEY_GRAVE) return character;
    return key >= KEY_A && key <= KEY_Z ? key - KEY_A + 'a' : key;
}
