#include <stdio.h>
#include <string.h>

#include "base/abort_guard.h"
#include "base/error.h"
#include "base/log.h"
#include "base/worker.h"
#include "gpu/native.h"
#include "gpu/surface.h"

static GpuNative native;
static PlatformSurface window;
static GpuInfo info;
static GpuCounters counters;

static struct {
    int depth;
    uint32_t sprung;  // a bit for each open trap
    char message[1536];
} trap;

const GpuNative *gpu_native(void) {
    worker_wait();
    return &native;
}

const GpuInfo *gpu_info(void) { return &info; }
const GpuCounters *gpu_counters(void) { return gpu_tally(); }

GpuCounters *gpu_tally(void) {
    worker_wait();
    return &counters;
}

static int length_of(WGPUStringView text) {
    return !text.data ? 0 : (int)(text.length == WGPU_STRLEN ? strlen(text.data) : text.length);
}
#define AS_TEXT(view) length_of(view), (view).data ? (view).data : ""

void gpu_begin_trap(void) {
    worker_wait();
    trap.sprung &= ~(1u << ++trap.depth);
}

const char *gpu_end_trap(void) { return trap.sprung & (1u << trap.depth--) ? trap.message : NULL; }

bool gpu_end_trap_reporting(const char *work) {
    const char *fault = gpu_end_trap();
    if (fault && !gpu_is_lost())
        error_report(RF_ERROR_INTERNAL, work, "rejected by WebGPU, which is a bug in Refract: %s", fault);
    return !fault;
}

static void on_error(const WGPUDevice *device, WGPUErrorType type, WGPUStringView message, void *user1, void *user2) {
    (void)device, (void)user1, (void)user2;
    if (trap.depth == 0) {
        RfError error = type == WGPUErrorType_OutOfMemory ? RF_ERROR_OUT_OF_MEMORY : RF_ERROR_INTERNAL;
        if (!gpu_is_lost()) error_report(error, "WebGPU", "%.*s", AS_TEXT(message));
    } else if (!(trap.sprung & (1u << trap.depth))) {
        trap.sprung |= 1u << trap.depth;
        snprintf(trap.message, sizeof trap.message, "%.*s", AS_TEXT(message));
    }
}

static void on_lost(const WGPUDevice *device, WGPUDeviceLostReason reason, WGPUStringView message, void *user1,
                    void *user2) {
    (void)device, (void)reason, (void)user1, (void)user2;
    if (native.queue) gpu_lose("%.*s", AS_TEXT(message));
}

static void on_adapter(WGPURequestAdapterStatus status, WGPUAdapter adapter, WGPUStringView message, void *done,
                       void *unused) {
    (void)message, (void)unused;
    if (status == WGPURequestAdapterStatus_Success) native.adapter = adapter;
    *(bool *)done = true;
}

static void on_device(WGPURequestDeviceStatus status, WGPUDevice device, WGPUStringView message, void *done,
                      void *unused) {
    (void)unused;
    if (status == WGPURequestDeviceStatus_Success) native.device = device;
    else error_report(RF_ERROR_UNSUPPORTED, "InitWindow", "the GPU refused to open: %.*s", AS_TEXT(message));
    *(bool *)done = true;
}

static bool request_adapter(void) {
    bool done = false;
    WGPURequestAdapterOptions options = {
        .featureLevel = WGPUFeatureLevel_Core,
        .powerPreference = WGPUPowerPreference_HighPerformance,
        .compatibleSurface = native.surface,
    };
    WGPURequestAdapterCallbackInfo callback = {
        .mode = WGPUCallbackMode_AllowProcessEvents, .callback = on_adapter, .userdata1 = &done};
    wgpuInstanceRequestAdapter(native.instance, &options, callback);
    while (!done) wgpuInstanceProcessEvents(native.instance);
    if (!native.adapter)
        error_report(RF_ERROR_UNSUPPORTED, "InitWindow",
                     "no usable WebGPU adapter. Install your GPU's Vulkan driver or, to run without a GPU, Mesa's "
                     "lavapipe (Debian: apt install mesa-vulkan-drivers libvulkan1)");
    return native.adapter != NULL;
}

