// The public headers as strict C99, with raylib.h first, as programs include them.
#include "raylib.h"

#include "raymath.h"
#include "rcamera.h"
#include "refract.h"
#include "rlgl.h"

#include "support/check.h"

TEST(layouts_are_raylibs) {
    assert_int_equal(sizeof(Color), 4);
    assert_int_equal(sizeof(RenderTexture2D), 44);
    assert_int_equal(sizeof(Camera3D), 44);
    assert_int_equal(sizeof(VrStereoConfig), 304);
    assert_int_equal(offsetof(Matrix, m12), 12);
    assert_int_equal(offsetof(RayCollision, normal), 20);
    assert_int_equal(sizeof(Mesh), sizeof(void *) == 8 ? 120 : 64);
    assert_int_equal(sizeof(Model), sizeof(void *) == 8 ? 136 : 104);
    assert_int_equal(sizeof(Music), sizeof(void *) == 8 ? 56 : 36);
}

TEST(each_run_of_constants_ends_on_raylibs_value) {
    const int pairs[][2] = {
        {KEY_SLASH, '/'},
        {KEY_NINE, '9'},
        {KEY_Z, 'Z'},
        {KEY_RIGHT_BRACKET, ']'},
        {KEY_END, 269},
        {KEY_PAUSE, 284},
        {KEY_F12, 301},
        {KEY_KP_EQUAL, 336},
        {KEY_KB_MENU, 348},
        {FLAG_INTERLACED_HINT, 0x10000},
        {GAMEPAD_BUTTON_RIGHT_THUMB, 17},
        {SHADER_LOC_VERTEX_INSTANCETRANSFORM, 29},
        {PIXELFORMAT_COMPRESSED_ASTC_8x8_RGBA, 24},
        {RL_PIXELFORMAT_COMPRESSED_ASTC_8x8_RGBA, 24},
        {RL_OPENGL_43, 4},
    };
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++) assert_int_equal(pairs[i][0], pairs[i][1]);
}

TEST(the_library_defines_the_inline_functions) {
    Vector2 (*volatile scale)(Vector2, float) = Vector2Scale;
    assert_true(scale(Vector2One(), 3).y == 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(layouts_are_raylibs),
        cmocka_unit_test(each_run_of_constants_ends_on_raylibs_value),
        cmocka_unit_test(the_library_defines_the_inline_functions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
