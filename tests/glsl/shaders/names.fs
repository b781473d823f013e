#version 330
out vec4 pixel;
int column = 0;
void show(vec4 value) { if (column++ == int(gl_FragCoord.x)) pixel = value; }

struct loop { float fn, var, let; };
struct RfVaryings { float rf_host; };
float select(float f32) { return f32 + 1.0; }
float saturate(float x) { return x * 2.0; }
float rf_uniform(float _) { return _; }
float mod(float x) { return -x; }
float x = 1.0, t_1 = 2.0, main_0 = 3.0;
float declared_first(float);
float declared_first(float x) { return x + 5.0; }

void main() {
    float one = gl_FragCoord.w;
    loop ref = loop(one, 2, 3);
    float array = 4.0, vec4f = 5.0, bitcast = 6.0, target = 7.0, self = 8.0;
    show(vec4(ref.fn, ref.var, ref.let, RfVaryings(array).rf_host));  // = 1 2 3 4
    show(vec4(vec4f, bitcast, target, self));  // = 5 6 7 8
    show(vec4(select(one), saturate(3.0), rf_uniform(one), one > 0.0 ? 1.0 : 2.0));  // = 2 6 1 1
    show(vec4(mod(one), declared_first(one), t_1, main_0));  // = -1 6 2 3
    float x = x + one;
    {
        float x = x * 10.0, y = x;
        struct loop { int other; } inner = loop(3);
        show(vec4(x, y, inner.other, 0));  // = 20 20 3 0
    }
    for (int x = 0; x < 1; x++) {}
    float length = length(vec2(3, 4) * one), sample = 2.0, buffer = 3.0;
    loop loop = ref;
    show(vec4(x, length, sample * buffer, loop.let));  // = 2 5 6 3
}
