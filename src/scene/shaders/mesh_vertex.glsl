// Places one instance of a mesh, for the camera or for a light.
layout(std430, binding = 0) readonly buffer Table { Object objects[]; };
layout(std430, binding = 1) readonly buffer Instances { uint instances[]; };
uniform mat4 mvp;
uniform vec4 placement;  // the first bone; in shadow maps, what is added to depth, and whether it is clamped

in vec3 vertexPosition;
in vec2 vertexTexCoord;
in vec2 vertexTexCoord2;
in vec3 vertexNormal;
in vec4 vertexTangent;
in vec4 vertexColor;

#if SKINNED
layout(std430, binding = 2) readonly buffer Bones { mat4 bones[]; };
layout(location = 7) in vec4 vertexBoneIndices;
layout(location = 8) in vec4 vertexBoneWeights;

mat4 blend_bones() {
    ivec4 at = ivec4(vertexBoneIndices + placement.x);
    float total = dot(vertexBoneWeights, vec4(1.0));
    if (total <= 0.0) return mat4(1.0);
    vec4 share = vertexBoneWeights / total;  // some exporters drop a fifth bone, and leave the rest short of 1
    return bones[at.x] * share.x + bones[at.y] * share.y + bones[at.z] * share.z + bones[at.w] * share.w;
}
#endif

vec2 coordinates_of(int map) {
    vec4 u = parameters[5 + 2 * map], v = parameters[6 + 2 * map];
    vec3 given = vec3(u.w > 0.0 ? vertexTexCoord2 : vertexTexCoord, 1.0);
    return vec2(dot(u.xyz, given), dot(v.xyz, given));
}

void main() {
    Object object = objects[instances[gl_InstanceID]];
    vec4 x = object.rows[0], y = object.rows[1], z = object.rows[2];
#if SKINNED
    mat4 pose = blend_bones();
    pose[3] = vec4(0.0, 0.0, 0.0, 1.0);
    x = pose * x;
    y = pose * y;
    z = pose * z;
#endif
    vec4 local = vec4(vertexPosition, 1.0);
    vec3 world = vec3(dot(x, local), dot(y, local), dot(z, local));
    gl_Position = mvp * vec4(world, 1.0);

#if DEPTH
    gl_Position.z += placement.y;
    if (placement.z > 0.0) gl_Position.z = max(gl_Position.z, -1.0);
#endif
#if MAPPED
    uv_albedo_metallic = vec4(coordinates_of(0), coordinates_of(1));
    uv_roughness_normal = vec4(coordinates_of(2), coordinates_of(3));
    uv_occlusion_emissive = vec4(coordinates_of(4), coordinates_of(5));
#endif
#if !DEPTH || MASKED
    vec4 painted = HAS_COLORS ? vertexColor : vec4(1.0);
#if SRGB_COLORS
    painted.rgb = decode_srgb(painted.rgb);
#endif
    albedo = ALBEDO * painted * vec4(object.color.rgb, 1.0);
    glow = vec4(EMISSIVE * object.emissive, object.color.a);
#endif
#if !DEPTH && !UNLIT
    from_eye = world - frame.eye;
    // The cofactors turn a normal under any scale.
    vec3 turned = vertexNormal * mat3(cross(y.xyz, z.xyz), cross(z.xyz, x.xyz), cross(x.xyz, y.xyz));
    smooth_normal = HAS_NORMALS ? unit_or(turned, vec3(0.0)) * object.handedness : vec3(0.0);
    finish = vec3(METALLIC * object.metallic, ROUGHNESS * object.roughness, object.handedness);
#if MAPPED
    smooth_tangent = unit_or(vertexTangent.xyz * mat3(x.xyz, y.xyz, z.xyz), vec3(0.0));
#endif
#endif
}
