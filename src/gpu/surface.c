#include "gpu/surface.h"

#include "base/error.h"
#include "gpu/native.h"

static GpuSurfaceConfig configured;  // zero width until the surface is
static GpuFormat format;

WGPUSurface gpu_create_surface(WGPUInstance instance, const PlatformSurface *window) {
    WGPUSurfaceSourceXlibWindow x11 = {
        .chain.sType = WGPUSType_SurfaceSourceXlibWindow, .display = window->display, .window = window->window_number};
    WGPUSurfaceSourceWaylandSurface wayland = {
        .chain.sType = WGPUSType_SurfaceSourceWaylandSurface, .display = window->display, .surface = window->window};
    WGPUSurfaceSourceWindowsHWND windows = {
        .chain.sType = WGPUSType_SurfaceSourceWindowsHWND, .hinstance = window->display, .hwnd = window->window};
    WGPUSurfaceSourceMetalLayer metal = {.chain.sType = WGPUSType_SurfaceSourceMetalLayer, .layer = window->window};
    const WGPUChainedStruct *sources[] = {
        [PLATFORM_SURFACE_X11] = &x11.chain,
        [PLATFORM_SURFACE_WAYLAND] = &wayland.chain,
        [PLATFORM_SURFACE_WINDOWS] = &windows.chain,
        [PLATFORM_SURFACE_METAL] = &metal.chain,
        [PLATFORM_SURFACE_CANVAS] = NULL,  // the browser's binding has one canvas
    };
    if (window->kind == PLATFORM_SURFACE_NONE) return NULL;
    return wgpuInstanceCreateSurface(instance, &(WGPUSurfaceDescriptor){.nextInChain = sources[window->kind]});
}

// The first that is not sRGB, since the screen already holds display values.
static GpuFormat choose_format(const WGPUSurfaceCapabilities *offer) {
    for (size_t i = 0; i < offer->formatCount; i++) {
        if (offer->formats[i] == WGPUTextureFormat_BGRA8Unorm) return GPU_FORMAT_BGRA8;
        if (offer->formats[i] == WGPUTextureFormat_RGBA8Unorm) return GPU_FORMAT_RGBA8;
    }
    return GPU_FORMAT_NONE;
}

static WGPUPresentMode choose_present_mode(const WGPUSurfaceCapabilities *offer, bool vsync) {
    WGPUPresentMode mode = WGPUPresentMode_Fifo;
    for (size_t i = 0; i < offer->presentModeCount && !vsync && mode != WGPUPresentMode_Immediate; i++)
        if (offer->presentModes[i] == WGPUPresentMode_Immediate || offer->presentModes[i] == WGPUPresentMode_Mailbox)
            mode = offer->presentModes[i];
    return mode;
}

static WGPUCompositeAlphaMode choose_alpha_mode(const WGPUSurfaceCapabilities *offer, bool transparent) {
    WGPUCompositeAlphaMode wanted = transparent ? WGPUCompositeAlphaMode_Premultiplied : WGPUCompositeAlphaMode_Opaque;
    WGPUCompositeAlphaMode otherwise = WGPUCompositeAlphaMode_Auto;
    for (size_t i = 0; i < offer->alphaModeCount; i++) {
        if (offer->alphaModes[i] == wanted) return wanted;
        // Better than an opaque window: only translucent pixels differ.
        if (transparent && offer->alphaModes[i] == WGPUCompositeAlphaMode_Unpremultiplied)
            otherwise = offer->alphaModes[i];
    }
    return otherwise;
}

static void ask(void *offer) { wgpuSurfaceGetCapabilities(gpu_native()->surface, gpu_native()->adapter, offer); }
static void apply(void *desc) { wgpuSurfaceConfigure(gpu_native()->surface, desc); }
static void acquire(void *next) { wgpuSurfaceGetCurrentTexture(gpu_native()->surface, next); }
static void present(void *surface) { wgpuSurfacePresent(surface); }

static bool configure(const GpuSurfaceConfig *config) {
    const GpuNative *native = gpu_native();
    WGPUSurfaceCapabilities offer = {0};
    if (!gpu_risk(ask, &offer, "asking about the window's surface")) return false;
    format = choose_format(&offer);
    WGPUSurfaceConfiguration desc = {
        .device = native->device,
        .format = gpu_native_format(format),
        .usage = WGPUTextureUsage_RenderAttachment,
        .width = config->width,
        .height = config->height,
        .alphaMode = choose_alpha_mode(&offer, config->transparent),
        .presentMode = choose_present_mode(&offer, config->vsync),
    };
    wgpuSurfaceCapabilitiesFreeMembers(offer);
    if (format == GPU_FORMAT_NONE) {
        error_report(RF_ERROR_UNSUPPORTED, "EndDrawing", "the window offers no 8-bit RGBA format, so nothing is shown");
        return false;
    }
    if (!gpu_risk(apply, &desc, "fitting the window's surface")) return false;
    configured = *config;
    return true;
}

static bool is_configured_as(const GpuSurfaceConfig *config) {
    return config->width == configured.width && config->height == configured.height &&
           config->vsync == configured.vsync && config->transparent == configured.transparent;
}

GpuTexture *gpu_acquire_surface(const GpuSurfaceConfig *config) {
    if (!gpu_native()->surface || gpu_is_lost() || config->width == 0 || config->height == 0) return NULL;
    // An outdated surface is configured again, and a lost one made again. If that fails too, the frame is not shown.
    for (int attempt = 0; attempt < 2; attempt++) {
        if ((attempt > 0 || !is_configured_as(config)) && !configure(config)) return NULL;
        WGPUSurfaceTexture next = {0};
        if (!gpu_risk(acquire, &next, "taking the window's next image")) return NULL;
        if (next.status == WGPUSurfaceGetCurrentTextureStatus_SuccessOptimal ||
            next.status == WGPUSurfaceGetCurrentTextureStatus_SuccessSuboptimal) {
            GpuTextureDesc desc = {.format = format,
                                   .width = config->width,
                                   .height = config->height,
                                   .layers = 1,
                                   .levels = 1,
                                   .samples = 1};
            return gpu_adopt_texture(next.texture, &desc);
        }
        if (next.texture) wgpuTextureRelease(next.texture);
        if (next.status == WGPUSurfaceGetCurrentTextureStatus_Timeout) break;
        if (next.status == WGPUSurfaceGetCurrentTextureStatus_Lost) {
            gpu_close_surface();
            if (!gpu_renew_surface()) break;
        }
    }
    return NULL;
}

void gpu_present(void) {
    gpu_risk(present, gpu_native()->surface, "showing a frame");
    gpu_adopt_texture(NULL, NULL);
}

void gpu_close_surface(void) {
    // A call that aborted has left the surface locked.
    if (configured.width && !gpu_is_lost()) wgpuSurfaceUnconfigure(gpu_native()->surface);
    configured = (GpuSurfaceConfig){0};
}
