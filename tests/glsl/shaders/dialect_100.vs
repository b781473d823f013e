#version 100
attribute vec3 vertexPosition;
attribute vec4 vertexColor;
uniform highp mat4 mvp;
uniform sampler2D texture0;
varying lowp vec4 tint;

void main(void) {
    tint = vertexColor * texture2DLod(texture0, vec2(0.5), 1.0);
    gl_Position = mvp * vec4(vertexPosition, 1.0);
}
