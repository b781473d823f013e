#include "gpu/interop.h"

#include "gpu/native.h"

WGPUInstance gpu_share_instance(void) { return gpu_native()->instance; }
WGPUAdapter gpu_share_adapter(void) { return gpu_native()->adapter; }
WGPUDevice gpu_share_device(void) { return gpu_native()->device; }
WGPUQueue gpu_share_queue(void) { return gpu_native()->queue; }
WGPUTexture gpu_share_texture(GpuTexture *texture) { return gpu_native_texture(texture); }
WGPUBuffer gpu_share_buffer(const GpuBuffer *buffer) { return gpu_native_buffer(buffer); }
