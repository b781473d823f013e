// Reading outline fonts and packing atlases; none of it needs a window.
#include <string.h>

#include "base/memory.h"
#include "refract.h"
#include "support/cap.h"
#include "support/check.h"
#include "text/fonts.h"

static GlyphInfo *read_font(Writer file, int size, const int *codepoints, int asked, int type, int *count) {
    log_capture();
    return LoadFontData((unsigned char *)file.data, (int)file.size, size, codepoints, asked, type, count);
}

static int grey_at(Image image, int x, int y) { return ((unsigned char *)image.data)[y * image.width + x]; }

static void assert_metrics(GlyphInfo glyph, int value, int x, int y, int advance, int width, int height) {
    int actual[] = {glyph.value, glyph.offsetX, glyph.offsetY, glyph.advanceX, glyph.image.width, glyph.image.height};
    int expected[] = {value, x, y, advance, width, height};
    for (size_t i = 0; i < COUNT_OF(actual); i++) assert_int_equal(actual[i], expected[i]);
}

// At size 125 the scale is exactly an eighth.
TEST(both_outline_formats_give_the_box_and_skip_missing_codepoints) {
    Writer files[] = {truetype_font(), opentype_font()};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        int count;
        GlyphInfo *glyphs = read_font(files[i], 125, (int[]){'A', 'z', -7, ' '}, 4, FONT_DEFAULT, &count);
        assert_no_warning();
        assert_int_equal(count, 2);
        assert_metrics(glyphs[0], 'A', 12, 100 - 88, 75, 51, 88);
        assert_int_equal(grey_at(glyphs[0].image, 25, 40), 255);
        assert_int_equal(grey_at(glyphs[0].image, 0, 40), 128);
        assert_metrics(glyphs[1], ' ', 0, 0, 75, 75, 125);
        UnloadFontData(glyphs, count);
        writer_free(&files[i]);
    }
}

TEST(a_scaled_component_is_scaled_once) {
    Writer file = truetype_font();
    int count;
    GlyphInfo *glyph = read_font(file, 125, (int[]){'B'}, 1, FONT_DEFAULT, &count);
    assert_metrics(*glyph, 'B', 6, 100 - 44, 75, 26, 44);
    assert_int_equal(grey_at(glyph->image, 24, 1), 255);
    UnloadFontData(glyph, count);
    writer_free(&file);
}

TEST(bitmap_glyphs_have_no_greys_and_distance_fields_have_a_margin) {
    Writer file = truetype_font();
    int count;
    GlyphInfo *glyph = read_font(file, 125, (int[]){'A'}, 1, FONT_BITMAP, &count);
    assert_int_equal(grey_at(glyph->image, 0, 40), 255);  // half covered
    assert_int_equal(grey_at(glyph->image, 0, 0), 0);     // a quarter
    UnloadFontData(glyph, count);

    glyph = read_font(file, 125, (int[]){'A'}, 1, FONT_SDF, &count);
    assert_metrics(*glyph, 'A', 8, 8, 75, 59, 96);
    for (int x = 2; x <= 5; x++) assert_int_equal(grey_at(glyph->image, x, 40), 64 * (x - 2));
    UnloadFontData(glyph, count);
    writer_free(&file);
}

TEST(a_font_cut_anywhere_is_refused_with_one_message) {
    Writer files[] = {truetype_font(), opentype_font()};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        for (Writer cut = files[i]; cut.size-- > 0;) {
            int count = 1;
            assert_null(read_font(cut, 10, NULL, 0, FONT_DEFAULT, &count));
            assert_int_equal(count, 0);
            assert_one_warning(cut.size >= 4 ? "cut short" : cut.size > 0 ? "not a TrueType" : "empty");
        }
        writer_free(&files[i]);
    }
}

TEST(a_damaged_byte_gives_glyphs_or_one_message) {
    Writer files[] = {truetype_font(), opentype_font()};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        for (size_t at = 0; at < files[i].size; at++) {
            int count;
            files[i].data[at] ^= 0x3F;
            GlyphInfo *glyphs = read_font(files[i], 10, NULL, 0, FONT_DEFAULT, &count);
            assert_int_equal(log_warning_count(), glyphs ? 0 : 1);
            UnloadFontData(glyphs, count);
            files[i].data[at] ^= 0x3F;
        }
        writer_free(&files[i]);
    }
}

