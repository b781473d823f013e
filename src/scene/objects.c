#include "scene/objects.h"

#include <string.h>

#include "base/ledger.h"
#include "scene/bounds.h"
#include "scene/entities.h"
#include "scene/programs.h"

enum { SCATTER_WIDTH = 64 };  // local_size_x in scatter.glsl

static void fill_key(GroupKey *key, const RfModelDesc *model, const RfMaterialDesc *material) {
    memset(key, 0, sizeof *key);
    key->meshes = model->model.meshes;
    key->materials = model->model.materials;
    key->pose = model->pose ? model->pose : model->model.boneMatrices;
    key->transform = model->model.transform;
    key->bounds = model->bounds;
    key->mesh_count = model->model.meshCount;
    key->first_array = model->model.meshes[0].vaoId;  // tells a new model from one that was unloaded at its address
    key->no_shadow = model->noShadow;
    key->keeps_sampling = model->keepSampling;
    key->is_translucent = scene_color_or(model->tint, WHITE).a < 255;
    if (!material) return;
    const unsigned maps[MAP_COUNT] = {material->albedoMap.id, material->metallicMap.id,  material->roughnessMap.id,
                                      material->normalMap.id, material->occlusionMap.id, material->emissiveMap.id};
    memcpy(key->maps, maps, sizeof maps);
    key->has_material = true;
    key->tiling = material->tiling;
    key->alpha = material->alpha;
    key->alpha_cutoff = material->alphaCutoff;
    key->shader = material->shader.id;
    key->is_double_sided = material->doubleSided;
    key->is_unlit = material->unlit;
    key->is_catcher = material->shadowCatcher;
    key->is_translucent |=
        material->alpha == RF_MATERIAL_ALPHA_UNSPECIFIED && scene_color_or(material->color, WHITE).a < 255;
}

static void free_group(Group *group) {
    ARRAY_FREE(&group->blocks);
    mem_free(group->bone_boxes);
    mem_free(group);
}

// Skinning on the CPU leaves the normals behind, but it is all that a shader which knows no bones can use.
static bool wants_gpu_skinning(const Group *group) {
    const Model *model = &group->model.model;
    bool has_bones = false;
    for (int i = 0; i < model->meshCount; i++)
        has_bones |= model->meshes[i].boneIndices && model->meshes[i].boneWeights;
    if (!has_bones || !model->boneMatrices) return false;
    if (group->key.has_material) return !group->material.shader.id;
    for (int i = 0; i < model->materialCount; i++)
        if (model->materials[i].shader.id != rlGetShaderIdDefault()) return false;
    return true;
}

static const void *if_held(const void *block, unsigned id) { return ledger_holds(block, id) ? block : NULL; }

bool scene_lost_model(const Group *group) {
    return group->first_buffers && !ledger_holds(group->first_buffers, group->key.first_array);
}

bool scene_lost_shader(const Group *group) {
    return group->shader_locations && !ledger_holds(group->shader_locations, group->key.shader);
}

static Group *find_group(Objects *objects, const GroupKey *key, const RfModelDesc *model,
                         const RfMaterialDesc *material) {
    Group *group = map_get(&objects->groups_by_key, key, sizeof *key);
    if (group) return group;
    group = mem_alloc(1, sizeof *group + (size_t)model->model.meshCount * sizeof(Part));
    if (!group) return NULL;
    memcpy(&group->key, key, sizeof *key);
    group->model = *model;
    if (material) group->material = *material;
    group->first_buffers = if_held(model->model.meshes[0].vboId, key->first_array);
    group->shader_locations = if_held(group->material.shader.locs, key->shader);
    Matrix identity = MatrixIdentity();
    group->has_transform = memcmp((const void *)&key->transform, (const void *)&identity, sizeof identity) != 0;
    if (!scene_measure_group(group) || !ARRAY_RESERVE(&objects->groups, objects->groups.count + 1) ||
        !map_put(&objects->groups_by_key, key, sizeof *key, group)) {
        free_group(group);
        return NULL;
    }
    objects->groups.items[objects->groups.count++] = group;
    if (wants_gpu_skinning(group)) rfEnableGpuSkinning(&group->model.model);
    return group;
}

static void set_member(Group *group, uint32_t member, uint32_t slot, Sphere sphere) {
    MemberBlock *block = &group->blocks.items[member / BLOCK_SIZE];
    uint32_t i = member % BLOCK_SIZE;
    block->x[i] = sphere.center.x;
    block->y[i] = sphere.center.y;
    block->z[i] = sphere.center.z;
    block->radius[i] = sphere.radius;
    block->slots[i] = slot;
}

