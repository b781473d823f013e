#version 330
out vec4 pixel;
int column = 0;
void show(vec4 value) { if (column++ == int(gl_FragCoord.x)) pixel = value; }

void main() {
    float one = gl_FragCoord.w;
    mat2 m = mat2(one, 2, 3, 4);
    mat2x3 tall = mat2x3(one, 2, 3, 4, 5, 6);
    show(vec4(m * vec2(1, 10), vec2(1, 10) * m));  // = 31 42 21 43
    show(vec4(m * m));  // = 7 10 15 22
    show(vec4(tall * vec2(1, 10), (vec3(1) * tall).y));  // = 41 52 63 15
    show(vec4(transpose(tall) * tall));  // = 14 32 32 77
    show(vec4(m + 1));  // = 2 3 4 5
    show(vec4(10 - m));  // = 9 8 7 6
    show(vec4(12.0 / m));  // = 12 6 4 3
    show(vec4(-m / 2 + m / m));  // = 0.5 0 -0.5 -1
    show(vec4(matrixCompMult(m, m)));  // = 1 4 9 16
    show(vec4(outerProduct(vec3(one, 2, 3), vec2(10, 20))[1], determinant(m)));  // = 20 40 60 -2
    show(vec4(inverse(m)));  // = -2 1 1.5 -0.5
    mat3 three = mat3(2, one, 0, 0, 3, 1, 1, 0, 4);
    show(vec4(inverse(three) * (three * vec3(1, 2, 3)), determinant(three)));  // = 1 2 3 25
    mat4 four = mat4(2, one, 0, 1, 0, 3, 1, 2, 1, 0, 4, 0, 5, 1, 2, 1);
    show(inverse(four) * (four * vec4(1, 2, 3, 4)));  // = 1 2 3 4
    vec2 v = vec2(1, 10);
    v *= m;
    show(vec4(v, (m * 2)[int(one)]));  // = 21 43 6 8
    m *= m;
    m++;
    m -= 2;
    m[int(one)].yx = m[0];
    m[0][int(one)] /= 3;
    show(vec4(m));  // = 6 3 9 6
}
