// The less tidy work of real games. Usage: bench_versus_games [SCALE [SCENE]]; SCALE multiplies the item counts.
// BENCH_FONT names a TrueType file for the GUI.
#include <string.h>

#include "harness.h"
#include "rlgl.h"

enum { TEXTURES = 200, MODELS = 50, BONES = 16, KEYFRAMES = 16, CELL = 8, CELLS = 16, MAP_WIDTH = 256 };

typedef struct Item {
    Vector2 at;
    Vector3 place;
    Color color;
    int pick;
} Item;

static const Camera3D CAMERA = {{0, 60, 110}, {0, 0, 0}, {0, 1, 0}, 45, CAMERA_PERSPECTIVE};

static Item *items;
static Texture2D atlas, textures[TEXTURES];
static Font font;
static Model props[MODELS], character;
static ModelAnimation sway;

static Vector2 at(int i, float t) { return (Vector2){items[i].at.x + t, items[i].at.y}; }
static Vector3 place(int i, float t) {
    return (Vector3){items[i].place.x + 0.1f * t, items[i].place.y, items[i].place.z};
}

static Rectangle cell(int pick) {
    int column = pick % CELLS, row = pick / CELLS % CELLS;
    return (Rectangle){(float)(column * CELL), (float)(row * CELL), CELL, CELL};
}

static void atlas_sprites(int count, float t) {
    BeginMode2D((Camera2D){{WIDTH / 2.0f, HEIGHT / 2.0f}, {WIDTH / 2.0f, HEIGHT / 2.0f}, 5 + t, 0.9f});
    for (int i = 0; i < count; i++) {
        float size = 3 + (float)(items[i].pick % 4);
        Rectangle to = {items[i].at.x, items[i].at.y, size, size};
        DrawTexturePro(atlas, cell(items[i].pick), to, (Vector2){size / 2, size / 2}, (float)(i % 360) + t,
                       items[i].color);
    }
    EndMode2D();
}

static void tile_map(int count, float t) {
    BeginMode2D((Camera2D){.target = {t, t}, .zoom = 0.625f});
    for (int i = 0; i < count; i++) {
        int column = i % MAP_WIDTH, row = i / MAP_WIDTH % 144;
        DrawTextureRec(atlas, cell(items[i].pick), (Vector2){(float)(column * CELL), (float)(row * CELL)}, WHITE);
    }
    EndMode2D();
}

static void many_textures(int count, float t) {
    for (int i = 0; i < count; i++) DrawTextureV(textures[items[i].pick % TEXTURES], at(i, t), items[i].color);
}

static void gui(int count, float t) {
    for (int i = 0; i < count; i++) {
        Vector2 p = at(i, t);
        Rectangle panel = {p.x, p.y, 90, 28};
        BeginScissorMode((int)p.x - 1, (int)p.y - 1, 84, 30);
        DrawRectangleRounded(panel, 0.4f, 6, Fade(items[i].color, 0.5f));
        DrawRectangleRoundedLinesEx(panel, 0.4f, 6, 2, GRAY);
        DrawTextEx(font, "Inventory slot", (Vector2){p.x + 4, p.y + 2}, 12, 0, WHITE);
        DrawTextEx(font, "Iron sword +3", (Vector2){p.x + 4, p.y + 14}, 12, 0, GOLD);
        EndScissorMode();
    }
}

static void blend_modes(int count, float t) {
    static const int MODES[] = {BLEND_ALPHA, BLEND_ADDITIVE, BLEND_MULTIPLIED};
    for (int i = 0; i < count; i++) {
        if (i % 4 == 0) BeginBlendMode(MODES[i / 4 % 3]);
        DrawTextureV(textures[0], at(i, t), items[i].color);
        if (i % 4 == 3 || i == count - 1) EndBlendMode();
    }
}

static void mixed_models(int count, float t) {
    BeginMode3D(CAMERA);
    for (int i = 0; i < count; i++) DrawModel(props[i % MODELS], place(i, t), 1, items[i].color);
    EndMode3D();
}

static void characters(int count, float t) {
    BeginMode3D(CAMERA);
    for (int i = 0; i < count; i++) {
        UpdateModelAnimation(character, sway, (float)((i + (int)t) % KEYFRAMES));
        DrawModel(character, place(i, t), 1, items[i].color);
    }
    EndMode3D();
}

static void raw_vertices(int count, float t) {
    rlBegin(RL_TRIANGLES);
    for (int i = 0; i < count; i++) {
        Vector2 p = at(i, t);
        Color color = items[i].color;
        rlColor4ub(color.r, color.g, color.b, color.a);
        rlVertex2f(p.x, p.y);
        rlVertex2f(p.x, p.y + 4);
        rlColor4ub(color.g, color.b, color.r, color.a);
        rlVertex2f(p.x + 4, p.y + 2);
    }
    rlEnd();
}

static void *zeros(int count, size_t size) { return MemAlloc((unsigned)((size_t)count * size)); }

