// Collisions and points on splines. Every expected value is raylib 6.0's answer.
#include <math.h>

#include "raylib.h"
#include "support/check.h"

#define AT(x, y) ((Vector2){x, y})

static const Rectangle box = {0, 0, 10, 10};

TEST(a_rectangle_holds_its_top_and_left_edges_only) {
    assert_true(CheckCollisionPointRec(AT(0, 0), box));
    assert_false(CheckCollisionPointRec(AT(10, 5), box));
    assert_false(CheckCollisionPointRec(AT(5, 10), box));
    assert_false(CheckCollisionPointRec(AT(NAN, 5), box));
}

TEST(rectangles_that_touch_do_not_collide) {
    Rectangle touching = {10, 0, 5, 5}, crossing = {7, -2, 5, 5};
    assert_false(CheckCollisionRecs(box, touching));
    assert_true(CheckCollisionRecs(box, crossing));
    Rectangle overlaps[] = {GetCollisionRec(box, touching), GetCollisionRec(box, crossing)};
    assert_memory_equal(overlaps, ((Rectangle[]){{0, 0, 0, 0}, {7, 0, 3, 3}}), sizeof overlaps);
}

TEST(circles_collide_with_what_they_touch) {
    assert_true(CheckCollisionPointCircle(AT(3, 4), AT(0, 0), 5));
    assert_false(CheckCollisionPointCircle(AT(3, 4.01f), AT(0, 0), 5));
    assert_true(CheckCollisionCircles(AT(0, 0), 2, AT(3, 4), 3));
    assert_false(CheckCollisionCircles(AT(0, 0), 2, AT(3, 4), 2.99f));
    assert_true(CheckCollisionCircleRec(AT(13, 14), 5, box));
    assert_false(CheckCollisionCircleRec(AT(14, 14), 5, box));
    assert_true(CheckCollisionCircleRec(AT(-5, 5), 5, box));
    assert_true(CheckCollisionCircleLine(AT(5, 2), 2, AT(0, 0), AT(10, 0)));
    assert_false(CheckCollisionCircleLine(AT(13, 0), 2, AT(0, 0), AT(10, 0)));
    assert_true(CheckCollisionCircleLine(AT(1, 1), 2, AT(0, 0), AT(0, 0)));
}

TEST(a_triangle_of_either_winding_holds_none_of_its_edges) {
    assert_true(CheckCollisionPointTriangle(AT(1, 1), AT(0, 0), AT(8, 0), AT(0, 8)));
    assert_true(CheckCollisionPointTriangle(AT(1, 1), AT(0, 0), AT(0, 8), AT(8, 0)));
    assert_false(CheckCollisionPointTriangle(AT(4, 4), AT(0, 0), AT(8, 0), AT(0, 8)));
    assert_false(CheckCollisionPointTriangle(AT(1, 1), AT(0, 0), AT(2, 2), AT(4, 4)));
}

TEST(a_polygon_may_be_concave) {
    Vector2 notched[] = {{0, 0}, {10, 0}, {10, 10}, {5, 3}, {0, 10}};
    assert_true(CheckCollisionPointPoly(AT(1, 6), notched, 5));
    assert_false(CheckCollisionPointPoly(AT(5, 6), notched, 5));
    assert_false(CheckCollisionPointPoly(AT(1, 0), notched, 2));
}

TEST(a_point_is_on_a_line_within_the_threshold_and_the_ends) {
    assert_true(CheckCollisionPointLine(AT(5, 1.9f), AT(10, 0), AT(0, 0), 2));
    assert_false(CheckCollisionPointLine(AT(5, 2), AT(10, 0), AT(0, 0), 2));
    assert_false(CheckCollisionPointLine(AT(0, 11), AT(0, 0), AT(0, 10), 2));
}

TEST(lines_cross_at_a_point_unless_parallel) {
    Vector2 point = {-1, -1};
    assert_false(CheckCollisionLines(AT(0, 0), AT(8, 0), AT(2, 0), AT(9, 0), &point));
    assert_false(CheckCollisionLines(AT(0, 0), AT(8, 4), AT(9, 0), AT(9, 9), &point));
    assert_memory_equal(&point, &AT(-1, -1), sizeof point);
    assert_true(CheckCollisionLines(AT(0, 0), AT(8, 4), AT(2, 1), AT(2, 9), &point));
    assert_memory_equal(&point, &AT(2, 1), sizeof point);
    // raylib crashes here.
    assert_true(CheckCollisionLines(AT(0, 0), AT(8, 4), AT(2, 1), AT(2, 9), NULL));
}

TEST(spline_points_equal_raylibs_to_the_bit) {
    static const struct {
        float t;
        Vector2 points[5];
    } cases[] = {
        {0.00f,
         {{1.50000000f, -2.00000000f},
          {6.31666708f, 7.98333359f},
          {10.1000004f, 7.30000019f},
          {1.50000000f, -2.00000000f},
          {1.50000000f, -2.00000000f}}},
        {0.30f,
         {{4.07999992f, 0.790000081f},
          {4.80361700f, 11.4234343f},
          {5.91934967f, 11.9352999f},
          {4.61700010f, 3.94900036f},
          {5.11170006f, 6.58060026f}}},
        {0.77f,
         {{8.12199974f, 5.16099977f},
          {3.10793400f, 15.4121304f},
          {-3.79931259f, 19.5186386f},
          {1.28517056f, 14.7528906f},
          {14.8186035f, 11.6187744f}}},
        {1.00f,
         {{10.1000004f, 7.30000019f},
          {4.56666708f, 15.8500013f},
          {-4.00000000f, 20.7000008f},
          {-4.00000000f, 20.7000008f},
          {33.2999992f, 5.00000000f}}},
        {1.50f,
         {{14.4000006f, 11.9500008f},
          {18.3354187f, 10.9458351f},
          {22.1187496f, 10.2625008f},
          {-23.7750015f, 35.1250000f},
          {137.062500f, -44.5250015f}}},
    };
    Vector2 a = {1.5f, -2}, b = {10.1f, 7.3f}, c = {-4, 20.7f}, d = {33.3f, 5};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        float t = cases[i].t;
        Vector2 points[] = {
            GetSplinePointLinear(a, b, t),
            GetSplinePointBasis(a, b, c, d, t),
            GetSplinePointCatmullRom(a, b, c, d, t),
            GetSplinePointBezierQuad(a, b, c, t),
            GetSplinePointBezierCubic(a, b, c, d, t),
        };
        assert_memory_equal(points, cases[i].points, sizeof points);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rectangle_holds_its_top_and_left_edges_only),
        cmocka_unit_test(rectangles_that_touch_do_not_collide),
        cmocka_unit_test(circles_collide_with_what_they_touch),
        cmocka_unit_test(a_triangle_of_either_winding_holds_none_of_its_edges),
        cmocka_unit_test(a_polygon_may_be_concave),
        cmocka_unit_test(a_point_is_on_a_line_within_the_threshold_and_the_ends),
        cmocka_unit_test(lines_cross_at_a_point_unless_parallel),
        cmocka_unit_test(spline_points_equal_raylibs_to_the_bit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
