#include "scene/painter.h"

static const char *const SAMPLERS[MAP_COUNT] = {"albedoMap", "metallicMap",  "roughnessMap",
                                                "normalMap", "occlusionMap", "emissiveMap"};

Painter scene_begin_painting(Scene *scene, RfPass pass, const BatchList *list) {
    rfBindBufferAt(pass, BINDING_OBJECTS, scene->objects.table.buffer);
    rfBindBufferAt(pass, BINDING_INSTANCES, list->buffer.buffer);
    rfBindBufferAt(pass, BINDING_BONES, scene->objects.bone_buffer.buffer);
    return (Painter){.scene = scene, .pass = pass};
}

static void bind_lighting(const Painter *painter) {
    const Environment *environment = &painter->scene->environment;
    const char *const names[] = {"shadowMap", "specularMap", "diffuseMap", "responseMap"};
    const Texture2D textures[] = {painter->shadow_map, environment->specular.texture, environment->diffuse.texture,
                                  environment->response.texture};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (textures[i].id) rfBindTexture(painter->pass, names[i], textures[i]);
}

static void bind_maps(RfPass pass, const Surface *surface, int count) {
    Texture2D white = {.id = rlGetTextureIdDefault()};
    for (int map = 0; map < count; map++)
        rfBindTexture(pass, SAMPLERS[map], surface->maps[map].id ? surface->maps[map] : white);
}

void scene_paint(Painter *painter, const Batch *batch, unsigned features, PipelineState state) {
    bool is_lit = !(features & (FEATURE_UNLIT | FEATURE_DEPTH));
    const Program *program = scene_program(painter->scene, is_lit ? PROGRAM_LIT : PROGRAM_PLAIN, features);
    RfPipeline pipeline = program ? scene_pipeline(painter->scene, program->shader, state) : (RfPipeline){0};
    if (!pipeline.id) return;
    if (pipeline.id != painter->pipeline.id) {
        rfSetPipeline(painter->pass, painter->pipeline = pipeline);
        if (is_lit) bind_lighting(painter);
    }
    const Surface *surface = scene_surface_of(batch);
    if (features & FEATURE_MAPPED) bind_maps(painter->pass, surface, features & FEATURE_DEPTH ? 1 : MAP_COUNT);
    scene_set_parameters(program, &surface->uniforms, sizeof surface->uniforms);
    Vector4 placement = {(float)batch->group->first_bone, painter->depth_offset, painter->flattens, 0};
    if (program->placement >= 0) SetShaderValue(program->shader, program->placement, &placement, SHADER_UNIFORM_VEC4);
    rfDrawMesh(painter->pass, batch->group->model.model.meshes[batch->part], (int)batch->first, (int)batch->count);
    painter->scene->stats.draws++;
}
