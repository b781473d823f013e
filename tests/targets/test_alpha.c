// Targets are premultiplied, so drawing through one equals drawing directly.
#include "targets/fixture.h"

static const Color HALF_RED = {255, 0, 0, 128};

TEST(translucent_drawing_leaves_an_opaque_target_opaque) {
    RenderTexture2D target = TARGET();
    RF_WITH_TARGET(target, &PURE_BLUE) fill(HALF_RED);
    assert_pixel_near(texture_picture(target.texture), 0, 0, 1, (Color){128, 0, 127, 255});
    assert_int_equal(pixel_at(texture_picture(target.texture), 0, 0).a, 255);
}

TEST(an_image_of_a_target_has_straight_alpha) {
    RenderTexture2D drawn = TARGET(), cleared = TARGET(), uploaded = TARGET();
    RF_DRAW_TO(drawn, fill(HALF_RED));
    RF_WITH_TARGET(cleared, &HALF_RED) {}
    UpdateTextureRec(uploaded.texture, (Rectangle){0, 0, 1, 1}, &HALF_RED);
    assert_filled(drawn.texture, HALF_RED);
    assert_filled(cleared.texture, HALF_RED);
    assert_pixel(texture_picture(uploaded.texture), 0, 0, HALF_RED);
    RF_DRAW_TO(drawn, fill(HALF_RED));
    assert_pixel_near(texture_picture(drawn.texture), 0, 0, 1, (Color){255, 0, 0, 192});
}

static void draw_world(void) { DrawRectangleGradientEx(rfGetDrawingArea(), ORANGE, DARKBLUE, WHITE, GREEN); }

static void draw_hud(void) {
    DrawRectangle(2, 2, 50, 30, Fade(BLACK, 0.5f));
    DrawCircleGradient((Vector2){30, 24}, 20, Fade(SKYBLUE, 0.9f), Fade(PINK, 0.1f));
    DrawText("HUD", 6, 6, 20, Fade(YELLOW, 0.7f));
    BeginBlendMode(BLEND_ADDITIVE);
    DrawRectangle(44, 20, 18, 24, (Color){90, 40, 20, 128});
    EndBlendMode();
}

TEST(a_hud_drawn_through_targets_equals_the_hud_drawn_directly) {
    draw_world();
    draw_hud();
    Image direct = ImageCopy(screen_picture());

    const RfTargetDesc descs[] = {{0}, {.formats = {RF_FORMAT_RGBA16F}}};
    for (int i = 0; i < 2; i++) {
        RenderTexture2D hud = rfLoadTarget(&descs[i]), layer = rfLoadTarget(&descs[i]);
        RF_DRAW_TO(hud, draw_hud());
        RF_DRAW_TO(layer, DrawTexture(hud.texture, 0, 0, WHITE));
        draw_world();
        DrawTexture(layer.texture, 0, 0, WHITE);
        assert_same_picture(screen_picture(), direct, 2);
    }
    UnloadImage(direct);
}

TEST(a_tint_fades_a_target_as_it_does_any_texture) {
    RenderTexture2D target = TARGET();
    RF_DRAW_TO(target, fill(HALF_RED));
    ClearBackground(PURE_BLUE);
    DrawTexture(target.texture, 0, 0, (Color){128, 255, 255, 128});
    DrawRectangle(SIDE, 0, 1, 1, (Color){128, 0, 0, 64});
    assert_pixel_near(screen_picture(), 0, 0, 1, (Color){32, 0, 191, 255});
    assert_pixel_near(screen_picture(), SIDE, 0, 1, (Color){32, 0, 191, 255});
}

TEST(a_model_shows_a_translucent_target_as_a_sprite_does) {
    RenderTexture2D target = TARGET();
    RF_DRAW_TO(target, fill(HALF_RED));
    Model plane = LoadModelFromMesh(GenMeshPlane(4, 4, 1, 1));
    plane.materials[0].maps[MATERIAL_MAP_DIFFUSE].texture = target.texture;
    ClearBackground(PURE_BLUE);
    BeginMode3D((Camera3D){{0, 5, 0}, {0}, {0, 0, -1}, 45, CAMERA_PERSPECTIVE});
    DrawModel(plane, (Vector3){0}, 1, (Color){128, 255, 255, 128});
    EndMode3D();
    assert_pixel_near(screen_picture(), 30, 20, 1, (Color){32, 0, 191, 255});
    UnloadModel(plane);
}

TEST(a_shader_reads_premultiplied_texels_unless_the_target_is_raw) {
    RenderTexture2D plain = TARGET(), raw = TARGET(.raw = true);
    RF_WITH_TARGET(plain, &HALF_RED) {}
    RF_WITH_TARGET(raw, &HALF_RED) {}
    BeginShaderMode(fragment_shader(GLSL(in vec2 fragTexCoord; uniform sampler2D texture0; out vec4 c;
                                         void main() { c = vec4(texture(texture0, fragTexCoord).rga, 1); })));
    DrawTexture(plain.texture, 0, 0, WHITE);
    DrawTexture(raw.texture, SIDE, 0, WHITE);
    EndShaderMode();
    assert_pixel(screen_picture(), 0, 0, (Color){128, 0, 128, 255});
    assert_pixel(screen_picture(), SIDE, 0, (Color){255, 0, 128, 255});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TARGET_TEST(translucent_drawing_leaves_an_opaque_target_opaque),
        TARGET_TEST(an_image_of_a_target_has_straight_alpha),
        TARGET_TEST(a_hud_drawn_through_targets_equals_the_hud_drawn_directly),
        TARGET_TEST(a_tint_fades_a_target_as_it_does_any_texture),
        TARGET_TEST(a_model_shows_a_translucent_target_as_a_sprite_does),
        TARGET_TEST(a_shader_reads_premultiplied_texels_unless_the_target_is_raw),
    };
    return cmocka_run_group_tests(tests, window_open, window_close);
}
