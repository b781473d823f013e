// What passes find in their resources, and what reaches the screen.
#include <string.h>

#include "base/memory.h"
#include "graph/graphs.h"
#include "rlgl.h"

enum { LEFT = 8, RIGHT = TEST_WIDTH - 8, ROW = TEST_HEIGHT / 2 };

static Color red = {255, 0, 0, 255}, green = {0, 255, 0, 255}, blue = {0, 0, 255, 255};

static void add_presenter(const char *name) {
    ADD_PASS("present", .reads = {name}, .writes = {RF_GRAPH_SCREEN}, .user = (void *)name, .execute = draw_named);
}

static void add_effect(const char *from, const char *to) {
    ADD_RESOURCE(to);
    ADD_PASS(to, .reads = {from}, .writes = {to}, .passThrough = true, .user = (void *)from, .execute = draw_named);
}

static void paint_corner(const RfGraphContext *context) { DrawRectangle(0, 0, 4, 4, *(Color *)context->user); }

TEST(a_transient_starts_each_frame_in_its_clear_colour_and_writers_add_to_it) {
    ADD_RESOURCE("a", .clear = {0, 0, 1, 1});
    ADD_PASS("left", .writes = {"a"}, .user = &red, .execute = paint_left);
    ADD_PASS("corner", .writes = {"a"}, .user = &green, .execute = paint_corner);
    add_presenter("a");
    Image picture = run_frame();
    assert_pixel(picture, 1, 1, green);
    assert_pixel(picture, LEFT, ROW, red);
    assert_pixel(picture, RIGHT, ROW, blue);

    rfSetGraphPassEnabled(graph, "left", false);
    assert_int_equal(count_pixels(run_frame(), blue), TEST_WIDTH * TEST_HEIGHT - 16);
    rfSetGraphPassEnabled(graph, "corner", false);
    assert_int_equal(count_pixels(run_frame(), blue), TEST_WIDTH * TEST_HEIGHT);
}

TEST(plain_drawing_lies_under_and_over_the_graph) {
    ADD_PASS("left", .writes = {RF_GRAPH_SCREEN}, .user = &red, .execute = paint_left);
    BeginDrawing();
    DrawRectangle(0, 0, TEST_WIDTH, TEST_HEIGHT, blue);
    rfRunGraph(graph, 0);
    DrawRectangle(0, 0, 4, 4, green);
    Image picture = screen_picture();
    EndDrawing();
    assert_pixel(picture, 1, 1, green);
    assert_pixel(picture, LEFT, ROW, red);
    assert_pixel(picture, RIGHT, ROW, blue);
}

TEST(a_chain_of_ten_effects_needs_two_textures) {
    static const char *const NAMES[] = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"};
    ADD_RESOURCE("0");
    ADD_PASS("paint", .writes = {"0"}, .user = &red, .execute = paint_left);
    for (int i = 1; i <= 10; i++) add_effect(NAMES[i - 1], NAMES[i]);
    add_presenter("10");
    assert_int_equal(count_pixels(run_frame(), red), TEST_WIDTH * TEST_HEIGHT / 2);
    assert_int_equal(rfGetGraphStats(graph).memory, 2 * TEST_WIDTH * TEST_HEIGHT * 4);
    assert_int_equal(rfGetGraphStats(graph).memoryUnshared, 11 * TEST_WIDTH * TEST_HEIGHT * 4);
    assert_int_equal(resource_info("3").firstPass, 3);
    assert_int_equal(resource_info("3").lastPass, 4);
    assert_int_equal(resource_info("3").storage, resource_info("5").storage);

    run_frame();
    uint64_t allocations = mem_allocation_count();
    for (int frame = 0; frame < 3; frame++) {
        BeginDrawing();
        rfRunGraph(graph, 0);
        EndDrawing();
    }
    assert_int_equal(mem_allocation_count(), allocations);
    assert_int_equal(rfGetGraphStats(graph).compileCount, 1);
}

