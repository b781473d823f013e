// rlgl.h and raymath.h with no raylib.h, under the macros that raylib's single-header users define.
#define RLGL_IMPLEMENTATION
#include "rlgl.h"

#define RAYMATH_STATIC_INLINE
#include "raymath.h"

#include "support/check.h"

#ifdef RAYLIB_H
#error "neither header may bring raylib.h's names along"
#endif

TEST(both_headers_share_one_matrix) {
    assert_int_equal(sizeof rlGetMatrixModelview(), sizeof(float16));
    assert_true(MatrixToFloat(MatrixTranslate(1, 2, 3))[13] == 2);
    assert_true(Vector3ToFloat(Vector3Scale(Vector3One(), 5))[2] == 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(both_headers_share_one_matrix)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
