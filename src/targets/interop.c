#include "refract/interop.h"

#include "canvas/buffer.h"
#include "canvas/run.h"
#include "canvas/state.h"
#include "canvas/texture.h"
#include "gpu/device.h"
#include "gpu/interop.h"

struct WGPUInstanceImpl *rfGetWebGPUInstance(void) {
    return canvas_require_open(__func__) ? gpu_share_instance() : NULL;
}
struct WGPUAdapterImpl *rfGetWebGPUAdapter(void) {
    return canvas_require_open(__func__) ? gpu_share_adapter() : NULL;
}
struct WGPUDeviceImpl *rfGetWebGPUDevice(void) {
    return canvas_require_open(__func__) ? gpu_share_device() : NULL;
}
struct WGPUQueueImpl *rfGetWebGPUQueue(void) {
    return canvas_require_open(__func__) ? gpu_share_queue() : NULL;
}

struct WGPUTextureImpl *rfGetWebGPUTexture(Texture2D texture) {
    const CanvasTexture *found = canvas_require_texture(texture.id, __func__);
    return found ? gpu_share_texture(found->gpu) : NULL;
}

struct WGPUBufferImpl *rfGetWebGPUBuffer(RfBuffer buffer) {
    CanvasBuffer *found = canvas_require_buffer(buffer.id, __func__);
    return found ? gpu_share_buffer(canvas_buffer_for_binding(found, true)) : NULL;
}

void rfSubmit(void) {
    if (!canvas_require_open(__func__)) return;
    canvas_flush();
    canvas_submit(FRAME_GOES_ON);
    gpu_poll(false);  // the worker may have had the work, and must not be overtaken
}
