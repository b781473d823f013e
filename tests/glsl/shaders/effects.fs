#version 330
out vec4 pixel;
int column = 0;
void show(vec4 value) { if (column++ == int(gl_FragCoord.x)) pixel = value; }

int calls = 0;
float first = gl_FragCoord.w + 1.0;
float second = first * 3.0;
bool note(bool result) { calls++; return result; }
int digit(int value) { calls = calls * 10 + value; return value; }
void split(vec2 whole, out float x, out float y) { x = whole.x; y = whole.y; }
void swap(inout vec2 v) { v = v.yx; }
void bump(inout int a, inout int b) { a += 1; b += 10; }
void pass_on(inout vec2 v) { swap(v); v.x++; }
float spoil(float x) { x *= 2.0; return x; }
void to_global(out int x) { x = 5; calls = 7; }
void whole(out int x) { x = 3; }
struct Box { vec3 v[2]; };

void main() {
    int one = int(gl_FragCoord.w), i = one, a, b;
    a = i++;
    b = ++i;
    show(vec4(a, b, i--, --i));  // = 1 3 3 1
    a = b = i += 4;
    show(vec4(a, b, i, (a = 2) * 3));  // = 5 5 5 6
    show(vec4(i, i++, i, i *= 2));  // = 5 5 6 12

    bool skipped = one < 0 && note(true), taken = one > 0 && note(true), early = one > 0 || note(false);
    show(vec4(skipped, taken, early, calls));  // = 0 1 1 1
    i = 0;
    if (one < 0 && i++ > 0 || (i += 10) > 0 && (i += 100) < 0 || one > 0 || i++ > 0) i += 1000;
    show(vec4(i));  // = 1110
    a = b = 0;
    i = one > 0 ? a++ : b++;
    one < 0 ? a += 10 : one > 5 ? (a += 20) : (b += 30);
    show(vec4(i, a, b, 0));  // = 0 1 30 0
    calls = 0;
    ivec3 ordered = ivec3(digit(1), digit(2), max(digit(3), digit(4)));
    show(vec4(ordered, calls));  // = 1 2 4 1234

    float list[3] = float[](1, 2, 3);
    i = 0;
    list[i++] += 10.0;
    list[i++]++;
    show(vec4(list[0], list[1], list[2], i));  // = 11 3 3 2
    calls = 0;
    show(vec4(pow(float(digit(3)), 2.0), mat2(digit(2))[1], calls));  // = 9 0 2 32

    vec4 v = vec4(1, 2, 3, 4);
    split(v.xy, v.w, v[one]);
    show(v);  // = 1 2 3 1
    swap(v.zx);
    pass_on(v.yw);
    show(v);  // = 3 2 1 2
    Box box = Box(vec3[](vec3(1, 2, 3), vec3(4, 5, 6)));
    i = 1;
    swap(box.v[i--].xz);
    show(vec4(box.v[1], i));  // = 6 5 4 0
    a = 1;
    b = 2;
    bump(a, b);
    to_global(calls);
    float kept = 4.0;
    show(vec4(a, b, calls, spoil(kept) + kept));  // = 2 12 5 12
    float converted;
    whole(converted);
    show(vec4(converted, first, second, 0));  // = 3 2 6 0
}
