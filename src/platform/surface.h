// The native window that WebGPU presents to.
#pragma once

#include <stdint.h>

typedef enum PlatformSurfaceKind {
    PLATFORM_SURFACE_NONE,     // headless
    PLATFORM_SURFACE_X11,      // display: Display *, window_number: Window
    PLATFORM_SURFACE_WAYLAND,  // display: wl_display *, window: wl_surface *
    PLATFORM_SURFACE_WINDOWS,  // display: HINSTANCE, window: HWND
    PLATFORM_SURFACE_METAL,    // window: CAMetalLayer *
    PLATFORM_SURFACE_CANVAS,   // the page's canvas
} PlatformSurfaceKind;

typedef struct PlatformSurface {
    PlatformSurfaceKind kind;
    void *display, *window;
    uint64_t window_number;
} PlatformSurface;
