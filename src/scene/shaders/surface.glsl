// What both stages know of a mesh's material: SurfaceUniforms in surface.h.
uniform vec4 parameters[17];
#define ALBEDO parameters[0]
#define EMISSIVE parameters[1].xyz
#define CUTOFF parameters[1].w
#define METALLIC parameters[2].x
#define ROUGHNESS parameters[2].y
#define NORMAL_SCALE parameters[2].z
#define OCCLUSION_STRENGTH parameters[2].w
#define HAS_COLORS (parameters[3].x > 0.0)
#define HAS_NORMALS (parameters[3].y > 0.0)
#define HAS_TANGENTS (parameters[3].z > 0.0)
#define HAS_NORMAL_MAP (parameters[3].w > 0.0)
#define DECODES_ALBEDO (parameters[4].x > 0.0)
#define DECODES_EMISSIVE (parameters[4].y > 0.0)
#define BLENDS (parameters[4].z > 0.0)

VARYING vec4 uv_albedo_metallic;
VARYING vec4 uv_roughness_normal;
VARYING vec4 uv_occlusion_emissive;
VARYING vec4 albedo;     // with the object's own colour, but not its alpha
flat VARYING vec4 glow;  // the emissive factor, and the object's alpha

#if !DEPTH && !UNLIT
VARYING vec3 from_eye;
VARYING vec3 smooth_normal;
VARYING vec3 smooth_tangent;
flat VARYING vec3 finish;  // metallic, roughness and handedness
#endif
