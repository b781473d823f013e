// The default font, measuring and drawing. Every expected number is what raylib gives.
#include <string.h>

#include "support/picture.h"

#define SOLID "\x7f"

static void assert_size(Vector2 size, float width, float height) {
    assert_float_equal(size.x, width, 0);
    assert_float_equal(size.y, height, 0);
}

TEST(the_default_font_has_raylibs_metrics) {
    Font font = GetFontDefault();
    assert_int_equal(font.baseSize, 10);
    assert_int_equal(font.glyphCount, 224);
    assert_int_equal(font.texture.width, 128);
    assert_int_equal(font.texture.height, 128);
    assert_memory_equal(&font.recs[95], (&(Rectangle){40, 45, 4, 10}), sizeof(Rectangle));
    assert_memory_equal(&font.recs[223], (&(Rectangle){41, 100, 5, 10}), sizeof(Rectangle));
    Rectangle white = GetShapesTextureRectangle();
    assert_memory_equal(&white, (&(Rectangle){41, 46, 2, 8}), sizeof white);
    assert_int_equal(GetShapesTexture().id, font.texture.id);
}

TEST(printable_glyphs_have_ink_and_all_differ) {
    Font font = GetFontDefault();
    for (int i = 1; i < font.glyphCount; i++) {
        Image image = font.glyphs[i].image;
        int codepoint = font.glyphs[i].value;
        if (codepoint >= 0x80 && codepoint <= 0xA0) continue;
        assert_true(count_pixels(image, WHITE) > 0);
        for (int j = 0; j < i && codepoint != 0xB7; j++) {  // a middle dot is a soft hyphen one pixel wide
            Image other = font.glyphs[j].image;
            assert_true(other.width != image.width || memcmp(other.data, image.data, (size_t)image.width * 20) != 0);
        }
    }
}

TEST(text_measures_as_in_raylib) {
    Font font = GetFontDefault();
    assert_int_equal(MeasureText("Sphinx of black quartz, judge my vow", 20), 378);
    assert_int_equal(MeasureText("Gr\xC3\xB6\xC3\x9F\x65 \xE2\x82\xAC\xFF", 3), 49);
    assert_int_equal(MeasureText(NULL, 20), 0);
    // The width comes from the first line, and the spacing from the second.
    assert_size(MeasureTextEx(font, "WW\niiiii", 15, 2.5f), 31, 32);
    assert_size(MeasureTextCodepoints(font, (int[]){'W', 'W', '\n', 'i', 'i', 'i', 'i', 'i'}, 8, 15, 2.5f), 31, 32);
    assert_size(MeasureTextEx(font, "", 15, 1), 0, 0);
    assert_size(MeasureTextEx((Font){0}, "text", 15, 1), 0, 0);
    SetTextLineSpacing(7);
    assert_size(MeasureTextEx(font, "\n", 10, 1), -1, 27);
    SetTextLineSpacing(2);
}

TEST(lookup_follows_edits_to_a_font) {
    GlyphInfo glyphs[] = {{.value = 'x'}, {.value = 0x4E00}, {.value = '?'}, {.value = 0x1F600}};
    Font font = {.baseSize = 10, .glyphCount = 4, .recs = (Rectangle[4]){0}, .glyphs = glyphs};
    assert_int_equal(GetGlyphIndex(font, 0x1F600), 3);
    assert_int_equal(GetGlyphIndex(font, 'y'), 2);
    glyphs[3].value = 'y';
    glyphs[1].value = 0x1F600;
    assert_int_equal(GetGlyphIndex(font, 0x1F600), 1);
    assert_int_equal(GetGlyphIndex(font, 'y'), 3);
    font.glyphCount = 2;
    assert_int_equal(GetGlyphIndex(font, 'y'), 0);

    // The ends are those of a consecutive run, but the middle is not in order.
    font.glyphCount = 4;
    for (int i = 0; i < 4; i++) glyphs[i].value = (unsigned char)"acbd"[i];
    assert_int_equal(GetGlyphIndex(font, 'b'), 2);
}

TEST(glyphs_spaces_and_lines_land_on_their_pixels) {
    ClearBackground(BLACK);
    DrawText(SOLID " " SOLID "\n" SOLID, 3, 2, 20, RED);
    Image picture = screen_picture();
    assert_box(picture, 3, 2, 8, 20, RED);
    assert_box(picture, 21, 2, 8, 20, RED);
    assert_box(picture, 3, 24, 8, 20, RED);
    assert_int_equal(count_pixels(picture, RED), 3 * 160);
}

TEST(a_drawn_glyph_equals_its_image) {
    Font font = GetFontDefault();
    Image glyph = GetGlyphInfo(font, 0xE9).image;
    ClearBackground(BLACK);
    DrawTextEx((Font){0}, "\xC3\xA9", (Vector2){0, 0}, 10, 1, WHITE);
    DrawTextCodepoint(font, 0xE9, (Vector2){10, 0}, 10, WHITE);
    DrawTextCodepoints(font, (int[]){0xE9}, 1, (Vector2){20, 0}, 10, 1, WHITE);
    Image picture = screen_picture();
    for (int at = 0; at < 3 * 50; at++) {
        int x = at % 5, y = at % 50 / 5;
        assert_pixel(picture, at / 50 * 10 + x, y, pixel_at(glyph, x, y).a ? WHITE : BLACK);
    }
}

TEST(a_long_text_loses_no_glyph) {
    char text[301] = {0};
    memset(text, SOLID[0], 300);
    ClearBackground(BLACK);
    for (int i = 0; i < 4; i++) {
        Vector2 position = {(float)(-4 * (int[]){0, 120, 250, 290}[i]), (float)(10 * i)};
        DrawTextEx(GetFontDefault(), text, position, 10, 0, RED);
    }
    assert_int_equal(count_pixels(screen_picture(), RED), 3 * 640 + 400);
}

TEST(rotated_text_turns_about_its_origin) {
    ClearBackground(BLACK);
    DrawTextPro(GetFontDefault(), SOLID, (Vector2){30, 20}, (Vector2){1, 2}, 90, 10, 1, RED);
    Image picture = screen_picture();
    assert_box(picture, 22, 19, 10, 4, RED);
    assert_int_equal(count_pixels(picture, RED), 40);
}

TEST(unloading_the_default_font_does_nothing) {
    log_capture();
    UnloadFont(GetFontDefault());
    ClearBackground(BLACK);
    DrawText(NULL, 0, 0, 10, RED);
    DrawText(SOLID, 0, 0, 10, RED);
    assert_int_equal(count_pixels(screen_picture(), RED), 40);
    assert_no_warning();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_default_font_has_raylibs_metrics),
        cmocka_unit_test(printable_glyphs_have_ink_and_all_differ),
        cmocka_unit_test(text_measures_as_in_raylib),
        cmocka_unit_test(lookup_follows_edits_to_a_font),
        cmocka_unit_test(glyphs_spaces_and_lines_land_on_their_pixels),
        cmocka_unit_test(a_drawn_glyph_equals_its_image),
        cmocka_unit_test(a_long_text_loses_no_glyph),
        cmocka_unit_test(rotated_text_turns_about_its_origin),
        cmocka_unit_test(unloading_the_default_font_does_nothing),
    };
    return cmocka_run_group_tests(tests, window_open, window_close);
}
