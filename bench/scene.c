// Times a lit scene: many objects of which a tenth move each frame, 256 point lights, and a sun with four cascades.
// usage: bench_scene [OBJECTS [FRAMES [PICTURE.png]]]
// A frame's CPU time runs from the first move to the return of EndDrawing. The wait for the GPU comes after it.
// The last line adds up the processor time of every thread, the driver's too, over the frame and the wait.
#include "harness.h"
#include "refract.h"

enum { LIGHTS = 256, SHAPES = 4, WARM_UP = 5, MOST_FRAMES = 1000, MOST_PASSES = 8 };

static const float SPACING = 1.5f;

typedef struct Mover {
    RfEntity entity;
    Vector3 home;
} Mover;

typedef struct Timings {
    double frame[MOST_FRAMES], moving[MOST_FRAMES], whole[MOST_FRAMES], threads[MOST_FRAMES];
    double cpu[MOST_PASSES][MOST_FRAMES], gpu[MOST_PASSES][MOST_FRAMES];
} Timings;

// The objects lie in no order, so neighbours in memory are not neighbours in the world.
static void add_objects(RfScene scene, const Model *shapes, int count, float side, Mover *movers) {
    for (int i = 0; i < count; i++) {
        Vector3 home = {(scatter(i, 0) - 0.5f) * side, 0.4f, (scatter(i, 1) - 0.5f) * side};
        RfEntity entity =
            rfAddEntity(scene, &(RfEntityDesc){.position = home, .rotation = {0, 2 * scatter(i, 2) - 1, 0, 1}});
        rfSetEntityMaterial(entity, &(RfMaterialDesc){.color = ColorFromHSV(360 * scatter(i, 3), 0.4f, 0.9f),
                                                      .metallic = i % 7 == 0,
                                                      .roughness = 0.2f + 0.7f * scatter(i, 2)});
        rfSetEntityModel(entity, &(RfModelDesc){.model = shapes[i / 10 % SHAPES]});
        if (i % 10 == 0) movers[i / 10] = (Mover){entity, home};
    }
}

// The camera stands at one edge and sees most of the field, and every light.
static void add_surroundings(RfScene scene, Model block, float side) {
    RfEntity world = rfAddEntity(scene, NULL);
    Camera3D camera = {.position = {0, side / 25 + 2, side / 2}, .target = {0, 0, side * 0.33f}, .fovy = 55};
    rfSetEntityCamera(world, &(RfCameraDesc){.camera = camera, .nearPlane = 0.5f});
    rfSetEntitySkybox(world, &(RfSkyboxDesc){.intensity = 0.4f});
    rfSetEntityLight(
        world, &(RfLightDesc){.intensity = 1.5f, .direction = {1, -1, -0.4f}, .range = side / 3, .shadows = true});
    RfEntity ground = rfAddEntity(scene, &(RfEntityDesc){.position = {0, -0.4f, 0}, .scale = {2 * side, 1, 2 * side}});
    rfSetEntityModel(ground, &(RfModelDesc){.model = block, .tint = GRAY});
    float range = side / 40;
    for (int i = 0; i < LIGHTS; i++) {
        float depth = side * (0.1f + 0.4f * scatter(i, 1));
        Vector3 position = {(scatter(i, 0) - 0.5f) * depth * 1.6f, range / 5, side / 2 - depth};
        rfSetEntityLight(rfAddEntity(scene, &(RfEntityDesc){.position = position}),
                         &(RfLightDesc){.kind = RF_LIGHT_POINT,
                                        .color = ColorFromHSV(360 * scatter(i, 2), 0.8f, 1),
                                        .intensity = range * range / 6,
                                        .range = range});
    }
}

static void time_frame(RfGraph graph, const Mover *movers, int mover_count, RfBuffer fence, Timings *timings, int at) {
    double used = processor_seconds(), start = now();
    for (int i = 0; i < mover_count; i++) {
        Vector3 home = movers[i].home;
        rfSetEntityPosition(movers[i].entity, (Vector3){home.x, home.y + (float)((i + at) % 64) / 32, home.z});
    }
    timings->moving[at] = 1e3 * (now() - start);
    BeginDrawing();
    rfRunGraph(graph, 1 / 60.0f);
    EndDrawing();
    timings->frame[at] = 1e3 * (now() - start);
    unsigned word;
    rfReadBuffer(fence, 0, &word, sizeof word);
    timings->whole[at] = 1e3 * (now() - start);
    timings->threads[at] = 1e3 * (processor_seconds() - used);
    for (int pass = 0; pass < rfGetGraphStats(graph).passCount; pass++) {
        timings->cpu[pass][at] = rfGetGraphPassInfo(graph, pass).cpuTime;
        timings->gpu[pass][at] = rfGetGraphPassInfo(graph, pass).gpuTime;
    }
}

