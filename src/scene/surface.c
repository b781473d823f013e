#include "scene/surface.h"

#include "scene/color.h"
#include "scene/objects.h"
#include "scene/programs.h"

enum { ANISOTROPY = 8 };

const MaterialMapIndex SCENE_RAYLIB_MAPS[MAP_COUNT] = {MATERIAL_MAP_ALBEDO,    MATERIAL_MAP_METALNESS,
                                                       MATERIAL_MAP_ROUGHNESS, MATERIAL_MAP_NORMAL,
                                                       MATERIAL_MAP_OCCLUSION, MATERIAL_MAP_EMISSION};

static const int WRAPS[] = {[TEXTURE_WRAP_REPEAT] = RL_TEXTURE_WRAP_REPEAT,
                            [TEXTURE_WRAP_CLAMP] = RL_TEXTURE_WRAP_CLAMP,
                            [TEXTURE_WRAP_MIRROR_REPEAT] = RL_TEXTURE_WRAP_MIRROR_REPEAT,
                            [TEXTURE_WRAP_MIRROR_CLAMP] = RL_TEXTURE_WRAP_MIRROR_CLAMP};

// `sampling` is what a file asks for, or NULL. A software GPU gets no anisotropy: Mesa's visits every repeat of the
// texture under a pixel, which takes minutes for a tiled ground that meets the horizon.
static void prepare_texture(Scene *scene, Texture2D texture, const RfMaterialSampling *sampling) {
    Map *prepared = &scene->objects.prepared_textures;
    if (map_get(prepared, &texture.id, sizeof texture.id) || !map_put(prepared, &texture.id, sizeof texture.id, scene))
        return;
    if (texture.mipmaps <= 1 && texture.format < PIXELFORMAT_COMPRESSED_DXT1_RGB) GenTextureMipmaps(&texture);
    SetTextureFilter(texture, texture.mipmaps > 1 ? TEXTURE_FILTER_TRILINEAR : TEXTURE_FILTER_BILINEAR);
    if (sampling && sampling->nearest)
        rlTextureParameters(texture.id, RL_TEXTURE_MAG_FILTER, RL_TEXTURE_FILTER_NEAREST);
    else if (texture.mipmaps > 1 && !rfIsSoftwareGpu())
        rlTextureParameters(texture.id, RL_TEXTURE_FILTER_ANISOTROPIC, ANISOTROPY);
    if (!sampling) return;
    rlTextureParameters(texture.id, RL_TEXTURE_WRAP_S, WRAPS[sampling->wrapU]);
    rlTextureParameters(texture.id, RL_TEXTURE_WRAP_T, WRAPS[sampling->wrapV]);
}

static void set_map(Scene *scene, const Group *group, Surface *surface, int map, Texture2D texture,
                    const RfMaterialSampling *sampling) {
    if (texture.id == rlGetTextureIdDefault()) texture = (Texture2D){0};
    if (texture.id && texture.id != surface->maps[map].id && !group->model.keepSampling)
        prepare_texture(scene, texture, sampling);
    surface->maps[map] = texture;
}

// The component's factors are each object's own, so those of the surface are 1.
static RfMaterialAlpha read_component(Scene *scene, const Group *group, Surface *surface) {
    const RfMaterialDesc *material = &group->material;
    const Texture2D maps[MAP_COUNT] = {material->albedoMap, material->metallicMap,  material->roughnessMap,
                                       material->normalMap, material->occlusionMap, material->emissiveMap};
    surface->uniforms = (SurfaceUniforms){.albedo = {1, 1, 1, 1},
                                          .emissive = {1, 1, 1},
                                          .cutoff = scene_or(material->alphaCutoff, 0.5f),
                                          .metallic = 1,
                                          .roughness = 1,
                                          .normal_scale = 1,
                                          .occlusion_strength = 1};
    for (int map = 0; map < MAP_COUNT; map++) {
        set_map(scene, group, surface, map, maps[map], NULL);
        surface->uniforms.coordinates[map][0] = (Vector4){scene_or(material->tiling.x, 1), 0, 0, 0};
        surface->uniforms.coordinates[map][1] = (Vector4){0, scene_or(material->tiling.y, 1), 0, 0};
    }
    surface->shader = material->shader;
    surface->is_double_sided = material->doubleSided;
    surface->features = material->shadowCatcher ? FEATURE_CATCHER : material->unlit ? FEATURE_UNLIT : 0;
    return material->shadowCatcher ? RF_MATERIAL_ALPHA_BLEND : material->alpha;
}

static void read_gltf_factors(const MaterialMap *maps, const RfMaterialInfo *info, SurfaceUniforms *uniforms) {
    uniforms->albedo = ColorNormalize(maps[MATERIAL_MAP_ALBEDO].color);
    uniforms->emissive = Vector3Scale(info->emissiveFactor, info->unlit ? 0 : info->emissiveStrength);
    uniforms->metallic = info->metallicFactor;
    uniforms->roughness = info->roughnessFactor;
}

static void read_raylib_factors(const MaterialMap *maps, bool has_metallic_map, SurfaceUniforms *uniforms) {
    const MaterialMap *emission = &maps[MATERIAL_MAP_EMISSION], *roughness = &maps[MATERIAL_MAP_ROUGHNESS];
    uniforms->albedo = scene_linear(maps[MATERIAL_MAP_ALBEDO].color);
    uniforms->emissive = scene_radiance(scene_color_or(emission->color, emission->texture.id ? WHITE : BLACK),
                                        scene_or(emission->value, 1));
    uniforms->metallic = scene_or(maps[MATERIAL_MAP_METALNESS].value, has_metallic_map);
    uniforms->roughness = scene_or(roughness->value, roughness->texture.id ? 1 : 0.5f);
}

