// GpuObject in scene.h.
struct Object {
    vec4 rows[3];
    vec4 color;
    vec3 emissive;
    float metallic;
    float roughness;
    float handedness;
    uint slot;
};
