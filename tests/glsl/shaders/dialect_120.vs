#version 120
attribute vec4 vertexPosition;
uniform mat4 mvp;
uniform float weights[3] = float[](1, 2, 3);

void main() {
    gl_FrontColor = vec4(1);
    gl_FrontSecondaryColor = vec4(0.25, 0.5, 0.75, 1);
    gl_BackColor = gl_BackSecondaryColor = gl_ClipVertex = vec4(-1);
    gl_FogFragCoord = 9.0;
    gl_TexCoord[2].st = vec2(0.9, 0.4);
    gl_Position = mvp * vertexPosition;
}
