// From light to the colours of the screen.
uniform sampler2D texture0;
uniform sampler2D bloomMap;
uniform vec4 parameters[2];
#define EXPOSURE parameters[0].x
#define BLOOM parameters[0].y
#define CURVE int(parameters[0].z)  // an RfToneMap
#define GAMMA parameters[0].w
#define DITHER parameters[1].x

in vec2 fragTexCoord;
out vec4 finalColor;

// By the equations of the Khronos PBR Neutral specification.
vec3 neutral(vec3 light) {
    const float F90 = 0.04, KNEE = 0.8 - F90, DESATURATION = 0.15;
    float least = -largest(-light);
    vec3 base = light - (least <= 2.0 * F90 ? least - square(least) / (4.0 * F90) : F90);
    float peak = largest(base);
    if (peak <= KNEE) return base;
    float fitted = 1.0 - square(1.0 - KNEE) / (peak + 1.0 - 2.0 * KNEE);
    return mix(vec3(fitted), base * fitted / peak, 1.0 / (DESATURATION * (peak - fitted) + 1.0));
}

vec3 aces(vec3 light) {
    vec3 x = light * mat3(0.59719, 0.35458, 0.04823, 0.07600, 0.90834, 0.01566, 0.02840, 0.13383, 0.83777);
    x = (x * (x + 0.0245786) - 0.000090537) / (x * (0.983729 * x + 0.4329510) + 0.238081);
    return x * mat3(1.60475, -0.53108, -0.07367, -0.10208, 1.10813, -0.00605, -0.00327, -0.07276, 1.07602);
}

vec3 agx(vec3 light) {
    const float LOW = -12.47393, HIGH = 4.026069;
    vec3 x = mat3(0.842479, 0.042328, 0.042376, 0.078434, 0.878469, 0.078434, 0.079224, 0.079166, 0.879143) * light;
    x = (clamp(log2(max(x, 1e-10)), LOW, HIGH) - LOW) / (HIGH - LOW);
    x = (((((15.5 * x - 40.14) * x + 31.96) * x - 6.868) * x + 0.4298) * x + 0.1191) * x - 0.00232;
    x = mat3(1.196879, -0.052897, -0.052972, -0.098021, 1.151903, -0.098043, -0.099030, -0.098961, 1.151074) * x;
    return pow(max(x, 1e-10), vec3(2.2));
}

vec3 fit(vec3 light) {
    switch (CURVE) {
    case 0: return neutral(light);
    case 1: return aces(light);
    case 2: return agx(light);
    case 3: return 1.0 - exp(-light);
    default: return light;
    }
}

vec3 encode(vec3 shade) {
    if (GAMMA > 0.0) return pow(shade, vec3(1.0 / GAMMA));
    return mix(shade * 12.92, 1.055 * pow(shade, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, shade));
}

// From -0.5 to 0.5, by the R2 sequence, whose neighbours differ most.
float even_noise(vec2 pixel) { return fract(dot(pixel, vec2(0.7548777, 0.5698403))) - 0.5; }

void main() {
    vec3 light = clamp(textureLod(texture0, fragTexCoord, 0.0).rgb, 0.0, BRIGHTEST);
    if (BLOOM > 0.0) light = mix(light, textureLod(bloomMap, fragTexCoord, 0.0).rgb, BLOOM);
    vec3 code = encode(clamp(fit(min(light * EXPOSURE, BRIGHTEST)), 1e-30, 1.0));
    finalColor = vec4(clamp(code + DITHER * even_noise(gl_FragCoord.xy) / 300.0, 0.0, 1.0), 1.0);
}
