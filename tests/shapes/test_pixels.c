// The pixels that shapes cover. The pictures are what raylib 6.0 draws on Mesa's llvmpipe.
#include <limits.h>
#include <math.h>

#include "support/picture.h"

#include "rlgl.h"
#include "support/cap.h"

enum { ROWS = 12 };

// Half transparent, so that overlaps show.
#define INK ((Color){255, 255, 255, 128})

// Compares the top of the screen with rows in which '#' is one coat of ink, '2' two and '3' more.
#define assert_coats(...) assert_coats_at(__LINE__, (const char *const[ROWS]){__VA_ARGS__})

static void assert_coats_at(int line, const char *const *expected) {
    Image picture = screen_picture();
    for (int y = 0; y < ROWS; y++) {
        char row[TEST_WIDTH + 1] = {0};
        for (int x = 0; x < TEST_WIDTH; x++) {
            int red = pixel_at(picture, x, y).r;
            row[x] = ".#23"[(red >= 64) + (red >= 160) + (red >= 208)];
        }
        _assert_string_equal(row, expected[y], __FILE__, line + y);
    }
}

TEST(rectangles_cover_the_pixels_whose_centres_they_hold) {
    ClearBackground(BLACK);
    DrawPixel(1, 1, INK);
    DrawRectangle(3, 1, 4, 3, INK);
    DrawRectangleRec((Rectangle){8.4f, 1.6f, 4.2f, 3}, INK);
    DrawRectangleV((Vector2){14.5f, 1.5f}, (Vector2){3, 3}, INK);
    DrawRectangle(24, 1, -4, 3, INK);  // wound backwards, so culled
    DrawRectangle(24, 9, -4, -3, INK);
    DrawRectanglePro((Rectangle){32, 6, 9, 5}, (Vector2){4, 2}, 30, INK);
    DrawRectangleLinesEx((Rectangle){40, 1, 9, 8}, 2, INK);
    DrawRectangleLinesEx((Rectangle){51, 1, 9, 5}, 4, INK);
    assert_coats("................................................................",
                 ".#.####.................................#########..#########....",
                 "...####.#####.###............#..........#########..222222222....",
                 "...####.#####.###............###........##.....##..222222222....",
                 "........#####.###...........#####.......##.....##..222222222....",
                 "............................#######.....##.....##..#########....",
                 "....................####...##########...##.....##...............",
                 "....................####.....########...#########...............",
                 "....................####......######....#########...............",
                 "................................####............................",
                 "..................................#.............................",
                 "................................................................");
}

TEST(outlines_of_rectangles_are_closed) {
    ClearBackground(BLACK);
    DrawRectangleLines(1, 1, 8, 6, INK);
    DrawRectangleRoundedLines((Rectangle){12, 2, 14, 8}, 0.7f, 4, INK);
    DrawRectangleRoundedLinesEx((Rectangle){31.2f, 3.2f, 12, 6}, 0.8f, 0, 2, INK);
    DrawRectangleRounded((Rectangle){48, 1, 14, 10}, 0.8f, 0, INK);
    assert_coats("................................................................",
                 ".########.....##########...........................#######......",
                 ".#......#...##..........##......##########........#########.....",
                 ".#......#...#............#.....#############.....###########....",
                 ".#......#..#..............#...##..........##....#############...",
                 ".#......#..#..............#...##..........##....##############..",
                 ".########..#..............#...##...........##...##############..",
                 "...........#..............#...##..........##....#############...",
                 "............#............#.....###.......###.....###########....",
                 "............##..........##.....############.......#########.....",
                 "..............##########..........#######..........#######......",
                 "................................................................");
}

TEST(thin_lines_light_the_pixels_that_opengl_does) {
    ClearBackground(BLACK);
    DrawLine(1, 1, 8, 1, INK);
    DrawLine(2, 3, 2, 10, INK);
    DrawLineV((Vector2){5.3f, 3.4f}, (Vector2){16.6f, 9.7f}, INK);
    DrawLineStrip((Vector2[]){{19.5f, 1.5f}, {26.5f, 1.5f}, {26.5f, 9.5f}}, 3, INK);
    DrawLineDashed((Vector2){29.5f, 2.5f}, (Vector2){46.5f, 2.5f}, 3, 2, INK);
    DrawTriangleLines((Vector2){50.3f, 1.4f}, (Vector2){49.4f, 10.3f}, (Vector2){61.7f, 8.4f}, INK);
    assert_coats("................................................................",
                 ".#######...........########.......................#.............",
                 "..........................#..###..###..###..##....###...........",
                 ".#...#....................#.......................#..##.........",
                 ".#....##..................#......................#.....#........",
                 ".#......##................#......................#......##......",
                 ".#........##..............#......................#........#.....",
                 ".#..........##............#......................#.........##...",
                 ".#............#...........#......................#........####..",
                 ".#.............#.................................#.#######......",
                 ".................................................##.............",
                 "................................................................");
}

