#include "scene/components.h"

#include <string.h>

#include "scene/camera.h"
#include "scene/entities.h"
#include "scene/objects.h"

typedef union AnyDesc {
    RfModelDesc model;
    RfMaterialDesc material;
    RfCameraDesc camera;
    RfLightDesc light;
    RfSkyboxDesc skybox;
    RfTextDesc text;
    RfPostProcessDesc post_process;
} AnyDesc;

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

static const struct {
    const char *call;
    size_t size;
    const char *(*fault)(const AnyDesc *desc);  // what is wrong with it, or NULL
    bool makes_object;                          // there are many, and their order means nothing
} KINDS[COMPONENT_COUNT] = {
    [RF_COMPONENT_MODEL] = {"rfSetEntityModel", sizeof(RfModelDesc), model_fault, true},
    [RF_COMPONENT_MATERIAL] = {"rfSetEntityMaterial", sizeof(RfMaterialDesc), material_fault, true},
    [RF_COMPONENT_CAMERA] = {"rfSetEntityCamera", sizeof(RfCameraDesc), camera_fault, false},
    [RF_COMPONENT_LIGHT] = {"rfSetEntityLight", sizeof(RfLightDesc), light_fault, false},
    [RF_COMPONENT_SKYBOX] = {"rfSetEntitySkybox", sizeof(RfSkyboxDesc), skybox_fault, false},
    [RF_COMPONENT_TEXT] = {"rfSetEntityText", sizeof(RfTextDesc), text_fault, false},
    [RF_COMPONENT_POST_PROCESS] = {"rfSetEntityPostProcess", sizeof(RfPostProcessDesc), post_process_fault, false},
};

static void *desc_at(const Scene *scene, RfComponent kind, size_t index) {
    return scene->stores[kind].bytes.items + index * KINDS[kind].size;
}

const void *scene_component(const Scene *scene, uint32_t slot, RfComponent kind) {
    uint32_t at = scene->components.items[slot].at[kind];
    return at ? desc_at(scene, kind, at - 1) : NULL;
}

const void *scene_next(const Scene *scene, RfComponent kind, size_t *at, uint32_t *slot) {
    const Slots *owners = &scene->stores[kind].owners;
    while (*at < owners->count) {
        *slot = owners->items[(*at)++];
        if (!scene->nodes.items[*slot].is_off) return desc_at(scene, kind, *at - 1);
    }
    return NULL;
}

static void free_text(const RfTextDesc *text) {
    if (text) mem_free((char *)text->text);
}

static void move_component(Scene *scene, RfComponent kind, size_t from, size_t to) {
    Slots *owners = &scene->stores[kind].owners;
    memcpy(desc_at(scene, kind, to), desc_at(scene, kind, from), KINDS[kind].size);
    owners->items[to] = owners->items[from];
    scene->components.items[owners->items[to]].at[kind] = (uint32_t)to + 1;
}

static void remove_component(Scene *scene, uint32_t slot, RfComponent kind) {
    uint32_t *at = &scene->components.items[slot].at[kind];
    if (!*at) return;
    if (kind == RF_COMPONENT_TEXT) free_text(scene_component(scene, slot, kind));
    size_t gap = *at - 1, last = --scene->stores[kind].owners.count;
    if (KINDS[kind].makes_object && gap < last) move_component(scene, kind, last, gap);
    for (; !KINDS[kind].makes_object && gap < last; gap++) move_component(scene, kind, gap + 1, gap);
    *at = 0;
}

void scene_remove_components(Scene *scene, uint32_t slot) {
    scene_set_object(scene, slot, NULL, NULL);
    for (RfComponent kind = 0; kind < (RfComponent)COMPONENT_COUNT; kind++) remove_component(scene, slot, kind);
}

void scene_free_components(Scene *scene) {
    for (size_t i = 0; i < scene->stores[RF_COMPONENT_TEXT].owners.count; i++)
        free_text(desc_at(scene, RF_COMPONENT_TEXT, i));
    for (int kind = 0; kind < COMPONENT_COUNT; kind++) {
        ARRAY_FREE(&scene->stores[kind].bytes);
        ARRAY_FREE(&scene->stores[kind].owners);
    }
}

// Its objects lose their model, and their material too if it is the shader that has gone.
static void drop_unloaded(Scene *scene, const Group *group, const char *call) {
    bool lost_shader = scene_lost_shader(group);
    error_report(RF_ERROR_STALE_ID, call,
                 "a %s was unloaded while entities still had it; they are not drawn until it is set again",
                 lost_shader ? "material's shader" : "model");
    while (group->members.count) {
        uint32_t slot = group->members.items[0];
        scene_set_object(scene, slot, NULL, NULL);
        remove_component(scene, slot, RF_COMPONENT_MODEL);
        if (lost_shader) remove_component(scene, slot, RF_COMPONENT_MATERIAL);
    }
}

