// The window's swap chain.
#pragma once

#include "gpu/resource.h"

typedef struct GpuSurfaceConfig {
    uint32_t width, height;
    bool vsync, transparent;
} GpuSurfaceConfig;

// The texture to show next, or NULL if there is no window or it cannot take a frame now.
// Draw into it and submit, with no wait in between, then call gpu_present.
GpuTexture *gpu_acquire_surface(const GpuSurfaceConfig *config);
void gpu_present(void);
// Lets go of the swap chain, once any frame on its way has been shown. The next acquisition makes another.
void gpu_close_surface(void);
