// The mouse cursor's shape, visibility and capture.
#include "base/macros.h"
#include "platform/sdl/backend.h"

static const SDL_SystemCursor SHAPES[] = {
    [MOUSE_CURSOR_DEFAULT] = SDL_SYSTEM_CURSOR_DEFAULT,
    [MOUSE_CURSOR_ARROW] = SDL_SYSTEM_CURSOR_DEFAULT,
    [MOUSE_CURSOR_IBEAM] = SDL_SYSTEM_CURSOR_TEXT,
    [MOUSE_CURSOR_CROSSHAIR] = SDL_SYSTEM_CURSOR_CROSSHAIR,
    [MOUSE_CURSOR_POINTING_HAND] = SDL_SYSTEM_CURSOR_POINTER,
    [MOUSE_CURSOR_RESIZE_EW] = SDL_SYSTEM_CURSOR_EW_RESIZE,
    [MOUSE_CURSOR_RESIZE_NS] = SDL_SYSTEM_CURSOR_NS_RESIZE,
    [MOUSE_CURSOR_RESIZE_NWSE] = SDL_SYSTEM_CURSOR_NWSE_RESIZE,
    [MOUSE_CURSOR_RESIZE_NESW] = SDL_SYSTEM_CURSOR_NESW_RESIZE,
    [MOUSE_CURSOR_RESIZE_ALL] = SDL_SYSTEM_CURSOR_MOVE,
    [MOUSE_CURSOR_NOT_ALLOWED] = SDL_SYSTEM_CURSOR_NOT_ALLOWED,
};

// Kept, since programs set the shape every frame.
static SDL_Cursor *cursors[COUNT_OF(SHAPES)];

void sdl_set_cursor_shape(int shape) {
    if (!cursors[shape]) cursors[shape] = SDL_CreateSystemCursor(SHAPES[shape]);
    if (cursors[shape]) SDL_SetCursor(cursors[shape]);
}

void sdl_set_cursor_mode(PlatformCursorMode mode) {
    SDL_SetWindowRelativeMouseMode(sdl_window(), mode == CURSOR_CAPTURED);
    if (mode == CURSOR_SHOWN) SDL_ShowCursor();
    else SDL_HideCursor();
}

// A captured mouse has no place, only movement.
void sdl_warp_cursor(Vector2 pixel) {
    float density = SDL_GetWindowPixelDensity(sdl_window());
    if (density > 0 && !SDL_GetWindowRelativeMouseMode(sdl_window()))
        SDL_WarpMouseInWindow(sdl_window(), pixel.x / density, pixel.y / density);
}

void sdl_release_cursors(void) {
    for (size_t i = 0; i < COUNT_OF(cursors); i++) {
        if (cursors[i]) SDL_DestroyCursor(cursors[i]);
        cursors[i] = NULL;
    }
}
