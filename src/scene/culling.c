#include "scene/culling.h"

#include <string.h>

Frustum scene_frustum_of(const Matrix *view_projection) {
    const Matrix *m = view_projection;
    const Vector4 rows[3] = {
        {m->m0, m->m4, m->m8, m->m12}, {m->m1, m->m5, m->m9, m->m13}, {m->m2, m->m6, m->m10, m->m14}};
    Vector4 w = {m->m3, m->m7, m->m11, m->m15};
    Frustum frustum;
    for (int i = 0; i < 6; i++) {
        Vector4 plane = i % 2 ? Vector4Add(w, rows[i / 2]) : Vector4Subtract(w, rows[i / 2]);
        float length = Vector3Length((Vector3){plane.x, plane.y, plane.z});
        // A far plane that is lost in rounding culls nothing.
        frustum.planes[i] = length > 0 ? Vector4Scale(plane, 1 / length) : (Vector4){0};
    }
    return frustum;
}

bool scene_frustum_meets(const Frustum *frustum, Sphere sphere) {
    for (const Vector4 *p = frustum->planes; p < frustum->planes + 6; p++)
        if (p->x * sphere.center.x + p->y * sphere.center.y + p->z * sphere.center.z + p->w < -sphere.radius)
            return false;
    return true;
}

// The inner loops have no branch, so that they vectorise.
static ALWAYS_INLINE uint32_t cull(const Group *group, const Frustum *frustum, uint32_t *slots) {
    const Frustum f = *frustum;
    uint32_t count = 0;
    for (size_t b = 0; b < group->blocks.count; b++) {
        const MemberBlock *block = &group->blocks.items[b];
        uint32_t inside[BLOCK_SIZE], any = 0;
        for (int i = 0; i < BLOCK_SIZE; i++) {
            float x = block->x[i], y = block->y[i], z = block->z[i], reach = -block->radius[i];
#define MEETS(n) (uint32_t)(f.planes[n].x * x + f.planes[n].y * y + f.planes[n].z * z + f.planes[n].w >= reach)
            inside[i] = MEETS(0) & MEETS(1) & MEETS(2) & MEETS(3) & MEETS(4) & MEETS(5);
#undef MEETS
            any |= inside[i];
        }
        if (!any) continue;
#pragma GCC unroll 8
        for (int i = 0; i < BLOCK_SIZE; i++) {
            slots[count] = block->slots[i];
            count += inside[i];
        }
    }
    return count;
}

WIDE_VECTORS static uint32_t cull_wide(const Group *group, const Frustum *frustum, uint32_t *slots) {
    return cull(group, frustum, slots);
}

uint32_t scene_cull_group(const Group *group, const Frustum *frustum, uint32_t *slots) {
    return HAS_WIDE_VECTORS() ? cull_wide(group, frustum, slots) : cull(group, frustum, slots);
}

static ALWAYS_INLINE void mark(const Group *group, const Frustum *cascades, int count, BlockMarks *marks) {
    const Vector4 u = cascades->planes[FRUSTUM_LEFT], v = cascades->planes[FRUSTUM_BOTTOM];
    const Vector4 w = cascades->planes[FRUSTUM_FAR];
    struct {
        float left, right, bottom, top, far;
    } boxes[RF_MAX_CASCADES];
    for (int c = 0; c < RF_MAX_CASCADES; c++) {
        const Vector4 *planes = cascades[MIN(c, count - 1)].planes;
        boxes[c].left = -planes[FRUSTUM_LEFT].w;
        boxes[c].right = planes[FRUSTUM_RIGHT].w;
        boxes[c].bottom = -planes[FRUSTUM_BOTTOM].w;
        boxes[c].top = planes[FRUSTUM_TOP].w;
        boxes[c].far = -planes[FRUSTUM_FAR].w;
    }
    for (size_t b = 0; b < group->blocks.count; b++) {
        const MemberBlock *block = &group->blocks.items[b];
        uint32_t bits[BLOCK_SIZE];
        for (int i = 0; i < BLOCK_SIZE; i++) {
            float x = block->x[i], y = block->y[i], z = block->z[i], r = block->radius[i];
            float a = u.x * x + u.y * y + u.z * z, h = v.x * x + v.y * y + v.z * z, d = w.x * x + w.y * y + w.z * z;
#define BIT(c)                                                                                       \
    (-(uint32_t)((a + r >= boxes[c].left) & (a - r <= boxes[c].right) & (h + r >= boxes[c].bottom) & \
                 (h - r <= boxes[c].top) & (d + r >= boxes[c].far)) &                                \
     1u << (c))
            bits[i] = BIT(0) | BIT(1) | BIT(2) | BIT(3);
#undef BIT
        }
        for (int i = 0; i < BLOCK_SIZE; i++) marks[b].bits[i] = (uint8_t)bits[i];
    }
}

WIDE_VECTORS static void mark_wide(const Group *group, const Frustum *cascades, int count, BlockMarks *marks) {
    mark(group, cascades, count, marks);
}

void scene_mark_cascades(const Group *group, const Frustum *cascades, int count, BlockMarks *marks) {
    if (HAS_WIDE_VECTORS()) mark_wide(group, cascades, count, marks);
    else mark(group, cascades, count, marks);
}

// Bit i is member i's mark. The product carries the lowest bit of each byte into the top byte.
static uint64_t members_in(BlockMarks marks, int cascade) {
    uint64_t bytes;
    memcpy(&bytes, marks.bits, sizeof bytes);
    return (bytes >> cascade & 0x0101010101010101u) * 0x0102040810204080u >> 56;
}

uint32_t scene_pick_cascade(const Group *group, const BlockMarks *marks, int cascade, uint32_t *slots) {
    enum { BLOCKS_A_WORD = 64 / BLOCK_SIZE };
    uint32_t count = 0;
    for (size_t first = 0; first < group->blocks.count; first += BLOCKS_A_WORD) {
        const MemberBlock *blocks = &group->blocks.items[first];
        uint64_t inside = 0;
        for (size_t b = 0; b < MIN(group->blocks.count - first, BLOCKS_A_WORD); b++)
            inside |= members_in(marks[first + b], cascade) << b * BLOCK_SIZE;
        for (; inside; inside &= inside - 1) {
            unsigned member = LOWEST_SET_BIT(inside);
            slots[count++] = blocks[member / BLOCK_SIZE].slots[member % BLOCK_SIZE];
        }
    }
    return count;
}
