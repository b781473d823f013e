// Measures passes with timestamp queries, and hands the results back some frames later without ever waiting.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// From now until gpu_stop_timing, passes are measured for the timer that gpu_set_timer names.
void gpu_start_timing(void);
void gpu_stop_timing(void);

// Tells `add` of each pass of the oldest frame `before` this one whose times have all arrived, and returns its number;
// 0 if there is none. A frame that lost a measurement is passed over.
uint64_t gpu_take_timings(uint64_t before, void (*add)(uint32_t timer, double milliseconds));
