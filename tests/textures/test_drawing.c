// Where each texel of a texture lands on the screen.
#include <string.h>

#include "support/picture.h"

// Pictures are written as rows of letters, with a space between rows. A dot is black, and each letter its own colour.
static Color color_of(char letter) {
    return letter == '.' ? BLACK : (Color){(unsigned char)(letter * 9), (unsigned char)(letter * 40), 255, 255};
}

static Texture2D texture_of(const char *rows) {
    int width = (int)strcspn(rows, " "), height = ((int)strlen(rows) + 1) / (width + 1);
    Image image = GenImageColor(width, height, BLANK);
    for (int i = 0; i < width * height; i++) ((Color *)image.data)[i] = color_of(rows[i + i / width]);
    Texture2D texture = LoadTextureFromImage(image);
    UnloadImage(image);
    return texture;
}

// The screen shows `rows` in its top left corner, and nothing else.
static void assert_screen(const char *rows) {
    Image screen = screen_picture();
    int width = (int)strcspn(rows, " "), drawn = 0;
    for (int i = 0; rows[i]; i++) {
        if (rows[i] == ' ') continue;
        assert_pixel(screen, i % (width + 1), i / (width + 1), color_of(rows[i]));
        drawn += rows[i] != '.';
    }
    assert_int_equal(count_pixels(screen, BLACK), TEST_WIDTH * TEST_HEIGHT - drawn);
}

#define assert_draws(call, rows) (ClearBackground(BLACK), call, assert_screen(rows))

static const Vector2 CORNER = {0, 0};

TEST(a_texture_is_drawn_texel_for_pixel) {
    Texture2D texture = texture_of("abc def");
    assert_draws(DrawTexture(texture, 1, 1, WHITE), ".... .abc .def");
    assert_draws(DrawTextureV(texture, (Vector2){-1.25f, 0.25f}, WHITE), "bc ef");
    assert_draws(DrawTextureRec(texture, (Rectangle){1, 1, 2, 1}, (Vector2){1, 0}, WHITE), ".ef");
    UnloadTexture(texture);
}

TEST(a_negative_source_size_mirrors_in_place) {
    Texture2D texture = texture_of("abc def ghi");
    assert_draws(DrawTextureRec(texture, (Rectangle){1, 1, -2, 2}, CORNER, WHITE), "fe ih");
    assert_draws(DrawTextureRec(texture, (Rectangle){1, 1, 2, -2}, CORNER, WHITE), "hi ef");
    assert_draws(DrawTextureRec(texture, (Rectangle){0, 0, -2, -2}, CORNER, WHITE), "ed ba");
    UnloadTexture(texture);
}

TEST(a_negative_destination_size_or_scale_does_not_mirror) {
    Texture2D texture = texture_of("ab");
    assert_draws(DrawTexturePro(texture, (Rectangle){0, 0, 2, 1}, (Rectangle){0, 0, -4, -1}, CORNER, 0, WHITE), "aabb");
    assert_draws(DrawTextureEx(texture, CORNER, 0, -2, WHITE), "aabb aabb");
    UnloadTexture(texture);
}

TEST(rotation_is_clockwise_about_the_origin) {
    Texture2D texture = texture_of("abc def");
    assert_draws(DrawTextureEx(texture, (Vector2){2, 0}, 90, 1, WHITE), "da eb fc");
    Rectangle source = {0, 0, 3, 2}, dest = {2, 1, 3, 2};
    assert_draws(DrawTexturePro(texture, source, dest, (Vector2){1, 1}, 180, WHITE), "fed cba");
    assert_draws(DrawTexturePro(texture, source, dest, (Vector2){1, 1}, 0, WHITE), ".abc .def");
    UnloadTexture(texture);
}

TEST(a_texture_that_failed_to_load_draws_nothing) {
    log_capture();
    Texture2D missing = {0, 4, 4, 1, PIXELFORMAT_UNCOMPRESSED_R8G8B8A8};
    Rectangle all = {0, 0, 4, 4};
    assert_draws(DrawTexture(missing, 0, 0, WHITE), ".");
    assert_draws(DrawTexturePro(missing, all, all, CORNER, 10, WHITE), ".");
    assert_draws(DrawTextureNPatch(missing, (NPatchInfo){.source = all}, all, CORNER, 0, WHITE), ".");
    assert_no_warning();
}

