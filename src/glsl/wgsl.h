// The WGSL front end.
#pragma once

#include "glsl/linker.h"

bool wgsl_detect(const char *source);
void wgsl_parse(GlslShader *shader, const char *source);
void wgsl_emit_stage(Linker *linker);