TEST(round_shapes_have_raylibs_segments) {
    ClearBackground(BLACK);
    DrawCircle(6, 6, 5, INK);
    DrawEllipse(20, 6, 7, 4, INK);
    DrawCircleSector((Vector2){30.2f, 1.1f}, 10, 90, 0, 1, INK);
    DrawRing((Vector2){46.1f, 6}, 5.4f, 3, 0, 270, 0, INK);
    DrawCircleSector((Vector2){58.2f, 6.1f}, 4, 0, 450, 5, INK);
    assert_coats("................................................................",
                 "....####......................##########....##..................",
                 "..########.......######.......#########...####............#.....",
                 "..########.....##########.....########....###............###....",
                 ".##########...############....#######....###............#####...",
                 ".##########..##############...######.....##............#######..",
                 ".##########..##############...#####......##......##....###2222..",
                 ".##########...############....####.......###....###.....##222...",
                 "..########.....##########.....###.........###..###.......#22....",
                 "..########.......######.......##..........########........2.....",
                 "....####......................#.............####................",
                 "................................................................");
}

TEST(triangles_are_culled_by_their_winding) {
    ClearBackground(BLACK);
    DrawTriangle((Vector2){1, 1}, (Vector2){1, 10}, (Vector2){9, 10}, INK);
    DrawTriangle((Vector2){11, 1}, (Vector2){19, 10}, (Vector2){11, 10}, INK);
    DrawTriangleStrip((Vector2[]){{21, 1}, {21, 10}, {27, 3}, {28, 10}, {35, 6}}, 5, INK);
    DrawTriangleFan((Vector2[]){{37, 1}, {37, 10}, {43, 9}, {47, 2}}, 4, INK);
    DrawLineEx((Vector2){50, 2}, (Vector2){61, 9}, 3, INK);
    assert_coats("................................................................",
                 ".....................#...............#####........##............",
                 ".#...................####............##########...####..........",
                 ".##..................#######.........#########....#####.........",
                 ".###.................##########......#########.....######.......",
                 ".####................#############...########........#####......",
                 ".#####...............#############...#######..........######....",
                 ".######..............###########.....#######............#####...",
                 ".#######.............##########......######..............####...",
                 ".########............########........###...................##...",
                 "................................................................",
                 "................................................................");
}

TEST(polygons_have_two_faces) {
    ClearBackground(BLACK);
    DrawPoly((Vector2){6, 6.1f}, 5, 5, 10, INK);
    DrawPolyLinesEx((Vector2){19, 6.1f}, 6, 5.6f, 0, 2, INK);
    rlPushMatrix();
    rlScalef(-1, 1, 1);
    DrawPoly((Vector2){-32, 6.1f}, 3, 5, 0, INK);
    rlPopMatrix();
    rlDrawRenderBatchActive();
    rlDisableBackfaceCulling();
    DrawPoly((Vector2){45, 6.1f}, 4, 4.3f, 0, INK);
    rlDrawRenderBatchActive();
    rlEnableBackfaceCulling();
    assert_coats("................................................................",
                 "................######..........................................",
                 "...######......########..........#..........22..................",
                 "..#######......##....##.........##.........2222.................",
                 "..########....##......##......####........222222................",
                 "..########....##......##....######.......22222222...............",
                 "..#########...##......##....######.......22222222...............",
                 "..########....##......##.....#####........222222................",
                 "..#######......##....##........###.........2222.................",
                 "....####.......########..........#..........22..................",
                 "......#.........######..........................................",
                 "................................................................");
}

TEST(splines_are_ribbons) {
    ClearBackground(BLACK);
    DrawLineBezier((Vector2){1, 2}, (Vector2){14, 10}, 2, INK);
    DrawSplineSegmentBezierQuadratic((Vector2){17, 10}, (Vector2){23, -6}, (Vector2){29, 10}, 2, INK);
    DrawSplineCatmullRom((Vector2[]){{30, 9}, {34, 3}, {40, 9}, {46, 3}, {50, 9}}, 5, 2.5f, INK);
    DrawSplineLinear((Vector2[]){{51, 2}, {56, 9}, {62, 3}}, 3, 2, INK);
    assert_coats("................................................................",
                 ".###.................####.......................................",
                 ".#####..............######.......#2#........#2#...###...........",
                 "....###............###..###......#2##......##2#....##.......##..",
                 ".....###..........###....###......###......###......##.....###..",
                 "......##..........##......##.......###....###.......###...###...",
                 ".......##........###......###.......###..###.........##..###....",
                 ".......###.......##........##.......########..........#####.....",
                 "........###......##........##........######...........#22#......",
                 ".........#####..##..........##........####..............#.......",
                 "...........###..................................................",
                 "................................................................");
}

