/// What an entity can be. It has at most one component of each kind. Descs are copied, but the models, textures, fonts
/// and shaders in them stay yours, and must stay loaded while a scene that has them is drawn.
/// A Color is sRGB, as everywhere in raylib. Every desc gets its new fields at the end.
#ifndef REFRACT_SCENE_COMPONENTS_H
#define REFRACT_SCENE_COMPONENTS_H

#include "materials.h"
#include "scene.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    RF_MAX_VISIBLE_LIGHTS = 1024,  ///< Lights that reach what one camera sees.
    RF_MAX_SPOT_SHADOWS = 16,      ///< Spot lights with shadows among them.
    RF_MAX_SHADER_LIGHTS = 16,     ///< Lights that an object's own shader is told of.
};

/// Values never change; new ones are added at the end.
typedef enum RfComponent {
    RF_COMPONENT_MODEL = 0,
    RF_COMPONENT_MATERIAL,
    RF_COMPONENT_CAMERA,
    RF_COMPONENT_LIGHT,
    RF_COMPONENT_SKYBOX,
    RF_COMPONENT_TEXT,
    RF_COMPONENT_POST_PROCESS,
} RfComponent;

/// Something to draw. Entities with the same model are drawn together, as instances.
typedef struct RfModelDesc {
    /// Its materials and pose are read each frame. One with a skeleton is moved to the GPU by rfEnableGpuSkinning,
    /// unless it is drawn with a shader of yours.
    Model model;
    Color tint;  ///< Multiplies the albedo; the zero value is white. Below an alpha of 255 it blends, with no shadow.
    bool noShadow;  ///< It casts no shadow.
    /// Its textures are left as they are. Otherwise they are given mipmaps, anisotropic filtering and the file's
    /// wrapping, once. Set it for pixel art, and for textures that change.
    bool keepSampling;
    const Matrix *pose;  ///< A matrix for each bone, read each frame in place of the model's `boneMatrices`.
    BoundingBox bounds;  ///< For culling, in the space of the meshes. The zero value is measured from their vertices.
} RfModelDesc;

/// Takes the place of all the materials of the entity's model. Entities that differ only in the first five fields are
/// still drawn together.
typedef struct RfMaterialDesc {
    Color color;             ///< The albedo. The zero value is white.
    float metallic;          ///< From 0 to 1.
    float roughness;         ///< Up to 1; 0.01 is a mirror. 0 means 0.5, or 1 with a roughness map.
    Color emissive;          ///< The light that it gives off. The zero value is none, or white with an emissive map.
    float emissiveStrength;  ///< Multiplies it. 0 means 1.

    /// As in glTF, each multiplies its factor. Metalness is read from blue, roughness from green and occlusion from
    /// red, so one packed texture or three grey ones serve.
    Texture2D albedoMap, metallicMap, roughnessMap, normalMap, occlusionMap, emissiveMap;
    Vector2 tiling;         ///< Multiplies the texture coordinates. The zero value is (1, 1).
    RfMaterialAlpha alpha;  ///< Unspecified, it blends if `color` is translucent, and otherwise masks.
    float alphaCutoff;      ///< 0 means 0.5.
    bool doubleSided;       ///< Back faces are drawn too.
    bool unlit;             ///< No light is evaluated. Unless it is transparent, MeshPass draws it.
    bool shadowCatcher;     ///< It is invisible but for the sun's shadows, which darken what lies behind it.
    Shader shader;          ///< Your own, in place of the built-in shading. See docs/scene.md for what it receives.
} RfMaterialDesc;

/// A point of view.
typedef struct RfCameraDesc {
    /// In the entity's space. If `position` equals `target` it looks along -Z; a zero `up` is +Y; a zero `fovy` is 45.
    Camera3D camera;
    float nearPlane, farPlane;  ///< 0 means that of BeginMode3D.
} RfCameraDesc;

/// Where light comes from.
typedef enum RfLightKind { RF_LIGHT_DIRECTIONAL = 0, RF_LIGHT_POINT, RF_LIGHT_SPOT } RfLightKind;