TEST(an_unshared_graph_gives_each_resource_its_own_memory) {
    rfUnloadGraph(graph);
    graph = rfLoadGraph(&(RfGraphDesc){.unshared = true});
    ADD_RESOURCE("a");
    ADD_PASS("paint", .writes = {"a"});
    add_effect("a", "b");
    add_effect("b", "c");
    add_presenter("c");
    assert_true(rfCompileGraph(graph));
    assert_int_equal(rfGetGraphStats(graph).memory, 3 * TEST_WIDTH * TEST_HEIGHT * 4);
}

TEST(an_effect_that_is_off_passes_its_input_through) {
    ADD_RESOURCE("a");
    ADD_PASS("paint", .writes = {"a"}, .user = &red, .execute = paint_corner);
    ADD_PASS("effect", .reads = {"a"}, .writes = {RF_GRAPH_SCREEN}, .passThrough = true, .user = &blue,
             .execute = paint_all);
    assert_pixel(run_frame(), 1, 1, blue);
    rfSetGraphPassEnabled(graph, "effect", false);
    Image picture = run_frame();
    assert_pixel(picture, 1, 1, red);
    assert_int_equal(count_pixels(picture, red), 16);
}

static void shift_right(const RfGraphContext *context) {
    DrawTexture(rfGetGraphTexture(context->graph, context->user), TEST_WIDTH / 2, 0, WHITE);
}

TEST(a_pass_can_read_what_it_writes) {
    ADD_RESOURCE("a");
    ADD_PASS("paint", .writes = {"a"}, .user = &red, .execute = paint_left);
    ADD_PASS("double", .reads = {"a"}, .writes = {"a"}, .user = "a", .execute = shift_right);
    add_presenter("a");
    assert_int_equal(count_pixels(run_frame(), red), TEST_WIDTH * TEST_HEIGHT);
}

TEST(a_persistent_texture_keeps_its_pixels_through_edits) {
    ADD_RESOURCE("kept", .persistent = true, .clear = {0, 0, 1, 1});
    ADD_PASS("bake", .writes = {"kept"}, .user = &red, .execute = paint_left);
    run_frame();
    rfSetGraphPassEnabled(graph, "bake", false);
    run_frame();
    add_presenter("kept");
    Image picture = run_frame();
    assert_pixel(picture, LEFT, ROW, red);
    assert_pixel(picture, RIGHT, ROW, blue);
    assert_pixel(texture_picture(rfGetGraphTexture(graph, "kept")), LEFT, ROW, red);
}

TEST(last_frames_copy_lags_by_one_run) {
    Color color = red;
    ADD_RESOURCE("before", .lastFrameOf = "now");
    ADD_RESOURCE("now", .samples = 4, .clear = {0, 0, 1, 1});
    ADD_PASS("paint", .writes = {"now"}, .user = &color, .execute = paint_all);
    add_presenter("before");
    assert_pixel(run_frame(), LEFT, ROW, blue);
    color = green;
    assert_pixel(run_frame(), LEFT, ROW, red);
    assert_pixel(run_frame(), LEFT, ROW, green);
}

static void count_on(const RfGraphContext *context) {
    int *data = rfGetGraphData(context->graph, "data"), *old_data = rfGetGraphData(context->graph, "old data");
    RfBuffer buffer = rfGetGraphBuffer(context->graph, "buffer");
    size_t last = rfGetBufferSize(buffer) - sizeof(int);
    int fresh = -1, old = -1;
    rfReadBuffer(buffer, last, &fresh, sizeof fresh);
    rfReadBuffer(rfGetGraphBuffer(context->graph, "old buffer"), last, &old, sizeof old);
    trace_word(TextFormat("%d,%d,%d,%d", *data, *old_data, fresh, old));
    *data = *old_data + 1;
    rfUpdateBuffer(buffer, last, &(int){old + 10}, sizeof(int));
}

