#include <limits.h>
#include <math.h>
#include <stdlib.h>

#include "base/macros.h"
#include "models/scenes.h"
#include "refract.h"
#include "support/cap.h"
#include "support/picture.h"

// Recorded from raylib 6.0 on Mesa's llvmpipe.
static const struct {
    const char *name;
    Ink ink;
} RECORDED[] = {
    {"line", {16, 25.38f, 19.50f, 255.0f, 203.0f}},
    {"point", {2, 28.50f, 30.50f, 255.0f, 203.0f}},
    {"ray", {45, 41.00f, 20.33f, 255.0f, 203.0f}},
    {"triangle", {190, 31.01f, 22.01f, 255.0f, 203.0f}},
    {"strip", {413, 33.24f, 28.07f, 255.0f, 203.0f}},
    {"cube", {485, 16.82f, 28.55f, 255.0f, 203.0f}},
    {"cube wires", {145, 40.99f, 28.91f, 255.0f, 203.0f}},
    {"bounding box", {122, 23.71f, 20.21f, 255.0f, 203.0f}},
    {"plane", {249, 17.70f, 29.10f, 255.0f, 203.0f}},
    {"grid", {223, 30.55f, 25.35f, 179.8f, 179.8f}},
    {"circle", {72, 42.01f, 26.00f, 255.0f, 203.0f}},
    {"sphere", {348, 18.64f, 27.37f, 255.0f, 203.0f}},
    {"coarse sphere", {649, 42.49f, 27.94f, 255.0f, 203.0f}},
    {"sphere wires", {281, 42.96f, 27.21f, 255.0f, 203.0f}},
    {"cylinder", {286, 18.13f, 21.09f, 255.0f, 203.0f}},
    {"cone", {227, 18.43f, 24.15f, 255.0f, 203.0f}},
    {"cylinder wires", {96, 18.22f, 20.91f, 255.0f, 203.0f}},
    {"aimed cylinder", {299, 23.51f, 21.45f, 255.0f, 203.0f}},
    {"aimed cylinder wires", {115, 24.21f, 20.82f, 255.0f, 203.0f}},
    {"capsule", {470, 30.90f, 27.57f, 255.0f, 203.0f}},
    {"fine capsule", {300, 32.04f, 10.79f, 255.0f, 203.0f}},
    {"capsule wires", {251, 30.13f, 26.88f, 255.0f, 203.0f}},
    {"billboard", {284, 18.86f, 26.87f, 145.5f, 149.3f}},
    {"mirrored billboard", {450, 41.92f, 26.04f, 42.7f, 127.0f}},
    {"turned billboard", {191, 23.32f, 23.23f, 44.0f, 156.5f}},
    {"model", {480, 17.33f, 28.31f, 153.2f, 118.7f}},
    {"turned model", {327, 41.85f, 27.53f, 149.7f, 150.8f}},
    {"model wires", {166, 41.86f, 28.99f, 255.0f, 203.0f}},
    {"transformed model", {619, 23.12f, 27.16f, 152.3f, 152.3f}},
    {"transformed turned model", {509, 43.33f, 22.98f, 154.5f, 149.9f}},
    {"pushed matrix", {297, 30.06f, 24.58f, 183.2f, 170.7f}},
};

static const Camera3D FRONT = {{0, 0, 10}, {0, 0, 0}, {0, 1, 0}, TEST_HEIGHT, CAMERA_ORTHOGRAPHIC};

// GPUs may differ by a pixel here and there along an edge.
static bool is_near(Ink ink, Ink expected) {
    return abs(ink.pixels - expected.pixels) <= 1 + expected.pixels / 50 && fabsf(ink.x - expected.x) <= 0.5f &&
           fabsf(ink.y - expected.y) <= 0.5f && fabsf(ink.red - expected.red) <= 3 &&
           fabsf(ink.green - expected.green) <= 3;
}

TEST(every_scene_covers_what_raylibs_does) {
    int mismatches = 0;
    for (size_t i = 0; i < COUNT_OF(RECORDED); i++) {
        assert_true(scene_draw(RECORDED[i].name));
        Ink ink = scene_measure(screen_picture());
        if (is_near(ink, RECORDED[i].ink)) continue;
        print_error("%s: %d pixels about (%.2f, %.2f), red %.1f, green %.1f\n", RECORDED[i].name, ink.pixels, ink.x,
                    ink.y, ink.red, ink.green);
        mismatches++;
    }
    assert_int_equal(mismatches, 0);
    assert_no_warning();
}

static void begin_scene(void) {
    log_capture();
    ClearBackground(BLACK);
    BeginMode3D(FRONT);
}

static int end_scene_and_count(Color color) {
    EndMode3D();
    return count_pixels(screen_picture(), color);
}

CAPPED_TEST(absurd_step_counts_draw_at_the_limit) {
    begin_scene();
    DrawCylinderEx((Vector3){0}, (Vector3){0, 0, 1}, 20, 20, INT_MAX, WHITE);
    assert_one_warning("DrawCylinderEx", "1024");
    assert_float_equal(end_scene_and_count(WHITE), PI * 20 * 20, 10);

    begin_scene();
    DrawCapsuleWires((Vector3){0}, (Vector3){0, 1, 0}, 5, 3, INT_MAX, WHITE);
    assert_one_warning("DrawCapsuleWires", "rings");
    DrawSphereWires((Vector3){0}, 5, INT_MAX, 1, WHITE);
    assert_one_warning("DrawSphereWires", "rings");
    DrawSphereEx((Vector3){0}, 5, 1, INT_MAX, WHITE);
    assert_one_warning("DrawSphereEx", "slices");
    assert_true(end_scene_and_count(WHITE) > 0);
}