/// A light at the entity's position. The first directional light with shadows, or else the first, is the sun.
typedef struct RfLightDesc {
    RfLightKind kind;
    Color color;  ///< The zero value is white.
    /// A white matte surface that faces a directional light of pi shows as 1. Other lights fall off with the square of
    /// distance, from this value at one unit. 0 means 3 for a directional light, and 10 for the others.
    float intensity;
    Vector3 direction;  ///< That the light travels in, in the entity's space. The zero value is down.
    /// Where a point or spot light has faded to nothing; 0 means where it would be 0.01. For the sun, how far from the
    /// camera its shadows reach; 0 means 60.
    float range;
    float innerAngle;  ///< Degrees from a spot's axis to where it starts to fade.
    float outerAngle;  ///< And to where it ends: up to 89. 0 means 45.
    bool shadows;      ///< For the sun and for spot lights.
} RfLightDesc;

/// What lies behind everything. The first skybox also lights the scene.
typedef struct RfSkyboxDesc {
    Texture2D cubemap;              ///< From LoadTextureCubemap, or a cube target.
    Texture2D panorama;             ///< Or an equirectangular picture, such as an .hdr file.
    Color zenith, horizon, ground;  ///< Or, with neither, a gradient. Zero values are those of a clear day.
    float clouds;                   ///< How much of the gradient's sky they cover, from 0 to 1.
    float intensity;                ///< Multiplies its light. 0 means 1.
    float rotation;                 ///< Degrees about +Y.
    float blur;                     ///< From 0 to 1: how far out of focus the first skybox is shown.
    float transparency;             ///< From 0 to 1: how much the skyboxes before it show through.
    bool refresh;                   ///< The texture's pixels have changed, so its light is worked out again.
    float fogDistance;              ///< At which a lit surface has half faded into the first skybox. 0 is no fog.
} RfSkyboxDesc;

/// A label, drawn after post-processing.
typedef struct RfTextDesc {
    const char *text;  ///< UTF-8. It is copied; the copy that you get back lasts until the component changes.
    Font font;         ///< The zero value is the default font.
    float size;        ///< In the output's units. 0 means 20.
    float spacing;     ///< Between letters. 0 means what DrawText uses for the default font, and none for others.
    Color color;       ///< The zero value is white.
    bool inWorld;      ///< It follows the entity's position, as the camera sees it.
    Vector2 offset;    ///< From that point, or else from the output's top left corner.
    Vector2 pivot;     ///< The point of the text that is put there: (0, 0) is its top left, (0.5, 0.5) its centre.
} RfTextDesc;

/// How light of any brightness is fitted to the screen.
typedef enum RfToneMap {
    RF_TONE_MAP_NEUTRAL = 0,  ///< Khronos PBR Neutral, which keeps albedos true.
    RF_TONE_MAP_ACES,         ///< Hill's fit of the ACES reference rendering and sRGB output transforms.
    RF_TONE_MAP_AGX,          ///< AgX with its default look, by Wrensch's polynomial.
    RF_TONE_MAP_EXPONENTIAL,  ///< 1 - exp(-x).
    RF_TONE_MAP_NONE,         ///< What is above 1 is clipped.
} RfToneMap;

/// A full-screen effect: your shader, or with none the built-in steps, in the order of their fields.
typedef struct RfPostProcessDesc {
    Shader shader;  ///< It reads the picture so far from `texture0` at `fragTexCoord`, and may take `vec2 resolution`.
    /// Effects run from low to high. Among equals the built-in one is first, then they go by age. The default effect
    /// has 0, so one below 0 sees linear light, and the others see the colours of the screen.
    int order;
    float exposure;     ///< In stops: 1 doubles the light.
    float bloom;        ///< The share of the light that is spread out, from 0 to 1.
    RfToneMap toneMap;  ///< See RfToneMap.
    float gamma;        ///< 0 means the sRGB curve.
    bool fxaa;          ///< Edges are smoothed.
    bool dither;        ///< Noise of under half an 8-bit step is added, which hides the bands in gradients.
} RfPostProcessDesc;

/// Reads the first `size` bytes of `desc`. Call rfSetEntityModel and its kin instead, unless you are writing a binding.
/// They add or replace a component, and NULL removes it. False, with an error and no change, if it is refused.
RLAPI bool rfSetComponentSized(RfEntity entity, RfComponent component, const void *desc, size_t size);

/// Fills the first `size` bytes of `desc`. Call rfGetEntityModel and its kin instead, unless you are writing a binding.
/// They give a component as it was set, or zeros if the entity has none.
RLAPI void rfGetComponentSized(RfEntity entity, RfComponent component, void *desc, size_t size);

