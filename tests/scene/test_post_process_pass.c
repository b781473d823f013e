// PostProcessPass: tone curves, exposure, gamma, bloom, FXAA and the user's effects.
#include "stage.h"

static RfMaterialDesc glowing(Color color, float strength) {
    return (RfMaterialDesc){.color = BLACK, .emissive = color, .emissiveStrength = strength, .unlit = true};
}

static void assert_curve(RfToneMap curve, Color color, float light, Color expected) {
    RfEntity floor = add_floor(glowing(color, light));
    use_effect((RfPostProcessDesc){.toneMap = curve, .gamma = 1});
    assert_pixel_near(render(), 32, 24, 1, expected);
    rfRemoveEntity(floor);
}

TEST(the_exponential_curve_is_one_minus_e_to_the_minus_x) {
    for (int stop = -3; stop <= 3; stop++)
        assert_curve(RF_TONE_MAP_EXPONENTIAL, WHITE, exp2f((float)stop), grey(1 - exp(-exp2(stop))));
}

// The specification takes 0.04 off up to a peak of 0.76, and beyond that gives 1 - 0.24^2 / (peak - 0.52).
TEST(the_neutral_curve_keeps_middle_tones_and_fades_bright_ones_to_white) {
    assert_curve(RF_TONE_MAP_NEUTRAL, WHITE, 0.04f, grey(0.01));
    assert_curve(RF_TONE_MAP_NEUTRAL, WHITE, 0.5f, grey(0.46));
    assert_curve(RF_TONE_MAP_NEUTRAL, WHITE, 2, grey(0.96));
    double peak = 1 - 0.0576 / 3.48, faded = peak * (1 - 1 / (0.15 * (4 - peak) + 1));
    assert_curve(RF_TONE_MAP_NEUTRAL, PURE_RED, 4, shown(peak, faded, faded));
}

// The fit's matrices keep grey, which leaves its rational curve: 0.18 gives 0.1056, 1 gives 0.6191 and 4 gives 0.9090.
TEST(the_aces_curve_gives_the_values_of_its_fit) {
    assert_curve(RF_TONE_MAP_ACES, WHITE, 0.18f, grey(0.1056));
    assert_curve(RF_TONE_MAP_ACES, WHITE, 1, grey(0.6191));
    assert_curve(RF_TONE_MAP_ACES, WHITE, 4, grey(0.9090));
}

// AgX spans 10 stops below middle grey to 6.5 above, and shows middle grey at half the display's code range.
TEST(the_agx_curve_pivots_on_middle_grey) {
    assert_curve(RF_TONE_MAP_AGX, WHITE, 0.18f / 1024, BLACK);
    assert_curve(RF_TONE_MAP_AGX, WHITE, 0.18f, grey(pow(0.5, 2.2)));
    assert_curve(RF_TONE_MAP_AGX, WHITE, 0.18f * exp2f(6.5f), WHITE);
}

TEST(exposure_is_in_stops_and_gamma_defaults_to_srgb) {
    add_floor(glowing(ORANGE, 0.25f));
    use_effect((RfPostProcessDesc){.exposure = 2, .toneMap = RF_TONE_MAP_NONE});
    assert_pixel(render(), 32, 24, ORANGE);
    use_effect((RfPostProcessDesc){.toneMap = RF_TONE_MAP_NONE, .gamma = 2});
    assert_pixel_near(render(), 32, 24, 1, shown(0.5, sqrt(linear(ORANGE.g) / 4), 0));
}

static double sum_of_red(Image picture) {
    double sum = 0;
    for (int y = 0; y < TEST_HEIGHT; y++)
        for (int x = 0; x < TEST_WIDTH; x++) sum += pixel_at(picture, x, y).r / 255.0;
    return sum;
}

TEST(bloom_spreads_light_evenly_and_adds_none) {
    RfEntity lamp = add_object(tile, ORIGIN, (Vector3){2, 1, 2}, glowing(WHITE, 1));
    use_effect((RfPostProcessDesc){.bloom = 0.5f, .toneMap = RF_TONE_MAP_NONE, .gamma = 1});
    Image picture = render();
    assert_in_range(pixel_at(picture, 32, 24).r, 150, 240);
    assert_true(pixel_at(picture, 41, 24).r > pixel_at(picture, 48, 24).r && pixel_at(picture, 48, 24).r > 0);
    assert_pixel_near(picture, 21, 24, 1, pixel_at(picture, 42, 23));
    assert_true(fabs(sum_of_red(picture) / 256 - 1) < 0.15);

    rfRemoveEntity(lamp);
    add_floor(glowing(WHITE, 0.4f));
    assert_pixel_near(render(), 32, 24, 1, grey(0.4));
}

// How far the picture is from the true coverage of the half plane below z = x / 6, summed over the pixels.
static double edge_error(Image picture) {
    double error = 0;
    for (int x = 8; x < 56; x++) {
        for (int y = 16; y < 32; y++) {
            Vector3 at = floor_at(x, y);
            error += fabs(pixel_at(picture, x, y).r / 255.0 - Clamp(0.5f + 8 * (at.z - at.x / 6), 0, 1));
        }
    }
    return error;
}

