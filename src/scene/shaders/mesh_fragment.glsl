// Reads a material's maps, and gives the light that leaves it, premultiplied by its coverage.
uniform sampler2D albedoMap, metallicMap, roughnessMap, normalMap, occlusionMap, emissiveMap;

#if MAPPED
#define READ(map, uv) texture(map, uv)
#else
#define READ(map, uv) vec4(1.0)
#endif

#if DEPTH
void main() {
#if MASKED
    if (albedo.a * READ(albedoMap, uv_albedo_metallic.xy).a < CUTOFF) discard;
#endif
}
#else

#if !UNLIT
// Red leans along u and green up the picture, against v. The steps of the coordinates say where those lie, and the
// mesh's tangents, if it has any, smooth that.
vec3 bend_normal(vec3 normal, Receiver receiver, float side) {
    vec2 uv_x = dFdx(uv_roughness_normal.zw), uv_y = dFdy(uv_roughness_normal.zw);
    float winding = uv_x.x * uv_y.y - uv_x.y * uv_y.x < 0.0 ? -1.0 : 1.0;
    vec3 along_u = (receiver.step_x * uv_y.y - receiver.step_y * uv_x.y) * winding;
    vec3 along_v = (receiver.step_y * uv_x.x - receiver.step_x * uv_y.x) * winding;
    vec3 tangent = HAS_TANGENTS ? smooth_tangent : along_u;
    tangent = unit_or(tangent - normal * dot(normal, tangent), vec3(0.0));
    vec3 up = cross(normal, tangent);
    if (dot(up, along_v) > 0.0) up = -up;
    vec3 bend = READ(normalMap, uv_roughness_normal.zw).xyz * 2.0 - 1.0;
    return unit_or((tangent * bend.x + up * bend.y) * NORMAL_SCALE * side + normal * bend.z, normal);
}

Point describe_point() {
    Point point;
    point.receiver = Receiver(frame.eye + from_eye, dFdx(from_eye), dFdy(from_eye));
    point.depth = dot(from_eye, frame.forward);
    point.to_eye = frame.is_perspective > 0.0 ? normalize(-from_eye) : -frame.forward;
    float side = gl_FrontFacing ? finish.z : -finish.z;
    vec3 face = cross(unit_or(point.receiver.step_x, vec3(0.0)), unit_or(point.receiver.step_y, vec3(0.0)));
    point.normal = unit_or(smooth_normal * side, unit_or(face, point.to_eye));

    // A highlight narrower than the turn of the normal within a pixel would sparkle.
    vec3 turn_x = dFdx(smooth_normal), turn_y = dFdy(smooth_normal);
    float spread = min(0.25 * (dot(turn_x, turn_x) + dot(turn_y, turn_y)), 0.1);
    float roughness = finish.y * READ(roughnessMap, uv_roughness_normal.xy).g;
    point.roughness = saturate(sqrt(sqrt(square(square(roughness)) + spread)));
    point.metallic = saturate(finish.x * READ(metallicMap, uv_albedo_metallic.zw).b);
    point.occlusion = mix(1.0, READ(occlusionMap, uv_occlusion_emissive.xy).r, OCCLUSION_STRENGTH);
#if MAPPED
    vec3 bent = bend_normal(point.normal, point.receiver, side);
    if (HAS_NORMAL_MAP) point.normal = bent;
#endif
    return point;
}
#endif

out vec4 finalColor;

void main() {
    vec4 color = READ(albedoMap, uv_albedo_metallic.xy);
    vec3 light = READ(emissiveMap, uv_occlusion_emissive.zw).rgb;
#if MAPPED
    if (DECODES_ALBEDO) color.rgb = decode_srgb(color.rgb);
    if (DECODES_EMISSIVE) light = decode_srgb(light);
#endif
    color *= albedo;
    light *= glow.rgb;
    float coverage = saturate(BLENDS ? color.a * glow.a : glow.a);
#if !UNLIT
    Point point = describe_point();
    point.color = clamp(color.rgb, 0.0, 1.0);
#endif
#if MASKED
    if (color.a < CUTOFF) discard;
#endif

#if UNLIT
    light += color.rgb;
#elif CATCHER
    light = vec3(0.0);
    coverage *= caught_shadow(point);
#else
    light += light_from_sky(point) + light_from_shadowed(point) + light_from_cluster(point);
    light = tint_cascade(add_fog(light, point), point.depth);
#endif
    finalColor = vec4(min(light, BRIGHTEST) * coverage, coverage);
}
#endif
