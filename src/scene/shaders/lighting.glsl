// glTF's metallic-roughness model, under the lights and the sky.
uniform samplerCube specularMap;
uniform samplerCube diffuseMap;
uniform sampler2D responseMap;

// For each column and row of the picture and each slice of depth, a bit for each light that reaches it.
const int CLUSTER_SIDE = 64;
layout(std430, binding = 4) readonly buffer Clusters { uint masks[]; };

struct Point {
    Receiver receiver;
    float depth;
    vec3 normal;
    vec3 to_eye;
    vec3 color;
    float metallic;
    float roughness;
    float occlusion;
};

vec3 sky_irradiance(vec3 normal) {
    return frame.ambient + frame.sky_intensity * textureLod(diffuseMap, into_sky(normal, frame.sky_turn), 0.0).rgb;
}

// All that the microfacets reflect, with the light that bounces between them (Fdez-Aguera 2019).
vec3 reflectance(vec3 f0, vec2 response) {
    vec3 once = f0 * response.x + response.y, average = f0 + (1.0 - f0) / 21.0;
    return once / (1.0 - average * (1.0 - response.x - response.y));
}

vec3 light_from_sky(Point point) {
    float n_v = saturate(dot(point.normal, point.to_eye)), alpha = square(point.roughness);
    vec2 response = textureLod(responseMap, vec2(n_v, point.roughness), 0.0).xy;
    vec3 mirrored = mix(reflect(-point.to_eye, point.normal), point.normal, square(alpha));
    float level = blur_of(point.roughness) * frame.last_level;
    vec3 radiance =
        frame.ambient + frame.sky_intensity * textureLod(specularMap, into_sky(mirrored, frame.sky_turn), level).rgb;
    vec3 coat = reflectance(vec3(0.04), response);
    vec3 dielectric = coat * radiance + (1.0 - coat) * point.color * sky_irradiance(point.normal);
    return mix(dielectric, reflectance(point.color, response) * radiance, point.metallic) * point.occlusion;
}

vec3 reflect_light(Point point, vec3 to_light, float n_l) {
    vec3 halfway = unit_or(to_light + point.to_eye, point.normal);
    float alpha = square(max(point.roughness, 0.06)), grazing = schlick_weight(saturate(dot(halfway, to_light)));
    float lobe = ggx_distribution(saturate(dot(point.normal, halfway)), alpha) *
                 ggx_visibility(n_l, saturate(dot(point.normal, point.to_eye)), alpha);
    vec3 dielectric = mix(point.color / PI, vec3(lobe), mix(0.04, 1.0, grazing));
    return mix(dielectric, lobe * mix(point.color, vec3(1.0), grazing), point.metallic) * n_l;
}

vec3 light_from(int index, Point point) {
    Light light = frame.lights[index];
    bool is_directional = index < frame.directional_count;
    vec3 to_light = -light.direction;
    float strength = 1.0;
    if (!is_directional) {
        to_light = light.position - point.receiver.position;
        float distance2 = max(dot(to_light, to_light), 1e-6);
        to_light *= inversesqrt(distance2);
        strength = square(saturate(1.0 - square(distance2 / square(light.range)))) / distance2 *
                   square(saturate(light.cone_offset - dot(to_light, light.direction) * light.cone_scale));
    }
    float n_l = dot(point.normal, to_light);
    if (n_l <= 0.0 || strength <= 0.0) return vec3(0.0);
    return reflect_light(point, to_light, n_l) * light.color * strength;
}

vec3 light_from_shadowed(Point point) {
    vec3 sum = vec3(0.0);
    for (int tile = 0; tile < frame.tile_count; tile = max(tile + 1, frame.cascade_count)) {
        vec3 light = light_from(int(frame.tiles[tile].texel.y), point);
        if (light != vec3(0.0))
            sum += light * filter_shadow(tile, tile < frame.cascade_count, point.receiver, point.depth);
    }
    return sum;
}

vec3 light_from_cluster(Point point) {
    vec4 clip = vec4(point.receiver.position, 1.0) * frame.view_projection;
    vec3 place = vec3((clip.xy / clip.w * 0.5 + 0.5) * float(CLUSTER_SIDE),
                      log2(max(point.depth, 1e-20)) * frame.slicing.x + frame.slicing.y);
    ivec3 rows = (ivec3(clamp(place, 0.0, float(CLUSTER_SIDE - 1))) + ivec3(0, 1, 2) * CLUSTER_SIDE) * frame.mask_words;
    vec3 sum = vec3(0.0);
    for (int word = 0; word < frame.mask_words; word++) {
        uint bits = masks[rows.x + word] & masks[rows.y + word] & masks[rows.z + word];
        for (; bits != 0u; bits &= bits - 1u) sum += light_from(32 * word + findLSB(bits), point);
    }
    return sum;
}

// The share of a point's light that the sun's shadow takes away.
float caught_shadow(Point point) {
    if (frame.cascade_count == 0) return 0.0;
    float sun = luminance(frame.lights[0].color) * saturate(-dot(point.normal, frame.lights[0].direction)) / PI;
    float shade = 1.0 - filter_shadow(0, true, point.receiver, point.depth);
    return shade * sun / max(sun + luminance(sky_irradiance(point.normal)), 1e-6);
}

// It goes by the square of distance, which keeps the foreground clear. What lies below the horizon fades into the sky
// just above it, so that the ground has no edge.
vec3 add_fog(vec3 light, Point point) {
    if (frame.fog.x == 0.0) return light;
    vec3 sight = vec3(-point.to_eye.x, max(-point.to_eye.y, 0.02), -point.to_eye.z);
    vec3 fog = frame.sky_intensity * textureLod(specularMap, into_sky(sight, frame.sky_turn), 0.5).rgb;
    return mix(fog, light, exp2(-square(frame.fog.x * point.depth / dot(point.to_eye, frame.forward))));
}

vec3 tint_cascade(vec3 light, float depth) {
    int cascade = cascade_at(depth);
    if (frame.tints_cascades == 0.0 || cascade >= frame.cascade_count) return light;
    return light * (0.25 + 0.75 * vec3(cascade == 0 || cascade == 3, cascade == 1 || cascade == 3, cascade == 2));
}
