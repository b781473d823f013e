#include "stage.h"

#include "raymath.h"
#include "studio.h"

static const float FIELD_OF_VIEW = 30, MARGIN = 1.2f, SUN_PITCH = 42;
// How far from the subject's centre its shadow can lie.
static const float SHADOW_REACH = 2.5f;

static Vector3 towards(float yaw, float pitch) {
    float level = cosf(pitch * DEG2RAD);
    return (Vector3){sinf(yaw * DEG2RAD) * level, sinf(pitch * DEG2RAD), cosf(yaw * DEG2RAD) * level};
}

void stage_frame(Stage *stage) {
    Vector3 back = towards(stage->orbit.x, stage->orbit.y), right = towards(stage->orbit.x + 90, 0);
    Vector3 up = Vector3CrossProduct(back, right);
    float tall = tanf(FIELD_OF_VIEW * DEG2RAD / 2) / MARGIN;
    float wide = tall * (float)GetScreenWidth() / fmaxf((float)GetScreenHeight(), 1);
    stage->focus = stage->subject.center;
    stage->distance = 1;
    for (int i = 0; i < OUTLINE_POINTS; i++) {
        Vector3 point = Vector3Subtract(stage->subject.outline[i], stage->focus);
        float room = fmaxf(fabsf(Vector3DotProduct(point, right)) / wide, fabsf(Vector3DotProduct(point, up)) / tall);
        stage->distance = fmaxf(stage->distance, Vector3DotProduct(point, back) + room);
    }
}

bool stage_show_model(Stage *stage, const char *path, int animation) {
    Subject subject;
    if (!subject_load(&subject, path, animation)) return false;
    if (!rfSetEntityModel(stage->figure, &(RfModelDesc){.model = subject.model})) {
        subject_unload(&subject);
        return false;
    }
    subject_unload(&stage->subject);
    stage->subject = subject;
    rfSetEntityTransform(stage->figure, subject.placement);
    stage_frame(stage);
    return true;
}

bool stage_show_sky(Stage *stage, const char *path) {
    Texture2D panorama = LoadTexture(path);
    if (!panorama.id) return false;
    rfSetEntitySkybox(stage->world, &(RfSkyboxDesc){.panorama = panorama, .blur = 0.3f});
    rfSetEntityHidden(stage->backdrop, true);
    UnloadTexture(stage->panorama);
    stage->panorama = panorama;
    return true;
}

bool stage_open(Stage *stage, const Options *options) {
    *stage = (Stage){.scene = rfLoadScene(&(RfSceneDesc){.environmentSize = 256}),
                     .floor = LoadModelFromMesh(GenMeshPlane(4 * SHADOW_REACH, 4 * SHADOW_REACH, 1, 1)),
                     .panorama = studio_load(),
                     .orbit = options->orbit,
                     .sun_yaw = options->orbit.x - 50};
    stage->graph = rfLoadSceneGraph(stage->scene, &(RfSceneGraphDesc){.samples = 4, .cascades = 2});
    if (!stage->graph.id) return false;
    stage->world = rfAddEntity(stage->scene, NULL);
    stage->figure = rfAddEntity(stage->scene, NULL);
    stage->ground = rfAddEntity(stage->scene, &(RfEntityDesc){.position.y = -1e-4f});
    rfSetEntityModel(stage->ground, &(RfModelDesc){.model = stage->floor});
    rfSetEntityMaterial(stage->ground, &(RfMaterialDesc){.shadowCatcher = true});
    rfSetEntitySkybox(stage->world, &(RfSkyboxDesc){.panorama = stage->panorama});
    stage->backdrop = rfAddEntity(stage->scene, NULL);
    rfSetEntitySkybox(stage->backdrop,
                      &(RfSkyboxDesc){.horizon = {218, 226, 236, 255}, .ground = {150, 156, 168, 255}});
    rfSetEntityPostProcess(rfGetDefaultPostProcess(stage->scene), &(RfPostProcessDesc){.exposure = options->exposure,
                                                                                       .bloom = 0.04f,
                                                                                       .toneMap = options->tone_map,
                                                                                       .dither = true});
    rfSetSceneDebug(stage->scene, options->debug);

    if (options->sky && !stage_show_sky(stage, options->sky)) return false;
    if (!stage_show_model(stage, options->model, options->animation)) return false;
    stage->subject.time = options->time;
    stage->distance /= options->zoom;
    return true;
}

void stage_close(Stage *stage) {
    rfUnloadGraph(stage->graph);
    rfUnloadScene(stage->scene);
    subject_unload(&stage->subject);
    UnloadModel(stage->floor);
    UnloadTexture(stage->panorama);
}

// The near plane and the sun's range close in on the subject, which gives its shadows every texel.
void stage_draw(Stage *stage, float seconds) {
    Vector3 back = towards(stage->orbit.x, stage->orbit.y);
    Camera3D camera = {.position = Vector3Add(stage->focus, Vector3Scale(back, stage->distance)),
                       .target = stage->focus,
                       .up = towards(stage->orbit.x, stage->orbit.y + 90),
                       .fovy = FIELD_OF_VIEW};
    float depth = fmaxf(Vector3DotProduct(Vector3Subtract(camera.position, stage->subject.center), back), 0);
    rfSetEntityCamera(stage->world, &(RfCameraDesc){.camera = camera,
                                                    .nearPlane = fmaxf(depth - SHADOW_REACH, stage->distance / 100),
                                                    .farPlane = depth + stage->distance + 100});
    rfSetEntityLight(stage->world, &(RfLightDesc){.color = {255, 246, 230, 255},
                                                  .intensity = 2.2f,
                                                  .direction = Vector3Negate(towards(stage->sun_yaw, SUN_PITCH)),
                                                  .range = (depth + SHADOW_REACH) * 1.15f,
                                                  .shadows = true});
    subject_advance(&stage->subject, seconds);
    rfRunGraph(stage->graph, seconds);
}