/// Whether the entity has such a component.
RLAPI bool rfHasComponent(RfEntity entity, RfComponent component);

/// Writes up to `capacity` of the entities that have such a component, hidden ones too, and returns how many have one.
/// Those with a model or a material are in no order, and the others are in the order that they were given it.
RLAPI int rfGetEntitiesWith(RfScene scene, RfComponent component, RfEntity *entities, int capacity);

/// Sets the entity's model; NULL removes it.
static inline bool rfSetEntityModel(RfEntity entity, const RfModelDesc *desc) {
    return rfSetComponentSized(entity, RF_COMPONENT_MODEL, desc, sizeof *desc);
}

/// The entity's model, or zeros.
static inline RfModelDesc rfGetEntityModel(RfEntity entity) {
    RfModelDesc desc;
    rfGetComponentSized(entity, RF_COMPONENT_MODEL, &desc, sizeof desc);
    return desc;
}

/// Sets the entity's material; NULL removes it.
static inline bool rfSetEntityMaterial(RfEntity entity, const RfMaterialDesc *desc) {
    return rfSetComponentSized(entity, RF_COMPONENT_MATERIAL, desc, sizeof *desc);
}

/// The entity's material, or zeros.
static inline RfMaterialDesc rfGetEntityMaterial(RfEntity entity) {
    RfMaterialDesc desc;
    rfGetComponentSized(entity, RF_COMPONENT_MATERIAL, &desc, sizeof desc);
    return desc;
}

/// Sets the entity's camera; NULL removes it.
static inline bool rfSetEntityCamera(RfEntity entity, const RfCameraDesc *desc) {
    return rfSetComponentSized(entity, RF_COMPONENT_CAMERA, desc, sizeof *desc);
}

/// The entity's camera, or zeros.
static inline RfCameraDesc rfGetEntityCamera(RfEntity entity) {
    RfCameraDesc desc;
    rfGetComponentSized(entity, RF_COMPONENT_CAMERA, &desc, sizeof desc);
    return desc;
}

/// Sets the entity's light; NULL removes it.
static inline bool rfSetEntityLight(RfEntity entity, const RfLightDesc *desc) {
    return rfSetComponentSized(entity, RF_COMPONENT_LIGHT, desc, sizeof *desc);
}

/// The entity's light, or zeros.
static inline RfLightDesc rfGetEntityLight(RfEntity entity) {
    RfLightDesc desc;
    rfGetComponentSized(entity, RF_COMPONENT_LIGHT, &desc, sizeof desc);
    return desc;
}

/// Sets the entity's skybox; NULL removes it.
static inline bool rfSetEntitySkybox(RfEntity entity, const RfSkyboxDesc *desc) {
    return rfSetComponentSized(entity, RF_COMPONENT_SKYBOX, desc, sizeof *desc);
}

/// The entity's skybox, or zeros.
static inline RfSkyboxDesc rfGetEntitySkybox(RfEntity entity) {
    RfSkyboxDesc desc;
    rfGetComponentSized(entity, RF_COMPONENT_SKYBOX, &desc, sizeof desc);
    return desc;
}

/// Sets the entity's text; NULL removes it.
static inline bool rfSetEntityText(RfEntity entity, const RfTextDesc *desc) {
    return rfSetComponentSized(entity, RF_COMPONENT_TEXT, desc, sizeof *desc);
}

/// The entity's text, or zeros.
static inline RfTextDesc rfGetEntityText(RfEntity entity) {
    RfTextDesc desc;
    rfGetComponentSized(entity, RF_COMPONENT_TEXT, &desc, sizeof desc);
    return desc;
}

/// Sets the entity's effect; NULL removes it.
static inline bool rfSetEntityPostProcess(RfEntity entity, const RfPostProcessDesc *desc) {
    return rfSetComponentSized(entity, RF_COMPONENT_POST_PROCESS, desc, sizeof *desc);
}

/// The entity's effect, or zeros.
static inline RfPostProcessDesc rfGetEntityPostProcess(RfEntity entity) {
    RfPostProcessDesc desc;
    rfGetComponentSized(entity, RF_COMPONENT_POST_PROCESS, &desc, sizeof desc);
    return desc;
}

#ifdef __cplusplus
}
#endif

#endif
