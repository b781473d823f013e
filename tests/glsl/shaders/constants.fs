#version 430
out vec4 pixel;
int column = 0;
void show(vec4 value) { if (column++ == int(gl_FragCoord.x)) pixel = value; }

const int COUNT = int(length(vec2(3, 4))) + ivec2(1, 2).y * int(distance(1.0, 2.0));
const mat2 TURNED = transpose(mat2(1, 2, 3, 4));
const float HUGE = 1.0 / 0.0, LARGEST = 3.402823466e+38;
const float EDGES[2] = float[](-HUGE, 1.0);
uniform vec2 folded = normalize(vec2(3, 4)) * pow(2.0, 3.0);

void main() {
    float one = gl_FragCoord.w;
    int i = int(one);
    float sized[COUNT];
    show(vec4(sized.length(), TURNED[0].y, folded));  // = 7 3 4.8 6.4
    show(vec4(HUGE > LARGEST * one, isinf(HUGE), isinf(1e30 * 1e30), EDGES[i - 1] < -LARGEST));  // = 1
    show(vec4(min(1e39, one), 1e-50 * one, isnan(uintBitsToFloat(0x7fc00000u)), isnan(one)));  // = 1 0 1 0
    show(vec4(2147483647 + 1 < 0, 0u - 1u >> 31, 65536 * 65536, 1 << 31 < 0));  // = 1 1 0 1
    show(vec4(-2147483648 * i < 0, 1103515245 * 12345 & 255, uint(-1) >> 24, int(3000000000u) < 0));  // = 1 69 255 1
    // Undefined, but no reason to refuse the shader.
    if (i < 0) pixel = vec4(i / 0, i % 0, i << 32, 1 / 0) + sqrt(-1.0) + log(0.0) + normalize(vec4(0)) + asin(2.0);
    if (i < 0) pixel = vec4(inverse(mat2(0))) + unpackHalf2x16(0x7c00u).x + packHalf2x16(vec2(1e9)) + ldexp(one, 200);
    if (i < 0) pixel = vec4(bitfieldExtract(i, 30, 8), smoothstep(1.0, 1.0, one), pow(-1.0, 0.5), int(1e20) + uint(-1.0));
    if (i < 0) pixel = vec4(1.0 / noise1(one), exp(1000.0), one / 0.0, refract(vec2(1e30), vec2(1e30), 2.0).x);
    show(vec4(smoothstep(1.0, 0.0, 0.25 * one), clamp(one, 3.0, 2.0), pow(-3.0 * one, 2.0), 0));  // = 0.84375 2 9 0
    show(vec4(mat2(1, 2, 3, 4) * vec2(1, 10), mod(-1.0, 4.0), true ^^ false));  // = 31 42 3 1
    show(vec4(bitCount(-1), findMSB(-9), findLSB(8u), ldexp(1.0, 2)));  // = 32 3 3 4
    show(vec4(gl_MaxDrawBuffers, gl_DepthRange.far, 16777217 & 3, 0.1 + 0.2));  // = 8 1 1 0.3
}
