// The steps that turn a skybox into light: StepUniforms in environment.c. They are one program, to compile once.
#define STEP int(parameters[3].x)
#define FACE int(parameters[3].y)
#define SIDE parameters[3].z
#define BLUR parameters[3].w

uniform samplerCube radianceMap;
in vec2 fragTexCoord;
out vec4 finalColor;

// `at` runs from -1 to 1 over the face. The result is not of unit length.
vec3 cube_direction(int face, vec2 at) {
    float side = face % 2 == 0 ? 1.0 : -1.0;
    if (face < 2) return vec3(side, -at.y, -side * at.x);
    return face < 4 ? vec3(at.x, side, side * at.y) : vec3(side * at.x, -at.y, side);
}

vec3 direction_at(vec2 texel) { return normalize(cube_direction(FACE, texel / SIDE * 2.0 - 1.0)); }

// Microfacet normal `i` of `count` about +Z, spread by the golden ratio.
vec3 ggx_normal(int i, int count, float alpha) {
    float share = (float(i) + 0.5) / float(count), angle = 2.0 * PI * fract(float(i) * 0.618034);
    float cosine2 = (1.0 - share) / (1.0 + (square(alpha) - 1.0) * share);
    return vec3(vec2(cos(angle), sin(angle)) * sqrt(max(1.0 - cosine2, 0.0)), sqrt(cosine2));
}

// Pictures are finer than the cube, and a small sun in one must not fall between the samples.
vec3 capture() {
    int grid = SOURCE == 0 ? 1 : 4;
    vec3 sum = vec3(0.0);
    for (int i = 0; i < grid * grid; i++)
        sum += sky_light(direction_at(floor(gl_FragCoord.xy) + (vec2(i % grid, i / grid) + 0.5) / float(grid)));
    return sum / float(grid * grid);
}

// Each sample reads the level whose texels are as large as its share of the lobe (Colbert and Krivanek 2007).
vec3 blur_specular(vec3 normal) {
    const int COUNT = 96;
    if (BLUR == 0.0) return textureLod(radianceMap, normal, 0.0).rgb;
    float alpha = square(1.0 - sqrt(1.0 - BLUR));
    float texel = 4.0 * PI / (6.0 * square(float(textureSize(radianceMap, 0).x)));
    vec3 x = normalize(cross(abs(normal.y) < 0.999 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0), normal));
    mat3 basis = mat3(x, cross(normal, x), normal);
    vec4 sum = vec4(0.0);
    for (int i = 0; i < COUNT; i++) {
        vec3 halfway = ggx_normal(i, COUNT, alpha), to_light = 2.0 * halfway.z * halfway - vec3(0.0, 0.0, 1.0);
        float level = 0.5 * log2(4.0 / (float(COUNT) * ggx_distribution(halfway.z, alpha) * texel)) + 0.5;
        sum += vec4(textureLod(radianceMap, basis * to_light, level).rgb, 1.0) * max(to_light.z, 0.0);
    }
    return sum.rgb / sum.a;
}

// Every texel of a small level, weighted by its solid angle and its cosine.
vec3 blur_diffuse(vec3 normal) {
    const int GRID = 8;
    float level = log2(float(textureSize(radianceMap, 0).x) / float(GRID));
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 6 * GRID * GRID; i++) {
        vec2 at = (vec2(i % GRID, i / GRID % GRID) + 0.5) / float(GRID) * 2.0 - 1.0;
        vec3 direction = cube_direction(i / (GRID * GRID), at);
        float weight = max(dot(direction, normal), 0.0) / square(dot(direction, direction));
        sum += vec4(textureLod(radianceMap, direction, level).rgb, 1.0) * weight;
    }
    return sum.rgb / sum.a;
}

// The scale and the bias that give, from a surface's F0, what it reflects of even light (Karis 2013).
vec2 integrate_response(float n_v, float roughness) {
    const int COUNT = 512;
    float alpha = square(roughness);
    vec3 to_eye = vec3(sqrt(1.0 - square(n_v)), 0.0, n_v);
    vec2 sum = vec2(0.0);
    for (int i = 0; i < COUNT; i++) {
        vec3 halfway = ggx_normal(i, COUNT, alpha);
        float v_h = saturate(dot(to_eye, halfway)), n_l = saturate(2.0 * v_h * halfway.z - n_v);
        float grazing = schlick_weight(v_h);
        sum += vec2(1.0 - grazing, grazing) * 4.0 * ggx_visibility(n_l, n_v, alpha) * n_l * v_h / halfway.z;
    }
    return sum / float(COUNT);
}

void main() {
    finalColor = vec4(0.0, 0.0, 0.0, 1.0);
    if (STEP == 0) finalColor.rgb = capture();
    else if (STEP == 1) finalColor.rgb = blur_specular(direction_at(gl_FragCoord.xy));
    else if (STEP == 2) finalColor.rgb = blur_diffuse(direction_at(gl_FragCoord.xy));
    else finalColor.xy = integrate_response(fragTexCoord.x, fragTexCoord.y);
}
