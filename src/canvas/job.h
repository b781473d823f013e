// One draw from a vertex array, as arrays.c plans it.
#pragma once

#include "canvas/feed.h"

// A draw, cut down to what its buffers hold.
typedef struct CanvasJob {
    CanvasArrayDraw asked;
    CanvasFeed feed;
    CanvasBuffer *indices;
    bool owns_instances, packs;
    const char *call;
} CanvasJob;

static inline uint32_t job_vertex_at(const CanvasJob *job, uint32_t position) {
    size_t at = (size_t)job->asked.first + position;
    if (!job->indices) return (uint32_t)at;
    uint16_t narrow;
    uint32_t wide;
    if (job->asked.kind == GPU_DRAW_INDICES_16) wide = *(uint16_t *)memcpy(&narrow, job->indices->shadow + 2 * at, 2);
    else memcpy(&wide, job->indices->shadow + 4 * at, 4);
    return wide + (uint32_t)job->asked.base_vertex;
}

static inline CanvasRequest job_request(const CanvasJob *job, CanvasSource source) {
    return (CanvasRequest){.call = job->call,
                           .program = job->asked.program,
                           .variant.source = (uint16_t)source,
                           .textures = {job->asked.maps, CANVAS_MAPS, false}};
}
