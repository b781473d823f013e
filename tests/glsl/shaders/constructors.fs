#version 430
out vec4 pixel;
int column = 0;
void show(vec4 value) { if (column++ == int(gl_FragCoord.x)) pixel = value; }

struct Inner { float x; bvec2 flags; };
struct Outer { Inner inner[2]; mat2 m; };
const Outer FIXED = Outer(Inner[](Inner(1, bvec2(true, false)), Inner(2, bvec2(true))), mat2(3));
const float WEIGHTS[] = float[](0.5, 1.5, 2.5);
float late[];
float sized_later[];
float sized_later[3];
float[2] pair(float x) { return float[2](x, x + 1); }
float sum(float values[3]) { values[0] += values[1] + values[2]; return values[0]; }

void main() {
    float one = gl_FragCoord.w;
    int i = int(one);
    show(vec4(int(2.9 * one), int(-2.9 * one), uint(3.5 * one), bool(0.1 * one)));  // = 2 -2 3 1
    show(vec4(bvec3(i, 0.0, 2u), int(uint(-i))));  // = 1 0 1 -1
    show(vec4(float(vec3(4, 5, 6) * one), vec2(vec4(one, 2, 3, 4)), ivec3(7 * i)));  // = 4 1 2 7
    mat2 m = mat2(one, 2, 3, 4);
    show(vec4(m));  // = 1 2 3 4
    show(vec4(vec3(m), float(m)));  // = 1 2 3 1
    show(vec4(mat2(vec3(one, 2, 3), 4)));  // = 1 2 3 4
    show(vec4(mat2(ivec4(i, 2, 3, 4))));  // = 1 2 3 4
    show(vec4(mat2(bvec2(i, 0), uvec2(3, 4))));  // = 1 0 3 4
    show(vec4(mat2(5 * i)));  // = 5 0 0 5
    show(mat4(m)[1] + mat4(m)[3]);  // = 3 4 0 1
    show(vec4(mat2(mat3(one, 2, 3, 4, 5, 6, 7, 8, 9))));  // = 1 2 4 5
    show(vec4(mat3x2(mat2x3(one, 2, 3, 4, 5, 6))[1], mat3x2(one)[2]));  // = 4 5 0 0

    show(vec4(FIXED.inner[i].x, FIXED.inner[i - 1].flags, FIXED.m[i][i]));  // = 2 1 0 3
    show(vec4(WEIGHTS[i], WEIGHTS.length(), pair(one)[i], float[](7, 8)[i]));  // = 1.5 3 2 8
    float copy[] = WEIGHTS;
    copy[i] = 10;
    show(vec4(sum(copy), copy[0], WEIGHTS[i], copy.length()));  // = 13 0.5 1.5 3
    int grid[2][3] = {{1, 2, 3}, {4, 5, 6},}, rows[][2] = int[][](int[](1, 2), int[](3, i));
    int[3] other[2] = grid;
    other[0] = grid[i];
    show(vec4(other[0][2], grid.length(), grid[0].length(), rows[i][i]));  // = 6 2 3 1
    Outer listed = {{{one, {true, false}}, Inner(9, bvec2(false))}, {{1, 2}, {3, 4}}};
    show(vec4(listed.inner[0].x, listed.inner[1].x, listed.m[1]));  // = 1 9 3 4
    struct { float a, b[2]; } nameless;
    nameless.b[i] = 4;
    late[3] = 6 * one;
    sized_later[i] = 7;
    show(vec4(nameless.b[1], late[3], sized_later[1], sized_later.length()));  // = 4 6 7 3
}
