/// Compute shaders, and reloading. Sources are GLSL or WGSL, as for LoadShader.
#ifndef REFRACT_SHADERS_H
#define REFRACT_SHADERS_H

#include "../raylib.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Loads a compute shader from a file. Its id is 0, with an error, on failure. Free it with UnloadShader.
RLAPI Shader rfLoadComputeShader(const char *fileName);

/// The same from text.
RLAPI Shader rfLoadComputeShaderFromMemory(const char *code);

/// Gives a loaded shader new code from files; NULL is raylib's default stage. Every copy of `shader` follows, in
/// materials and pipelines too, and uniforms that keep their name and type keep their location and value.
/// On failure it reports the cause and returns false, and the last good code goes on drawing.
RLAPI bool rfReloadShader(Shader shader, const char *vsFileName, const char *fsFileName);

/// The same from text.
RLAPI bool rfReloadShaderFromMemory(Shader shader, const char *vsCode, const char *fsCode);

/// The same for a compute shader, from a file.
RLAPI bool rfReloadComputeShader(Shader shader, const char *fileName);

/// The same for a compute shader, from text.
RLAPI bool rfReloadComputeShaderFromMemory(Shader shader, const char *code);

#ifdef __cplusplus
}
#endif

#endif
