#include "scene/environment.h"

#include <string.h>

#include "scene/color.h"
#include "scene/components.h"
#include "scene/programs.h"

enum { CUBE_FACES = 6, ROUGHEST_SIDE = 8, DIFFUSE_SIDE = 16, RESPONSE_SIDE = 32 };

// STEP in environment.glsl.
typedef enum Step { STEP_CAPTURE, STEP_SPECULAR, STEP_DIFFUSE, STEP_RESPONSE } Step;

typedef struct StepUniforms {
    SkyUniforms sky;
    float step, face, side, blur;
} StepUniforms;

SkyUniforms scene_describe_sky(const RfSkyboxDesc *sky) {
    return (SkyUniforms){.zenith = scene_radiance(scene_color_or(sky->zenith, (Color){104, 146, 208, 255}), 1),
                         .horizon = scene_radiance(scene_color_or(sky->horizon, (Color){212, 222, 232, 255}), 1),
                         .ground = scene_radiance(scene_color_or(sky->ground, (Color){126, 120, 112, 255}), 1),
                         .clouds = sky->clouds,
                         .source = sky->cubemap.id    ? 1.0f
                                   : sky->panorama.id ? 2.0f
                                                      : 0.0f,
                         .decodes = !scene_is_linear(sky->cubemap.id ? sky->cubemap : sky->panorama)};
}

void scene_bind_sky(RfPass pass, const RfSkyboxDesc *sky) {
    if (sky->cubemap.id) rfBindTexture(pass, "cubemap", sky->cubemap);
    if (sky->panorama.id) rfBindTexture(pass, "panorama", sky->panorama);
}

Vector2 scene_sky_turn(const RfSkyboxDesc *sky) {
    return (Vector2){cosf(sky->rotation * DEG2RAD), sinf(sky->rotation * DEG2RAD)};
}

static void draw_step(Scene *scene, Step step, RenderTexture2D target, int level) {
    const Environment *environment = &scene->environment;
    StepUniforms uniforms = {.sky = scene_describe_sky(&environment->source),
                             .step = (float)step,
                             .side = (float)(target.texture.width >> level),
                             .blur = (float)level / (float)MAX(target.texture.mipmaps - 1, 1)};
    for (int face = 0; face < (step == STEP_RESPONSE ? 1 : CUBE_FACES); face++) {
        RfPass pass = rfBeginPass(&(RfPassDesc){.name = "scene environment",
                                                .target = target,
                                                .colors = {{.level = level, .layer = face, .load = RF_LOAD_DISCARD}}});
        uniforms.face = (float)face;
        if (scene_use_program(scene, pass, PROGRAM_ENVIRONMENT, (PipelineState){0}, &uniforms, sizeof uniforms)) {
            if (step == STEP_CAPTURE) scene_bind_sky(pass, &environment->source);
            else if (step != STEP_RESPONSE) rfBindTexture(pass, "radianceMap", environment->radiance.texture);
            rfDrawFullscreen(pass);
        }
        rfEndPass(pass);
    }
}

static bool load_missing(RenderTexture2D *target, int side, RfTargetDesc desc) {
    desc.width = desc.height = side;
    desc.formats[0] = RF_FORMAT_RGBA16F;
    desc.depth = RF_DEPTH_NONE;
    desc.raw = true;
    if (!target->id) *target = rfLoadTarget(&desc);
    return target->id != 0;
}

static bool load_cubes(Environment *environment, int side) {
    int levels = 2;
    while (side >> levels >= ROUGHEST_SIDE) levels++;
    return load_missing(&environment->radiance, side, (RfTargetDesc){.cube = true, .mipmaps = true}) &&
           load_missing(&environment->specular, side, (RfTargetDesc){.cube = true, .levels = levels}) &&
           load_missing(&environment->diffuse, DIFFUSE_SIDE, (RfTargetDesc){.cube = true});
}

// Intensity and rotation are applied as the cubes are read.
static bool sends_same_light(const RfSkyboxDesc *a, const RfSkyboxDesc *b) {
    return a->cubemap.id == b->cubemap.id && a->panorama.id == b->panorama.id && a->clouds == b->clouds &&
           ColorIsEqual(a->zenith, b->zenith) && ColorIsEqual(a->horizon, b->horizon) &&
           ColorIsEqual(a->ground, b->ground);
}

const RfSkyboxDesc *scene_update_environment(Scene *scene) {
    Environment *environment = &scene->environment;
    if (!environment->response.id && load_missing(&environment->response, RESPONSE_SIDE, (RfTargetDesc){0}))
        draw_step(scene, STEP_RESPONSE, environment->response, 0);

    size_t at = 0;
    uint32_t slot;
    const RfSkyboxDesc *sky = scene_next(scene, RF_COMPONENT_SKYBOX, &at, &slot);
    if (!sky || !load_cubes(environment, scene->desc.environmentSize)) return NULL;
    bool is_fresh = environment->is_fresh && sends_same_light(sky, &environment->source);
    environment->source = *sky;
    environment->is_fresh = true;
    if (is_fresh) return &environment->source;

    draw_step(scene, STEP_CAPTURE, environment->radiance, 0);
    for (int level = 0; level < environment->specular.texture.mipmaps; level++)
        draw_step(scene, STEP_SPECULAR, environment->specular, level);
    draw_step(scene, STEP_DIFFUSE, environment->diffuse, 0);
    return &environment->source;
}

void scene_free_environment(Scene *scene) {
    rfUnloadTarget(scene->environment.radiance);
    rfUnloadTarget(scene->environment.specular);
    rfUnloadTarget(scene->environment.diffuse);
    rfUnloadTarget(scene->environment.response);
}
