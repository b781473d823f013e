#version 120
varying vec4 fragColor;
uniform sampler2D texture0;
uniform float weights[3] = float[](1, 2, 3);
int column = 0;
void show(vec4 value) { if (column++ == int(gl_FragCoord.x)) gl_FragData[0] = value; }

void main() {
    float flat = 2;
    show(fragColor * flat + weights[int(gl_FragCoord.w)]);  // = 4
    show(texture2D(texture0, vec2(0.9, 0.4)));  // = 3 1 7 1
}
