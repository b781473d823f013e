/// How the units of drawing map to the window. The mouse, touches, the scissor and GetScreenWidth all follow.
#ifndef REFRACT_SCALING_H
#define REFRACT_SCALING_H

#include <stddef.h>

#include "../raylib.h"

#ifdef __cplusplus
extern "C" {
#endif

/// The ways to fill a window.
typedef enum RfScaleMode {
    RF_SCALE_RAYLIB = 0,  ///< As raylib: like the next, except that BeginMode2D works in device pixels.
    RF_SCALE_RESPONSIVE,  ///< One unit is one logical pixel, and the space grows and shrinks with the window.
    RF_SCALE_FIT,         ///< The space has a fixed size, and is scaled uniformly and centred between bars.
} RfScaleMode;

/// New fields are added at the end.
typedef struct RfScaleDesc {
    RfScaleMode mode;   ///< See RfScaleMode.
    int width, height;  ///< The design size, for RF_SCALE_FIT.
    Color bars;         ///< Their colour. The zero value is black, or clear in a transparent window.
} RfScaleDesc;

/// Reads the first `size` bytes of `desc`. Call rfSetScaleMode instead, unless you are writing a binding.
RLAPI void rfSetScaleModeSized(const RfScaleDesc *desc, size_t size);

/// Sets the mode until CloseWindow. Call it outside every pass and camera mode. After an error, the old mode stays.
static inline void rfSetScaleMode(const RfScaleDesc *desc) { rfSetScaleModeSized(desc, sizeof *desc); }

/// Where the drawing lies in the window, in device pixels from the top left: all of it, but for the bars.
RLAPI Rectangle rfGetScreenViewport(void);

#ifdef __cplusplus
}
#endif

#endif