CAPPED_TEST(requests_that_cannot_be_met_name_the_cause) {
    Writer file = truetype_font();
    assert_null(read_font(file, 10, (int[]){0xC4}, 1, FONT_DEFAULT, NULL));
    assert_one_warning("U+00C4", "damaged");
    assert_null(read_font(file, 10, (int[]){'z'}, 1, FONT_DEFAULT, NULL));
    assert_one_warning("none of the 1 codepoints");
    assert_null(read_font(file, 0, NULL, 0, FONT_DEFAULT, NULL));
    assert_one_warning("size 0", "1 to 4096");
    assert_null(read_font(file, 10, NULL, 0, 9, NULL));
    assert_one_warning("LoadFontData", "FontType");
    int many[200];
    for (size_t i = 0; i < COUNT_OF(many); i++) many[i] = 'A';
    assert_null(read_font(file, 4096, many, COUNT_OF(many), FONT_DEFAULT, NULL));
    assert_one_warning("atlas limit");
    writer_free(&file);
}

TEST(running_out_of_memory_anywhere_gives_one_message) {
    Writer file = opentype_font();
    for (int type = FONT_DEFAULT; type <= FONT_SDF; type++) {
        GlyphInfo *glyphs = NULL;
        int count = 0;
        for (uint64_t nth = 1; !glyphs; nth++) {
            mem_fail_at(mem_allocation_count() + nth);
            glyphs = read_font(file, 10, NULL, 0, type, &count);
            mem_fail_at(0);
            if (!glyphs) assert_one_warning("memory");
        }
        assert_int_equal(count, 3);
        UnloadFontData(glyphs, count);
    }
    writer_free(&file);
}

static GlyphInfo *flat_glyphs(int count, int width, int height) {
    GlyphInfo *glyphs = mem_alloc((size_t)count, sizeof *glyphs);
    for (int i = 0; i < count; i++) {
        glyphs[i].image =
            (Image){mem_alloc((size_t)width, (size_t)height), width, height, 1, PIXELFORMAT_UNCOMPRESSED_GRAYSCALE};
        memset(glyphs[i].image.data, i + 1, (size_t)width * (size_t)height);
    }
    return glyphs;
}

TEST(rows_are_laid_out_as_raylib_lays_them) {
    GlyphInfo *glyphs = flat_glyphs(9, 10, 12);
    Rectangle *recs;
    Image atlas = GenImageFontAtlas(glyphs, &recs, 9, 16, 2, 0);
    assert_int_equal(atlas.width, 64);
    assert_int_equal(atlas.height, 64);
    assert_memory_equal(&recs[3], (&(Rectangle){44, 2, 10, 12}), sizeof *recs);
    assert_memory_equal(&recs[8], (&(Rectangle){2, 42, 10, 12}), sizeof *recs);
    assert_int_equal(ColorToInt(GetImageColor(atlas, 61, 61)), ColorToInt(WHITE));
    assert_int_equal(GetImageColor(atlas, 60, 61).a, 0);
    UnloadImage(atlas);
    MemFree(recs);
    UnloadFontData(glyphs, 9);
}

TEST(no_glyph_is_dropped_or_overwritten_whatever_its_shape) {
    static const int cases[][4] = {{40, 9, 70, 0}, {3, 300, 4, 2}, {1, 8, 8, 0}, {64, 8, 8, 0}, {5, 1, 500, 4}};
    for (size_t n = 0; n < 2 * COUNT_OF(cases); n++) {
        int count = cases[n / 2][0], width = cases[n / 2][1], height = cases[n / 2][2], padding = cases[n / 2][3];
        GlyphInfo *glyphs = flat_glyphs(count, width, height);
        Rectangle *recs;
        Image atlas = GenImageFontAtlas(glyphs, &recs, count, 6, padding, (int)(n % 2));
        for (int i = 0; i < count; i++) {
            for (int at = 0; at < width * height; at++)
                assert_int_equal(GetImageColor(atlas, (int)recs[i].x + at % width, (int)recs[i].y + at / width).a,
                                 i + 1);
        }
        UnloadImage(atlas);
        MemFree(recs);
        UnloadFontData(glyphs, count);
    }
}

CAPPED_TEST(an_atlas_past_the_limit_is_refused) {
    Rectangle *recs;
    log_capture();
    assert_null(GenImageFontAtlas(&(GlyphInfo){.image = {.width = 16384, .height = 1}}, &recs, 1, 8, 4, 0).data);
    assert_null(recs);
    assert_one_warning("GenImageFontAtlas", "16384");
}

