// Skinned models on the screen, by the CPU and by the GPU.
#include <stdlib.h>

#include "models/puppet.h"
#include "refract.h"
#include "support/cap.h"
#include "support/picture.h"

static const Camera3D FRONT = {{0, 0, 10}, {0, 0, 0}, {0, 1, 0}, TEST_HEIGHT, CAMERA_ORTHOGRAPHIC};

static Model model;
static ModelAnimation *animations;

static int build(__attribute__((unused)) void **state) {
    model = puppet_build();
    UploadMesh(&model.meshes[0], false);
    animations = puppet_build_animations();
    log_capture();
    return 0;
}

static int unload(__attribute__((unused)) void **state) {
    UnloadModel(model);
    UnloadModelAnimations(animations, PUPPET_ANIMATIONS);
    return 0;
}

// Draws the model in three poses, one above another.
static Image draw_poses(ModelAnimation animation) {
    const Color tints[] = {RED, GREEN, BLUE};
    ClearBackground(BLACK);
    BeginMode3D(FRONT);
    for (int key = 0; key < PUPPET_KEYFRAMES; key++) {
        UpdateModelAnimation(model, animation, (float)key);
        DrawModel(model, (Vector3){-24, 12 - 16 * (float)key, 0}, 1, tints[key]);
    }
    EndMode3D();
    return screen_picture();
}

static Image draw_as_it_stands(void) {
    ClearBackground(BLACK);
    BeginMode3D(FRONT);
    DrawModel(model, (Vector3){0}, 1, WHITE);
    EndMode3D();
    return screen_picture();
}

static void check_slides(void) {
    Image picture = draw_poses(animations[0]);
    assert_pixel(picture, 12, 8, RED);
    assert_pixel(picture, 20, 24, GREEN);
    assert_pixel(picture, 28, 40, BLUE);
    assert_int_equal(count_pixels(picture, BLACK), TEST_WIDTH * TEST_HEIGHT - 3 * 64);
    assert_no_warning();
}

static Shader load_shader(const char *position, const char *color) {
    return LoadShaderFromMemory(
        TextFormat("#version 330\n"
                   "in vec3 vertexPosition, vertexNormal; in vec4 vertexBoneIndices, vertexBoneWeights;\n"
                   "uniform mat4 mvp, boneMatrices[2]; out vec2 fragTexCoord; out vec4 fragColor;\n"
                   "void main() { vec4 p = vec4(vertexPosition, 1); fragTexCoord = vec2(0);\n"
                   "  fragColor = %s; gl_Position = mvp*(%s); }\n",
                   color, position),
        NULL);
}

TEST(cpu_skinning_draws_each_pose_of_a_frame) {
    assert_false(rfIsGpuSkinningEnabled(model));
    check_slides();
}

TEST(cpu_skinning_leaves_the_bind_normals_on_the_gpu_as_raylib_does) {
    Shader shader = model.materials[0].shader = load_shader("p", "vec4(step(0.75, vec3(vertexNormal.z)), 1)");
    UpdateModelAnimation(model, animations[1], 0);
    assert_float_equal(model.meshes[0].animNormals[5], 0.4f, 1e-6f);
    assert_int_equal(count_pixels(draw_as_it_stands(), WHITE), 64);
    UnloadShader(shader);
}

TEST(gpu_skinning_draws_what_the_cpu_does_without_touching_vertices) {
    Image on_cpu = ImageCopy(draw_poses(animations[1]));
    float last_skinned = model.meshes[0].animVertices[3];
    Shader shader = model.materials[0].shader;

    assert_true(rfEnableGpuSkinning(&model));
    assert_true(rfEnableGpuSkinning(&model));
    assert_true(rfIsGpuSkinningEnabled(model));
    assert_same_picture(draw_poses(animations[1]), on_cpu, 0);
    check_slides();
    assert_float_equal(model.meshes[0].animVertices[3], last_skinned, 0);
    assert_int_equal(model.materials[0].shader.id, shader.id);
    UnloadImage(on_cpu);
}

