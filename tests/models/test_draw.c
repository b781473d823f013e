#include <limits.h>
#include <math.h>
#include <stdlib.h>

#include "base/macros.h"
#include "refract.h"
#include "support/cap.h"
#include "support/picture.h"

static const Camera3D FRONT = {{0, 0, 10}, {0, 0, 0}, {0, 1, 0}, TEST_HEIGHT, CAMERA_ORTHOGRAPHIC};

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
        cmocka_unit_test(absurd_step_counts_draw_at_the_limit),
        cmocka_unit_test(empty_primitives_draw_nothing),
        cmocka_unit_test(tint_multiplies_the_material_and_leaves_it_alone),
        cmocka_unit_test(mesh_with_no_such_material_is_skipped),
        cmocka_unit_test(buffer_update_shows_in_later_draws_only),
        cmocka_unit_test(generated_tangents_reach_the_shader),
    };
    return cmocka_run_group_tests(tests, window_open, window_close);
}