TEST(buffers_and_data_start_as_zeros_and_have_copies_too) {
    ADD_RESOURCE("data", RF_RESOURCE_DATA, .size = sizeof(int));
    ADD_RESOURCE("buffer", RF_RESOURCE_BUFFER, .size = 600000);
    ADD_RESOURCE("old data", .lastFrameOf = "data");
    ADD_RESOURCE("old buffer", .lastFrameOf = "buffer");
    ADD_PASS("count", .reads = {"old data", "old buffer"}, .writes = {"data", "buffer"}, .sideEffects = true,
             .execute = count_on);
    assert_string_equal(run_trace(), "0,0,0,0");
    assert_string_equal(run_trace(), "0,1,0,10");
    assert_string_equal(run_trace(), "0,2,0,20");
}

static void fill_by_compute(const RfGraphContext *context) {
    rfSetPipeline(context->pass, *(RfPipeline *)context->user);
    rfBindImage(context->pass, "picture", rfGetGraphTexture(context->graph, "a"), 0);
    rfDispatch(context->pass, context->width / 2, context->height, 1);
}

TEST(a_compute_pass_writes_a_cleared_texture) {
    Shader shader = rfLoadComputeShaderFromMemory(
        "#version 430\nlayout(local_size_x = 1) in; layout(rgba8) writeonly uniform image2D picture;"
        "void main() { imageStore(picture, ivec2(gl_GlobalInvocationID.xy), vec4(0, 1, 0, 1)); }");
    RfPipeline pipeline = rfLoadPipeline(&(RfPipelineDesc){.shader = shader});
    ADD_RESOURCE("a", .clear = {0, 0, 1, 1});
    ADD_PASS("fill", .writes = {"a"}, .compute = true, .user = &pipeline, .execute = fill_by_compute);
    add_presenter("a");
    for (int frame = 0; frame < 2; frame++) {
        Image picture = run_frame();
        assert_pixel(picture, LEFT, ROW, green);
        assert_pixel(picture, RIGHT, ROW, blue);
    }
    rfUnloadPipeline(pipeline);
    UnloadShader(shader);
}

typedef struct Sheet {
    float width, depth;  // both from 0 to 1
    Color color;
} Sheet;

static void draw_sheet_of(Sheet sheet) {
    rlEnableDepthTest();
    rlTranslatef(0, 0, -sheet.depth);
    Rectangle area = rfGetDrawingArea();
    DrawRectangleRec((Rectangle){0, 0, area.width * sheet.width, area.height}, sheet.color);
}

static void draw_sheet(const RfGraphContext *context) {
    Sheet sheet = *(Sheet *)context->user;
    sheet.depth -= 1;  // raylib's flat drawing starts at the far plane
    draw_sheet_of(sheet);
}

static void check_shared_depth(int samples) {
    Sheet near = {0.25f, 0.25f, red}, tested = {1, 0.5f, blue}, far = {0.5f, 0.75f, green};
    ADD_RESOURCE("color", .formats = {RF_FORMAT_RGBA16F}, .samples = samples);
    ADD_RESOURCE("depth", RF_RESOURCE_DEPTH, .samples = samples);
    ADD_PASS("near", .writes = {"depth", "color"}, .user = &near, .execute = draw_sheet);
    ADD_PASS("tested", .writes = {"color"}, .depthTest = "depth", .user = &tested, .execute = draw_sheet);
    ADD_PASS("far", .writes = {"color", "depth"}, .user = &far, .execute = draw_sheet);
    add_presenter("color");
    for (int frame = 0; frame < 2; frame++) {
        Image picture = run_frame();
        assert_pixel(picture, LEFT, ROW, red);
        assert_pixel(picture, TEST_WIDTH * 3 / 8, ROW, green);  // so the tested sheet left no depth
        assert_pixel(picture, RIGHT, ROW, blue);
    }
    rfShowGraphResource(graph, &(RfGraphViewDesc){"depth"});
    Image picture = run_frame();
    assert_pixel_near(picture, LEFT, ROW, 1, (Color){64, 64, 64, 255});
    assert_pixel(picture, RIGHT, ROW, WHITE);
}

