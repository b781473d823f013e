// A lit scene in twenty lines: a sky, a sun with shadows, and physically based materials.
#include "refract.h"

static void add_object(RfScene scene, Model model, Vector3 position, RfMaterialDesc material) {
    RfEntity object = rfAddEntity(scene, &(RfEntityDesc){.position = position});
    rfSetEntityModel(object, &(RfModelDesc){.model = model});
    rfSetEntityMaterial(object, &material);
}

int main(void) {
    InitWindow(960, 540, "Refract: a lit scene");
    if (!IsWindowReady()) return 1;
    Model ground = LoadModelFromMesh(GenMeshPlane(900, 900, 1, 1)),
          ball = LoadModelFromMesh(GenMeshSphere(0.8f, 48, 48));
    Model knot = LoadModelFromMesh(GenMeshKnot(1, 2, 32, 256));
    RfScene scene = rfLoadScene(NULL);
    RfEntity world = rfAddEntity(scene, NULL);
    rfSetEntityCamera(world,
                      &(RfCameraDesc){.camera = {.position = {0, 2, 8.5f}, .target = {0, 1.35f, 0}, .fovy = 38}});
    rfSetEntitySkybox(world, &(RfSkyboxDesc){.clouds = 0.5f});
    rfSetEntityLight(
        world, &(RfLightDesc){.direction = {0.9f, -0.9f, -0.35f}, .color = {255, 240, 215, 255}, .shadows = true});
    add_object(scene, ground, (Vector3){0}, (RfMaterialDesc){.color = {176, 170, 160, 255}, .roughness = 0.9f});
    add_object(scene, knot, (Vector3){0, 1.7f, 0},
               (RfMaterialDesc){.color = {255, 214, 130, 255}, .metallic = 1, .roughness = 0.25f});
    add_object(scene, ball, (Vector3){-2.7f, 0.8f, 0.6f}, (RfMaterialDesc){.color = MAROON, .roughness = 0.2f});
    add_object(scene, ball, (Vector3){2.7f, 0.8f, 0.6f}, (RfMaterialDesc){.metallic = 1, .roughness = 0.05f});
    RfGraph graph = rfLoadSceneGraph(scene, &(RfSceneGraphDesc){.samples = 4});

    while (!WindowShouldClose()) {
        BeginDrawing();
        rfRunGraph(graph, GetFrameTime());
        EndDrawing();
    }

    rfUnloadGraph(graph);
    rfUnloadScene(scene);
    UnloadModel(ground);
    UnloadModel(ball);
    UnloadModel(knot);
    CloseWindow();
    return 0;
}