void scene_drop_unloaded(Scene *scene) {
    for (size_t i = 0; i < scene->objects.groups.count; i++) {
        const Group *group = scene->objects.groups.items[i];
        if (group->members.count && (scene_lost_model(group) || scene_lost_shader(group)))
            drop_unloaded(scene, group, SCENE_RUN);
    }
}

// Gives the entity's object the one component that is changing, and the other as it is.
static bool change_object(Scene *scene, uint32_t slot, RfComponent kind, const AnyDesc *desc) {
    const void *model = kind == RF_COMPONENT_MODEL ? desc : scene_component(scene, slot, RF_COMPONENT_MODEL);
    const void *material = kind == RF_COMPONENT_MATERIAL ? desc : scene_component(scene, slot, RF_COMPONENT_MATERIAL);
    return scene_set_object(scene, slot, model, material);
}

// All that can fail comes before the first change.
static bool put_component(Scene *scene, uint32_t slot, RfComponent kind, AnyDesc *desc) {
    Store *store = &scene->stores[kind];
    uint32_t *at = &scene->components.items[slot].at[kind];
    size_t count = store->owners.count + !*at;
    if (!ARRAY_RESERVE(&store->owners, count) || !ARRAY_RESERVE(&store->bytes, count * KINDS[kind].size)) return false;
    if (KINDS[kind].makes_object && !change_object(scene, slot, kind, desc)) return false;
    if (kind == RF_COMPONENT_TEXT) {
        desc->text.text = mem_copy_text(desc->text.text);
        if (!desc->text.text) return false;
        free_text(scene_component(scene, slot, kind));
    }
    if (!*at) {
        store->owners.items[store->owners.count++] = slot;
        *at = (uint32_t)count;
    }
    memcpy(desc_at(scene, kind, *at - 1), desc, KINDS[kind].size);

    if (kind == RF_COMPONENT_SKYBOX && desc->skybox.refresh) scene->environment.is_fresh = false;
    return true;
}

static bool check_kind(RfComponent kind, const char *call) {
    if ((unsigned)kind < COMPONENT_COUNT) return true;
    error_report(RF_ERROR_INVALID_ARGUMENT, call, "%d is not an RfComponent", (int)kind);
    return false;
}

bool rfSetComponentSized(RfEntity entity, RfComponent component, const void *desc, size_t size) {
    if (!check_kind(component, __func__)) return false;
    const char *call = KINDS[component].call;
    Scene *scene = scene_require_entity(entity, call);
    if (!scene) return false;
    uint32_t slot = pool_slot(entity.id);
    const Group *group = scene->nodes.items[slot].group;
    if (component == RF_COMPONENT_MATERIAL && group && scene_lost_model(group)) drop_unloaded(scene, group, call);
    if (!desc) {
        if (KINDS[component].makes_object && !change_object(scene, slot, component, NULL))
            return scene_out_of_memory(call);
        remove_component(scene, slot, component);
        return true;
    }
    AnyDesc ours;
    if (!sized_read(&ours, KINDS[component].size, desc, size, call)) return false;
    const char *fault = KINDS[component].fault(&ours);
    if (fault) error_report(RF_ERROR_INVALID_ARGUMENT, call, "%s", fault);
    return !fault && (put_component(scene, slot, component, &ours) || scene_out_of_memory(call));
}

static const void *find_component(RfEntity entity, RfComponent kind, const char *call) {
    const Scene *scene = check_kind(kind, call) ? scene_require_entity(entity, call) : NULL;
    return scene ? scene_component(scene, pool_slot(entity.id), kind) : NULL;
}

void rfGetComponentSized(RfEntity entity, RfComponent component, void *desc, size_t size) {
    const void *ours = find_component(entity, component, __func__);
    if (desc) sized_copy(desc, size, ours, ours ? KINDS[component].size : 0);
}

int rfGetEntitiesWith(RfScene handle, RfComponent component, RfEntity *entities, int capacity) {
    const Scene *scene = check_kind(component, __func__) ? scene_require(handle, __func__) : NULL;
    if (!scene) return 0;
    const Slots *owners = &scene->stores[component].owners;
    for (int i = 0; entities && i < MIN(capacity, (int)owners->count); i++)
        entities[i] = (RfEntity){handle, scene->entities.slots.items[owners->items[i]].id};
    return (int)owners->count;
}

bool rfHasComponent(RfEntity entity, RfComponent component) {
    return find_component(entity, component, __func__) != NULL;
}