TEST(wrap_modes_decide_what_lies_beyond_the_edge) {
    Texture2D texture = texture_of("abc");
    const char *expected[] = {
        [TEXTURE_WRAP_REPEAT] = "bcabcabcab",
        [TEXTURE_WRAP_CLAMP] = "aaaaaabccc",
        [TEXTURE_WRAP_MIRROR_REPEAT] = "bccbaabccb",
        [TEXTURE_WRAP_MIRROR_CLAMP] = "cccbaabccc",
    };
    for (int wrap = 0; wrap < 4; wrap++) {
        SetTextureWrap(texture, wrap);
        assert_draws(DrawTextureRec(texture, (Rectangle){-5, 0, 10, 1}, CORNER, WHITE), expected[wrap]);
    }
    UnloadTexture(texture);
}

TEST(a_patch_stretches_between_its_borders) {
    Texture2D texture = texture_of("abc def ghi");
    NPatchInfo info = {{0, 0, 3, 3}, 1, 1, 1, 1, NPATCH_NINE_PATCH};
    Rectangle dest = {0, 0, 5, 4};
    assert_draws(DrawTextureNPatch(texture, info, dest, CORNER, 0, WHITE), "abbbc deeef deeef ghhhi");
    assert_draws(DrawTextureNPatch(texture, info, (Rectangle){3, 1, 4, 3}, (Vector2){1, 0}, 90, WHITE),
                 "gda heb heb ifc");
    info.layout = NPATCH_THREE_PATCH_HORIZONTAL;
    assert_draws(DrawTextureNPatch(texture, info, dest, CORNER, 0, WHITE), "abbbc deeef ghhhi");
    info.layout = NPATCH_THREE_PATCH_VERTICAL;
    assert_draws(DrawTextureNPatch(texture, info, dest, CORNER, 0, WHITE), "abc def def ghi");
    UnloadTexture(texture);
}

TEST(a_patch_too_small_for_its_borders_crops_them) {
    Texture2D texture = texture_of("abcde");
    NPatchInfo info = {{0, 0, 5, 1}, 2, 0, 2, 0, NPATCH_THREE_PATCH_HORIZONTAL};
    assert_draws(DrawTextureNPatch(texture, info, (Rectangle){0, 0, 2, 1}, CORNER, 0, WHITE), "ae");
    assert_draws(DrawTextureNPatch(texture, info, (Rectangle){0, 0, 0.9f, 1}, CORNER, 0, WHITE), ".");
    UnloadTexture(texture);
}

TEST(a_part_of_a_texture_can_be_updated) {
    Texture2D texture = texture_of("abc def");
    UpdateTextureRec(texture, (Rectangle){1, 0, 1, 2}, (Color[]){color_of('x'), color_of('y')});
    assert_draws(DrawTexture(texture, 0, 0, WHITE), "axc dyf");
    UnloadTexture(texture);
}

TEST(a_render_texture_is_upside_down) {
    Texture2D texture = texture_of("ab cd");
    RenderTexture2D target = LoadRenderTexture(2, 2);
    assert_true(IsRenderTextureValid(target));
    BeginTextureMode(target);
    DrawTexture(texture, 0, 0, WHITE);
    EndTextureMode();
    assert_draws(DrawTexture(target.texture, 0, 0, WHITE), "cd ab");
    assert_draws(DrawTextureRec(target.texture, (Rectangle){0, 0, 2, -2}, CORNER, WHITE), "ab cd");
    UnloadRenderTexture(target);
    UnloadTexture(texture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_texture_is_drawn_texel_for_pixel),
        cmocka_unit_test(a_negative_source_size_mirrors_in_place),
        cmocka_unit_test(a_negative_destination_size_or_scale_does_not_mirror),
        cmocka_unit_test(rotation_is_clockwise_about_the_origin),
        cmocka_unit_test(a_texture_that_failed_to_load_draws_nothing),
        cmocka_unit_test(wrap_modes_decide_what_lies_beyond_the_edge),
        cmocka_unit_test(a_patch_stretches_between_its_borders),
        cmocka_unit_test(a_patch_too_small_for_its_borders_crops_them),
        cmocka_unit_test(a_part_of_a_texture_can_be_updated),
        cmocka_unit_test(a_render_texture_is_upside_down),
    };
    return cmocka_run_group_tests(tests, window_open, window_close);
}
