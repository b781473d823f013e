// GeometryPass: lights, materials, maps, the sky's light, and shaders of the user's.
#include "stage.h"

static double falloff(Vector3 to_light, double range) {
    double distance = Vector3Length(to_light);
    return pow(fmax(1 - pow(distance / range, 4), 0), 2) / (distance * distance);
}

TEST(with_no_light_only_what_glows_is_seen) {
    add_floor(MATTE);
    add_object(tile, UP, ONE, (RfMaterialDesc){.emissive = PURE_GREEN, .emissiveStrength = 0.4f});
    Image picture = render();
    assert_pixel(picture, 4, 4, BLACK);
    assert_pixel(picture, 32, 24, shown(0, 0.4, 0));
}

TEST(a_directional_light_is_reflected_as_gltf_says) {
    RfEntity floor = add_floor(MATTE);
    Vector3 to_light = {0.5f, 1, 0.2f};
    add_light(ORIGIN, (RfLightDesc){.direction = Vector3Negate(to_light), .intensity = 2});
    for (int i = 0; i < 9; i++) {
        float metallic = (float)(i % 3) / 2, roughness = (float[]){0.3f, 0.6f, 1}[i / 3];
        rfSetEntityMaterial(floor, &(RfMaterialDesc){.color = LIGHTGRAY, .metallic = metallic, .roughness = roughness});
        assert_pixel_near(render(), 20, 30, 1, grey(2 * reflected(linear(200), metallic, roughness, to_light, UP)));
    }
}

TEST(normals_stay_true_under_uneven_and_mirrored_scale) {
    add_light(ORIGIN, (RfLightDesc){.direction = {-1, -1, 0}});
    RfEntity parent = add_at(ORIGIN), slope = add_object(tile, ORIGIN, ONE, MATTE);
    rfSetEntityParent(slope, parent);
    rfSetEntityRotation(slope, QuaternionFromAxisAngle((Vector3){0, 0, 1}, -PI / 4));
    for (int sign = -1; sign <= 1; sign += 2) {
        rfSetEntityScale(parent, (Vector3){3.0f * (float)sign, 1, 1});
        Quaternion level = QuaternionFromVector3ToVector3(Vector3Normalize((Vector3){(float)sign, 3, 0}), UP);
        Vector3 to_light = Vector3RotateByQuaternion((Vector3){1, 1, 0}, level);
        assert_pixel_near(render(), 32, 24, 1,
                          grey(3 * reflected(1, 0, 1, to_light, Vector3RotateByQuaternion(UP, level))));
    }
}

TEST(a_spot_light_fades_between_its_angles) {
    Vector3 lamp = {0, 2, 0};
    add_floor(MATTE);
    add_light(lamp, (RfLightDesc){.kind = RF_LIGHT_SPOT, .range = 8, .innerAngle = 20, .outerAngle = 50});
    Image picture = render();
    for (int x = 32; x < 64; x++) {
        Vector3 to_light = Vector3Subtract(lamp, floor_at(x, 24));
        float outer = cosf(50 * DEG2RAD), inner = cosf(20 * DEG2RAD);
        double cone = pow(Clamp((Vector3Normalize(to_light).y - outer) / (inner - outer), 0, 1), 2);
        assert_pixel_near(picture, x, 24, 1, grey(10 * cone * falloff(to_light, 8) * reflected(1, 0, 1, to_light, UP)));
    }
}

static void assert_every_light_counts(const Vector3 *lamps, int count, float range) {
    Image picture = render();
    Camera3D eye = rfGetSceneCamera(scene);
    double most = 0;
    for (int i = 0; i < TEST_WIDTH * TEST_HEIGHT; i++) {
        int x = i % TEST_WIDTH, y = i / TEST_WIDTH;
        Ray ray = GetScreenToWorldRay((Vector2){(float)x + 0.5f, (float)y + 0.5f}, eye);
        Vector3 point = Vector3Subtract(ray.position, Vector3Scale(ray.direction, ray.position.y / ray.direction.y));
        double sum = 0;
        for (int lamp = 0; lamp < count; lamp++) {
            Vector3 to_light = Vector3Subtract(lamps[lamp], point);
            double strength = falloff(to_light, range);
            if (strength > 0) sum += 0.25 * strength * reflected(1, 0, 1, to_light, Vector3Negate(ray.direction));
        }
        assert_pixel_near(picture, x, y, 3, grey(sum));
        most = fmax(most, sum);
    }
    assert_true(most > 0.5);
}

TEST(clusters_give_every_pixel_every_point_light_that_reaches_it) {
    enum { LAMPS = 256 };
    Vector3 lamps[LAMPS];
    add_object(tile, ORIGIN, (Vector3){80, 1, 80}, MATTE);
    SetRandomSeed(1);
    for (int i = 0; i < LAMPS; i++) {
        lamps[i] = (Vector3){(float)GetRandomValue(-700, 700) / 100, 0.5f, (float)GetRandomValue(-700, 700) / 100};
        add_light(lamps[i], (RfLightDesc){.kind = RF_LIGHT_POINT, .intensity = 0.25f, .range = 1.5f});
    }
    assert_every_light_counts(lamps, LAMPS, 1.5f);
    assert_in_range(rfGetSceneStats(scene).visibleLights, 64, LAMPS - 64);
    look((Vector3){1, 1.6f, 4}, (Vector3){0, 0, 2.2f}, 50);
    assert_every_light_counts(lamps, LAMPS, 1.5f);
}

