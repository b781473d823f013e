// The objects that rlgl's calls act on without naming them.
#pragma once

#include "canvas/program.h"

// The program of rlEnableShader; NULL, once reported as `call`'s, if there is none.
CanvasProgram *rlgl_current_program(const char *call);
