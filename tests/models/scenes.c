#include "models/scenes.h"

#include <string.h>

#include "rlgl.h"

static const Camera3D CAMERA = {{2.3f, 2.9f, 5.1f}, {0.1f, 0, 0}, {0, 1, 0}, 45, CAMERA_PERSPECTIVE};
static const Vector3 A = {-1.3f, -0.6f, 0.4f}, B = {1.2f, -0.4f, -0.3f}, C = {0.2f, 1.4f, 0.1f}, AXIS = {1, 2, 3};

static void draw_model_wires(void) {
    Model model = LoadModelFromMesh(GenMeshCube(1, 1.5f, 2));
    DrawModelWires(model, B, 1.5f, GOLD);
    UnloadModel(model);
}

static bool draw_flat(const char *name) {
    if (strcmp(name, "line") == 0) DrawLine3D(A, C, GOLD);
    else if (strcmp(name, "point") == 0) DrawPoint3D((Vector3){1.7f, 2, 3.9f}, GOLD);
    else if (strcmp(name, "ray") == 0) DrawRay((Ray){A, {1, 0.2f, -1}}, GOLD);
    else if (strcmp(name, "triangle") == 0) DrawTriangle3D(A, B, C, GOLD);
    else if (strcmp(name, "strip") == 0) DrawTriangleStrip3D((Vector3[]){C, A, B, {0, -2, 0}, {2, -2, 0}}, 5, GOLD);
    else if (strcmp(name, "cube") == 0) DrawCube(A, 1, 2, 3, GOLD);
    else if (strcmp(name, "cube wires") == 0) DrawCubeWires(B, 1, 2, 3, GOLD);
    else if (strcmp(name, "bounding box") == 0) DrawBoundingBox((BoundingBox){A, C}, GOLD);
    else if (strcmp(name, "plane") == 0) DrawPlane(A, (Vector2){2, 3}, GOLD);
    else if (strcmp(name, "model wires") == 0) draw_model_wires();
    else if (strcmp(name, "grid") == 0) DrawGrid(5, 0.9f);
    else return false;
    return true;
}

static bool draw_round(const char *name) {
    if (strcmp(name, "circle") == 0) DrawCircle3D(B, 1.5f, AXIS, 40, GOLD);
    else if (strcmp(name, "sphere") == 0) DrawSphere(A, 1.2f, GOLD);
    else if (strcmp(name, "coarse sphere") == 0) DrawSphereEx(B, 1.7f, 2, 5, GOLD);
    else if (strcmp(name, "sphere wires") == 0) DrawSphereWires(B, 1.7f, 2, 4, GOLD);
    else if (strcmp(name, "cylinder") == 0) DrawCylinder(A, 0.5f, 1, 2, 5, GOLD);
    else if (strcmp(name, "cone") == 0) DrawCylinder(A, 0, 1, 2, 300, GOLD);
    else if (strcmp(name, "cylinder wires") == 0) DrawCylinderWires(A, 0.5f, 1, 2, 1, GOLD);
    else if (strcmp(name, "aimed cylinder") == 0) DrawCylinderEx(A, C, 0.9f, 0.4f, 6, GOLD);
    else if (strcmp(name, "aimed cylinder wires") == 0) DrawCylinderWiresEx(A, C, 0.9f, 0.4f, 4, GOLD);
    else if (strcmp(name, "capsule") == 0) DrawCapsule(A, B, 0.8f, 7, 3, GOLD);
    else if (strcmp(name, "fine capsule") == 0) DrawCapsule(C, C, 0.9f, 150, 40, GOLD);
    else if (strcmp(name, "capsule wires") == 0) DrawCapsuleWires(A, B, 1, 4, 1, GOLD);
    else return false;
    return true;
}

static bool draw_textured(const char *name, Texture2D texture, Model model) {
    const Rectangle part = {1, 0, 2, 2};
    if (strcmp(name, "billboard") == 0) DrawBillboard(CAMERA, texture, A, 1.5f, WHITE);
    else if (strcmp(name, "mirrored billboard") == 0)
        DrawBillboardRec(CAMERA, texture, part, B, (Vector2){-2, 3}, GOLD);
    else if (strcmp(name, "turned billboard") == 0)
        DrawBillboardPro(CAMERA, texture, part, A, C, (Vector2){2, 1}, (Vector2){0.3f, 0.6f}, 35, WHITE);
    else if (strcmp(name, "model") == 0) DrawModel(model, A, 1.3f, GOLD);
    else if (strcmp(name, "turned model") == 0) DrawModelEx(model, B, AXIS, 50, (Vector3){2, 1, 0.5f}, WHITE);
    else return false;
    return true;
}

static bool draw_transformed(const char *name, Model model) {
    model.transform = (Matrix){0, 1, 0, 0.5f, -1, 0, 0, 0.2f, 0, 0, 1.5f, -0.4f, 0, 0, 0, 1};
    if (strcmp(name, "transformed model") == 0) DrawModel(model, A, 1.3f, WHITE);
    else if (strcmp(name, "transformed turned model") == 0) DrawModelEx(model, B, AXIS, 50, (Vector3){1, 2, 1}, WHITE);
    else if (strcmp(name, "pushed matrix") == 0) {
        rlPushMatrix();
        rlRotatef(30, 0, 0, 1);
        rlScalef(1, 0.5f, 1);
        DrawCylinder(B, 0.3f, 0.6f, 2, 6, GOLD);
        DrawModel(model, A, 1, WHITE);
        rlPopMatrix();
    } else return false;
    return true;
}

bool scene_draw(const char *name) {
    Color texels[] = {RED, GREEN, BLUE, WHITE, ORANGE, PURPLE, LIME, PINK};
    Texture2D texture = LoadTextureFromImage((Image){texels, 4, 2, 1, PIXELFORMAT_UNCOMPRESSED_R8G8B8A8});
    Model model = LoadModelFromMesh(GenMeshCube(1, 1.5f, 2));
    SetMaterialTexture(&model.materials[0], MATERIAL_MAP_DIFFUSE, texture);

    ClearBackground(BLACK);
    BeginMode3D(CAMERA);
    bool known =
        draw_flat(name) || draw_round(name) || draw_textured(name, texture, model) || draw_transformed(name, model);
    EndMode3D();

    UnloadModel(model);
    UnloadTexture(texture);
    return known;
}

Ink scene_measure(Image picture) {
    Ink sum = {0};
    for (int y = 0; y < picture.height; y++) {
        for (int x = 0; x < picture.width; x++) {
            Color color = GetImageColor(picture, x, y);
            if (color.r + color.g + color.b == 0) continue;
            sum = (Ink){sum.pixels + 1, sum.x + (float)x, sum.y + (float)y, sum.red + (float)color.r,
                        sum.green + (float)color.g};
        }
    }
    float count = sum.pixels ? (float)sum.pixels : 1;
    return (Ink){sum.pixels, sum.x / count, sum.y / count, sum.red / count, sum.green / count};
}