TEST(disabling_keeps_the_pose) {
    assert_true(rfEnableGpuSkinning(&model));
    UpdateModelAnimation(model, animations[0], 2);
    rfDisableGpuSkinning(&model);
    assert_false(rfIsGpuSkinningEnabled(model));
    assert_float_equal(model.meshes[0].animVertices[0], 16, 0);
    assert_pixel(draw_as_it_stands(), 52, 20, WHITE);
    check_slides();
}

TEST(custom_shader_gets_the_bones) {
    Shader shader = model.materials[0].shader =
        load_shader("boneMatrices[int(vertexBoneIndices.x)]*p", "vec4(dot(vertexBoneWeights, vec4(1)))");
    assert_true(rfEnableGpuSkinning(&model));
    check_slides();
    UnloadShader(shader);
}

TEST(custom_shader_that_cannot_skin_is_reported) {
    Shader shader = model.materials[0].shader = load_shader("p", "vec4(1)");
    assert_true(rfEnableGpuSkinning(&model));
    UpdateModelAnimation(model, animations[0], 2);
    assert_pixel(draw_as_it_stands(), 36, 20, WHITE);
    assert_one_warning("boneMatrices", "bind pose");
    UnloadShader(shader);
}

CAPPED_TEST(last_bone_that_a_byte_can_name_works_in_a_larger_skeleton) {
    enum { BONES = 300 };
    free(model.boneMatrices);
    model.boneMatrices = calloc(BONES, sizeof(Matrix));
    model.skeleton.boneCount = BONES;
    model.boneMatrices[255] = (Matrix){.m0 = 1, .m5 = 1, .m10 = 1, .m12 = 16, .m15 = 1};
    for (int i = 0; i < 4 * PUPPET_VERTICES; i++) model.meshes[0].boneIndices[i] = 255;
    assert_true(rfEnableGpuSkinning(&model));
    assert_pixel(draw_as_it_stands(), 52, 20, WHITE);
    assert_no_warning();
}

TEST(models_that_cannot_be_skinned_are_refused) {
    Model rigid = LoadModelFromMesh(GenMeshCube(1, 1, 1));
    assert_false(rfEnableGpuSkinning(&rigid));
    assert_one_warning("no skinned mesh");
    rfDisableGpuSkinning(&rigid);
    rfDisableGpuSkinning(NULL);
    UnloadModel(rigid);

    model.meshes[0].boneIndices[4] = 9;
    assert_false(rfEnableGpuSkinning(&model));
    assert_one_warning("vertex 1", "bone 9");
    assert_false(rfIsGpuSkinningEnabled(model));
    assert_false(rfEnableGpuSkinning(NULL));
}

TEST(gpu_skinning_works_in_a_second_window) {
    assert_true(rfEnableGpuSkinning(&model));
    check_slides();
    unload(state);
    window_close(state);
    assert_int_equal(window_open(state), 0);
    build(state);
    assert_true(rfEnableGpuSkinning(&model));
    check_slides();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(cpu_skinning_draws_each_pose_of_a_frame, build, unload),
        cmocka_unit_test_setup_teardown(cpu_skinning_leaves_the_bind_normals_on_the_gpu_as_raylib_does, build, unload),
        cmocka_unit_test_setup_teardown(gpu_skinning_draws_what_the_cpu_does_without_touching_vertices, build, unload),
        cmocka_unit_test_setup_teardown(disabling_keeps_the_pose, build, unload),
        cmocka_unit_test_setup_teardown(custom_shader_gets_the_bones, build, unload),
        cmocka_unit_test_setup_teardown(custom_shader_that_cannot_skin_is_reported, build, unload),
        cmocka_unit_test_setup_teardown(last_bone_that_a_byte_can_name_works_in_a_larger_skeleton, build, unload),
        cmocka_unit_test_setup_teardown(models_that_cannot_be_skinned_are_refused, build, unload),
        cmocka_unit_test_setup_teardown(gpu_skinning_works_in_a_second_window, build, unload),
    };
    return cmocka_run_group_tests(tests, window_open, window_close);
}
