// The page's canvas as the window.
#include <math.h>
#include <stdio.h>

#include "platform/web/backend.h"
#include "platform/web/host.h"

enum { COVERING = FLAG_FULLSCREEN_MODE | FLAG_BORDERLESS_WINDOWED_MODE };

typedef struct Window {
    PlatformListener listener;
    unsigned covering;
    PlatformCursorMode cursor_mode;
    int cursor_shape;
} Window;

static Window window;

static bool set_flag(unsigned flag, bool on) {
    if (flag & COVERING) {
        window.covering = flag;
        host_set_full_screen(on);
    }
    if (flag == FLAG_WINDOW_RESIZABLE) host_set_resizable(on);
    if (flag == FLAG_WINDOW_HIDDEN) host_set_style("visibility", on ? "hidden" : "");
    if (flag == FLAG_WINDOW_MOUSE_PASSTHROUGH) host_set_style("pointer-events", on ? "none" : "");
    if (flag == FLAG_WINDOW_UNFOCUSED && !on) host_focus();
    return flag != FLAG_WINDOW_MINIMIZED || !on;
}

static PlatformOutcome open_window(const PlatformDesc *desc, PlatformSurface *surface) {
    window = (Window){.listener = desc->listener};
    host_open_canvas(desc->flags & FLAG_WINDOW_HIGHDPI);
    host_open_input();
    host_set_size(desc->width, desc->height);
    host_set_title(desc->title);
    for (unsigned flag = 1; flag != 0; flag <<= 1)
        if (desc->flags & flag) set_flag(flag, true);
    if (!(desc->flags & FLAG_WINDOW_UNFOCUSED)) host_focus();
    *surface = (PlatformSurface){.kind = PLATFORM_SURFACE_CANVAS};
    return PLATFORM_OPENED;
}

static void close_window(void) {
    host_set_style("cursor", "");
    host_close_input();
    host_close_canvas();
}

static PlatformGeometry geometry(void) {
    double size[5];
    host_measure_canvas(size);
    return (PlatformGeometry){0, 0, (int)size[0], (int)size[1], (int)size[2], (int)size[3], (float)size[4]};
}

static int monitor_count(void) { return 1; }

// A browser tells neither the refresh rate nor the physical size, which is judged from CSS's 96 pixels an inch.
static PlatformMonitor monitor(int index) {
    (void)index;
    double size[2];
    host_measure_monitor(size);
    return (PlatformMonitor){.name = "Browser",
                             .width = (int)size[0],
                             .height = (int)size[1],
                             .width_mm = (int)lround(size[0] * 25.4 / 96),
                             .height_mm = (int)lround(size[1] * 25.4 / 96),
                             .refresh_rate = 60};
}

static void poll_events(bool wait_for_event) {
    host_yield(wait_for_event);
    web_deliver_events(window.listener, window.covering);
}

static void set_icon(Image image) { host_set_icon(image.data, image.width, image.height); }

static void set_opacity(float opacity) {
    char text[16];
    snprintf(text, sizeof text, "%.3f", opacity);
    host_set_style("opacity", text);
}

static void show_cursor(void) {
    static const char *const SHAPES[] = {
        [MOUSE_CURSOR_DEFAULT] = "",
        [MOUSE_CURSOR_ARROW] = "default",
        [MOUSE_CURSOR_IBEAM] = "text",
        [MOUSE_CURSOR_CROSSHAIR] = "crosshair",
        [MOUSE_CURSOR_POINTING_HAND] = "pointer",
        [MOUSE_CURSOR_RESIZE_EW] = "ew-resize",
        [MOUSE_CURSOR_RESIZE_NS] = "ns-resize",
        [MOUSE_CURSOR_RESIZE_NWSE] = "nwse-resize",
        [MOUSE_CURSOR_RESIZE_NESW] = "nesw-resize",
        [MOUSE_CURSOR_RESIZE_ALL] = "move",
        [MOUSE_CURSOR_NOT_ALLOWED] = "not-allowed",
    };
    host_set_style("cursor", window.cursor_mode == CURSOR_HIDDEN ? "none" : SHAPES[window.cursor_shape]);
}

static void set_cursor_mode(PlatformCursorMode mode) {
    window.cursor_mode = mode;
    host_capture_pointer(mode == CURSOR_CAPTURED);
    show_cursor();
}

static void set_cursor_shape(int shape) {
    window.cursor_shape = shape;
    show_cursor();
}

const Platform platform_windowed = {
    .open = open_window,
    .close = close_window,
    .geometry = geometry,
    .set_flag = set_flag,
    .monitor_count = monitor_count,
    .monitor = monitor,
    .set_clipboard_text = host_set_clipboard_text,
    .load_clipboard = host_load_clipboard,
    .poll = poll_events,
    .offer_file = host_offer_file,
    .set_title = host_set_title,
    .set_icon = set_icon,
    .set_size = host_set_size,
    .set_size_limits = host_set_size_limits,
    .set_opacity = set_opacity,
    .focus = host_focus,
    .set_cursor_mode = set_cursor_mode,
    .set_cursor_shape = set_cursor_shape,
    .key_character = web_key_character,
    .rumble = host_rumble,
};