TEST(fxaa_brings_a_slanted_edge_near_its_true_coverage) {
    RfEntity hinge = add_at(ORIGIN);
    rfSetEntityRotation(hinge, QuaternionFromAxisAngle(UP, -atanf(1 / 6.0f)));
    rfSetEntityParent(add_object(tile, (Vector3){0, 0, 10}, (Vector3){20, 1, 20}, FLAT(WHITE)), hinge);
    double jagged = edge_error(render());
    use_effect((RfPostProcessDesc){.toneMap = RF_TONE_MAP_NONE, .gamma = 1, .fxaa = true});
    Image picture = render();
    assert_true(edge_error(picture) < jagged / 2);
    assert_pixel(picture, 32, 20, BLACK);
    assert_pixel(picture, 32, 28, WHITE);
}

static Shader load_effect(const char *expression) {
    return LoadShaderFromMemory(NULL, TextFormat("#version 330\nin vec2 fragTexCoord; uniform sampler2D texture0;\n"
                                                 "uniform vec2 resolution; out vec4 color;\n"
                                                 "void main() { vec3 c = texture(texture0, fragTexCoord).rgb;\n"
                                                 "color = vec4(%s, 1); }",
                                                 expression));
}

TEST(effects_run_in_order_around_the_default_one_and_stay_upright) {
    add_object(tile, (Vector3){0, 0, -2}, ONE, glowing(WHITE, 4));
    Shader eighth = load_effect("c * 8 / resolution.x"), lift = load_effect("c + 0.2");
    RfEntity first = add_at(ORIGIN), second = add_at(ORIGIN);
    rfSetEntityPostProcess(first, &(RfPostProcessDesc){.shader = lift});
    rfSetEntityPostProcess(second, &(RfPostProcessDesc){.shader = eighth, .order = -1});
    Image picture = render();
    assert_pixel_near(picture, 32, 8, 1, grey(4 / 8.0 + 0.2));
    assert_pixel_near(picture, 32, 40, 1, grey(0.2));
    rfSetEntityPostProcess(second, &(RfPostProcessDesc){.shader = eighth});
    assert_pixel_near(render(), 32, 8, 1, grey(1.2 / 8));
    rfSetEntityHidden(second, true);
    assert_pixel(render(), 32, 8, WHITE);
    UnloadShader(eighth);
    UnloadShader(lift);
}

TEST(with_no_effect_or_no_pass_the_light_is_copied) {
    add_floor(glowing(WHITE, 0.4f));
    use_effect((RfPostProcessDesc){.exposure = 5});
    rfSetEntityHidden(rfGetDefaultPostProcess(scene), true);
    assert_pixel(render(), 32, 24, grey(0.4));
    rfSetEntityHidden(rfGetDefaultPostProcess(scene), false);
    rfSetGraphPassEnabled(graph, "PostProcessPass", false);
    assert_pixel(render(), 32, 24, grey(0.4));
}

static void draw_tinted(const RfGraphContext *context) {
    DrawTexture(rfGetGraphTexture(context->graph, "scene_color"), 0, 0, (Color){51, 0, 0, 255});
}

TEST(a_pass_of_the_users_is_spliced_in_with_all_the_light) {
    add_floor(glowing(WHITE, 3));
    rfAddGraphResource(
        graph, &(RfResourceDesc){.name = "mine", .kind = RF_RESOURCE_FRAMEBUFFER, .formats = {RF_FORMAT_RGBA16F}});
    rfAddGraphPass(graph, &(RfGraphPassDesc){.name = "Mine",
                                             .after = "GeometryPass",
                                             .reads = {"scene_color"},
                                             .writes = {"mine"},
                                             .execute = draw_tinted});
    rfRedirectGraphPass(graph, "PostProcessPass", "scene_color", "mine");
    assert_pixel_near(render(), 32, 24, 1, shown(0.6, 0, 0));
}

TEST(dither_keeps_the_mean_of_a_shade_between_two_steps_and_leaves_whole_steps_alone) {
    RfEntity floor = add_floor(glowing(WHITE, 20.5f / 255));
    use_effect((RfPostProcessDesc){.toneMap = RF_TONE_MAP_NONE, .gamma = 1, .dither = true});
    assert_true(fabs(255 * sum_of_red(render()) / (TEST_WIDTH * TEST_HEIGHT) - 20.5) < 0.05);
    RfMaterialDesc whole = glowing(WHITE, 20.0f / 255);
    rfSetEntityMaterial(floor, &whole);
    assert_int_equal(count_pixels(render(), grey(20.0 / 255)), TEST_WIDTH * TEST_HEIGHT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(the_exponential_curve_is_one_minus_e_to_the_minus_x),
        SCENE_TEST(the_neutral_curve_keeps_middle_tones_and_fades_bright_ones_to_white),
        SCENE_TEST(the_aces_curve_gives_the_values_of_its_fit),
        SCENE_TEST(the_agx_curve_pivots_on_middle_grey),
        SCENE_TEST(exposure_is_in_stops_and_gamma_defaults_to_srgb),
        SCENE_TEST(bloom_spreads_light_evenly_and_adds_none),
        SCENE_TEST(fxaa_brings_a_slanted_edge_near_its_true_coverage),
        SCENE_TEST(effects_run_in_order_around_the_default_one_and_stay_upright),
        SCENE_TEST(with_no_effect_or_no_pass_the_light_is_copied),
        SCENE_TEST(a_pass_of_the_users_is_spliced_in_with_all_the_light),
        SCENE_TEST(dither_keeps_the_mean_of_a_shade_between_two_steps_and_leaves_whole_steps_alone),
    };
    return cmocka_run_group_tests(tests, stage_open, stage_close);
}
