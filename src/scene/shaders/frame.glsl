// What a lit surface knows of the camera, the sky and the lights: GpuFrame in lights.h.
struct ShadowTile {
    mat4 matrix;  // from the world to the atlas
    vec4 texel;   // x: the change of depth over the width of a texel, times w; y: its light
};

struct Light {
    vec3 position;
    float range;
    vec3 color;
    float cone_scale;
    vec3 direction;
    float cone_offset;
    vec4 unused;
};

layout(std430, binding = 3) readonly buffer Frame {
    mat4 view_projection;
    vec3 eye;
    float is_perspective;
    vec3 forward;
    float tints_cascades;
    vec3 ambient;
    float sky_intensity;
    vec2 sky_turn;
    float last_level;
    float cascade_blend;
    vec4 splits;
    vec2 slicing;  // scale and bias, from the logarithm of depth to a slice
    vec2 atlas_size;
    vec4 fog;  // x: 1 over the skybox's fogDistance, or 0
    int directional_count;
    int mask_words;
    int cascade_count;
    int tile_count;
    ShadowTile tiles[20];
    Light lights[];
} frame;