// Takes every optional feature that is of use, and the adapter's own limits.
static bool request_device(void) {
    static const WGPUFeatureName WANTED[] = {
        WGPUFeatureName_Float32Filterable,      WGPUFeatureName_Float32Blendable,
        WGPUFeatureName_TextureCompressionBC,   WGPUFeatureName_TextureCompressionETC2,
        WGPUFeatureName_TextureCompressionASTC, WGPUFeatureName_TimestampQuery,
        WGPUFeatureName_IndirectFirstInstance,  (WGPUFeatureName)WGPUNativeFeature_TextureAdapterSpecificFormatFeatures,
    };
    WGPUFeatureName features[COUNT_OF(WANTED)];
    size_t feature_count = 0;
    for (size_t i = 0; i < COUNT_OF(WANTED); i++)
        if (wgpuAdapterHasFeature(native.adapter, WANTED[i])) features[feature_count++] = WANTED[i];

    WGPULimits limits = {0};
    wgpuAdapterGetLimits(native.adapter, &limits);
    WGPUDeviceDescriptor desc = {
        .requiredFeatureCount = feature_count,
        .requiredFeatures = features,
        .requiredLimits = &limits,
        .deviceLostCallbackInfo = {.mode = WGPUCallbackMode_AllowSpontaneous, .callback = on_lost},
        .uncapturedErrorCallbackInfo = {.callback = on_error},
    };
    bool done = false;
    WGPURequestDeviceCallbackInfo callback = {
        .mode = WGPUCallbackMode_AllowProcessEvents, .callback = on_device, .userdata1 = &done};
    wgpuAdapterRequestDevice(native.adapter, &desc, callback);
    while (!done) wgpuInstanceProcessEvents(native.instance);

    info = (GpuInfo){
        .max_texture_size = limits.maxTextureDimension2D,
        .max_texture_layers = limits.maxTextureArrayLayers,
        .max_sampled_textures = limits.maxSampledTexturesPerShaderStage,
        .max_samplers = limits.maxSamplersPerShaderStage,
        .max_storage_buffers = limits.maxStorageBuffersPerShaderStage,
        .max_workgroups = limits.maxComputeWorkgroupsPerDimension,
        .max_workgroup_size = {limits.maxComputeWorkgroupSizeX, limits.maxComputeWorkgroupSizeY,
                               limits.maxComputeWorkgroupSizeZ},
        .max_invocations = limits.maxComputeInvocationsPerWorkgroup,
        .max_shared_bytes = limits.maxComputeWorkgroupStorageSize,
        .max_color_bytes = limits.maxColorAttachmentBytesPerSample,
        .max_buffer_size = MIN(limits.maxBufferSize, (uint64_t)INT32_MAX),
        .max_storage_size = limits.maxStorageBufferBindingSize,
        .filters_float32 = wgpuAdapterHasFeature(native.adapter, WGPUFeatureName_Float32Filterable),
        .has_timers = wgpuAdapterHasFeature(native.adapter, WGPUFeatureName_TimestampQuery),
    };
    return native.device != NULL;
}

static void describe_adapter(void) {
    WGPUAdapterInfo adapter = {0};
    wgpuAdapterGetInfo(native.adapter, &adapter);
    info.is_software = adapter.adapterType == WGPUAdapterType_CPU;
    // WebGPU does not tell the rasteriser's precision. A browser's fallback has the least that Vulkan allows.
    static const char COARSE[] = "swiftshader";
    info.has_coarse_grid = length_of(adapter.architecture) == sizeof COARSE - 1 &&
                           memcmp(adapter.architecture.data, COARSE, sizeof COARSE - 1) == 0;
    log_info("GPU: %.*s (%.*s)", AS_TEXT(adapter.device), AS_TEXT(adapter.description));
    wgpuAdapterInfoFreeMembers(adapter);
}

static void create_surface(void *surface) { *(WGPUSurface *)surface = gpu_create_surface(native.instance, &window); }

bool gpu_renew_surface(void) {
    if (native.surface) wgpuSurfaceRelease(native.surface);
    native.surface = NULL;
    return gpu_risk(create_surface, &native.surface, "making the window's surface");
}

bool gpu_open(const PlatformSurface *surface) {
    // wgpu's OpenGL back end is slow to probe and cannot run the batcher's shaders. Flags of zero would mean
    // "as wgpu was built", which may be with the driver's validation layers.
    WGPUInstanceExtras extras = {
        .chain.sType = (WGPUSType)WGPUSType_InstanceExtras,
        .backends = WGPUInstanceBackend_Primary,
        .flags = WGPUInstanceFlag_DiscardHalLabels,
    };
    counters = (GpuCounters){0};
    gpu_forget_loss();
    abort_guard_install();
    window = *surface;
    native.instance = wgpuCreateInstance(&(WGPUInstanceDescriptor){.nextInChain = &extras.chain});
    if (!native.instance || !gpu_renew_surface() || !request_adapter() || !request_device()) {
        gpu_close();
        return false;
    }
    native.queue = wgpuDeviceGetQueue(native.device);
    describe_adapter();
    return true;
}

bool gpu_is_busy(void) { return worker_is_busy(); }

static void poll_device(void *wait) { wgpuDevicePoll(native.device, *(bool *)wait, NULL); }

void gpu_poll(bool wait) {
    if (gpu_native()->device) gpu_risk(poll_device, &wait, "waiting for it");
}

void gpu_collect(void) {
    gpu_collect_pipelines();
    gpu_collect_resources();
}

bool gpu_has_garbage(void) { return gpu_has_released_resources() || gpu_has_released_modules(); }

static void release_natives(void *natives) {
    const GpuNative *closing = natives;
    if (closing->surface) wgpuSurfaceRelease(closing->surface);
    if (closing->queue) wgpuQueueRelease(closing->queue);
    if (closing->device) wgpuDeviceRelease(closing->device);
    if (closing->adapter) wgpuAdapterRelease(closing->adapter);
    if (closing->instance) wgpuInstanceRelease(closing->instance);
}

void gpu_close(void) {
    gpu_poll(true);
    gpu_close_surface();
    gpu_close_encoder();
    gpu_close_groups();
    gpu_close_pipelines();
    gpu_collect_resources();

    GpuNative closing = native;
    native = (GpuNative){0};
    info = (GpuInfo){0};
    // Letting go of a lost device aborts too.
    abort_guard_run(release_natives, &closing);
    abort_guard_remove();
}
