#version 120
uniform sampler2D texture0;
uniform float weights[3];
int column = 0;
void show(vec4 value) { if (column++ == int(gl_FragCoord.x)) gl_FragData[0] = value; }

void main() {
    float flat = 2;
    show(gl_Color * flat + weights[int(gl_FragCoord.w)]);  // = 4
    show(texture2D(texture0, gl_TexCoord[2].st));  // = 3 1 7 1
    show(vec4(gl_SecondaryColor.rgb, gl_FogFragCoord));  // = 0.25 0.5 0.75 9
}
