#version 430
out vec4 pixel;
int column = 0;
void show(vec4 value) { if (column++ == int(gl_FragCoord.x)) pixel = value; }

void main() {
    float one = gl_FragCoord.w, half_ = 0.5 * one;
    int i = int(one);
    uint u = uint(one);
    show(vec4(radians(180 * one), degrees(one), sin(half_), cos(half_)));  // = 3.14159 57.2958 0.47943 0.87758
    show(vec4(tan(half_), asin(half_), acos(half_), atan(one)));  // = 0.5463 0.5236 1.0472 0.7854
    show(vec4(atan(one, -one), sinh(one), cosh(one), tanh(one)));  // = 2.35619 1.1752 1.54308 0.76159
    show(vec4(asinh(one), acosh(2 * one), atanh(half_), pow(2 * one, 2.5)));  // = 0.88137 1.31696 0.54931 5.65685
    show(vec4(exp(one), log(10 * one), exp2(3 * one), log2(32 * one)));  // = 2.71828 2.30259 8 5
    show(vec4(sqrt(9 * one), inversesqrt(4 * one), abs(-3 * i), sign(-half_)));  // = 3 0.5 3 -1
    show(vec4(floor(-half_), ceil(half_), trunc(-1.5 * one), fract(-0.25 * one)));  // = -1 1 -1 0.75
    show(vec4(round(1.6 * one), roundEven(2.5 * one), roundEven(3.5 * one), sign(-5 * i)));  // = 2 2 4 -1
    show(vec4(mod(vec2(-1, 5) * one, 4.0), mod(one, -4.0), mod(7 * i, 4)));  // = 3 1 -3 3
    vec2 whole, part = modf(vec2(2.5, -1.25) * one, whole);
    show(vec4(whole, part));  // = 2 -1 0.5 -0.25
    show(vec4(min(vec2(1, 5) * one, 3.0), max(ivec2(1, 5) * i, 3)));  // = 1 3 3 5
    show(vec4(clamp(vec2(-1, 5) * one, 0.0, 2.0), clamp(9u * u, 1u, 4u), clamp(-9 * i, -2, 2)));  // = 0 2 4 -2
    show(vec4(mix(vec2(0, 10), vec2(4, 20), half_), mix(vec2(1, 2), vec2(3, 4), bvec2(i, 0))));  // = 2 15 3 2
    show(vec4(step(one, vec2(1, 0.5)), smoothstep(0.0, 4 * one, vec2(1, 9))));  // = 1 0 0.15625 1
    int exponent;
    float mantissa = frexp(12 * one, exponent);
    show(vec4(mantissa, exponent, ldexp(3.0, 2 * i), fma(one, 2.0, 3.0)));  // = 0.75 4 12 5
    show(vec4(floatBitsToInt(one) >> 23, floatBitsToUint(-one) >> 31, intBitsToFloat(i << 30), uintBitsToFloat(u << 30)));  // = 127 1 2 2
    show(vec4(packUnorm4x8(vec4(one, 0.2, 0, 0)), packSnorm4x8(vec4(-one, 0, 0, 0)), packUnorm2x16(vec2(one, 0)), packHalf2x16(vec2(one, 0))));  // = 13311 129 65535 15360
    show(vec4(unpackHalf2x16(0xC0003C00u * u), unpackSnorm2x16(packSnorm2x16(vec2(-one, 0.5)))));  // = 1 -2 -1 0.5
    show(unpackUnorm4x8(0xFF003300u * u) + unpackSnorm4x8(0x81u * u) + unpackUnorm2x16(0u).x);  // = -1 0.2 0 1

    show(vec4(length(-3 * one), distance(vec2(one), vec2(4, 5)), dot(2 * one, 3.0), normalize(-2 * one)));  // = 3 5 6 -1
    show(vec4(cross(vec3(one, 0, 0), vec3(0, 2, 0)), dot(vec3(one), vec3(1, 2, 3))));  // = 0 0 2 6
    show(vec4(reflect(vec2(one, -1), vec2(0, 1)), refract(vec2(0.6, -0.8), vec2(0, one), 0.5)));  // = 1 1 0.3 -0.95394
    show(vec4(faceforward(vec2(1, 2), vec2(one), vec2(1)), faceforward(3.0, -one, 1.0), reflect(one, 1.0)));  // = -1 -2 3 -1
    show(vec4(refract(vec2(0.8, -0.6), vec2(0, one), 2.0), normalize(vec2(3, 4) * one)));  // = 0 0 0.6 0.8
    vec2 v = vec2(one, 2);
    show(vec4(lessThan(v, vec2(2)), greaterThanEqual(ivec2(v), ivec2(2))));  // = 1 0 0 1
    show(vec4(lessThanEqual(uvec2(v), uvec2(1)), not(greaterThan(v, vec2(1)))));  // = 1 0 1 0
    show(vec4(any(equal(v, vec2(1))), all(equal(v, vec2(1))), notEqual(bvec2(i, 0), bvec2(true))));  // = 1 0 0 1

    uint carry, borrow, high, low;
    uint sum = uaddCarry(0xFFFFFFFFu, 3u * u, carry), difference = usubBorrow(u, 2u, borrow);
    show(vec4(sum, carry, ~difference, borrow));  // = 2 1 0 1
    int signed_high, signed_low;
    umulExtended(0x80000001u * u, 6u, high, low);
    imulExtended(-0x40000000 * i, 9, signed_high, signed_low);
    show(vec4(high, low, signed_high, signed_low >> 30));  // = 3 6 -3 -1
    show(vec4(bitfieldExtract(0xF0 * i, 4, 4), bitfieldExtract(0xF0u * u, 4, 4), bitfieldInsert(i, 7, 4, 2), bitfieldReverse(u << 30)));  // = -1 15 49 2
    show(vec4(bitCount(-i), findLSB(8 * i), findMSB(-9 * i), findMSB(u - 1u)));  // = 32 3 3 -1
}
