#include <string.h>

#include "glsl/wgsl.h"

bool wgsl_detect(const char *source) {
    return strstr(source, "@vertex") || strstr(source, "@fragment") || strstr(source, "@compute");
}
void wgsl_parse(GlslShader *shader, const char *source) {
    glsl_fail(&shader->context, (Position){0}, "WGSL (%zu bytes) is not read yet", strlen(source));
}
void wgsl_emit_stage(Linker *linker) { glsl_fail(&linker->context, (Position){0}, "WGSL is not read yet"); }
