// Sets a pipeline in a pass, and lets the calls that need one work under it.
#pragma once

#include "targets/pipeline.h"

// Samplers that are bound by name get the units above those of raylib's material maps.
enum { PIPELINE_FIRST_UNIT = CANVAS_MAPS };

// A pass that is current for the length of one call, with its pipeline.
typedef struct PipelineUse {
    Pass *pass, *before;
    const Pipeline *pipeline;
    CanvasProgram *program;
} PipelineUse;

// Flushes, and makes the pass current. False, with nothing to undo, if the call is to be dropped; any new fault has
// been reported as `call`'s.
bool pipeline_enter(RfPass handle, PipelineUse *use, const char *call);
void pipeline_leave(const PipelineUse *use);