TEST(a_white_furnace_stays_white) {
    add_sky((RfSkyboxDesc){.zenith = WHITE, .horizon = WHITE, .ground = WHITE, .intensity = 0.8f});
    for (int i = 0; i < 12; i++) {
        int row = i / 4;
        add_object(ball, (Vector3){2 * (float)(i % 4) - 3, 0, 2 * (float)row - 2}, (Vector3){2, 2, 2},
                   (RfMaterialDesc){.metallic = (float)row / 2, .roughness = 0.01f + 0.33f * (float)(i % 4)});
    }
    Image picture = render();
    assert_int_equal(rfGetSceneStats(scene).visibleObjects, 12);
    for (int i = 0; i < TEST_WIDTH * TEST_HEIGHT; i++)
        assert_pixel_near(picture, i % TEST_WIDTH, i / TEST_WIDTH, 1, grey(0.8));
    rfSetGraphPassEnabled(graph, "SkyboxPass", false);
    picture = render();
    assert_pixel_near(picture, 8, 8, 1, grey(0.8));
    assert_pixel(picture, 0, 0, BLACK);
}

// The panorama is red from -X round through -Z to +X, and black over the half towards +Z.
TEST(the_sky_lights_a_surface_from_the_side_that_it_is_on) {
    Color colors[64];
    for (int i = 0; i < 64; i++) colors[i] = i < 32 ? PURE_RED : BLACK;
    RfSkyboxDesc half = {.panorama = make_strip(colors, 64)};
    RfEntity sky = add_sky(half), floor = add_floor(MATTE);
    assert_pixel_near(render(), 32, 24, 4, shown(0.5, 0, 0));

    // A plane that leans 30 degrees towards the lit half sees (1 + sin 30) / 2 of it, and a mirror nothing else.
    rfSetEntityRotation(floor, QuaternionFromAxisAngle((Vector3){1, 0, 0}, -30 * DEG2RAD));
    assert_pixel_near(render(), 32, 24, 4, shown(0.75, 0, 0));
    rfSetEntityMaterial(floor, &(RfMaterialDesc){.metallic = 1, .roughness = 0.01f});
    assert_pixel_near(render(), 32, 24, 1, PURE_RED);
    half.rotation = 180;
    rfSetEntitySkybox(sky, &half);
    assert_pixel_near(render(), 32, 24, 1, BLACK);
}

TEST(maps_multiply_their_factors) {
    Texture2D packed = make_strip((Color[]){{0, 255, 0, 255}, {0, 102, 255, 255}}, 2);
    Texture2D glow = make_strip((Color[]){{100, 100, 100, 255}}, 1);
    add_floor((RfMaterialDesc){.metallic = 1,
                               .albedoMap = make_strip((Color[]){LIGHTGRAY}, 1),
                               .metallicMap = packed,
                               .roughnessMap = packed,
                               .emissiveMap = glow});
    Vector3 to_light = {0.6f, 1, 0};
    add_light(ORIGIN, (RfLightDesc){.direction = Vector3Negate(to_light), .intensity = 2});
    Image picture = render();
    assert_pixel_near(picture, 16, 24, 1, grey(linear(100) + 2 * reflected(linear(200), 0, 1, to_light, UP)));
    assert_pixel_near(picture, 48, 24, 1, grey(linear(100) + 2 * reflected(linear(200), 1, 0.4, to_light, UP)));
}

TEST(occlusion_dims_the_sky_and_not_the_lights) {
    add_floor((RfMaterialDesc){.roughness = 1, .occlusionMap = make_strip((Color[]){{51, 0, 0, 255}}, 1)});
    add_sky((RfSkyboxDesc){.zenith = WHITE, .horizon = WHITE, .ground = WHITE});
    add_light(ORIGIN, (RfLightDesc){.intensity = 1});
    assert_pixel_near(render(), 32, 24, 1, grey(0.2 + reflected(1, 0, 1, UP, UP)));
}

// The tile's u runs along +X and its v along +Z, so up the map is -Z.
TEST(a_normal_map_leans_along_u_with_red_and_up_the_picture_with_green) {
    Texture2D normals = make_strip((Color[]){{204, 128, 230, 255}, {128, 204, 230, 255}}, 2);
    add_floor((RfMaterialDesc){.roughness = 1, .normalMap = normals});
    Vector3 to_light = {1, 1, -0.5f}, leans[] = {{0.6f, 0.8f, 0}, {0, 0.8f, -0.6f}};
    add_light(ORIGIN, (RfLightDesc){.direction = Vector3Negate(to_light)});
    Image picture = render();
    for (int i = 0; i < 2; i++) {
        Quaternion level = QuaternionFromVector3ToVector3(leans[i], UP);
        double light =
            reflected(1, 0, 1, Vector3RotateByQuaternion(to_light, level), Vector3RotateByQuaternion(UP, level));
        assert_pixel_near(picture, 16 + 32 * i, 24, 2, grey(3 * light));
    }
}

