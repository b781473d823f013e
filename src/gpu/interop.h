// WebGPU's own objects, for programs that call it themselves. The types are those behind webgpu.h's handles.
#pragma once

#include "gpu/resource.h"

struct WGPUInstanceImpl *gpu_share_instance(void);
struct WGPUAdapterImpl *gpu_share_adapter(void);
struct WGPUDeviceImpl *gpu_share_device(void);
struct WGPUQueueImpl *gpu_share_queue(void);
struct WGPUTextureImpl *gpu_share_texture(GpuTexture *texture);
struct WGPUBufferImpl *gpu_share_buffer(const GpuBuffer *buffer);
