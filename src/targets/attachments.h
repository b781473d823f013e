// What a pass does to its attachments as it begins and ends.
#pragma once

#include "app/view.h"
#include "canvas/framebuffer.h"
#include "refract/passes.h"

// Fills `framebuffer` from the desc and runs the load operations. Gives the framebuffer to draw into, which is 0 for
// the screen or, once the fault is reported as `call`'s, CANVAS_NOWHERE.
unsigned attachments_load(const RfPassDesc *desc, unsigned framebuffer, const char *call);

// The pixels and units of a framebuffer other than the screen.
ViewArea attachments_area(unsigned framebuffer);

// The GPU_ASPECT bits that the desc does not store.
uint32_t attachments_discarded(const RfPassDesc *desc);
// Runs the store operations, resolves depth and renews mipmaps.
void attachments_store(unsigned framebuffer, uint32_t discarded);