// The last member takes the place. An empty group waits for the next sync, and nothing reads its model again.
static void leave_group(Scene *scene, Node *node) {
    Group *group = node->group;
    if (!group) return;
    uint32_t last = --group->count, i = last % BLOCK_SIZE;
    MemberBlock *block = &group->blocks.items[last / BLOCK_SIZE];
    set_member(group, node->member, block->slots[i],
               (Sphere){{block->x[i], block->y[i], block->z[i]}, block->radius[i]});
    scene->nodes.items[block->slots[i]].member = node->member;
    block->radius[i] = -INFINITY;
    if (i == 0) group->blocks.count--;
    node->group = NULL;
}

static bool join_group(Scene *scene, uint32_t slot, Group *group) {
    Node *node = &scene->nodes.items[slot];
    if (!group || group == node->group) return group != NULL;
    if (group->count % BLOCK_SIZE == 0) {
        MemberBlock *block = ARRAY_PUSH(&group->blocks);
        if (!block) return false;
        *block = (MemberBlock){0};
        for (int i = 0; i < BLOCK_SIZE; i++) block->radius[i] = -INFINITY;
    }
    leave_group(scene, node);
    node->group = group;
    node->member = group->count++;
    set_member(group, node->member, slot, (Sphere){.radius = -INFINITY});
    return true;
}

static void set_factors(Node *node, const RfModelDesc *model, const RfMaterialDesc *material) {
    node->color = scene_linear(scene_color_or(model->tint, WHITE));
    node->emissive = (Vector3){1, 1, 1};
    node->metallic = node->roughness = 1;
    if (!material) return;
    Vector4 color = scene_linear(scene_color_or(material->color, WHITE));
    if (material->alpha == RF_MATERIAL_ALPHA_OPAQUE || material->alpha == RF_MATERIAL_ALPHA_MASK) color.w = 1;
    node->color = Vector4Multiply(node->color, color);
    node->emissive = scene_radiance(scene_color_or(material->emissive, material->emissiveMap.id ? WHITE : BLACK),
                                    scene_or(material->emissiveStrength, 1));
    node->metallic = material->metallic;
    node->roughness = scene_or(material->roughness, material->roughnessMap.id ? 1 : 0.5f);
}

bool scene_set_object(Scene *scene, uint32_t slot, const RfModelDesc *model, const RfMaterialDesc *material) {
    Node *node = &scene->nodes.items[slot];
    if (!model) {
        leave_group(scene, node);
        return true;
    }
    GroupKey key;
    fill_key(&key, model, material);
    key.is_mirrored = node->group && node->group->key.is_mirrored;
    if (!join_group(scene, slot, find_group(&scene->objects, &key, model, material))) return false;
    set_factors(node, model, material);
    scene_mark_stale(scene, slot);
    return true;
}

static void drop_empty_groups(Objects *objects) {
    size_t kept = 0;
    for (size_t i = 0; i < objects->groups.count; i++) {
        Group *group = objects->groups.items[i];
        if (group->count) objects->groups.items[kept++] = group;
        else free_group(map_remove(&objects->groups_by_key, &group->key, sizeof group->key));
    }
    objects->groups.count = kept;
}

static void place_member(Objects *objects, const Node *node, uint32_t slot, const Matrix *matrix) {
    Sphere sphere = scene_move_sphere(node->group->bounds, matrix);
    if (node->is_off) sphere.radius = -INFINITY;
    set_member(node->group, node->member, slot, sphere);
    if (node->is_off) return;
    BoundingBox *reach = &objects->reach;
    Vector3 low = Vector3SubtractValue(sphere.center, sphere.radius);
    Vector3 high = Vector3AddValue(sphere.center, sphere.radius);
    reach->min = (Vector3){MIN(low.x, reach->min.x), MIN(low.y, reach->min.y), MIN(low.z, reach->min.z)};
    reach->max = (Vector3){MAX(high.x, reach->max.x), MAX(high.y, reach->max.y), MAX(high.z, reach->max.z)};
}

static bool is_mirroring(const Matrix *m) {
    Vector3 x = {m->m0, m->m1, m->m2}, y = {m->m4, m->m5, m->m6}, z = {m->m8, m->m9, m->m10};
    return Vector3DotProduct(Vector3CrossProduct(x, y), z) < 0;
}

// A mirrored object winds the other way, so it needs draws of its own.
static void change_hands(Scene *scene, uint32_t slot) {
    const Group *group = scene->nodes.items[slot].group;
    GroupKey key;
    memcpy(&key, &group->key, sizeof key);
    key.is_mirrored = !key.is_mirrored;
    if (!join_group(scene, slot, find_group(&scene->objects, &key, &group->model, &group->material)))
        scene_out_of_memory(SCENE_RUN);
}

