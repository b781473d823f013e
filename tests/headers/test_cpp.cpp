// The public headers as strict C++11, and raymath's operators.
#include "raylib.h"

#include "raymath.h"
#include "rcamera.h"
#include "refract.h"
#include "rlgl.h"

extern "C" {
#include "support/check.h"
}

TEST(functions_have_c_linkage) {
    Color tint = GOLD;
    assert_string_equal(TextFormat("%d", tint.g), "203");
    assert_string_equal(rfGetErrorName(RF_OK), "RF_OK");
}

TEST(vector_operators_work_on_each_component) {
    Vector2 v = Vector2UnitX * 3 + Vector2UnitY;
    assert_true((v == Vector2{3, 1} && v != Vector2Ones));
    assert_true(((v -= Vector2Ones) == Vector2{2, 0}));
    assert_true((v / 4 == Vector2{0.5f, 0}));
    assert_true((Vector3{2, 4, 6} / Vector3{2, 2, 3} * Vector3{1, 5, 1} == Vector3{1, 10, 2}));
    assert_true((Vector4UnitW + 1 - 3 == Vector4{-2, -2, -2, -1}));
}

TEST(matrix_operators_apply_left_to_right) {
    Matrix transform = MatrixScale(2, 2, 2);
    transform *= MatrixTranslate(1, 0, 0);
    assert_true((Vector3Ones * transform == Vector3{3, 2, 2}));
    assert_true((Vector2Ones * transform == Vector2{3, 2}));
    assert_true((QuaternionUnitX * transform == Vector4{1, 0, 0, 1}));
    assert_true(MatrixTrace(MatrixUnit * 3 + MatrixUnit - transform) == 9);
}

int main() {
    const CMUnitTest tests[] = {
        cmocka_unit_test(functions_have_c_linkage),
        cmocka_unit_test(vector_operators_work_on_each_component),
        cmocka_unit_test(matrix_operators_apply_left_to_right),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
