#version 120
attribute vec4 vertexPosition;
uniform mat4 mvp;
uniform float weights[3] = float[](1, 2, 3);

void main() {
    gl_FrontColor = vec4(1);
    gl_TexCoord[2].st = vec2(0.9, 0.4);
    gl_Position = mvp * vertexPosition;
}