static RfMaterialAlpha read_material(Scene *scene, const Group *group, Surface *surface, const Material *material) {
    RfMaterialInfo info = rfGetMaterialInfo(*material);
    surface->uniforms = (SurfaceUniforms){
        .cutoff = info.alphaCutoff, .normal_scale = info.normalScale, .occlusion_strength = info.occlusionStrength};
    // With no roughness map beside it, the metalness slot holds a specular map.
    bool has_specular_slot = !info.metallicRoughness && !material->maps[MATERIAL_MAP_ROUGHNESS].texture.id;
    surface->shader = material->shader;
    bool is_custom = material->shader.id != rlGetShaderIdDefault();
    for (int map = 0; map < MAP_COUNT; map++) {
        const RfMaterialSampling *sampling = &info.sampling[SCENE_RAYLIB_MAPS[map]];
        bool is_ignored = map == MAP_METALLIC && has_specular_slot && !is_custom;
        set_map(scene, group, surface, map,
                is_ignored ? (Texture2D){0} : material->maps[SCENE_RAYLIB_MAPS[map]].texture,
                info.metallicRoughness ? sampling : NULL);
        float set = (float)sampling->texcoordSet;
        surface->uniforms.coordinates[map][0] = (Vector4){sampling->u.x, sampling->u.y, sampling->u.z, set};
        surface->uniforms.coordinates[map][1] = (Vector4){sampling->v.x, sampling->v.y, sampling->v.z, set};
    }
    if (info.metallicRoughness) read_gltf_factors(material->maps, &info, &surface->uniforms);
    else read_raylib_factors(material->maps, surface->maps[MAP_METALLIC].id != 0, &surface->uniforms);
    surface->is_double_sided = info.doubleSided;
    surface->features = info.unlit ? FEATURE_UNLIT : 0;
    if (!info.metallicRoughness) surface->features |= FEATURE_SRGB_COLORS;
    return info.alpha;
}

static bool has_alpha(Texture2D texture) {
    return texture.id && texture.format != PIXELFORMAT_UNCOMPRESSED_GRAYSCALE &&
           texture.format != PIXELFORMAT_UNCOMPRESSED_R8G8B8 && texture.format != PIXELFORMAT_UNCOMPRESSED_R5G6B5;
}

static void classify(const Group *group, const Mesh *mesh, Part *part, RfMaterialAlpha alpha) {
    Surface *surface = &part->surface;
    SurfaceUniforms *uniforms = &surface->uniforms;
    if (alpha == RF_MATERIAL_ALPHA_UNSPECIFIED && uniforms->albedo.w < 1) alpha = RF_MATERIAL_ALPHA_BLEND;
    if (alpha == RF_MATERIAL_ALPHA_UNSPECIFIED && has_alpha(surface->maps[MAP_ALBEDO])) alpha = RF_MATERIAL_ALPHA_MASK;
    if (surface->shader.id == rlGetShaderIdDefault()) surface->shader = (Shader){0};

    uniforms->has_colors = mesh->colors != NULL;
    uniforms->has_normals = mesh->normals != NULL;
    uniforms->has_tangents = part->has_true_tangents;
    uniforms->has_normal_map = surface->maps[MAP_NORMAL].id != 0;
    uniforms->decodes_albedo = !scene_is_linear(surface->maps[MAP_ALBEDO]);
    uniforms->decodes_emissive = !scene_is_linear(surface->maps[MAP_EMISSIVE]);
    uniforms->blends = alpha == RF_MATERIAL_ALPHA_BLEND;
    if (uniforms->blends != 0) uniforms->cutoff = 0.5f;  // for its shadow

    if (!mesh->colors) surface->features &= ~(unsigned)FEATURE_SRGB_COLORS;
    if (alpha == RF_MATERIAL_ALPHA_MASK) surface->features |= FEATURE_MASKED;
    if (group->is_skinned && mesh->boneIndices && mesh->boneWeights) surface->features |= FEATURE_SKINNED;
    for (int map = 0; map < MAP_COUNT; map++)
        if (surface->maps[map].id) surface->features |= FEATURE_MAPPED;

    if (alpha == RF_MATERIAL_ALPHA_BLEND || group->key.is_translucent) surface->queue = QUEUE_TRANSPARENT;
    else surface->queue = surface->features & FEATURE_UNLIT && !surface->shader.id ? QUEUE_UNLIT : QUEUE_LIT;
    surface->casts_shadow = !group->model.noShadow && !group->key.is_catcher && !group->key.is_translucent;
}

void scene_resolve_surfaces(Scene *scene, Group *group) {
    const Model *model = &group->model.model;
    group->casts_shadow = false;
    for (int i = 0; i < model->meshCount; i++) {
        Part *part = &group->parts[i];
        int number = model->meshMaterial[i];
        part->is_drawn =
            group->key.has_material || (number >= 0 && number < model->materialCount && model->materials[number].maps);
        if (!part->is_drawn) {
            error_report(RF_ERROR_INVALID_ARGUMENT, SCENE_RUN, "mesh %d uses material %d, which its model lacks", i,
                         number);
            continue;
        }
        RfMaterialAlpha alpha = group->key.has_material
                                    ? read_component(scene, group, &part->surface)
                                    : read_material(scene, group, &part->surface, &model->materials[number]);
        classify(group, &model->meshes[i], part, alpha);
        group->casts_shadow |= part->surface.casts_shadow;
    }
}
