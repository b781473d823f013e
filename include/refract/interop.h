/// The WebGPU objects under Refract, for work that it has no call for. refract.h does not include this header.
///
/// The pointers are webgpu.h's WGPUDevice, WGPUTexture and so on. Refract owns them: do not release or destroy one.
/// Each call gives NULL, and an error, if no window is open or its argument is not loaded.
#ifndef REFRACT_INTEROP_H
#define REFRACT_INTEROP_H

#include "buffers.h"

#ifdef __cplusplus
extern "C" {
#endif

/// The instance, until CloseWindow.
RLAPI struct WGPUInstanceImpl *rfGetWebGPUInstance(void);

/// The adapter, until CloseWindow.
RLAPI struct WGPUAdapterImpl *rfGetWebGPUAdapter(void);

/// The device, until CloseWindow. Errors that no scope of yours catches are reported as RF_ERROR_INTERNAL.
RLAPI struct WGPUDeviceImpl *rfGetWebGPUDevice(void);

/// The queue, until CloseWindow.
RLAPI struct WGPUQueueImpl *rfGetWebGPUQueue(void);

/// The texture that shaders sample; with MSAA, the resolved one. Ask again after a resize, GenTextureMipmaps or a first
/// use as a storage image, since those give it new storage.
RLAPI struct WGPUTextureImpl *rfGetWebGPUTexture(Texture2D texture);

/// The buffer, until it is unloaded.
RLAPI struct WGPUBufferImpl *rfGetWebGPUBuffer(RfBuffer buffer);

/// Submits everything drawn so far, without waiting for it. Call it before you submit commands that must come after.
RLAPI void rfSubmit(void);

#ifdef __cplusplus
}
#endif

#endif