TEST(gradients_run_between_their_colours) {
    ClearBackground(BLACK);
    DrawRectangleGradientH(0, 0, 10, 4, (Color){0, 0, 0, 255}, (Color){200, 0, 0, 255});
    DrawRectangleGradientV(20, 0, 4, 10, (Color){0, 200, 0, 255}, (Color){0, 0, 0, 255});
    DrawCircleGradient((Vector2){40.5f, 20.5f}, 10, (Color){0, 0, 200, 255}, BLACK);
    Image picture = screen_picture();
    assert_pixel_near(picture, 2, 1, 1, (Color){50, 0, 0, 255});
    assert_pixel_near(picture, 21, 2, 1, (Color){0, 150, 0, 255});
    assert_pixel_near(picture, 45, 20, 1, (Color){0, 0, 100, 255});
}

TEST(the_shapes_texture_paints_all_but_ellipses_and_lines) {
    Texture2D before = GetShapesTexture();
    Rectangle area = GetShapesTextureRectangle();
    Texture2D texture = LoadTextureFromImage((Image){(Color[]){RED, BLUE}, 2, 1, 1, PIXELFORMAT_UNCOMPRESSED_R8G8B8A8});
    ClearBackground(BLACK);
    SetShapesTexture(texture, (Rectangle){0, 0, 2, 1});
    DrawRectangle(0, 0, 4, 4, WHITE);
    SetShapesTexture(texture, (Rectangle){1.25f, 0, 0.5f, 1});
    DrawCircle(12, 6, 4, WHITE);
    DrawEllipse(24, 6, 4, 4, WHITE);
    DrawLineEx((Vector2){32, 6}, (Vector2){40, 6}, 4, WHITE);
    SetShapesTexture((Texture2D){0}, (Rectangle){0});
    DrawRectangle(44, 0, 4, 4, WHITE);
    Image picture = screen_picture();
    assert_pixel(picture, 1, 1, RED);
    assert_pixel(picture, 2, 1, BLUE);
    assert_pixel(picture, 13, 7, BLUE);
    assert_pixel(picture, 25, 7, WHITE);
    assert_pixel(picture, 36, 6, WHITE);
    assert_pixel(picture, 45, 1, WHITE);
    SetShapesTexture(before, area);
    UnloadTexture(texture);
}

CAPPED_TEST(absurd_arguments_finish_and_spoil_nothing) {
    Vector2 away = {-500, -500};
    ClearBackground(BLACK);
    log_capture();
    DrawCircleSector(away, 5, 0, 1e30f, 0, RED);
    DrawCircleSectorLines(away, NAN, NAN, INFINITY, INT_MIN, RED);
    DrawRingLines(away, 1, 5, 0, 360, INT_MAX, RED);
    DrawPolyLinesEx(away, INT_MAX, 5, 0, 9, RED);
    DrawRectangleRounded((Rectangle){-500, -500, 9, 9}, NAN, INT_MAX, RED);
    DrawLineDashed(away, (Vector2){-400, -500}, 2, -2, RED);
    DrawSplineCatmullRom((Vector2[]){away, away, away, away}, 4, 3, RED);
    DrawTriangleStrip(NULL, 9, RED);
    assert_no_warning();
    DrawLineDashed(away, (Vector2){-1e9f, -500}, 1, 1, RED);
    assert_one_warning("DrawLineDashed", "dashes");
    DrawPixel(3, 3, RED);
    assert_int_equal(count_pixels(screen_picture(), RED), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rectangles_cover_the_pixels_whose_centres_they_hold),
        cmocka_unit_test(outlines_of_rectangles_are_closed),
        cmocka_unit_test(thin_lines_light_the_pixels_that_opengl_does),
        cmocka_unit_test(round_shapes_have_raylibs_segments),
        cmocka_unit_test(triangles_are_culled_by_their_winding),
        cmocka_unit_test(polygons_have_two_faces),
        cmocka_unit_test(splines_are_ribbons),
        cmocka_unit_test(gradients_run_between_their_colours),
        cmocka_unit_test(the_shapes_texture_paints_all_but_ellipses_and_lines),
        cmocka_unit_test(absurd_arguments_finish_and_spoil_nothing),
    };
    return cmocka_run_group_tests(tests, window_open, window_close);
}
