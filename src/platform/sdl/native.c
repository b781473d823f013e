// The window system's own objects behind the SDL window.
#include <string.h>

#include "platform/sdl/backend.h"

static SDL_MetalView metal_view;
static unsigned long x11_window;  // an XID; programs are given its address

bool sdl_driver_is(const char *name) {
    const char *driver = SDL_GetCurrentVideoDriver();
    return driver && strcmp(driver, name) == 0;
}

bool sdl_driver_can_present(void) {
    return sdl_driver_is("x11") || sdl_driver_is("wayland") || sdl_driver_is("windows") || sdl_driver_is("cocoa");
}

static void *property(const char *name) {
    return SDL_GetPointerProperty(SDL_GetWindowProperties(sdl_window()), name, NULL);
}

PlatformSurface sdl_open_surface(void) {
    if (sdl_driver_is("x11")) {
        SDL_PropertiesID properties = SDL_GetWindowProperties(sdl_window());
        x11_window = (unsigned long)SDL_GetNumberProperty(properties, SDL_PROP_WINDOW_X11_WINDOW_NUMBER, 0);
        return (PlatformSurface){PLATFORM_SURFACE_X11, property(SDL_PROP_WINDOW_X11_DISPLAY_POINTER), NULL, x11_window};
    }
    if (sdl_driver_is("wayland"))
        return (PlatformSurface){PLATFORM_SURFACE_WAYLAND, property(SDL_PROP_WINDOW_WAYLAND_DISPLAY_POINTER),
                                 property(SDL_PROP_WINDOW_WAYLAND_SURFACE_POINTER), 0};
    if (sdl_driver_is("windows"))
        return (PlatformSurface){PLATFORM_SURFACE_WINDOWS, property(SDL_PROP_WINDOW_WIN32_INSTANCE_POINTER),
                                 property(SDL_PROP_WINDOW_WIN32_HWND_POINTER), 0};

    metal_view = SDL_Metal_CreateView(sdl_window());
    if (!metal_view) return (PlatformSurface){.kind = PLATFORM_SURFACE_NONE};
    return (PlatformSurface){.kind = PLATFORM_SURFACE_METAL, .window = SDL_Metal_GetLayer(metal_view)};
}

void sdl_close_surface(void) {
    if (metal_view) SDL_Metal_DestroyView(metal_view);
    metal_view = NULL;
}

void *sdl_native_handle(void) {
    if (sdl_driver_is("x11")) return &x11_window;
    if (sdl_driver_is("wayland")) return property(SDL_PROP_WINDOW_WAYLAND_SURFACE_POINTER);
    if (sdl_driver_is("windows")) return property(SDL_PROP_WINDOW_WIN32_HWND_POINTER);
    return property(SDL_PROP_WINDOW_COCOA_WINDOW_POINTER);
}
