#version 300 es
precision highp float;
precision highp int;
precision mediump sampler2DArray;
flat in uvec2 bits;
layout(location = 0) out vec4 pixel;
int column = 0;
void show(vec4 value) { if (column++ == int(gl_FragCoord.x)) pixel = value; }

// As pasted from Shadertoy.
void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    uvec2 hash = bits * 1664525u + 1013904223u;
    for (float i = 0., t; i++ < 3.; fragColor = vec4(t = i * 2., hash & 15u, fragCoord.y));
}

void main() {
    vec4 color;
    mainImage(color, gl_FragCoord.xy);
    show(color);  // = 6 0 13 0.5
}
