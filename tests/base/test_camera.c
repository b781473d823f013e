// Expected values are the answers of raylib 6.0, or follow from the rates in rcamera.h.
#define RCAMERA_IMPLEMENTATION
#include "rcamera.h"

#include "support/floats.h"
#include "support/picture.h"

static const Camera START = {{4, 3, 5}, {0.5f, 1, -1}, {0, 1, 0}, 45, CAMERA_PERSPECTIVE};
static const Camera FLAT = {{4, 3, 5}, {0.5f, 1, -1}, {0, 0, 1}, 12, CAMERA_ORTHOGRAPHIC};
static const Camera2D MAP = {{400, 225}, {30, -70}, 25, 1.5f};

TEST(moves_and_turns_are_raylibs) {
    Camera camera = START;
    assert_floats_near(GetCameraForward(&camera), -0.48420015f, -0.2766858f, -0.8300574f);
    assert_floats_near(GetCameraRight(&camera), 0.8637788f, 0, -0.503871f);
    CameraMoveForward(&camera, 2, true);
    CameraMoveRight(&camera, -1, false);
    CameraMoveUp(&camera, 0.5f);
    CameraMoveToTarget(&camera, -3);
    assert_floats_near(camera.position, 0.6758789f, 2.6699426f, 1.2861412f);
    CameraYaw(&camera, 0.4f, true);
    CameraPitch(&camera, 0.3f, false, false, true);
    CameraRoll(&camera, -0.2f);
    UpdateCameraPro(&camera, (Vector3){1, 2, 3}, (Vector3){10, 20, 30}, 0.5f);
    assert_floats_near(camera.position, 4.5314245f, 5.4936953f, -1.1033955f);
    assert_floats_near(camera.target, 1.5813669f, 4.111357f, -4.53038f);
    assert_floats_near(GetCameraUp(&camera), 0.44576725f, 0.8925264f, 0.06847197f);
}

TEST(the_camera_stops_short_of_the_pole_and_of_its_target) {
    Camera camera = START;
    CameraPitch(&camera, 3, true, false, false);
    assert_floats_near(GetCameraForward(&camera), -0.0005037903f, 0.9999996f, -0.00086377235f);
    camera = FLAT;
    CameraMoveForward(&camera, 1, true);
    CameraMoveToTarget(&camera, -100);
    assert_floats_near(camera.position, -0.36775896f, 0.50413775f, -0.99916995f);
}

TEST(projections_are_raylibs) {
    Camera camera = START, flat = FLAT;
    assert_floats_near(GetCameraViewMatrix(&camera), 0.8637788f, 0, -0.503871f, -0.93576026f, -0.13941395f, 0.96096045f,
                       -0.23899534f, -1.1302489f, 0.48420015f, 0.2766858f, 0.8300574f, -6.917145f, 0, 0, 0, 1);
    assert_floats_near(GetCameraProjectionMatrix(&camera, 1.5f), 1.6094757f, 0, 0, 0, 0, 2.4142134f, 0, 0, 0, 0,
                       -1.000025f, -0.10000125f, 0, 0, -1, 0);
    assert_floats_near(GetCameraProjectionMatrix(&flat, 1.5f), 0.11111111f, 0, 0, 0, 0, 0.16666667f, 0, 0, 0, 0,
                       -0.00050000625f, -1.000025f, 0, 0, 0, 1);
    assert_floats_near(GetWorldToScreenEx((Vector3){1, 2, -3}, START, 800, 450), 493.43237f, 136.13579f);
    assert_floats_near(GetWorldToScreenEx((Vector3){1, 2, -3}, FLAT, 800, 450), 423.25653f, 295.78223f);
    assert_floats_near(GetScreenToWorldRayEx((Vector2){100, 300}, START, 800, 450), 4, 3, 5, -0.8186412f, -0.3557622f,
                       -0.45084348f);
    assert_floats_near(GetScreenToWorldRayEx((Vector2){100, 300}, FLAT, 800, 450), 9.3862915f, -3.1361694f, 3.8431396f,
                       -0.48420015f, -0.27668586f, -0.8300574f);
    assert_floats_near(GetCameraMatrix2D(MAP), 1.3594617f, -0.6339274f, 0, 314.84125f, 0.6339274f, 1.3594617f, 0,
                       301.1445f, 0, 0, 1, 0, 0, 0, 0, 1);
    assert_floats_near(GetWorldToScreen2D((Vector2){5, 6}, MAP), 317.835f, 312.47092f);
    assert_floats_near(GetScreenToWorld2D((Vector2){5, 6}, MAP), -270.36334f, -91.031456f);
}

