// The light that a skybox sends from a direction: SkyUniforms in environment.h, then the program's own.
uniform vec4 parameters[8];
#define ZENITH parameters[0].rgb
#define CLOUDS parameters[0].w
#define HORIZON parameters[1].rgb
#define SOURCE int(parameters[1].w)
#define GROUND parameters[2].rgb
#define DECODES (parameters[2].w > 0.0)

uniform samplerCube cubemap;
uniform sampler2D panorama;

float lattice(vec2 corner) {
    uvec2 at = uvec2(ivec2(corner) + 32768);
    uint bits = at.x * 0x9E3779B1u ^ at.y * 0x7FEB352Du;
    bits = (bits ^ bits >> 15) * 0x846CA68Bu;
    return float((bits ^ bits >> 13) >> 8) / 16777216.0;
}

float value_noise(vec2 at) {
    vec2 corner = floor(at), t = smoothstep(0.0, 1.0, at - corner);
    return mix(mix(lattice(corner), lattice(corner + vec2(1.0, 0.0)), t.x),
               mix(lattice(corner + vec2(0.0, 1.0)), lattice(corner + 1.0), t.x), t.y);
}

float cloud_density(vec2 at) {
    float sum = 0.0;
    for (float weight = 0.5; weight > 0.01; weight *= 0.5) {
        sum += weight * value_noise(at);
        at = mat2(1.6, 1.3, -1.3, 1.6) * at + 7.3;
    }
    return sum;
}

vec3 gradient_sky(vec3 direction) {
    float rest = square(square(1.0 - abs(direction.y)));
    if (direction.y < 0.0) return mix(GROUND, HORIZON, square(square(rest)));
    vec3 clear = mix(ZENITH, HORIZON, rest);
    if (CLOUDS == 0.0) return clear;
    float depth = cloud_density(direction.xz * 1.8 / (direction.y + 0.2)) - mix(0.72, 0.15, CLOUDS);
    vec3 cloud = mix(HORIZON, vec3(largest(HORIZON)), 0.8) * mix(1.7, 0.85, smoothstep(0.08, 0.4, depth));
    return mix(clear, cloud, smoothstep(0.0, 0.2, depth) * smoothstep(0.0, 0.15, direction.y));
}

// Filtered here, since not every GPU can filter 32-bit floats, and the texture's own filter is its owner's.
vec3 panorama_sky(vec3 direction) {
    ivec2 size = textureSize(panorama, 0);
    float longitude = direction.xz == vec2(0.0) ? 0.0 : atan(direction.z, direction.x);
    vec2 at = vec2(longitude / (2.0 * PI) + 1.5, acos(clamp(direction.y, -1.0, 1.0)) / PI) * vec2(size) - 0.5;
    vec2 t = fract(at);
    ivec2 x = (int(at.x) + ivec2(0, 1)) % size.x, y = clamp(int(floor(at.y)) + ivec2(0, 1), 0, size.y - 1);
    return mix(mix(texelFetch(panorama, ivec2(x[0], y[0]), 0), texelFetch(panorama, ivec2(x[1], y[0]), 0), t.x),
               mix(texelFetch(panorama, ivec2(x[0], y[1]), 0), texelFetch(panorama, ivec2(x[1], y[1]), 0), t.x), t.y)
        .rgb;
}

vec3 sky_light(vec3 direction) {
    if (SOURCE == 0) return gradient_sky(direction);
    vec3 texel = SOURCE == 1 ? textureLod(cubemap, direction, 0.0).rgb : panorama_sky(direction);
    return clamp(DECODES ? decode_srgb(texel) : texel, 0.0, BRIGHTEST);
}
