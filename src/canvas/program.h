// Shader programs behind raylib's ids, and the values of their uniforms.
//
// A draw finds its uniforms through an instance block: one slot that points to a snapshot of them all, followed by
// the few that change from model to model. Draws that differ only in uniforms thus share one GPU draw.
#pragma once

#include <string.h>

#include "base/map.h"
#include "canvas/columns.h"
#include "glsl/glsl.h"

enum { CANVAS_HOT_UNIFORMS = 4, CANVAS_SLOT_SIZE = 16 };

typedef struct CanvasLocation {
    const GlslUniform *uniform;  // NULL where no uniform has this location
    uint32_t slot, elements_left;
    bool is_hot;
} CanvasLocation;

typedef struct CanvasProgram {
    const GlslProgram *code;
    void (*free_code)(GlslProgram *code);
    uint32_t (*values)[4];
    CanvasLocation *locations;
    uint32_t location_count;
    uint16_t attribute_mask;  // a bit for each location that the vertex stage reads

    struct {
        uint32_t slot, count;
    } hot[CANVAS_HOT_UNIFORMS];
    uint32_t hot_count;
    uint32_t instance_slots;  // the size of an instance block
    uint32_t snapshot;        // in slots from the start of FRAME_RECORDS
    uint64_t snapshot_epoch;  // 0 once a value in it has changed

    void *retired;  // the uniforms that reloading has taken out of the code; see reload.h
    Map modules;    // by CanvasVariant
} CanvasProgram;

bool canvas_open_programs(void);
void canvas_close_programs(void);

// Takes over `code`, also on failure, and has WebGPU check it. 0, once reported as `call`'s, on failure.
unsigned canvas_load_program(GlslProgram *code, void (*free_code)(GlslProgram *code), const char *call);
void canvas_unload_program(unsigned id, const char *call);

// NULL for a stale id; the second reports it as `call`'s.
CanvasProgram *canvas_program(unsigned id);
CanvasProgram *canvas_require_program(unsigned id, const char *call);

unsigned canvas_default_program_id(void);
int *canvas_default_locations(void);
static inline bool canvas_program_is_default(const CanvasProgram *program) { return !program->free_code; }
static inline bool canvas_program_computes(const CanvasProgram *program) {
    return program->code->workgroup_size[0] != 0;
}

// By OpenGL's names, such as "lights[2].color" or "weights[3]". -1 if there is none.
int canvas_find_uniform(const CanvasProgram *program, const char *name);
int canvas_find_attribute(const CanvasProgram *program, const char *name);

// Tightly packed values of one type, matrices column by column.
typedef struct CanvasValues {
    const void *data;
    GlslScalar scalar;
    uint8_t rows, columns;
    uint32_t count;
} CanvasValues;

// Follows OpenGL: location -1 is ignored, and a value of another type than the uniform's is refused.
void canvas_set_uniform(CanvasProgram *program, int location, const CanvasValues *values, const char *call);

// For the uniforms that raylib sets by itself at every draw. One of another type is passed over.
static inline void canvas_set_floats(CanvasProgram *program, int location, const void *values, uint32_t columns) {
    if ((uint32_t)location >= program->location_count) return;
    const CanvasLocation *place = &program->locations[location];
    const GlslUniform *uniform = place->uniform;
    if (!uniform || uniform->scalar != GLSL_FLOAT || uniform->rows != 4 || uniform->columns != columns) return;
    void *slots = program->values[place->slot];
    if (!place->is_hot && memcmp(slots, values, columns * CANVAS_SLOT_SIZE) != 0) program->snapshot_epoch = 0;
    memcpy(slots, values, columns * CANVAS_SLOT_SIZE);
}

static inline void canvas_set_matrix(CanvasProgram *program, int location, const Matrix *matrix) {
    if (location < 0) return;
    Columns columns = columns_of(matrix);
    canvas_set_floats(program, location, &columns, 4);
}

// Points a sampler at a texture unit.
void canvas_set_unit(CanvasProgram *program, int location, uint32_t unit);

// Appends an instance block of the present values to FRAME_INSTANCES, and gives its number: its offset in units of
// its own size. False on failure.
bool canvas_append_instance(CanvasProgram *program, uint32_t *number);
