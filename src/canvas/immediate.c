#include "canvas/immediate.h"

#include "canvas/record.h"
#include "canvas/state.h"
#include "rlgl.h"

typedef struct VertexRecord {
    Paint paint;
    Vector2 position, texcoord;
} VertexRecord;

// The vertices of the primitive in the making, already transformed.
static struct {
    VertexRecord vertices[4];
    Vector3 normals[4];
    uint32_t count;
} partial;

static ALWAYS_INLINE Vector3 turn(const Matrix *m, Vector3 v) {
    return (Vector3){m->m0 * v.x + m->m4 * v.y + m->m8 * v.z, m->m1 * v.x + m->m5 * v.y + m->m9 * v.z,
                     m->m2 * v.x + m->m6 * v.y + m->m10 * v.z};
}

void canvas_pen_set_normal(Vector3 normal) {
    const CanvasMatrices *matrices = &canvas_state()->matrices;
    canvas_run.pen.normal = matrices->transforms ? turn(&matrices->transform, normal) : normal;
}

void canvas_settle_pen(void) {
    Pen *pen = &canvas_run.pen;
    if (!pen->skin_texture) return;
    pen->mode = RL_QUADS;
    pen->texture = pen->skin_texture;
    pen->skin_texture = pen->next_texture = 0;
    pen->texcoord = (Vector2){canvas_run.region.x1, canvas_run.region.y0};
    canvas_pen_set_normal((Vector3){0, 0, 1});
}

static ALWAYS_INLINE Pen *settled_pen(void) {
    if (canvas_run.pen.skin_texture) canvas_settle_pen();
    return &canvas_run.pen;
}

// As in raylib, a texture lasts until another is set or the mode changes; setting 0 only decides the next mode's.
unsigned canvas_pen_begin(int mode) {
    Pen *pen = settled_pen();
    if (pen->mode != mode) {
        pen->mode = mode;
        pen->texture = pen->next_texture;
        pen->next_texture = 0;
        partial.count = 0;
    }
    return pen->texture;
}

void canvas_set_texture(unsigned texture) {
    Pen *pen = settled_pen();
    pen->next_texture = texture;
    if (texture) pen->texture = texture;
}

void canvas_begin(int mode) { canvas_pen_begin(mode); }
void canvas_end(void) { canvas_run.depth_step++; }
void canvas_set_color(Color color) { canvas_run.pen.color = color; }
void canvas_set_texcoord(Vector2 texcoord) { settled_pen()->texcoord = texcoord; }

void canvas_set_normal(Vector3 normal) {
    settled_pen();
    canvas_pen_set_normal(normal);
}

static void finish_primitive(unsigned texture) {
    uint32_t count = partial.count, contexts[4] = {0};
    partial.count = 0;
    if (!run_open(texture)) return;
    for (uint32_t i = 0; i < count && canvas_run.samples_everything; i++)
        contexts[i] = canvas_vertex_context(partial.normals[i]);
    uint32_t skin = run_skin(texture);
    VertexRecord *records =
        run_append((RecordKind)(RECORD_VERTEX_LINE + count - 2), count * (uint32_t)sizeof *records, 1);
    for (uint32_t i = 0; i < count; i++) {
        const VertexRecord *vertex = &partial.vertices[i];
        records[i] = (VertexRecord){
            {vertex->paint.color, skin, contexts[i], vertex->paint.z}, vertex->position, vertex->texcoord};
    }
}

static ALWAYS_INLINE void add_vertex(const Pen *pen, const CanvasMatrices *matrices, Vector3 at) {
    if (matrices->transforms) {
        const Matrix *m = &matrices->transform;
        at = turn(m, at);
        at = (Vector3){at.x + m->m12, at.y + m->m13, at.z + m->m14};
    }
    VertexRecord *vertex = &partial.vertices[partial.count];
    vertex->paint.color = pen->color;
    vertex->paint.z = at.z;
    vertex->position = (Vector2){at.x, at.y};
    vertex->texcoord = pen->texcoord;
    partial.normals[partial.count++] = pen->normal;
    if (partial.count >= (pen->mode == RL_LINES ? 2u : pen->mode == RL_TRIANGLES ? 3u : 4u))
        finish_primitive(pen->texture);
}

void canvas_add_vertex(float x, float y, float z) {
    add_vertex(settled_pen(), &canvas_state()->matrices, (Vector3){x, y, z});
}

void canvas_add_vertex_2d(float x, float y) { canvas_add_vertex(x, y, run_depth()); }

static void add_vertices(int mode, unsigned texture, const CanvasVertex *vertices, int count, bool is_flat) {
    const CanvasMatrices *matrices = &canvas_state()->matrices;
    Pen *pen = &canvas_run.pen;
    if (texture) canvas_set_texture(texture);
    canvas_pen_begin(mode);
    for (const CanvasVertex *vertex = vertices; vertex < vertices + MAX(count, 0); vertex++) {
        Vector3 at = vertex->position;
        pen->color = vertex->color;
        if (texture) pen->texcoord = vertex->texcoord;
        add_vertex(pen, matrices, (Vector3){at.x, at.y, is_flat ? run_depth() : at.z});
    }
    canvas_end();
    if (texture) canvas_set_texture(0);
}

void canvas_draw_vertices(int mode, unsigned texture, const CanvasVertex *vertices, int count) {
    add_vertices(mode, texture, vertices, count, false);
}

void canvas_draw_vertices_2d(int mode, unsigned texture, const CanvasVertex *vertices, int count) {
    add_vertices(mode, texture, vertices, count, true);
}
