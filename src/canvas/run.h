// The pending run: the primitives added since the last flush.
#pragma once

#include "frame/frame.h"

// Binds the run to the state as it stands, and adds it to the current pass. No GPU work is done.
void canvas_flush(void);

// Submits what is recorded. The pending run stays pending.
void canvas_submit(FrameEnding ending);
// The same, if the frame holds so much that memory would otherwise grow without bound.
void canvas_submit_if_full(void);

// Gives `texture` one of the units that last until the next flush, as rlSetUniformSampler does. 0 if none is left.
unsigned canvas_lend_unit(unsigned texture);

void canvas_note_transform_change(void);
// Call before appending anything else to FRAME_RECORDS, whose first slot is the batcher's.
void canvas_begin_records(void);

void canvas_open_run(void);
void canvas_close_run(void);
