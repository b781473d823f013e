// Streams: two buffers, of which the program refills one while the other plays.
#pragma once

#include "audio/samples.h"
#include "raylib.h"

// After a report, the result has its format and no buffer. `length`, unless NULL, gets the frames of one buffer.
AudioStream stream_load(SampleFormat format, size_t *length, const char *call);
