// A window that exists only as numbers, on one imaginary monitor, with a clipboard of its own.
#include <string.h>

#include "base/macros.h"
#include "base/memory.h"
#include "platform/platform.h"

static const PlatformMonitor MONITOR = {
    .name = "Headless", .width = 1920, .height = 1080, .width_mm = 508, .height_mm = 286, .refresh_rate = 60};
static const unsigned COVERING_FLAGS = FLAG_FULLSCREEN_MODE | FLAG_BORDERLESS_WINDOWED_MODE | FLAG_WINDOW_MAXIMIZED;

typedef struct Headless {
    int x, y, width, height;
    int min_width, min_height, max_width, max_height;
    unsigned flags;
    char *clipboard;
} Headless;

static Headless window;

static void move_to_monitor(int index) {
    (void)index;
    window.x = MAX((MONITOR.width - window.width) / 2, 0);
    window.y = MAX((MONITOR.height - window.height) / 2, 0);
}

static PlatformOutcome open_window(const PlatformDesc *desc, PlatformSurface *surface) {
    window = (Headless){.width = desc->width, .height = desc->height, .flags = desc->flags};
    move_to_monitor(0);
    *surface = (PlatformSurface){.kind = PLATFORM_SURFACE_NONE};
    return PLATFORM_OPENED;
}

static void close_window(void) {
    mem_free(window.clipboard);
    window = (Headless){0};
}

static PlatformGeometry geometry(void) {
    if (window.flags & COVERING_FLAGS)
        return (PlatformGeometry){0, 0, MONITOR.width, MONITOR.height, MONITOR.width, MONITOR.height, 1};
    return (PlatformGeometry){window.x, window.y, window.width, window.height, window.width, window.height, 1};
}

static bool set_flag(unsigned flag, bool on) {
    window.flags = on ? window.flags | flag : window.flags & ~flag;
    return true;
}

static void set_position(int x, int y) {
    window.x = x;
    window.y = y;
}

static int within(int size, int least, int most) { return MAX(most > 0 ? MIN(size, most) : size, least); }

static void set_size(int width, int height) {
    window.width = within(width, window.min_width, window.max_width);
    window.height = within(height, window.min_height, window.max_height);
}

static void set_size_limits(int min_width, int min_height, int max_width, int max_height) {
    window.min_width = min_width;
    window.min_height = min_height;
    window.max_width = max_width;
    window.max_height = max_height;
    set_size(window.width, window.height);
}

static int monitor_count(void) { return 1; }

static PlatformMonitor monitor(int index) {
    (void)index;
    return MONITOR;
}

static void set_clipboard_text(const char *text) {
    mem_free(window.clipboard);
    window.clipboard = mem_copy_text(text);
}

static void *load_clipboard(const char *type, size_t *size) {
    if (!window.clipboard || strcmp(type, PLATFORM_TEXT_TYPE) != 0) return NULL;
    *size = strlen(window.clipboard);
    return mem_copy_text(window.clipboard);
}

const Platform platform_headless = {
    .open = open_window,
    .close = close_window,
    .geometry = geometry,
    .set_flag = set_flag,
    .monitor_count = monitor_count,
    .monitor = monitor,
    .set_clipboard_text = set_clipboard_text,
    .load_clipboard = load_clipboard,
    .set_position = set_position,
    .set_size = set_size,
    .set_size_limits = set_size_limits,
    .move_to_monitor = move_to_monitor,
};
