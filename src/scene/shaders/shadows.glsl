// Filters the shadow atlas.
uniform sampler2D shadowMap;

// A point of the world, with its steps to the next pixels, which span its plane.
struct Receiver {
    vec3 position;
    vec3 step_x;
    vec3 step_y;
};

// The change of the receiver's depth over one texel of the atlas, along each axis.
vec2 depth_slope(Receiver receiver, mat4 matrix, vec3 at) {
    vec4 a = vec4(unit_or(receiver.step_x, vec3(0.0)), 0.0) * matrix;
    vec4 b = vec4(unit_or(receiver.step_y, vec3(0.0)), 0.0) * matrix;
    vec3 scale = vec3(frame.atlas_size, 1.0);
    vec3 plane = cross((a.xyz - at * a.w) * scale, (b.xyz - at * b.w) * scale);
    return abs(plane.z) > 1e-20 ? -plane.xy / plane.z : vec2(0.0);
}

// A tent over 6 by 6 texels, each compared with the receiver's own plane, so that no bias is needed. The atlas holds
// back faces, and one that lies in that plane is either the underside of what stands on the receiver or the receiver's
// own other side. It counts as light, but for little, which keeps a contact dark and a thin sheet lit.
float filter_tile(int tile, Receiver receiver) {
    mat4 matrix = frame.tiles[tile].matrix;
    vec4 clip = vec4(receiver.position, 1.0) * matrix;
    vec3 at = clip.xyz / clip.w;
    float unit = frame.tiles[tile].texel.x / clip.w;
    vec2 slope = clamp(depth_slope(receiver, matrix, at), -10.0 * unit, 10.0 * unit);
    vec2 center = at.xy * frame.atlas_size, corner = floor(center + 0.5);

    float lit = 0.0, total = 0.0;
    for (int i = 0; i < 9; i++) {
        vec2 middle = corner + 2.0 * vec2(i % 3 - 1, i / 3 - 1);
        vec4 dx = middle.x - center.x + vec4(-0.5, 0.5, 0.5, -0.5), dy = middle.y - center.y + vec4(0.5, 0.5, -0.5, -0.5);
        vec4 gap = textureGather(shadowMap, middle / frame.atlas_size) - min(at.z + slope.x * dx + slope.y * dy, 1.0);
        vec4 is_lit = step(-0.5 * unit, gap), is_level = is_lit * step(gap, vec4(0.5 * unit));
        vec4 weight = max(2.5 - abs(dx), 0.0) * max(2.5 - abs(dy), 0.0) * (1.0 - 0.9 * is_level);
        lit += dot(weight, is_lit);
        total += dot(weight, vec4(1.0));
    }
    return lit / total;
}

int cascade_at(float depth) { return int(dot(step(frame.splits, vec4(depth)), vec4(1.0))); }

// Towards its end each cascade gives way to the next, and the last to no shadow.
float filter_shadow(int first_tile, bool is_sun, Receiver receiver, float depth) {
    int cascade = is_sun ? cascade_at(depth) : 0;
    int count = is_sun ? frame.cascade_count : 1;
    if (cascade >= count) return 1.0;
    float share = is_sun ? saturate((1.0 - depth / frame.splits[cascade]) / frame.cascade_blend) : 1.0;
    float shade = 0.0;
    for (int i = cascade; i < min(cascade + 2, count) && share > 0.0; i++) {
        shade += share * (1.0 - filter_tile(first_tile + i, receiver));
        share = 1.0 - share;
    }
    return 1.0 - shade;
}
