#version 330
#extension GL_ARB_gpu_shader5 : enable
#extension GL_nobody_knows_this : warn
#pragma optimize(on)
out vec4 pixel;
int column = 0;
void show(vec4 value) { if (column++ == int(gl_FragCoord.x)) pixel = value; }

#define TWICE(x) ((x) + (x))
#define APPLY(f, x) f(x)
#define JOIN(a, b) a##b
#define EXPAND_AND_JOIN(a, b) JOIN(a, b)
#define NOTHING
#define NO_ARGUMENTS() 7
#define SECOND(a, b) b
#define SPACED (3)
#define LONG_SUM 1 + \
                 2 + /* a comment
                 inside */ 3
#define SIZE 4
#
#if SIZE * 2 == 8 && !defined MISSING && defined(TWICE) && (1 << 3 | 1) == 9 && -7 / 2 == -3
#define CHOSEN 1
#elif 1 / 0
#error not reached
#else
#define CHOSEN 3
#endif
#if 0
  Anything goes here: it's $5 @ "noon"
  #if nonsense (
  #else
  #unknown
  #endif
#elif defined(MISSING) || SIZE > 3
#define LATER 2
#endif
#undef SIZE
#define SIZE 2
#define SIZE 2

float counter = 5.0;
#define counter (counter + 1.0)
float ping(float x) { return x * 10.0; }
#define ping(x) pong(x)
#define pong(x) ping(x + 1.0)
float TWICE = 9.0;

void main() {
    float ab = 6.0;
    show(vec4(TWICE(TWICE(1)), APPLY(TWICE, 3), JOIN(a, b), JOIN(1, 5)));  // = 4 6 6 15
    show(EXPAND_AND_JOIN(vec, 4)(NOTHING NO_ARGUMENTS(), SECOND((1, 2), 8), SPACED, LONG_SUM));  // = 7 8 3 6
    show(vec4(CHOSEN, LATER, SIZE, __VERSION__));  // = 1 2 2 330
    show(vec4(counter, ping(2.0), TWICE, TWICE
        (1.5)));  // = 6 30 9 3
#line 500
    show(vec4(__LINE__, __FILE__, GL_core_profile, SECOND(, 1)));  // = 500 0 1 1
    show(vec4(0x1F, 017, 1e2, .5f));  // = 31 15 100 0.5
    show(vec4(1., 2E-1, 4000000000u, 0xFFFFFFFF));  // = 1 0.2 4000000000 -1
}
