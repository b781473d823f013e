// rlgl's framebuffers, and reading them back.
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "canvas/blit.h"
#include "canvas/state.h"
#include "canvas/texels.h"
#include "image/pixels.h"
#include "rlgl.h"

enum { GL_FRAMEBUFFER = 0x8D40, GL_DEPTH_BUFFER_BIT = 0x100, GL_COLOR_BUFFER_BIT = 0x4000 };

static CanvasFramebuffer *require(unsigned id, const char *call) {
    if (canvas_framebuffer_exists(id)) return canvas_framebuffer(id);
    if (canvas_require_open(call))
        error_report(RF_ERROR_STALE_ID, call, "framebuffer %u is not loaded, or has been unloaded", id);
    return NULL;
}

void rlBindFramebuffer(unsigned int target, unsigned int framebuffer) {
    if (target == GL_FRAMEBUFFER || target == RL_READ_FRAMEBUFFER) canvas_edit_state()->read_framebuffer = framebuffer;
    if (target == GL_FRAMEBUFFER || target == RL_DRAW_FRAMEBUFFER) canvas_edit_state()->framebuffer = framebuffer;
}

void rlEnableFramebuffer(unsigned int id) { rlBindFramebuffer(GL_FRAMEBUFFER, id); }
void rlDisableFramebuffer(void) { rlEnableFramebuffer(canvas_state()->home_framebuffer); }
unsigned int rlGetActiveFramebuffer(void) { return canvas_state()->framebuffer; }

// Like raylib's, each of the calls that set a framebuffer up leaves the screen bound.
unsigned int rlLoadFramebuffer(void) {
    rlDisableFramebuffer();
    return canvas_load_framebuffer("rlLoadFramebuffer");
}

void rlFramebufferAttach(unsigned int id, unsigned int texId, int attachType, int texType, int mipLevel) {
    CanvasFramebuffer *framebuffer = require(id, "rlFramebufferAttach");
    bool is_face = texType >= RL_ATTACHMENT_CUBEMAP_POSITIVE_X && texType <= RL_ATTACHMENT_CUBEMAP_NEGATIVE_Z;
    CanvasAttachment attachment = {texId, texType == RL_ATTACHMENT_RENDERBUFFER ? 0 : (uint32_t)mipLevel,
                                   is_face ? (uint32_t)texType : 0};
    if (framebuffer && attachType >= 0 && attachType < GPU_MAX_COLORS) framebuffer->colors[attachType] = attachment;
    if (framebuffer && attachType == RL_ATTACHMENT_DEPTH) framebuffer->depth = attachment;
    rlDisableFramebuffer();
}

void rlActiveDrawBuffers(int count) {
    unsigned id = canvas_state()->framebuffer;
    if (count < 1 || count > GPU_MAX_COLORS)
        error_report(RF_ERROR_INVALID_ARGUMENT, "rlActiveDrawBuffers", "the count %d is not from 1 to %d", count,
                     GPU_MAX_COLORS);
    else if (canvas_framebuffer_exists(id)) canvas_framebuffer(id)->color_count = (uint32_t)count;
    canvas_raise_version();
}

bool rlFramebufferComplete(unsigned int id) {
    CanvasTarget target;
    const char *fault = canvas_resolve_target(id, &target);
    if (fault)
        error_report(RF_ERROR_ATTACHMENTS, "rlFramebufferComplete", "framebuffer %u is not complete: %s", id, fault);
    rlDisableFramebuffer();
    return !fault;
}

void rlUnloadFramebuffer(unsigned int id) {
    const CanvasFramebuffer *framebuffer = id ? require(id, "UnloadRenderTexture") : NULL;
    if (!framebuffer) return;
    if (canvas_texture(framebuffer->depth.texture)) rlUnloadTexture(framebuffer->depth.texture);
    canvas_unload_framebuffer(id);
    rlDisableFramebuffer();
}

// One axis of a blit. The corners are OpenGL's, in either order.
typedef struct Span {
    float from_start, from_end;  // in texture coordinates
    int32_t start, size;
} Span;

static Span span_of(const int from[2], uint32_t from_size, bool flips_from, const int to[2], uint32_t to_size,
                    bool flips_to) {
    double source[2], destination[2];
    for (int i = 0; i < 2; i++) {
        source[i] = (flips_from ? (double)from_size - from[i] : from[i]) / from_size;
        destination[i] = flips_to ? (double)to_size - to[i] : to[i];
    }
    double start = CLAMP(MIN(destination[0], destination[1]), 0, to_size),
           end = CLAMP(MAX(destination[0], destination[1]), 0, to_size);
    if (end <= start) return (Span){0};
    double slope = (source[1] - source[0]) / (destination[1] - destination[0]);
    return (Span){(float)(source[0] + slope * (start - destination[0])),
                  (float)(source[0] + slope * (end - destination[0])), (int32_t)start, (int32_t)(end - start)};
}

