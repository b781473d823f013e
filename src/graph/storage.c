#include "graph/storage.h"

#include <string.h>

#include "base/error.h"
#include "canvas/buffer.h"
#include "canvas/framebuffer.h"
#include "canvas/state.h"
#include "canvas/texture.h"

// A buffer is cleared by copies of this many zeros, which stay on the GPU.
enum { ZEROS_SIZE = 256 * 1024 };

_Static_assert(sizeof(Shape) == 64, "a shape is compared and hashed by its bytes");

static RenderTexture2D load_target(const Shape *shape) {
    RfTargetDesc desc = {.width = shape->width,
                         .height = shape->height,
                         .scale = shape->scale,
                         .depth = (RfDepth)shape->depth,
                         .samples = shape->samples,
                         .stencil = shape->stencil,
                         .mipmaps = shape->mipmaps,
                         .cube = shape->cube,
                         .raw = shape->raw,
                         .levels = shape->levels > 1 ? shape->levels : 0,
                         .layers = shape->layers > 1 ? shape->layers : 0};
    for (int i = 0; i < RF_MAX_COLORS; i++) desc.formats[i] = (RfFormat)shape->formats[i];
    RenderTexture2D target = rfLoadTarget(&desc);
    for (int i = 0; target.id && i <= RF_MAX_COLORS; i++) {
        if (i < RF_MAX_COLORS ? shape->formats[i] == RF_FORMAT_NONE : shape->depth != RF_DEPTH_SAMPLED) continue;
        Texture2D texture = i < RF_MAX_COLORS ? rfGetTargetTexture(target, i) : target.depth;
        if (shape->nearest) SetTextureFilter(texture, TEXTURE_FILTER_POINT);
        if (shape->repeat) SetTextureWrap(texture, TEXTURE_WRAP_REPEAT);
    }
    return target;
}

Storage *storage_create(const Shape *shape, bool is_transient, const char *name, const char *call) {
    Storage *storage = mem_alloc(1, sizeof *storage);
    if (!storage) {
        graph_out_of_memory(call);
        return NULL;
    }
    *storage = (Storage){.identity = graph_new_identity(), .shape = *shape, .is_transient = is_transient};
    GraphImport *memory = &storage->memory;
    if (shape->kind == RF_RESOURCE_DATA) memory->data = mem_alloc((size_t)shape->size, 1);
    else if (shape->kind == RF_RESOURCE_BUFFER)
        memory->buffer = rfLoadBuffer(&(RfBufferDesc){.size = (size_t)shape->size});
    else memory->target = load_target(shape);
    if (memory->data || memory->buffer.id || memory->target.id) return storage;

    if (shape->kind == RF_RESOURCE_DATA)
        error_report(RF_ERROR_OUT_OF_MEMORY, call, "there is no memory for resource \"%s\"", name);
    else
        error_report(RF_ERROR_INVALID_ARGUMENT, call, "resource \"%s\" cannot be made; the error before says why",
                     name);
    mem_free(storage);
    return NULL;
}

void storage_release(Storage *storage) {
    if (!storage || --storage->references > 0) return;
    if (canvas_is_open()) {
        if (storage->memory.target.id) rfUnloadTarget(storage->memory.target);
        rfUnloadBuffer(storage->memory.buffer);
    }
    mem_free(storage->memory.data);
    mem_free(storage);
}

size_t storage_bytes(const Storage *storage) {
    if (!storage->memory.target.id) return (size_t)storage->shape.size;
    return canvas_is_open() ? rfGetTargetBytes(storage->memory.target) : 0;
}

