#version 330
out vec4 pixel;
int column = 0;
void show(vec4 value) { if (column++ == int(gl_FragCoord.x)) pixel = value; }

// Each component holds its own place in the list, counted from 1.
uniform mat2x2 m22 = mat2x2(1, 2, 3, 4);
uniform mat2x3 m23 = mat2x3(1, 2, 3, 4, 5, 6);
uniform mat2x4 m24 = mat2x4(1, 2, 3, 4, 5, 6, 7, 8);
uniform mat3x2 m32 = mat3x2(1, 2, 3, 4, 5, 6);
uniform mat3x3 m33 = mat3x3(1, 2, 3, 4, 5, 6, 7, 8, 9);
uniform mat3x4 m34 = mat3x4(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12);
uniform mat4x2 m42 = mat4x2(1, 2, 3, 4, 5, 6, 7, 8);
uniform mat4x3 m43 = mat4x3(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12);
uniform mat4x4 m44 = mat4x4(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
uniform bvec3 flags[2] = bvec3[](bvec3(false), bvec3(true, false, true));
uniform int steps[3] = int[](-4, 5, 6);

void main() {
    int i = int(gl_FragCoord.w);
    show(vec4(m22[0].x, m22[i].y, m22[1 * i][1 * i], (m22 * vec2(1)).x));  // = 1 4 4 4
    show(vec4(m23[0].x, m23[i].y, m23[1 * i][2 * i], (m23 * vec2(1)).x));  // = 1 5 6 5
    show(vec4(m24[0].x, m24[i].y, m24[1 * i][3 * i], (m24 * vec2(1)).x));  // = 1 6 8 6
    show(vec4(m32[0].x, m32[i].y, m32[2 * i][1 * i], (m32 * vec3(1)).x));  // = 1 4 6 9
    show(vec4(m33[0].x, m33[i].y, m33[2 * i][2 * i], (m33 * vec3(1)).x));  // = 1 5 9 12
    show(vec4(m34[0].x, m34[i].y, m34[2 * i][3 * i], (m34 * vec3(1)).x));  // = 1 6 12 15
    show(vec4(m42[0].x, m42[i].y, m42[3 * i][1 * i], (m42 * vec4(1)).x));  // = 1 4 8 16
    show(vec4(m43[0].x, m43[i].y, m43[3 * i][2 * i], (m43 * vec4(1)).x));  // = 1 5 12 22
    show(vec4(m44[0].x, m44[i].y, m44[3 * i][3 * i], (m44 * vec4(1)).x));  // = 1 6 16 28
    show(vec4(flags[i], steps[i - 1]));  // = 1 0 1 -4
}