TEST(the_stereo_configuration_is_raylibs) {
    VrDeviceInfo device = {2160, 1200, 0.134f, 0.067f, 0.041f, 0.07f, 0.064f, {1, 0.22f, 0.24f, 0.01f}, {1, 0, 1, 0}};
    assert_floats_near(LoadVrStereoConfig(device), 0.9657098f, 0, 0.044776097f, 0, 0, 0.86913884f, 0, 0, 0, 0,
                       -1.000025f, -0.10000125f, 0, 0, -1, 0, 0.9657098f, 0, -0.044776097f, 0, 0, 0.86913884f, 0, 0, 0,
                       0, -1.000025f, -0.10000125f, 0, 0, -1, 0, 1, 0, 0, 0.032f, 0, 1, 0, 0.075f, 0, 0, 1, 0.045f, 0,
                       0, 0, 1, 1, 0, 0, -0.032f, 0, 1, 0, 0.075f, 0, 0, 1, 0.045f, 0, 0, 0, 1, 0.23880598f, 0.5f,
                       0.76119405f, 0.5f, 0.25f, 0.5f, 0.75f, 0.5f, 0.17753749f, 0.31956747f, 4, 2.2222223f);
}

// One frame of a sixtieth of a second, with `key` held, for a camera that looks down and along -z.
static Camera after_holding(int key, int mode) {
    enum { EVENT_KEY_UP = 1, EVENT_KEY_DOWN = 2 };
    Camera camera = {{0, 3, 4}, {0, 0, 0}, {0, 1, 0}, 45, CAMERA_PERSPECTIVE};
    PlayAutomationEvent((AutomationEvent){.type = EVENT_KEY_DOWN, .params = {key}});
    UpdateCamera(&camera, mode);
    PlayAutomationEvent((AutomationEvent){.type = EVENT_KEY_UP, .params = {key}});
    PollInputEvents();
    return camera;
}

TEST(each_mode_follows_its_own_keys) {
    const float step = CAMERA_MOVE_SPEED / 60, arc = CAMERA_ORBITAL_SPEED / 60;
    assert_floats_near(after_holding(KEY_W, CAMERA_FREE).target, 0, -0.6f * step, -0.8f * step);
    assert_floats_near(after_holding(KEY_W, CAMERA_FIRST_PERSON).target, 0, 0, -step);
    assert_floats_near(after_holding(KEY_A, CAMERA_THIRD_PERSON).target, -step, 0, 0);
    assert_floats_near(after_holding(KEY_SPACE, CAMERA_FREE).target, 0, step, 0);
    assert_floats_near(after_holding(KEY_SPACE, CAMERA_FIRST_PERSON).target, 0, 0, 0);
    assert_floats_near(after_holding(KEY_KP_ADD, CAMERA_THIRD_PERSON).position, 0, 1.8f, 2.4f);
    assert_floats_near(after_holding(KEY_W, CAMERA_ORBITAL).position, 4 * sinf(arc), 3, 4 * cosf(arc));
    assert_floats_near(after_holding(KEY_W, CAMERA_CUSTOM).position, 0, 3, 4);
}

TEST(the_target_is_in_the_middle_of_the_window) {
    Vector2 middle = {TEST_WIDTH / 2.0f, TEST_HEIGHT / 2.0f};
    Vector3 forward = Vector3Normalize(Vector3Subtract(START.target, START.position));
    assert_floats_near(GetWorldToScreen(START.target, START), middle.x, middle.y);
    assert_true(Vector3Distance(GetScreenToWorldRay(middle, START).direction, forward) < 1e-3f);
}

TEST(a_null_camera_is_reported) {
    log_capture();
    UpdateCamera(NULL, CAMERA_FREE);
    assert_one_warning("UpdateCamera", "NULL");
    assert_floats(GetCameraRight(NULL), 0, 0, 0);
    assert_one_warning("GetCameraRight", "NULL");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_and_turns_are_raylibs),
        cmocka_unit_test(the_camera_stops_short_of_the_pole_and_of_its_target),
        cmocka_unit_test(projections_are_raylibs),
        cmocka_unit_test(the_stereo_configuration_is_raylibs),
        cmocka_unit_test(each_mode_follows_its_own_keys),
        cmocka_unit_test(the_target_is_in_the_middle_of_the_window),
        cmocka_unit_test(a_null_camera_is_reported),
    };
    return cmocka_run_group_tests(tests, window_open, window_close);
}
