// The scene. Its shaders are slow to compile, so only some episodes have one.
#include "refract.h"
#include "stress/episode.h"
#include "stress/stock.h"

enum { ENTITIES = 6 };

static RfScene scene;
static RfGraph graph;
static RfEntity entities[ENTITIES];
static Model model;

static RfScene any_scene(void) { return (RfScene){any_id(scene.id)}; }
static RfEntity any_entity(void) { return (RfEntity){any_scene(), any_id(entities[below(ENTITIES)].id)}; }
static Quaternion any_rotation(void) { return (Quaternion){any_float(-1, 1), any_float(-1, 1), 0, 1}; }

// The stock's are unloaded at random, which a scene's must not be.
static Texture2D any_map(void) { return slip() ? any_texture() : (Texture2D){0}; }
static Shader any_own_shader(void) { return slip() ? (Shader){any_shader().id, NULL} : (Shader){0}; }

static void draw_inside(__attribute__((unused)) void *user) {
    DrawCubeV(any_position(), any_position(), any_color());
    episode_intrude();
}

static void load_graph(void) {
    RfSceneGraphDesc desc = {.background = any_color(), .shadowSize = any_count(128, 128), .cascades = any_int(1, 2)};
    if (one_in(4)) desc.samples = any_int(4, 4);
    if (one_in(2)) desc.draw = draw_inside;
    if (slip()) desc.target = any_target();
    if (slip()) desc.camera = any_entity();
    graph = rfLoadSceneGraph(any_scene(), &desc);
}

static void set_model(RfEntity entity) {
    RfModelDesc desc = {.model = slip() ? (Model){0} : model, .tint = any_color(), .noShadow = one_in(4)};
    if (one_in(4)) desc.bounds = (BoundingBox){{any_float(-2, -1), -1, -1}, {any_float(1, 2), 1, 1}};
    rfSetEntityModel(entity, one_in(8) ? NULL : &desc);
}

static void set_material(RfEntity entity) {
    RfMaterialDesc desc = {.color = any_color(), .metallic = any_float(0, 1), .roughness = any_float(0, 1)};
    desc.albedoMap = any_map();
    desc.normalMap = any_map();
    desc.alpha = any_int(0, 2);
    desc.unlit = one_in(4);
    desc.shadowCatcher = slip();
    desc.shader = any_own_shader();
    rfSetEntityMaterial(entity, one_in(8) ? NULL : &desc);
}

static void set_light(RfEntity entity) {
    RfLightDesc desc = {any_int(0, RF_LIGHT_SPOT), any_color(),      any_float(0, 9),  any_position(),
                        any_float(0, 9),           any_float(0, 20), any_float(20, 80)};
    desc.shadows = one_in(2) && (desc.kind != RF_LIGHT_POINT || slip());
    rfSetEntityLight(entity, &desc);
}

static void set_sky(RfEntity entity) {
    RfSkyboxDesc desc = {.cubemap = slip() ? stock.cubemap : any_map(), .panorama = any_map(), .zenith = any_color()};
    desc.rotation = any_float(0, 90);
    desc.blur = any_float(0, 1);
    rfSetEntitySkybox(entity, one_in(2) ? NULL : &desc);
}

static void set_text(RfEntity entity) {
    RfTextDesc desc = {.text = any_text(), .size = any_float(0, 20), .inWorld = one_in(2), .offset = any_point()};
    if (slip()) desc.font.texture = any_texture();
    rfSetEntityText(entity, one_in(4) ? NULL : &desc);
}

static void set_effect(RfEntity entity) {
    rfSetEntityPostProcess(entity, &(RfPostProcessDesc){any_own_shader(), any_int(-1, 1), any_float(-1, 1),
                                                        any_float(0, 1), any_int(0, 1), any_float(0, 0), one_in(2)});
}

static void set_camera(RfEntity entity) {
    rfSetEntityCamera(entity, &(RfCameraDesc){any_camera(), any_float(0, 1), any_float(9, 99)});
}

static void add_entity(int slot) {
    RfEntityDesc desc = {any_position(), any_rotation(), .parent = slot > 1 && one_in(2) ? entities[1] : (RfEntity){0}};
    entities[slot] = rfAddEntity(any_scene(), &desc);
    (slot == 0 ? set_camera : slot % 2 ? set_model : set_light)(entities[slot]);
}

void scene_load(void) {
    scene.id = graph.id = 0;
    if (!one_in(dice_are_wild() ? 3 : 8)) return;
    scene = rfLoadScene(&(RfSceneDesc){any_color(), any_count(8, 8)});
    model = LoadModelFromMesh(GenMeshCube(1, 1, 1));
    for (int slot = 0; slot < ENTITIES; slot++) add_entity(slot);
    load_graph();
}

void scene_unload(void) {
    rfUnloadGraph(graph);
    rfUnloadScene(scene);
    scene.id = graph.id = 0;
}

void scene_unload_model(void) {
    UnloadModel(model);
    model = (Model){0};
}

static void change_entity(void) {
    static void (*const CHANGES[])(RfEntity) = {set_model, set_material, set_material, set_light,
                                                set_sky,   set_text,     set_effect,   set_camera};
    CHANGES[below(sizeof CHANGES / sizeof *CHANGES)](any_entity());
}

static void move_entity(void) {
    rfSetEntityTransform(any_entity(), (Transform){any_position(), any_rotation(), any_position()});
    rfSetEntityHidden(entities[1 + below(ENTITIES - 1)], one_in(8));
}

static void stray_calls(void) {
    MISTAKE(1, rfRemoveEntity(any_entity()), add_entity(below(ENTITIES)));
    MISTAKE(1, rfSetEntityParent(any_entity(), any_entity()), rfGetEntityWorldMatrix(rfGetEntityParent(any_entity())));
    MISTAKE(1, rfSetEntityPosition(any_entity(), any_position()), rfSetEntityScale(any_entity(), any_position()));
    MISTAKE(1, rfHasComponent(any_entity(), any_int(0, 6)), rfGetEntityText(any_entity()),
            rfIsEntityHidden(any_entity()));
    MISTAKE(1, rfGetSceneCamera(any_scene()), rfGetSceneStats(any_scene()), rfGetEntityCount(any_scene()));
    MISTAKE(1, (one_in(4) ? rfRemoveEntity : set_effect)(rfGetDefaultPostProcess(any_scene())));
    MISTAKE(1, rfSetSceneDebug(any_scene(), any_int(0, 31)),
            rfAddDebugLine(any_scene(), any_position(), (Vector3){0}, RED));
    MISTAKE(1, rfSetGraphPassEnabled(graph, PICK(char *, "ShadowPass", "GeometryPass", "PostProcessPass"), one_in(2)));
    MISTAKE(1, one_in(4) ? rfUnloadScene(any_scene()) : (rfUnloadGraph(graph), load_graph()));
}

void scene_calls(void) {
    bool may_call = scene.id || dice_are_wild();
    CALL(10, may_call ? modes_end_inner(), rfRunGraph(graph, 0) : (void)0);
    CALL(12, may_call ? change_entity() : (void)0);
    CALL(4, may_call ? move_entity() : (void)0);
    stray_calls();
}
