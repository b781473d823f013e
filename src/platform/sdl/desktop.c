// What the window shares with other programs: the monitors and the clipboard.
#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "platform/sdl/backend.h"

int sdl_monitor_count(void) {
    int count = 0;
    SDL_free(SDL_GetDisplays(&count));
    return count;
}

static SDL_DisplayID display_at(int index) {
    int count = 0;
    SDL_DisplayID *displays = SDL_GetDisplays(&count);
    SDL_DisplayID display = displays && index < count ? displays[index] : 0;
    SDL_free(displays);
    return display;
}

// SDL does not tell a monitor's physical size, so it is judged from the desktop's magnification of 96 dots an inch.
static int millimetres(int size, float magnification) {
    return (int)lroundf((float)size * 25.4f / (96 * (magnification > 0 ? magnification : 1)));
}

PlatformMonitor sdl_monitor(int index) {
    SDL_DisplayID display = display_at(index);
    SDL_Rect bounds = {0};
    SDL_GetDisplayBounds(display, &bounds);
    const SDL_DisplayMode *mode = SDL_GetCurrentDisplayMode(display);
    const char *name = SDL_GetDisplayName(display);
    float magnification = SDL_GetDisplayContentScale(display);
    return (PlatformMonitor){
        .name = name ? name : "",
        .x = bounds.x,
        .y = bounds.y,
        .width = bounds.w,
        .height = bounds.h,
        .width_mm = millimetres(bounds.w, magnification),
        .height_mm = millimetres(bounds.h, magnification),
        .refresh_rate = mode ? (int)lroundf(mode->refresh_rate) : 0,
    };
}

int sdl_current_monitor(void) {
    SDL_DisplayID current = SDL_GetDisplayForWindow(sdl_window());
    for (int i = sdl_monitor_count() - 1; i > 0; i--)
        if (display_at(i) == current) return i;
    return 0;
}

// SDL does not move a full-screen window.
void sdl_move_to_monitor(int index) {
    SDL_Window *window = sdl_window();
    bool fullscreen = SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN;
    int centre = (int)SDL_WINDOWPOS_CENTERED_DISPLAY(display_at(index));
    if (fullscreen && SDL_SetWindowFullscreen(window, false)) SDL_SyncWindow(window);
    SDL_SetWindowPosition(window, centre, centre);
    if (fullscreen) SDL_SetWindowFullscreen(window, true);
    SDL_SyncWindow(window);
}

void sdl_set_clipboard_text(const char *text) { SDL_SetClipboardText(text); }

void *sdl_load_clipboard(const char *type, size_t *size) {
    bool is_text = strcmp(type, PLATFORM_TEXT_TYPE) == 0;
    void *content = is_text ? SDL_GetClipboardText() : SDL_GetClipboardData(type, size);
    if (content && is_text) *size = strlen(content);
    char *copy = content && *size > 0 ? mem_alloc(*size + 1, 1) : NULL;
    if (copy) memcpy(copy, content, *size);
    SDL_free(content);
    return copy;
}