TEST(passes_share_a_depth_named_apart_from_the_colour) { check_shared_depth(1); }
TEST(multisampled_passes_share_a_depth_too) { check_shared_depth(4); }

static void draw_cascades(const RfGraphContext *context) {
    for (int layer = 0; layer < 2; layer++) {
        rfSetGraphLayer(context->graph, layer, 0);
        assert_int_equal(context->pass.id, rfGetCurrentPass().id);
        draw_sheet_of((Sheet){0.5f, 0.25f * (float)(layer + 1) - 1, red});
    }
}

TEST(one_pass_draws_several_layers_and_the_rest_are_cleared) {
    ADD_RESOURCE("shadows", RF_RESOURCE_DEPTH, .width = 16, .height = 16, .layers = 3);
    ADD_PASS("cascades", .writes = {"shadows"}, .execute = draw_cascades);
    const unsigned char greys[] = {64, 128, 255};
    for (int layer = 0; layer < 3; layer++) {
        rfShowGraphResource(graph, &(RfGraphViewDesc){"shadows", .layer = layer});
        Image picture = run_frame();
        assert_pixel_near(picture, LEFT, ROW, 1, (Color){greys[layer], greys[layer], greys[layer], 255});
        assert_pixel(picture, RIGHT, ROW, WHITE);
    }
    assert_int_equal(rfGetGraphStats(graph).compileCount, 1);
}

static void draw_face(const RfGraphContext *context) {
    rfSetGraphLayer(context->graph, 3, 1);
    trace_word(TextFormat("%dx%d", context->width, context->height));
    paint_left(context);
}

TEST(a_pass_draws_one_level_of_a_cube_face) {
    ADD_RESOURCE("cube", RF_RESOURCE_FRAMEBUFFER, .width = 32, .height = 32, .cube = true, .levels = 2,
                 .clear = {0, 0, 1, 1});
    ADD_PASS("face", .writes = {"cube"}, .user = &red, .execute = draw_face);
    rfShowGraphResource(graph, &(RfGraphViewDesc){"cube", .layer = 3, .level = 1});
    assert_string_equal(run_trace(), "16x16");
    assert_pixel(run_frame(), LEFT, ROW, red);
    assert_pixel(run_frame(), RIGHT, ROW, blue);
    rfShowGraphResource(graph, &(RfGraphViewDesc){"cube", .layer = 2, .level = 1});
    assert_pixel(run_frame(), LEFT, ROW, blue);
}

static void paint_two_outputs(const RfGraphContext *context) {
    BeginShaderMode(*(Shader *)context->user);
    DrawRectangleRec(rfGetDrawingArea(), WHITE);
}

TEST(colours_are_attached_in_the_order_written) {
    Shader shader = LoadShaderFromMemory(NULL, "#version 330\nlayout(location = 0) out vec4 a;"
                                               "layout(location = 2) out vec4 b;"
                                               "void main() { a = vec4(1, 0, 0, 1); b = vec4(0, 1, 0, 1); }");
    ADD_RESOURCE("pair", RF_RESOURCE_FRAMEBUFFER, .formats = {RF_FORMAT_RGBA8, RF_FORMAT_RGBA8}, .clear = {0, 0, 1, 1});
    ADD_RESOURCE("single");
    ADD_PASS("split", .writes = {"single", "pair"}, .user = &shader, .execute = paint_two_outputs);
    rfShowGraphResource(graph, &(RfGraphViewDesc){"single"});
    assert_pixel(run_frame(), LEFT, ROW, red);
    rfShowGraphResource(graph, &(RfGraphViewDesc){"pair", .color = 0});
    assert_pixel(run_frame(), LEFT, ROW, blue);
    rfShowGraphResource(graph, &(RfGraphViewDesc){"pair", .color = 1});
    assert_pixel(run_frame(), LEFT, ROW, green);
    UnloadShader(shader);
}

