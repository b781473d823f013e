/// What frames cost.
#ifndef REFRACT_STATS_H
#define REFRACT_STATS_H

#include <stddef.h>

#include "../raylib.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    RF_MAX_GPU_TIMERS = 1024,  ///< Timer names in use at once.
    RF_MAX_TIMER_DEPTH = 8,    ///< How deep timers nest.
};

/// The work from one EndDrawing to the next. Showing the picture in a window is one of its passes and draws.
/// New fields are added at the end.
typedef struct RfFrameStats {
    unsigned long long passesRecorded;    ///< Render and compute passes, counting each return to a target.
    unsigned long long passesEncoded;     ///< Those that the GPU ran, after merging.
    unsigned long long draws;             ///< Draw calls that the GPU ran, after batching.
    unsigned long long submits;           ///< 1, unless something waited for the GPU or the frame was very large.
    unsigned long long bytesUploaded;     ///< Batches, uniforms, buffers and textures.
    unsigned long long pipelinesCreated;  ///< Each is a compilation, so a steady frame has none.
    unsigned long long memoryHeld;        ///< Bytes in textures and buffers at the frame's end.
} RfFrameStats;

/// Fills the first `size` bytes of `stats`. Call rfGetFrameStats instead, unless you are writing a binding.
RLAPI void rfGetFrameStatsSized(RfFrameStats *stats, size_t size);

/// The figures of the last frame that ended; zeros before the first. It waits until that frame is encoded, which for a
/// heavy one happens beside the next, so call it late in a frame.
static inline RfFrameStats rfGetFrameStats(void) {
    RfFrameStats stats;
    rfGetFrameStatsSized(&stats, sizeof stats);
    return stats;
}

/// Whether the open window draws on the processor, for want of a GPU. A program may then choose cheaper settings.
RLAPI bool rfIsSoftwareGpu(void);

/// Whether this GPU can time its passes. If not, timers do nothing and never have a result.
RLAPI bool rfHasGpuTimers(void);

/// Counts the GPU time of the draws, clears and dispatches up to rfEndGpuTimer under `name`, which is copied.
/// What lies inside a nested timer counts for that one alone. Passes are not merged across a timer's edge.
RLAPI void rfBeginGpuTimer(const char *name);

/// Ends the latest rfBeginGpuTimer.
RLAPI void rfEndGpuTimer(void);

/// A timer's total in milliseconds, for the newest frame that used it and that the GPU has finished. It never waits.
/// Negative means unavailable: there is no result yet, or the GPU has no timers.
RLAPI double rfGetGpuTime(const char *name);

#ifdef __cplusplus
}
#endif

#endif
