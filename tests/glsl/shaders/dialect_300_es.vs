#version 300 es
layout(location = 0) in vec3 place;
uniform mat4 mvp;
flat out highp uvec2 bits;

void main() {
    bits = uvec2(5u, 6u);
    gl_Position = mvp * vec4(place, 1.0);
}
