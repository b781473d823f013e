#version 330
layout(origin_upper_left, pixel_center_integer) in vec4 gl_FragCoord;
out vec4 pixel;
int column = 0;
void show(vec4 value) { if (column++ == int(gl_FragCoord.x)) pixel = value; }

void main() {
    show(vec4(gl_FragCoord.xy, 0, 0));  // = 0 1 0 0
}
