// SkyboxPass.
#include "stage.h"

static const Color FACES[] = {{255, 0, 0, 255},   {0, 255, 255, 255}, {0, 255, 0, 255},
                              {255, 0, 255, 255}, {0, 0, 255, 255},   {255, 255, 0, 255}};
static const Vector3 AXES[] = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};

static RfSkyboxDesc plain(Color color) { return (RfSkyboxDesc){.zenith = color, .horizon = color, .ground = color}; }

static Texture2D load_faces(void) {
    Image image = GenImageColor(6 * 8, 8, BLACK);
    for (int face = 0; face < 6; face++) ImageDrawRectangle(&image, 8 * face, 0, 8, 8, FACES[face]);
    Texture2D cubemap = LoadTextureCubemap(image, CUBEMAP_LAYOUT_LINE_HORIZONTAL);
    UnloadImage(image);
    return cubemap;
}

TEST(the_sky_is_behind_everything_and_shows_through_what_is_transparent) {
    add_sky(plain(PURE_BLUE));
    add_object(tile, (Vector3){-2, -5.99f, 0}, ONE, FLAT(PURE_RED));
    add_object(tile, (Vector3){2, 0, 0}, ONE, FLAT(((Color){255, 0, 0, 51})));
    Image picture = render();
    assert_pixel(picture, 32, 24, PURE_BLUE);
    assert_pixel(picture, 16, 24, PURE_RED);
    assert_pixel_near(picture, 48, 24, 1, shown(0.2, 0, 0.8));
}

TEST(a_cubemap_shows_the_face_that_is_looked_at_from_anywhere) {
    Texture2D cubemap = load_faces();
    RfEntity sky = add_sky((RfSkyboxDesc){.cubemap = cubemap});
    Vector3 far_away = {9000, -300, 4000};
    for (int blurred = 0; blurred < 2; blurred++) {
        rfSetEntitySkybox(sky, &(RfSkyboxDesc){.cubemap = cubemap, .blur = 0.05f * (float)blurred});
        for (int face = 0; face < 6; face++) {
            look(far_away, Vector3Add(far_away, AXES[face]), 40);
            assert_pixel_near(render(), 32, 24, 12 * blurred, FACES[face]);
        }
    }
    UnloadTexture(cubemap);
}

TEST(rotation_turns_the_sky_about_y) {
    Texture2D cubemap = load_faces();
    add_sky((RfSkyboxDesc){.cubemap = cubemap, .rotation = 90});
    look(ORIGIN, (Vector3){0, 0, -1}, 40);
    assert_pixel(render(), 32, 24, FACES[0]);
    UnloadTexture(cubemap);
}

// Red is 8 times the longitude and green 8 times the latitude, each as a share of the picture.
TEST(an_hdr_panorama_is_laid_out_by_longitude_and_latitude) {
    Vector3 texels[16][32];
    for (int y = 0; y < 16; y++)
        for (int x = 0; x < 32; x++) texels[y][x] = (Vector3){((float)x + 0.5f) / 4, ((float)y + 0.5f) / 2, 0};
    Texture2D panorama = LoadTextureFromImage((Image){texels, 32, 16, 1, PIXELFORMAT_UNCOMPRESSED_R32G32B32});
    add_sky((RfSkyboxDesc){.panorama = panorama, .intensity = 1 / 8.0f});
    look(ORIGIN, (Vector3){1, 0.3f, 0.4f}, 70);
    Image picture = render();
    for (int i = 0; i < TEST_WIDTH * TEST_HEIGHT; i += 7) {
        int x = i % TEST_WIDTH, y = i / TEST_WIDTH;
        Vector3 ray =
            GetScreenToWorldRay((Vector2){(float)x + 0.5f, (float)y + 0.5f}, rfGetSceneCamera(scene)).direction;
        assert_pixel_near(picture, x, y, 1, shown(0.5 + atan2f(ray.z, ray.x) / (2 * PI), acosf(ray.y) / PI, 0));
    }
    UnloadTexture(panorama);
}

TEST(a_gradient_has_its_three_colours_in_their_places) {
    add_sky((RfSkyboxDesc){.zenith = PURE_BLUE, .horizon = PURE_GREEN, .ground = PURE_RED});
    const Vector3 directions[] = {{0, 1, 0}, {1, 0, 0}, {0, -1, 0}};
    for (int i = 0; i < 3; i++) {
        look(ORIGIN, directions[i], 0.01f);
        assert_pixel_near(render(), 32, 24, 1, (Color[]){PURE_BLUE, PURE_GREEN, PURE_RED}[i]);
    }
}

TEST(each_active_skybox_is_drawn_over_those_before_it) {
    add_sky(plain(PURE_BLUE));
    RfSkyboxDesc veil = plain(PURE_RED);
    veil.transparency = 0.6f;
    RfEntity second = add_sky(veil);
    assert_pixel_near(render(), 32, 24, 1, shown(0.4, 0, 0.6));
    rfSetEntityHidden(second, true);
    assert_pixel(render(), 32, 24, PURE_BLUE);
}

TEST(a_changed_texture_gives_new_light_when_refreshed) {
    RfSkyboxDesc desc = {.panorama = make_strip((Color[]){PURE_RED}, 1), .blur = 1};
    RfEntity sky = add_sky(desc);
    assert_pixel_near(render(), 32, 24, 1, PURE_RED);
    UpdateTexture(desc.panorama, &PURE_GREEN);
    desc.refresh = true;
    rfSetEntitySkybox(sky, &desc);
    assert_pixel_near(render(), 32, 24, 1, PURE_GREEN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(the_sky_is_behind_everything_and_shows_through_what_is_transparent),
        SCENE_TEST(a_cubemap_shows_the_face_that_is_looked_at_from_anywhere),
        SCENE_TEST(rotation_turns_the_sky_about_y),
        SCENE_TEST(an_hdr_panorama_is_laid_out_by_longitude_and_latitude),
        SCENE_TEST(a_gradient_has_its_three_colours_in_their_places),
        SCENE_TEST(each_active_skybox_is_drawn_over_those_before_it),
        SCENE_TEST(a_changed_texture_gives_new_light_when_refreshed),
    };
    return cmocka_run_group_tests(tests, stage_open, stage_close);
}