TEST(a_models_own_material_is_read_each_frame_and_left_as_it_was) {
    add_light(ORIGIN, (RfLightDesc){.intensity = 1});
    rfSetEntityModel(add_at(ORIGIN), &(RfModelDesc){.model = cube});
    Material before = cube.materials[0];
    assert_pixel_near(render(), 32, 24, 1, grey(reflected(1, 0, 0.5, UP, UP)));
    before.maps[MATERIAL_MAP_ALBEDO].color = GRAY;
    assert_pixel_near(render(), 32, 24, 1, grey(reflected(linear(130), 0, 0.5, UP, UP)));
    before.maps[MATERIAL_MAP_ALBEDO].color = WHITE;
    assert_int_equal(cube.materials[0].shader.id, before.shader.id);
}

TEST(an_objects_own_shader_is_told_of_the_camera_the_lights_and_the_shadows) {
    Shader shader = LoadShaderFromMemory(
        "#version 330\n"
        "in vec3 vertexPosition; uniform mat4 matModel, view, projection; out vec4 world;\n"
        "void main() { world = matModel * vec4(vertexPosition, 1); gl_Position = projection * view * world; }",
        "#version 330\n"
        "struct Light { int kind; vec3 position; vec3 color; };\n"
        "uniform Light lights[16]; uniform int light_count, shadow_count; uniform vec3 view_position;\n"
        "uniform sampler2DShadow shadowMap; uniform mat4 shadow_matrices[4]; uniform vec4 colDiffuse;\n"
        "in vec4 world; out vec4 color;\n"
        "void main() { Light lamp = lights[light_count - 1];\n"
        "  color = colDiffuse * vec4(view_position.y / 50, lamp.position.x * lamp.color.g * lamp.kind,\n"
        "      texture(shadowMap, (shadow_matrices[shadow_count - 1] * world).xyz), 1); }");
    use_graph((RfSceneGraphDesc){.cascades = 1});
    RfEntity floor = add_floor((RfMaterialDesc){.shader = shader});
    add_object(cube, (Vector3){-2, 2, 0}, ONE, FLAT(WHITE));
    add_light((Vector3){2, 1, 0}, (RfLightDesc){.kind = RF_LIGHT_POINT, .intensity = 0.3f});
    add_light(ORIGIN, (RfLightDesc){.direction = {1, -1, 0}, .shadows = true});
    Image picture = render();
    assert_pixel(picture, 56, 40, shown(0.2, 0.6, 1));
    assert_pixel(picture, 32, 24, shown(0.2, 0.6, 0));
    rfSetEntityMaterial(floor, &(RfMaterialDesc){.color = {255, 255, 255, 51}, .shader = shader});
    assert_pixel_near(render(), 56, 40, 1, shown(0.04, 0.12, 0.2));
    UnloadShader(shader);
}

TEST(fog_leaves_half_of_a_surface_at_its_distance_and_a_sixteenth_at_twice_that) {
    RfMaterialDesc ember = {.color = BLACK, .metallic = 1, .roughness = 0.01f, .emissive = PURE_RED};
    add_object(tile, (Vector3){-2, 5, 0}, ONE, ember);
    add_object(tile, (Vector3){2, 0, 0}, ONE, ember);
    add_sky((RfSkyboxDesc){.zenith = PURE_BLUE, .horizon = PURE_BLUE, .ground = PURE_BLUE, .fogDistance = 5});
    Image picture = render();
    assert_pixel_near(picture, 16, 24, 1, shown(0.5, 0, 0.5));
    assert_pixel_near(picture, 48, 24, 1, shown(1 / 16.0, 0, 15 / 16.0));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(with_no_light_only_what_glows_is_seen),
        SCENE_TEST(a_directional_light_is_reflected_as_gltf_says),
        SCENE_TEST(normals_stay_true_under_uneven_and_mirrored_scale),
        SCENE_TEST(a_spot_light_fades_between_its_angles),
        SCENE_TEST(clusters_give_every_pixel_every_point_light_that_reaches_it),
        SCENE_TEST(a_white_furnace_stays_white),
        SCENE_TEST(the_sky_lights_a_surface_from_the_side_that_it_is_on),
        SCENE_TEST(maps_multiply_their_factors),
        SCENE_TEST(occlusion_dims_the_sky_and_not_the_lights),
        SCENE_TEST(a_normal_map_leans_along_u_with_red_and_up_the_picture_with_green),
        SCENE_TEST(a_models_own_material_is_read_each_frame_and_left_as_it_was),
        SCENE_TEST(an_objects_own_shader_is_told_of_the_camera_the_lights_and_the_shadows),
        SCENE_TEST(fog_leaves_half_of_a_surface_at_its_distance_and_a_sixteenth_at_twice_that),
    };
    return cmocka_run_group_tests(tests, stage_open, stage_close);
}
