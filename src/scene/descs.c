#include "scene/descs.h"

#include "scene/camera.h"
#include "scene/vectors.h"

static bool is_amount(float value) { return value >= 0 && isfinite(value); }
static bool is_share(float value) { return value >= 0 && value <= 1; }

static const char *model_fault(const AnyDesc *desc) {
    const Model *model = &desc->model.model;
    if (model->meshCount < 1 || !model->meshes || !model->materials || !model->meshMaterial)
        return "the model has no meshes; did it load?";
    for (int i = 0; i < model->meshCount; i++)
        if (!model->meshes[i].vaoId) return "a mesh of the model is not on the GPU; call UploadMesh";
    return scene_is_finite(desc->model.bounds.min) && scene_is_finite(desc->model.bounds.max)
               ? NULL
               : "the bounds are not finite";
}

static const char *material_fault(const AnyDesc *desc) {
    const RfMaterialDesc *material = &desc->material;
    if (!is_share(material->metallic) || !is_share(material->roughness) || !is_share(material->alphaCutoff))
        return "metallic, roughness and alphaCutoff must be from 0 to 1";
    if (!material->shader.id && material->shader.locs) return "the shader did not load";
    if (!is_amount(material->emissiveStrength)) return "emissiveStrength must be finite and not negative";
    if (!isfinite(material->tiling.x) || !isfinite(material->tiling.y)) return "tiling is not finite";
    return (unsigned)material->alpha > RF_MATERIAL_ALPHA_BLEND ? "alpha is not an RfMaterialAlpha" : NULL;
}

static const char *camera_fault(const AnyDesc *desc) {
    const Camera3D *camera = &desc->camera.camera;
    if (!scene_is_finite(camera->position) || !scene_is_finite(camera->target) || !scene_is_finite(camera->up))
        return "position, target and up must be finite";
    if ((unsigned)camera->projection > CAMERA_ORTHOGRAPHIC) return "projection is not a CameraProjection";
    if (!is_amount(camera->fovy) || (camera->projection == CAMERA_PERSPECTIVE && camera->fovy >= 180))
        return "fovy must not be negative, and in perspective must be below 180";
    Vector2 planes = scene_camera_planes(&desc->camera);
    return is_amount(planes.x) && is_amount(planes.y) && planes.x < planes.y
               ? NULL
               : "nearPlane must be above 0, and farPlane finite and beyond it";
}

static const char *light_fault(const AnyDesc *desc) {
    const RfLightDesc *light = &desc->light;
    if ((unsigned)light->kind > RF_LIGHT_SPOT) return "kind is not an RfLightKind";
    if (!is_amount(light->intensity) || !is_amount(light->range))
        return "intensity and range must be finite and not negative";
    if (!scene_is_finite(light->direction)) return "direction is not finite";
    if (light->shadows && light->kind == RF_LIGHT_POINT) return "a point light has no shadows; use a spot light";
    float outer = scene_or(light->outerAngle, 45);
    return light->innerAngle >= 0 && light->innerAngle <= outer && outer <= 89
               ? NULL
               : "the angles must be in the order 0, innerAngle, outerAngle, 89";
}

static const char *skybox_fault(const AnyDesc *desc) {
    const RfSkyboxDesc *sky = &desc->skybox;
    if (sky->cubemap.id && sky->panorama.id) return "it has both a cubemap and a panorama; give one";
    if (!is_share(sky->clouds) || !is_share(sky->blur) || !is_share(sky->transparency))
        return "clouds, blur and transparency must be from 0 to 1";
    if (!isfinite(sky->rotation)) return "rotation is not finite";
    return is_amount(sky->intensity) && is_amount(sky->fogDistance)
               ? NULL
               : "intensity and fogDistance must be finite and not negative";
}

static const char *text_fault(const AnyDesc *desc) {
    const RfTextDesc *text = &desc->text;
    if (!text->text) return "text is NULL";
    if (!isfinite(text->spacing + text->offset.x + text->offset.y + text->pivot.x + text->pivot.y))
        return "spacing, offset and pivot must be finite";
    return is_amount(text->size) ? NULL : "size must be finite and not negative";
}

static const char *post_process_fault(const AnyDesc *desc) {
    const RfPostProcessDesc *effect = &desc->post_process;
    if ((unsigned)effect->toneMap > RF_TONE_MAP_NONE) return "toneMap is not an RfToneMap";
    if (!effect->shader.id && effect->shader.locs) return "the shader did not load";
    if (!is_share(effect->bloom)) return "bloom must be from 0 to 1";
    if (!(fabsf(effect->exposure) <= 64)) return "exposure must be from -64 to 64 stops";
    return is_amount(effect->gamma) ? NULL : "gamma must be finite and not negative";
}

const char *scene_desc_fault(RfComponent kind, const AnyDesc *desc) {
    static const char *(*const faults[COMPONENT_COUNT])(const AnyDesc *) = {
        [RF_COMPONENT_MODEL] = model_fault,
        [RF_COMPONENT_MATERIAL] = material_fault,
        [RF_COMPONENT_CAMERA] = camera_fault,
        [RF_COMPONENT_LIGHT] = light_fault,
        [RF_COMPONENT_SKYBOX] = skybox_fault,
        [RF_COMPONENT_TEXT] = text_fault,
        [RF_COMPONENT_POST_PROCESS] = post_process_fault,
    };
    return faults[kind](desc);
}
