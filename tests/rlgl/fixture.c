#include "rlgl/fixture.h"

Texture2D blank_texture(int side, int format) {
    return (Texture2D){rlLoadTexture(NULL, side, side, format, 1), side, side, 1, format};
}

void draw_quad_with(const char *fragment) {
    unsigned program = rlLoadShaderProgram(PASS_THROUGH, fragment);
    rlEnableShader(program);
    rlLoadDrawQuad();
    rlUnloadShaderProgram(program);
}

unsigned attribute(unsigned location, const void *data, int size, int components, int type, int divisor) {
    unsigned buffer = rlLoadVertexBuffer(data, size, true);
    rlSetVertexAttribute(location, components, type, type != RL_FLOAT, 0, 0);
    rlSetVertexAttributeDivisor(location, divisor);
    rlEnableVertexAttribute(location);
    return buffer;
}