static void report(RfScene scene, RfGraph graph, Timings *timings, size_t frames) {
    RfSceneStats stats = rfGetSceneStats(scene);
    printf("%d objects, %d moving, %d in view; %d lights in view; %d shadow maps; %d draws; %dx%d\n", stats.objects,
           stats.updatedObjects, stats.visibleObjects, stats.visibleLights, stats.shadowMaps, stats.draws, WIDTH,
           HEIGHT);
    printf("%-18s %10s %10s   (medians of %zu frames)\n", "", "CPU ms", "GPU ms", frames);
    printf("%-18s %10.3f\n", "moving", percentile(timings->moving, frames, 0.5));
    for (int pass = 0; pass < rfGetGraphStats(graph).passCount; pass++) {
        double gpu = percentile(timings->gpu[pass], frames, 0.5);
        printf("%-18s %10.3f %10s\n", rfGetGraphPassInfo(graph, pass).name, percentile(timings->cpu[pass], frames, 0.5),
               gpu < 0 ? "-" : TextFormat("%.3f", gpu));
    }
    printf("%-18s %10.3f   (95th percentile %.3f)\n", "frame", percentile(timings->frame, frames, 0.5),
           percentile(timings->frame, frames, 0.95));
    printf("%-18s %10.3f\n", "frame and the wait", percentile(timings->whole, frames, 0.5));
    printf("%-18s %10.3f\n", "all threads", percentile(timings->threads, frames, 0.5));
}

int main(int argc, char **argv) {
    long count = argc > 1 ? strtol(argv[1], NULL, 10) : 100000, frames = argc > 2 ? strtol(argv[2], NULL, 10) : 200;
    if (count < 1 || count > 1000000 || frames < 1 || frames > MOST_FRAMES) {
        fprintf(stderr, "usage: %s [OBJECTS (1 to 1000000) [FRAMES (1 to %d) [PICTURE.png]]]\n", argv[0], MOST_FRAMES);
        return 2;
    }
    setenv("REFRACT_HEADLESS", "1", 1);
    SetTraceLogLevel(LOG_WARNING);
    InitWindow(WIDTH, HEIGHT, "scene");
    int mover_count = (int)(count + 9) / 10;
    Mover *movers = IsWindowReady() ? calloc((size_t)mover_count, sizeof *movers) : NULL;
    if (!movers) return 1;

    Model shapes[SHAPES] = {LoadModelFromMesh(GenMeshCube(0.8f, 0.8f, 0.8f)),
                            LoadModelFromMesh(GenMeshSphere(0.4f, 6, 8)), LoadModelFromMesh(GenMeshCone(0.4f, 1, 8)),
                            LoadModelFromMesh(GenMeshCylinder(0.3f, 1, 8))};
    RfScene scene = rfLoadScene(NULL);
    float side = SPACING * sqrtf((float)count);
    add_objects(scene, shapes, (int)count, side, movers);
    add_surroundings(scene, shapes[0], side);
    RfGraph graph = rfLoadSceneGraph(scene, NULL);
    RfBuffer fence = rfLoadBuffer(&(RfBufferDesc){.size = sizeof(unsigned)});
    rfSetGraphTiming(graph, true);

    static Timings timings;
    for (int i = -WARM_UP; i < frames; i++) time_frame(graph, movers, mover_count, fence, &timings, i < 0 ? 0 : i);
    report(scene, graph, &timings, (size_t)frames);
    if (argc > 3) {
        Image picture = LoadImageFromScreen();
        ExportImage(picture, argv[3]);
        UnloadImage(picture);
    }

    rfUnloadGraph(graph);
    rfUnloadScene(scene);
    for (int i = 0; i < SHAPES; i++) UnloadModel(shapes[i]);
    free(movers);
    CloseWindow();
    return rfGetError() != RF_OK;
}