static void blur_by_halving(const RfGraphContext *context) {
    RF_WITH_TARGET(rfGetGraphTarget(context->graph, context->user), NULL) { DrawRectangle(0, 0, 1, 1, red); }
    draw_named(context);
}

TEST(a_pass_opens_passes_of_its_own_on_what_it_does_not_attach) {
    ADD_RESOURCE("tiny", .width = 2, .height = 1, .nearest = true, .clear = {0, 0, 1, 1});
    ADD_PASS("both", .writes = {RF_GRAPH_SCREEN}, .unattachedWrites = {"tiny"}, .user = "tiny",
             .execute = blur_by_halving);
    Image picture = run_frame();
    assert_int_equal(count_pixels(picture, red), TEST_WIDTH * TEST_HEIGHT / 2);
    assert_int_equal(count_pixels(picture, blue), TEST_WIDTH * TEST_HEIGHT / 2);
}

static void trace_size(const RfGraphContext *context) {
    trace_word(TextFormat("%dx%d", context->width, context->height));
}

TEST(relative_sizes_follow_the_window_without_a_compile) {
    ADD_RESOURCE("quarter", .scale = 0.5f, .relativeTo = "half", .persistent = true, .clear = {0, 0, 1, 1});
    ADD_RESOURCE("half", .scale = 0.5f, .relativeTo = RF_GRAPH_SCREEN);
    ADD_PASS("half", .writes = {"half"}, .execute = trace_size);
    ADD_PASS("quarter", .reads = {"half"}, .writes = {"quarter"}, .execute = trace_size);
    add_presenter("quarter");
    assert_string_equal(run_trace(), "32x24 16x12");
    SetWindowSize(128, 80);
    PollInputEvents();
    assert_string_equal(run_trace(), "64x40 32x20");
    assert_int_equal(count_pixels(run_frame(), blue), 128 * 80);
    assert_int_equal(rfGetGraphStats(graph).compileCount, 1);
    SetWindowSize(TEST_WIDTH, TEST_HEIGHT);
    PollInputEvents();
}

TEST(the_output_can_be_a_users_target_and_sizes_follow_it) {
    RenderTexture2D ours = rfLoadTarget(&(RfTargetDesc){.width = 20, .height = 10}), raylibs = LoadRenderTexture(40, 8);
    ADD_RESOURCE("a", .relativeTo = "output", .scale = 2);
    ADD_PASS("paint", .writes = {"a"}, .user = &red, .execute = paint_left, .end = trace_size);
    ADD_PASS("present", .reads = {"a"}, .writes = {"output"}, .user = "a", .execute = draw_named);
    rfImportGraphTarget(graph, "output", ours);
    RF_DRAW_TO(ours, ClearBackground(blue));
    assert_string_equal(run_trace(), "40x20");
    assert_pixel(texture_picture(ours.texture), 2, 2, red);
    assert_pixel(texture_picture(ours.texture), 18, 2, blue);

    rfImportGraphTarget(graph, "output", raylibs);
    assert_string_equal(run_trace(), "80x16");
    assert_pixel(texture_picture(raylibs.texture), 2, 2, red);
    rfImportGraphTarget(graph, "output", rfGetScreenTarget());
    assert_pixel(run_frame(), LEFT, ROW, red);
    rfImportGraphTarget(graph, "output", rfGetScreenTarget());
    run_frame();
    assert_int_equal(rfGetGraphStats(graph).compileCount, 3);
    rfUnloadTarget(ours);
    UnloadRenderTexture(raylibs);
}