// raylib hands its sizes to OpenGL as the far corners.
void rlBlitFramebuffer(int srcX, int srcY, int srcWidth, int srcHeight, int dstX, int dstY, int dstWidth, int dstHeight,
                       int bufferMask) {
    const char *call = "rlBlitFramebuffer";
    if (!canvas_require_open(call)) return;
    unsigned source = canvas_state()->read_framebuffer;
    CanvasTarget from, to;
    const char *fault = canvas_resolve_target(source, &from);
    if (!fault) fault = canvas_resolve_target(canvas_state()->framebuffer, &to);
    if (!fault && source == canvas_state()->framebuffer) fault = "it is both the source and the destination";
    if (fault) {
        error_report(RF_ERROR_ATTACHMENTS, call, "a framebuffer cannot be used: %s", fault);
        return;
    }
    Span x = span_of((int[]){srcX, srcWidth}, from.gpu.width, false, (int[]){dstX, dstWidth}, to.gpu.width, false);
    Span y = span_of((int[]){srcY, srcHeight}, from.gpu.height, from.is_upright, (int[]){dstY, dstHeight},
                     to.gpu.height, to.is_upright);
    CanvasBlit blit = {.region = {x.from_start, y.from_start, x.from_end, y.from_end},
                       .to = {x.start, y.start, x.size, y.size}};
    if (!x.size || !y.size) return;

    blit.from = from.gpu.resolves[0].texture ? from.gpu.resolves[0] : from.gpu.colors[0];
    if (bufferMask & GL_COLOR_BUFFER_BIT && blit.from.texture && to.gpu.color_count) canvas_blit(&to.gpu, &blit);
    blit.from = from.gpu.depth;
    if (bufferMask & GL_DEPTH_BUFFER_BIT && blit.from.texture && to.gpu.depth.texture) canvas_blit(&to.gpu, &blit);
}

// Reads part of the framebuffer that is bound for reading into `out`, top row first. Outside it, `out` is left alone.
static void read_upright(GpuRect rect, int format, unsigned char *out, const char *call) {
    unsigned source = canvas_state()->read_framebuffer;
    const CanvasFramebuffer *framebuffer = canvas_framebuffer(source);
    const CanvasTexture *texture = framebuffer ? canvas_texture(framebuffer->colors[0].texture) : NULL;
    CanvasTarget target;
    if (!texture || canvas_resolve_target(source, &target)) {
        error_report(RF_ERROR_ATTACHMENTS, call, "framebuffer %u has no colours to read", source);
        return;
    }
    GpuRect inside = canvas_clip_to_target(&target, rect), rows = canvas_to_rows(&target, inside);
    if (!inside.width || !inside.height) return;
    GpuRegion region = {texture->gpu,     framebuffer->colors[0].level, framebuffer->colors[0].layer, (uint32_t)rows.x,
                        (uint32_t)rows.y, (uint32_t)rows.width,         (uint32_t)rows.height};
    unsigned char *pixels = canvas_read_pixels(texture, &region, format, call);
    size_t size = pixels_layout(format)->size, row_size = size * region.width;
    for (int32_t row = 0; pixels && row < inside.height; row++) {
        int64_t above_bottom = (int64_t)inside.y - rect.y + (target.is_upright ? inside.height - 1 - row : row);
        int64_t first = (rect.height - 1 - above_bottom) * rect.width + ((int64_t)inside.x - rect.x);
        memcpy(out + (size_t)first * size, pixels + (size_t)row * row_size, row_size);
    }
    mem_free(pixels);
}

unsigned char *rlReadScreenPixels(int width, int height) {
    const char *call = "LoadImageFromScreen";
    if (!canvas_require_open(call)) return NULL;
    bool is_possible = width > 0 && height > 0 && MAX(width, height) <= canvas_max_texture_size();
    size_t count = is_possible ? (size_t)width * (size_t)height : 0;
    Color *pixels = is_possible ? mem_alloc(count, sizeof *pixels) : NULL;
    if (!pixels) {
        error_report(is_possible ? RF_ERROR_OUT_OF_MEMORY : RF_ERROR_INVALID_ARGUMENT, call,
                     "%dx%d pixels cannot be read", width, height);
        return NULL;
    }
    read_upright((GpuRect){0, 0, width, height}, PIXELFORMAT_UNCOMPRESSED_R8G8B8A8, (unsigned char *)pixels, call);
    for (size_t i = 0; i < count; i++) pixels[i].a = 255;
    return (unsigned char *)pixels;
}

// raylib has these two for its software renderer. The screen here follows the window by itself.
void rlCopyFramebuffer(int x, int y, int width, int height, int format, void *pixels) {
    if (pixels && canvas_require_open("rlCopyFramebuffer"))
        read_upright((GpuRect){x, y, width, height}, format, pixels, "rlCopyFramebuffer");
}

void rlResizeFramebuffer(int width, int height) { (void)width, (void)height; }