static void gather_changes(Scene *scene) {
    Objects *objects = &scene->objects;
    objects->changes.count = 0;
    for (size_t i = 0; i < scene->stale.count; i++) {
        scene_look_ahead(scene, &scene->stale, i);
        uint32_t slot = scene->stale.items[i];
        Node *node = &scene->nodes.items[slot];
        node->is_stale = false;
        if (!node->group) continue;
        Matrix matrix = scene_object_matrix(node->group, node);
        if (is_mirroring(&matrix) != node->group->key.is_mirrored) change_hands(scene, slot);
        place_member(objects, node, slot, &matrix);
        GpuObject *change = &objects->changes.items[objects->changes.count++];
        memcpy(change->rows, &matrix, sizeof change->rows);
        change->color = node->color;
        change->emissive = node->emissive;
        change->metallic = node->metallic;
        change->roughness = node->roughness;
        change->handedness = node->group->key.is_mirrored ? -1 : 1;
        change->slot = slot;
        change->padding = 0;
    }
    scene->stale.count = 0;
}

// The changes go up packed, in one piece, and the GPU puts each in its place.
static bool scatter_changes(Scene *scene) {
    Objects *objects = &scene->objects;
    int count = (int)objects->changes.count;
    if (!count) return true;
    if (!scene_upload(&objects->change_buffer, objects->changes.items, (size_t)count * sizeof(GpuObject))) return false;
    RfPass pass = rfBeginComputePass("scene objects");
    bool is_set = scene_use_program(scene, pass, PROGRAM_SCATTER, (PipelineState){0}, &(Vector4){.x = (float)count},
                                    sizeof(Vector4));
    rfBindBufferAt(pass, BINDING_OBJECTS, objects->table.buffer);
    rfBindBufferAt(pass, BINDING_INSTANCES, objects->change_buffer.buffer);
    if (is_set) rfDispatch(pass, (count + SCATTER_WIDTH - 1) / SCATTER_WIDTH, 1, 1);
    rfEndPass(pass);
    return is_set;
}

static bool read_pose(Scene *scene, Group *group) {
    Objects *objects = &scene->objects;
    size_t bones = (size_t)MAX(group->model.model.skeleton.boneCount, 0);
    group->is_skinned = bones && scene_group_pose(group) && rfIsGpuSkinningEnabled(group->model.model);
    if (group->is_skinned) {
        if (!ARRAY_RESERVE(&objects->bones, objects->bones.count + bones)) return scene_out_of_memory(SCENE_RUN);
        group->first_bone = (int)objects->bones.count;
        memcpy(objects->bones.items + objects->bones.count, scene_group_pose(group), bones * sizeof(Matrix));
        objects->bones.count += bones;
    }
    if (!group->bone_boxes) return true;
    scene_measure_pose(group);
    for (uint32_t member = 0; member < group->count; member++) {
        uint32_t slot = group->blocks.items[member / BLOCK_SIZE].slots[member % BLOCK_SIZE];
        Matrix matrix = scene_object_matrix(group, &scene->nodes.items[slot]);
        place_member(objects, &scene->nodes.items[slot], slot, &matrix);
    }
    return true;
}

// A new table starts empty, so every object goes up again.
static bool fit_table(Scene *scene) {
    GrowingBuffer *table = &scene->objects.table;
    unsigned before = table->buffer.id;
    if (!scene_reserve_buffer(table, scene->nodes.count * sizeof(GpuObject))) return false;
    const Slots *owners = &scene->stores[RF_COMPONENT_MODEL].owners;
    for (size_t i = 0; table->buffer.id != before && i < owners->count; i++) scene_mark_stale(scene, owners->items[i]);
    return true;
}

bool scene_sync_objects(Scene *scene) {
    Objects *objects = &scene->objects;
    objects->sync_count++;
    if (!fit_table(scene)) return false;
    if (!ARRAY_RESERVE(&objects->changes, scene->stale.count)) return scene_out_of_memory(SCENE_RUN);
    gather_changes(scene);
    drop_empty_groups(objects);
    scene->stats.objects = (int)scene->stores[RF_COMPONENT_MODEL].owners.count;
    scene->stats.updatedObjects = (int)objects->changes.count;
    if (!scatter_changes(scene)) return false;

    objects->bones.count = 0;
    for (size_t i = 0; i < objects->groups.count; i++) {
        if (!read_pose(scene, objects->groups.items[i])) return false;
        scene_resolve_surfaces(scene, objects->groups.items[i]);
    }
    return scene_upload(&objects->bone_buffer, objects->bones.items, objects->bones.count * sizeof(Matrix));
}

void scene_free_objects(Scene *scene) {
    Objects *objects = &scene->objects;
    for (size_t i = 0; i < objects->groups.count; i++) free_group(objects->groups.items[i]);
    map_free(&objects->groups_by_key, NULL);
    map_free(&objects->prepared_textures, NULL);
    ARRAY_FREE(&objects->groups);
    ARRAY_FREE(&objects->changes);
    ARRAY_FREE(&objects->bones);
    rfUnloadBuffer(objects->table.buffer);
    rfUnloadBuffer(objects->change_buffer.buffer);
    rfUnloadBuffer(objects->bone_buffer.buffer);
}
