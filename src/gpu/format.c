#include "gpu/native.h"

#define BC WGPUFeatureName_TextureCompressionBC
#define ETC2 WGPUFeatureName_TextureCompressionETC2
#define ASTC WGPUFeatureName_TextureCompressionASTC

static const struct {
    GpuFormatInfo info;
    WGPUTextureFormat native;
    WGPUFeatureName feature;  // 0 if every adapter has the format
} FORMATS[GPU_FORMAT_COUNT] = {
    [GPU_FORMAT_NONE] = {{"none", GPU_UNORM8, 0, 0, 1}, WGPUTextureFormat_Undefined, 0},
    [GPU_FORMAT_R8] = {{"r8unorm", GPU_UNORM8, 1, 1, 1}, WGPUTextureFormat_R8Unorm, 0},
    [GPU_FORMAT_RG8] = {{"rg8unorm", GPU_UNORM8, 2, 2, 1}, WGPUTextureFormat_RG8Unorm, 0},
    [GPU_FORMAT_RGBA8] = {{"rgba8unorm", GPU_UNORM8, 4, 4, 1}, WGPUTextureFormat_RGBA8Unorm, 0},
    [GPU_FORMAT_RGBA8_SRGB] = {{"rgba8unorm-srgb", GPU_UNORM8, 4, 4, 1}, WGPUTextureFormat_RGBA8UnormSrgb, 0},
    [GPU_FORMAT_BGRA8] = {{"bgra8unorm", GPU_UNORM8, 4, 4, 1}, WGPUTextureFormat_BGRA8Unorm, 0},
    [GPU_FORMAT_R16F] = {{"r16float", GPU_FLOAT16, 1, 2, 1}, WGPUTextureFormat_R16Float, 0},
    [GPU_FORMAT_RG16F] = {{"rg16float", GPU_FLOAT16, 2, 4, 1}, WGPUTextureFormat_RG16Float, 0},
    [GPU_FORMAT_RGBA16F] = {{"rgba16float", GPU_FLOAT16, 4, 8, 1}, WGPUTextureFormat_RGBA16Float, 0},
    [GPU_FORMAT_R32F] = {{"r32float", GPU_FLOAT32, 1, 4, 1}, WGPUTextureFormat_R32Float, 0},
    [GPU_FORMAT_RG32F] = {{"rg32float", GPU_FLOAT32, 2, 8, 1}, WGPUTextureFormat_RG32Float, 0},
    [GPU_FORMAT_RGBA32F] = {{"rgba32float", GPU_FLOAT32, 4, 16, 1}, WGPUTextureFormat_RGBA32Float, 0},
    [GPU_FORMAT_DEPTH] = {{"depth32float", GPU_DEPTH, 1, 4, 1}, WGPUTextureFormat_Depth32Float, 0},
    [GPU_FORMAT_DEPTH_STENCIL] = {{"depth24plus-stencil8", GPU_DEPTH, 1, 4, 1},
                                  WGPUTextureFormat_Depth24PlusStencil8,
                                  0},
    [GPU_FORMAT_BC1] = {{"bc1-rgba-unorm", GPU_COMPRESSED, 4, 8, 4}, WGPUTextureFormat_BC1RGBAUnorm, BC},
    [GPU_FORMAT_BC2] = {{"bc2-rgba-unorm", GPU_COMPRESSED, 4, 16, 4}, WGPUTextureFormat_BC2RGBAUnorm, BC},
    [GPU_FORMAT_BC3] = {{"bc3-rgba-unorm", GPU_COMPRESSED, 4, 16, 4}, WGPUTextureFormat_BC3RGBAUnorm, BC},
    [GPU_FORMAT_ETC2_RGB] = {{"etc2-rgb8unorm", GPU_COMPRESSED, 3, 8, 4}, WGPUTextureFormat_ETC2RGB8Unorm, ETC2},
    [GPU_FORMAT_ETC2_RGBA] = {{"etc2-rgba8unorm", GPU_COMPRESSED, 4, 16, 4}, WGPUTextureFormat_ETC2RGBA8Unorm, ETC2},
    [GPU_FORMAT_ASTC_4X4] = {{"astc-4x4-unorm", GPU_COMPRESSED, 4, 16, 4}, WGPUTextureFormat_ASTC4x4Unorm, ASTC},
    [GPU_FORMAT_ASTC_8X8] = {{"astc-8x8-unorm", GPU_COMPRESSED, 4, 16, 8}, WGPUTextureFormat_ASTC8x8Unorm, ASTC},
};

static bool has(WGPUFeatureName feature) { return wgpuDeviceHasFeature(gpu_native()->device, feature); }

const GpuFormatInfo *gpu_format_info(GpuFormat format) { return &FORMATS[format].info; }

WGPUTextureFormat gpu_native_format(GpuFormat format) { return FORMATS[format].native; }

bool gpu_format_is_available(GpuFormat format) {
    return format != GPU_FORMAT_NONE && (!FORMATS[format].feature || has(FORMATS[format].feature));
}

bool gpu_format_filters(GpuFormat format) {
    GpuFormatKind kind = FORMATS[format].info.kind;
    return kind == GPU_FLOAT32 ? gpu_info()->filters_float32 : kind != GPU_DEPTH;
}

uint32_t gpu_format_row_bytes(GpuFormat format, uint32_t width) {
    return gpu_format_rows(format, width) * FORMATS[format].info.block_bytes;
}

uint32_t gpu_format_rows(GpuFormat format, uint32_t height) {
    uint32_t block = FORMATS[format].info.block_size;
    return (height + block - 1) / block;
}
