// Draws from vertex arrays, and dispatches. Both take effect at once, ahead of the pending run.
#pragma once

#include "canvas/draw.h"

typedef enum CanvasScalar {
    CANVAS_FLOAT,
    CANVAS_HALF,
    CANVAS_U8,
    CANVAS_I8,
    CANVAS_U16,
    CANVAS_I16,
    CANVAS_U32,
    CANVAS_I32,
} CanvasScalar;

typedef struct CanvasAttribute {
    unsigned buffer;
    uint32_t offset, stride;  // a stride of 0 is tight packing
    uint32_t divisor;         // 0 steps by vertex
    CanvasScalar scalar;
    uint8_t components;
    bool is_normalized, is_enabled;
} CanvasAttribute;

// What to draw of an array, and how.
typedef struct CanvasArrayDraw {
    CanvasProgram *program;
    GpuDrawKind kind;
    GpuTopology topology;
    uint32_t first, count;
    int32_t base_vertex;
    // With no instances of the caller's own, consecutive draws that differ only in uniforms become one.
    uint32_t first_instance, instance_count;
    unsigned indirect;  // a buffer with WebGPU's arguments, which replace the five numbers above; or 0
    uint32_t indirect_offset, unused;
    unsigned maps[CANVAS_MAPS];  // textures that stand in for the first units'
} CanvasArrayDraw;

typedef struct CanvasOutline CanvasOutline;

// Call canvas_raise_version after changing one.
typedef struct CanvasVertexArray {
    CanvasAttribute attributes[GPU_MAX_ATTRIBUTES];
    unsigned indices;
    bool has_id;             // any other is never unloaded, so it keeps no outline
    CanvasOutline *outline;  // see outline.h
    // The last draw, kept so that its like costs a comparison.
    struct {
        uint64_t version, submits, mark;
        uint32_t draws_to_packing;  // counts down to 1; 0 for never
        CanvasArrayDraw asked;
        GpuDraw prepared;
    } memo;
} CanvasVertexArray;

// 0, once reported as `call`'s, on failure.
unsigned canvas_load_array(const char *call);
void canvas_unload_array(unsigned id, const char *call);
// NULL for a stale id.
CanvasVertexArray *canvas_array(unsigned id);
void canvas_close_arrays(void);

// What would read past the end of a buffer is left out.
void canvas_draw_array(CanvasVertexArray *array, const CanvasArrayDraw *draw, const char *call);

// `indirect` is a buffer that holds the three counts instead, or 0.
void canvas_dispatch(CanvasProgram *program, const uint32_t groups[3], unsigned indirect, uint32_t indirect_offset,
                     const char *call);