TEST(text_is_drawn_into_images_without_a_window) {
    log_capture();
    Image image = GenImageColor(8, 20, BLACK);
    ImageDrawText(&image, "\x7f", 1, 0, 10, RED);
    assert_no_warning();
    assert_int_equal(ColorToInt(GetImageColor(image, 4, 9)), ColorToInt(RED));
    assert_int_equal(ColorToInt(GetImageColor(image, 5, 9)), ColorToInt(BLACK));
    UnloadImage(image);

    // Two glyphs of 4 pixels and a gap of 2, all doubled.
    image = ImageText("\x7f\x7f", 20, RED);
    assert_int_equal(image.width, 20);
    assert_int_equal(image.height, 20);
    assert_int_equal(GetImageColor(image, 11, 0).a, 0);
    assert_int_equal(GetImageColor(image, 12, 0).a, 255);
    UnloadImage(image);
}

CAPPED_TEST(a_font_or_a_request_past_a_limit_is_refused) {
    Writer file = truetype_font_of_parts(1024);
    int count;
    GlyphInfo *glyphs = read_font(file, 10, (int[]){'B'}, 1, FONT_DEFAULT, &count);
    assert_int_equal(count, 1);
    UnloadFontData(glyphs, count);
    assert_null(read_font(file, 4097, NULL, 0, FONT_DEFAULT, NULL));
    assert_one_warning("size 4097");
    assert_null(read_font(file, 10, NULL, 2097153, FONT_DEFAULT, NULL));
    assert_one_warning("limit is 2097152");
    writer_free(&file);

    file = truetype_font_of_parts(1025);
    assert_null(read_font(file, 10, (int[]){'B'}, 1, FONT_DEFAULT, NULL));
    assert_one_warning("U+0042");
    // The size is refused before a byte is read, so it need not be true.
    assert_null(LoadFontData((unsigned char *)file.data, (256 << 20) + 1, 10, NULL, 0, FONT_DEFAULT, NULL));
    assert_one_warning("256 MiB");
    writer_free(&file);
}

CAPPED_TEST(a_glyph_far_larger_than_its_font_gets_no_distance_field) {
    Writer file = truetype_font_of_height(2);
    int count;
    GlyphInfo *glyphs = read_font(file, 10, (int[]){'A'}, 1, FONT_DEFAULT, &count);
    assert_int_equal(count, 1);
    UnloadFontData(glyphs, count);
    assert_null(read_font(file, 10, (int[]){'A'}, 1, FONT_SDF, NULL));
    assert_one_warning("U+0041", "distance field", "65536");
    writer_free(&file);
}

TEST(atlas_that_runs_out_of_memory_says_so) {
    GlyphInfo *glyphs = flat_glyphs(2, 4, 4);
    Rectangle *recs;
    rfGetError();
    mem_fail_at(mem_allocation_count() + 1);
    assert_null(GenImageFontAtlas(glyphs, &recs, 2, 4, 1, 0).data);
    mem_fail_at(0);
    assert_one_warning("GenImageFontAtlas", "memory");
    assert_int_equal(rfGetError(), RF_ERROR_OUT_OF_MEMORY);
    UnloadFontData(glyphs, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_outline_formats_give_the_box_and_skip_missing_codepoints),
        cmocka_unit_test(a_scaled_component_is_scaled_once),
        cmocka_unit_test(bitmap_glyphs_have_no_greys_and_distance_fields_have_a_margin),
        cmocka_unit_test(a_font_cut_anywhere_is_refused_with_one_message),
        cmocka_unit_test(a_damaged_byte_gives_glyphs_or_one_message),
        cmocka_unit_test(requests_that_cannot_be_met_name_the_cause),
        cmocka_unit_test(running_out_of_memory_anywhere_gives_one_message),
        cmocka_unit_test(rows_are_laid_out_as_raylib_lays_them),
        cmocka_unit_test(no_glyph_is_dropped_or_overwritten_whatever_its_shape),
        cmocka_unit_test(an_atlas_past_the_limit_is_refused),
        cmocka_unit_test(atlas_that_runs_out_of_memory_says_so),
        cmocka_unit_test(text_is_drawn_into_images_without_a_window),
        cmocka_unit_test(a_font_or_a_request_past_a_limit_is_refused),
        cmocka_unit_test(a_glyph_far_larger_than_its_font_gets_no_distance_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
