// What every stage of every program starts with. raylib's matrices lie row by row, so those that come from a buffer
// multiply from the right.
const float PI = 3.14159265;
const float BRIGHTEST = 60000.0;  // what a half float safely holds

float saturate(float x) { return clamp(x, 0.0, 1.0); }
float square(float x) { return x * x; }
float largest(vec3 v) { return max(v.x, max(v.y, v.z)); }
float luminance(vec3 light) { return dot(light, vec3(0.2126, 0.7152, 0.0722)); }

vec3 unit_or(vec3 v, vec3 fallback) {
    float scale = largest(abs(v));
    return scale > 1e-30 ? normalize(v / scale) : fallback;
}

vec3 decode_srgb(vec3 code) {
    return mix(code / 12.92, pow((max(code, 0.0) + 0.055) / 1.055, vec3(2.4)), step(0.04045, code));
}

// `turn` is the cosine and sine of the sky's rotation about +Y.
vec3 into_sky(vec3 v, vec2 turn) { return vec3(turn.x * v.x - turn.y * v.z, v.y, turn.y * v.x + turn.x * v.z); }

// The level of the specular cube that holds a roughness, as a share of its last level.
float blur_of(float roughness) { return roughness * (2.0 - roughness); }

float ggx_distribution(float n_h, float alpha) {
    return square(alpha / (square(n_h) * (square(alpha) - 1.0) + 1.0)) / PI;
}

// Smith's height-correlated masking, over the 4 (n.l) (n.v) of the microfacet model.
float ggx_visibility(float n_l, float n_v, float alpha) {
    float a2 = square(alpha);
    return 0.5 / max(n_l * sqrt(square(n_v) * (1.0 - a2) + a2) + n_v * sqrt(square(n_l) * (1.0 - a2) + a2), 1e-6);
}

float schlick_weight(float cosine) { return square(square(1.0 - cosine)) * (1.0 - cosine); }