// A column of BONES bones, each vertex weighted between two of them.
static Mesh skinned_mesh(void) {
    Mesh shape = GenMeshSphere(1, 16, 24),
         mesh = {.vertexCount = shape.vertexCount, .triangleCount = shape.triangleCount};
    size_t size = (size_t)mesh.vertexCount * sizeof(Vector3);
    mesh.vertices = memcpy(zeros(1, size), shape.vertices, size);
    mesh.animVertices = memcpy(zeros(1, size), shape.vertices, size);
    mesh.normals = memcpy(zeros(1, size), shape.normals, size);
    mesh.animNormals = memcpy(zeros(1, size), shape.normals, size);
    mesh.boneCount = BONES;
    mesh.boneIndices = zeros(mesh.vertexCount, 4);
    mesh.boneWeights = zeros(mesh.vertexCount, sizeof(Vector4));
    for (int i = 0; i < mesh.vertexCount; i++) {
        float along = (mesh.vertices[3 * i + 1] + 1) / 2 * (BONES - 2);
        for (int k = 0; k < 2; k++) mesh.boneIndices[4 * i + k] = (unsigned char)((int)along + k);
        mesh.boneWeights[4 * i + 1] = along - floorf(along);
        mesh.boneWeights[4 * i] = 1 - mesh.boneWeights[4 * i + 1];
    }
    UnloadMesh(shape);
    UploadMesh(&mesh, true);
    return mesh;
}

static Transform *bent_pose(float bend) {
    Transform *pose = zeros(BONES, sizeof *pose);
    for (int bone = 0; bone < BONES; bone++) {
        float half_angle = bend * (float)bone;
        pose[bone] = (Transform){.rotation = {0, 0, sinf(half_angle), cosf(half_angle)}, .scale = {1, 1, 1}};
    }
    return pose;
}

static void load_models(void) {
    for (int i = 0; i < MODELS; i++) {
        float size = 0.3f + 0.004f * (float)i;
        props[i] = LoadModelFromMesh(i % 2 ? GenMeshCube(size, size, size) : GenMeshCone(size / 2, size, 3 + i % 4));
        props[i].materials[0].maps[MATERIAL_MAP_DIFFUSE].texture = textures[i];
    }
    character = LoadModelFromMesh(skinned_mesh());
    character.skeleton = (ModelSkeleton){BONES, zeros(BONES, sizeof(BoneInfo)), bent_pose(0)};
    character.currentPose = bent_pose(0);
    character.boneMatrices = zeros(BONES, sizeof(Matrix));
    sway = (ModelAnimation){
        .boneCount = BONES, .keyframeCount = KEYFRAMES, .keyframePoses = zeros(KEYFRAMES, sizeof(Transform *))};
    for (int frame = 0; frame < KEYFRAMES; frame++) sway.keyframePoses[frame] = bent_pose(0.003f * (float)frame);
}

static Texture2D checked_texture(int side, int square, float hue) {
    Image image = GenImageChecked(side, side, square, square, WHITE, ColorFromHSV(hue, 0.5f, 1));
    Texture2D texture = LoadTextureFromImage(image);
    UnloadImage(image);
    return texture;
}

static void scatter_items(int count) {
    free(items);
    items = calloc((size_t)count, sizeof *items);
    for (int i = 0; i < count; i++) {
        float x = scatter(i, 0), y = scatter(i, 1), z = scatter(i, 2);
        items[i] = (Item){{floorf(x * WIDTH), floorf(y * HEIGHT)},
                          {100 * x - 50, 20 * z - 10, 100 * y - 50},
                          {(unsigned char)(55 + 200 * z), (unsigned char)(55 + 200 * x), 200, 255},
                          (int)(scatter(i, 3) * 1e6f)};
    }
}

int main(int argc, char **argv) {
    static const Scene SCENES[] = {
        {"atlas-sprites", atlas_sprites, 100000}, {"tile-map", tile_map, 2 * MAP_WIDTH * 144},
        {"200-textures", many_textures, 50000},   {"gui", gui, 600},
        {"blend-modes", blend_modes, 10000},      {"50-models", mixed_models, 10000},
        {"characters", characters, 200},          {"raw-vertices", raw_vertices, 100000},
    };
    SetTraceLogLevel(LOG_ERROR);
    InitWindow(64, 64, "games");
    RenderTexture2D target = LoadRenderTexture(WIDTH, HEIGHT);
    const char *font_file = getenv("BENCH_FONT");
    font = LoadFontEx(font_file ? font_file : "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", 12, NULL, 0);
    atlas = checked_texture(CELL * CELLS, 3, 200);
    for (int i = 0; i < TEXTURES; i++) textures[i] = checked_texture(4, 2, 1.8f * (float)i);
    load_models();

    for (const Scene *scene = SCENES; scene < SCENES + sizeof SCENES / sizeof *SCENES; scene++) {
        if (argc > 2 && strcmp(argv[2], scene->name) != 0) continue;
        int count = (int)ceil(scene->count * (argc > 1 ? strtod(argv[1], NULL) : 1));
        scatter_items(count);
        measure(target, scene, count);
    }
    CloseWindow();
    return 0;
}