TEST(a_pass_on_the_screen_has_its_scale_mode) {
    rfSetScaleMode(&(RfScaleDesc){RF_SCALE_FIT, .width = TEST_WIDTH / 2, .height = TEST_HEIGHT / 2});
    ADD_PASS("corner", .writes = {RF_GRAPH_SCREEN}, .user = &red, .execute = paint_corner);
    assert_int_equal(count_pixels(run_frame(), red), 8 * 8);
    rfSetScaleMode(&(RfScaleDesc){RF_SCALE_RAYLIB});
}

TEST(bytes_are_shown_as_a_square_of_floats) {
    float values[] = {0, 4, 2};
    RfBuffer buffer = rfLoadBuffer(&(RfBufferDesc){sizeof values, values});
    rfImportGraphData(graph, "data", values, sizeof values);
    rfImportGraphBuffer(graph, "buffer", buffer);
    for (int i = 0; i < 2; i++) {
        rfShowGraphResource(graph, &(RfGraphViewDesc){i ? "data" : "buffer", {0, 0, 20, 20}, .high = 4});
        Image picture = run_frame();
        assert_int_equal(count_pixels(picture, WHITE), 100);
        assert_pixel(picture, 15, 5, WHITE);
        assert_pixel_near(picture, 5, 15, 1, (Color){128, 128, 128, 255});
    }
    rfShowGraphResource(graph, NULL);
    assert_int_equal(count_pixels(run_frame(), BLACK), TEST_WIDTH * TEST_HEIGHT);
    rfUnloadBuffer(buffer);
}

TEST(a_shown_resource_is_upright_and_kept_from_sharing) {
    ADD_RESOURCE("a");
    ADD_PASS("paint", .writes = {"a"}, .user = &red, .execute = paint_corner);
    add_effect("a", "b");
    ADD_RESOURCE("c");
    ADD_PASS("cover", .reads = {"b"}, .writes = {"c"}, .user = &blue, .execute = paint_all);
    add_presenter("c");
    rfShowGraphResource(graph, &(RfGraphViewDesc){"a"});
    Image picture = run_frame();
    assert_pixel(picture, 1, 1, red);
    assert_int_equal(count_pixels(picture, BLACK), TEST_WIDTH * TEST_HEIGHT - 16);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GRAPH_TEST(a_transient_starts_each_frame_in_its_clear_colour_and_writers_add_to_it),
        GRAPH_TEST(plain_drawing_lies_under_and_over_the_graph),
        GRAPH_TEST(a_chain_of_ten_effects_needs_two_textures),
        GRAPH_TEST(an_unshared_graph_gives_each_resource_its_own_memory),
        GRAPH_TEST(an_effect_that_is_off_passes_its_input_through),
        GRAPH_TEST(a_pass_can_read_what_it_writes),
        GRAPH_TEST(a_persistent_texture_keeps_its_pixels_through_edits),
        GRAPH_TEST(last_frames_copy_lags_by_one_run),
        GRAPH_TEST(buffers_and_data_start_as_zeros_and_have_copies_too),
        GRAPH_TEST(a_compute_pass_writes_a_cleared_texture),
        GRAPH_TEST(passes_share_a_depth_named_apart_from_the_colour),
        GRAPH_TEST(multisampled_passes_share_a_depth_too),
        GRAPH_TEST(one_pass_draws_several_layers_and_the_rest_are_cleared),
        GRAPH_TEST(a_pass_draws_one_level_of_a_cube_face),
        GRAPH_TEST(colours_are_attached_in_the_order_written),
        GRAPH_TEST(a_pass_opens_passes_of_its_own_on_what_it_does_not_attach),
        GRAPH_TEST(relative_sizes_follow_the_window_without_a_compile),
        GRAPH_TEST(the_output_can_be_a_users_target_and_sizes_follow_it),
        GRAPH_TEST(a_pass_on_the_screen_has_its_scale_mode),
        GRAPH_TEST(bytes_are_shown_as_a_square_of_floats),
        GRAPH_TEST(a_shown_resource_is_upright_and_kept_from_sharing),
    };
    return cmocka_run_group_tests(tests, window_open, window_close);
}