Images storage_images(RfResourceKind kind, const GraphImport *memory) {
    if (!graph_kind_has_pixels(kind)) return (Images){0};
    unsigned texture = memory->texture.id;
    if (texture) return kind == RF_RESOURCE_DEPTH ? (Images){.depth = texture} : (Images){{texture}, .color_count = 1};
    const CanvasFramebuffer *framebuffer = canvas_framebuffer(memory->target.id);
    if (!framebuffer) return (Images){0};
    Images images = {.depth = framebuffer->depth.texture};
    for (uint32_t i = 0; i < RF_MAX_COLORS; i++) {
        images.colors[i] = framebuffer->colors[i].texture;
        if (images.colors[i]) images.color_count = i + 1;
    }
    return images;
}

Texture2D storage_texture(const GraphImport *memory) {
    Texture2D texture = memory->texture;
    if (!texture.id) texture = memory->target.texture.id ? memory->target.texture : memory->target.depth;
    const CanvasTexture *found = canvas_texture(texture.id);
    if (!found) return (Texture2D){0};
    texture.width = (int)found->gpu->desc.width;
    texture.height = (int)found->gpu->desc.height;
    texture.mipmaps = (int)found->gpu->desc.levels;
    return texture;
}

bool storage_is_loaded(const GraphImport *memory) {
    return memory->data || canvas_buffer(memory->buffer.id) || storage_texture(memory).id;
}

static void clear_target(const Storage *storage, Vector4 color, const char *name) {
    const Shape *shape = &storage->shape;
    RfPassDesc desc = {.name = name, .target = storage->memory.target, .depth.load = RF_LOAD_CLEAR};
    int levels =
        shape->formats[0] == RF_FORMAT_NONE ? 1 : MIN(shape->levels, storage_texture(&storage->memory).mipmaps);
    for (int level = 0; level < levels; level++) {
        for (int layer = 0; layer < shape_layers(shape); layer++) {
            for (int i = 0; i < RF_MAX_COLORS; i++)
                desc.colors[i] =
                    (RfColorAttachment){.level = level, .layer = layer, .load = RF_LOAD_CLEAR, .clear = color};
            desc.depth.layer = shape->depth == RF_DEPTH_SAMPLED ? layer : 0;
            rfEndPass(rfBeginPass(&desc));
        }
    }
}

static void clear_buffer(Graph *graph, RfBuffer buffer, size_t size) {
    if (!graph->zeros.id) graph->zeros = rfLoadBuffer(&(RfBufferDesc){.size = ZEROS_SIZE});
    for (size_t at = 0; graph->zeros.id && at < size; at += ZEROS_SIZE)
        canvas_copy_buffer(buffer.id, at, graph->zeros.id, 0, MIN(size - at, (size_t)ZEROS_SIZE), "rfRunGraph");
}

void storage_clear(Graph *graph, const Storage *storage, Vector4 color, const char *name) {
    const GraphImport *memory = &storage->memory;
    if (memory->data) memset(memory->data, 0, (size_t)storage->shape.size);
    else if (memory->buffer.id) clear_buffer(graph, memory->buffer, (size_t)storage->shape.size);
    else clear_target(storage, color, name);
}

static void copy_texture(unsigned to_id, unsigned from_id) {
    const CanvasTexture *to = canvas_texture(to_id), *from = canvas_texture(from_id);
    if (to && from) canvas_copy_texels(from->gpu, to->gpu);
}

void storage_copy(const Storage *to, const Storage *from) {
    size_t size = (size_t)to->shape.size;
    if (to->memory.data) memcpy(to->memory.data, from->memory.data, size);
    else if (to->memory.buffer.id)
        canvas_copy_buffer(to->memory.buffer.id, 0, from->memory.buffer.id, 0, size, "rfRunGraph");
    else {
        Images copies = storage_images(RF_RESOURCE_FRAMEBUFFER, &to->memory);
        Images originals = storage_images(RF_RESOURCE_FRAMEBUFFER, &from->memory);
        for (uint32_t i = 0; i < copies.color_count; i++) copy_texture(copies.colors[i], originals.colors[i]);
        if (to->shape.depth == RF_DEPTH_SAMPLED) copy_texture(copies.depth, originals.depth);
    }
}