CAPPED_TEST(empty_primitives_draw_nothing) {
    begin_scene();
    DrawSphereEx((Vector3){0}, 5, INT_MIN, 8, WHITE);
    DrawSphereWires((Vector3){0}, 5, 8, 0, WHITE);
    DrawCylinderEx((Vector3){0}, (Vector3){0}, 5, 5, 8, WHITE);
    DrawCapsule((Vector3){0}, (Vector3){0}, 5, 8, INT_MIN, WHITE);
    DrawTriangleStrip3D(NULL, 2, WHITE);
    DrawGrid(INT_MIN, 1);
    DrawModel((Model){0}, (Vector3){0}, 1, WHITE);
    assert_no_warning();
    DrawTriangleStrip3D(NULL, 3, WHITE);
    assert_one_warning("NULL");
    DrawGrid(INT_MAX, 1);
    assert_one_warning("DrawGrid", "limit");
    assert_int_equal(end_scene_and_count(BLACK), TEST_WIDTH * TEST_HEIGHT);
}

TEST(tint_multiplies_the_material_and_leaves_it_alone) {
    Model model = LoadModelFromMesh(GenMeshCube(10, 6, 1));
    model.materials[0].maps[MATERIAL_MAP_DIFFUSE].color = (Color){200, 100, 50, 255};
    begin_scene();
    DrawModel(model, (Vector3){-16, 0, 0}, 2, (Color){128, 255, 0, 255});
    DrawModel(model, (Vector3){16, 0, 0}, 1, WHITE);
    assert_int_equal(end_scene_and_count((Color){100, 100, 0, 255}), 20 * 12);
    assert_int_equal(count_pixels(screen_picture(), (Color){200, 100, 50, 255}), 10 * 6);
    UnloadModel(model);
}

TEST(mesh_with_no_such_material_is_skipped) {
    Model model = LoadModelFromMesh(GenMeshCube(10, 6, 1));
    model.meshMaterial[0] = 7;
    begin_scene();
    DrawModel(model, (Vector3){0}, 1, WHITE);
    assert_one_warning("material 7");
    assert_int_equal(end_scene_and_count(WHITE), 0);
    UnloadModel(model);
}

TEST(buffer_update_shows_in_later_draws_only) {
    Model model = LoadModelFromMesh(GenMeshCube(10, 6, 1));
    Mesh *mesh = &model.meshes[0];
    begin_scene();
    DrawModel(model, (Vector3){-16, 0, 0}, 1, RED);
    for (int i = 0; i < 3 * mesh->vertexCount; i++) mesh->vertices[i] *= 2;
    UpdateMeshBuffer(*mesh, 0, mesh->vertices, mesh->vertexCount * (int)sizeof(Vector3), 0);
    DrawModel(model, (Vector3){16, 0, 0}, 1, BLUE);
    assert_int_equal(end_scene_and_count(RED), 10 * 6);
    assert_int_equal(count_pixels(screen_picture(), BLUE), 20 * 12);
    UnloadModel(model);
}

TEST(generated_tangents_reach_the_shader) {
    Shader shader = LoadShaderFromMemory("#version 330\n"
                                         "in vec3 vertexPosition; in vec4 vertexTangent; uniform mat4 mvp;\n"
                                         "out vec2 fragTexCoord; out vec4 fragColor;\n"
                                         "void main() { fragTexCoord = vec2(0); fragColor = abs(vertexTangent);\n"
                                         "  gl_Position = mvp*vec4(vertexPosition, 1); }\n",
                                         NULL);
    Model model = LoadModelFromMesh(GenMeshCube(10, 6, 1));
    model.materials[0].shader = shader;
    Mesh *mesh = &model.meshes[0];
    GenMeshTangents(mesh);
    for (int i = 0; i < 2 * mesh->vertexCount; i += 2) {
        float u = mesh->texcoords[i];
        mesh->texcoords[i] = mesh->texcoords[i + 1];
        mesh->texcoords[i + 1] = u;
    }
    GenMeshTangents(mesh);
    begin_scene();
    DrawModel(model, (Vector3){0}, 1, WHITE);
    assert_int_equal(end_scene_and_count((Color){0, 255, 0, 255}), 10 * 6);
    UnloadModel(model);
    UnloadShader(shader);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_scene_covers_what_raylibs_does),
        cmocka_unit_test(absurd_step_counts_draw_at_the_limit),
        cmocka_unit_test(empty_primitives_draw_nothing),
        cmocka_unit_test(tint_multiplies_the_material_and_leaves_it_alone),
        cmocka_unit_test(mesh_with_no_such_material_is_skipped),
        cmocka_unit_test(buffer_update_shows_in_later_draws_only),
        cmocka_unit_test(generated_tangents_reach_the_shader),
    };
    return cmocka_run_group_tests(tests, window_open, window_close);
}
