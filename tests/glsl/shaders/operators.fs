#version 430
out vec4 pixel;
int column = 0;
void show(vec4 value) { if (column++ == int(gl_FragCoord.x)) pixel = value; }

struct Pair { vec2 a; int b[2]; };
float which(float x) { return 1.0; }
float which(int x) { return 2.0; }
float which(vec2 x) { return 3.0; }
float which(float x, int y) { return 4.0; }
float which(float x, float y) { return 5.0; }

void main() {
    float one = gl_FragCoord.w;
    int i = int(one);
    uint u = uint(one);
    show(vec4(7 * i / 2, -7 * i / 2, 7 * i % 4, 7 * i / 2.0));  // = 3 -3 3 3.5
    show(vec4(i + 2 * 3 << 1, i | 6 & 3 ^ 8, ~i, -i >> 1));  // = 14 11 -2 -1
    show(vec4(-u >> 28, u + i, (u << 31) >> 30, ~u & 7u));  // = 15 2 2 6
    show(vec4(ivec2(5, 6) * i & 3, 1 << ivec2(2, 3).x, 12 | i));  // = 1 2 4 13
    show(vec4(ivec2(1, 2) * i << 2, uvec2(16, 32) * u >> ivec2(1, 2)));  // = 4 8 8 8
    show(vec4(10 / ivec2(i + 1, 3), ivec2(7, 9) % (4 * i)));  // = 5 3 3 1
    // Undefined in GLSL; these are Mesa's.
    int odd = -3 * i;
    odd %= 2;
    show(vec4(odd, -7 * i % 5, -7 % (5 * i), -7 % 5));  // = 1 4 4 -2
    show(vec4(ivec2(-1, -6) * i % 4, 7 % ivec2(-3 * i, 4)));  // = 3 2 7 3
    show(vec4(i > 0 ^^ one > 0, i > 0 ^^ one < 0, !(i == 1), i != 1.5));  // = 0 1 0 1
    show(vec4(0x7fffffff * i + i < 0, 65536 * i * 65536, - -one, +one));  // = 1 0 1 1
    show(vec4(vec2(one) == vec2(1), vec2(one, 2) != vec2(1), mat2(one) == mat2(1), ivec2(i) == vec2(1)));  // = 1
    Pair p = Pair(vec2(one), int[](1, 2)), q = p;
    q.b[1]++;
    show(vec4(p == p, p == q, p != q, p.b == int[2](i, 2)));  // = 1 0 1 1
    show(vec4(i > 0 ? 1 : 2.5, i < 0 ? 1 : i < 1 ? 2 : 3, (i > 0 ? q : p).b[1], (i, one, 4)));  // = 1 3 3 4
    show(vec4(which(one), which(i), which(u), which(ivec2(i))));  // = 1 2 1 3
    show(vec4(which(i, i), which(i, one), max(one, 5), max(u, 2)));  // = 4 5 5 2

    vec4 v = vec4(1, 2, 3, 4) * one;
    show(v.wzyx.yxww);  // = 3 4 1 1
    show(vec4(v.rg, v.pq));  // = 1 2 3 4
    show(vec4(one.xx, (v + 1)[i], v.zyx[i + 1]));  // = 1 1 3 1
    v.zx = v.xz;
    v.wy += vec2(10, 20);
    show(v);  // = 3 22 1 14
    v.wzyx.xy = vec2(5, 6);
    v[i] *= 2;
    v.yx[i]--;
    show(v);  // = 2 44 6 5
    i <<= 3; i |= 5; i %= 7; i ^= 3; u *= 9; u /= 2; u &= 6;
    show(vec4(i, u, v.length(), p.b.length()));  // = 5 4 4 2
}
