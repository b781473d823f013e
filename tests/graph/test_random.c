// Random graphs give the same pixels compiled as run naively: every pass in order, on targets that share nothing.
// Each is edited between frames, and some have a pass declared ahead of the writers that it must wait for.
#include <stdio.h>

#include "graph/graphs.h"
#include "rlgl.h"

enum { GRAPHS = 100, FRAMES = 4, SIDE = 16, RESOURCES = 14, PASSES = 18, READS = 2, NONE = -1 };

typedef struct Resource {
    char name[8];
    RfResourceDesc desc;
    int original;   // of a last frame's copy
    bool is_final;  // a pass declared early has read it, so it gets no more writers
    bool is_written;
    RenderTexture2D naive;
    unsigned seen;  // by the `setup` of `seen_by`
    const void *seen_by;
} Resource;

typedef struct Pass {
    char name[8];
    int reads[READS], write;  // NONE writes the output
    bool overwrites, is_enabled, is_early, looks_in_setup;
    Rectangle places[READS + 1];
    Color color;
    float depth;
} Pass;

static Resource resources[RESOURCES];
static Pass passes[PASSES];

static bool one_in(int count) { return GetRandomValue(1, count) == 1; }
static float random_float(int most) { return (float)GetRandomValue(0, most); }
static unsigned char random_byte(void) { return (unsigned char)GetRandomValue(40, 255); }
static Color random_color(void) { return (Color){random_byte(), random_byte(), random_byte(), random_byte()}; }
static bool is_transient(const Resource *resource) { return !resource->desc.persistent && resource->original == NONE; }

static void draw(const Pass *pass, const Texture2D inputs[READS]) {
    if (pass->overwrites) ClearBackground(pass->color);
    for (int i = 0; i < READS; i++)
        if (inputs[i].id) rfDrawTextureUV(inputs[i], (Rectangle){0, 0, 1, 1}, pass->places[i], Fade(WHITE, 0.8f));
    rlDrawRenderBatchActive();
    rlEnableDepthTest();
    rlTranslatef(0, 0, pass->depth);
    DrawRectangleRec(pass->places[READS], pass->color);
}

static void set_up(const RfGraphContext *context) {
    const Pass *pass = context->user;
    if (!pass->looks_in_setup || pass->write == NONE) return;
    resources[pass->write].seen = rfGetGraphTexture(context->graph, NULL).id;
    resources[pass->write].seen_by = pass;
}

static void execute(const RfGraphContext *context) {
    const Pass *pass = context->user;
    Texture2D inputs[READS] = {0};
    for (int i = 0; i < READS && pass->reads[i] != NONE; i++)
        inputs[i] = rfGetGraphTexture(context->graph, resources[pass->reads[i]].name);
    if (pass->write != NONE && resources[pass->write].seen_by == pass)
        assert_int_equal(resources[pass->write].seen, rfGetGraphTexture(context->graph, NULL).id);
    draw(pass, inputs);
}

static void clear_naive(const Resource *resource) {
    RfPassDesc desc = {.target = resource->naive,
                       .colors = {{.load = RF_LOAD_CLEAR, .clear = resource->desc.clear}},
                       .depth.load = RF_LOAD_CLEAR};
    rfEndPass(rfBeginPass(&desc));
}

static void make_resource(int index) {
    Resource *resource = &resources[index];
    int side = one_in(4) ? SIDE / 2 : SIDE;
    *resource = (Resource){.original = NONE,
                           .desc = {resource->name, one_in(4) ? RF_RESOURCE_FRAMEBUFFER : RF_RESOURCE_TEXTURE,
                                    .persistent = one_in(8), .width = side, .height = side,
                                    .samples = one_in(8) ? 4 : 1, .clear = ColorNormalize(random_color())}};
    if (index == RESOURCES - 1) {
        resource->original = 0;
        resource->desc = resources[0].desc;
        resource->desc.name = resource->name;
        resource->desc.lastFrameOf = resources[0].name;
        resource->desc.samples = 1;
    }
    snprintf(resource->name, sizeof resource->name, "r%d", index);
    const RfResourceDesc *desc = &resource->desc;
    resource->naive = rfLoadTarget(&(RfTargetDesc){desc->width, desc->height, .samples = desc->samples,
                                                   .depth = desc->kind ? RF_DEPTH_BUFFER : RF_DEPTH_NONE});
    clear_naive(resource);
    assert_true(rfAddGraphResource(graph, desc));
}

// Mostly what was just written, so that lifetimes are short and there is memory to share.
static int pick_read(int pass, int write) {
    for (int attempt = 0; attempt < 8; attempt++) {
        int index = pass == 0 || one_in(4) ? GetRandomValue(0, RESOURCES - 1)
                                           : passes[GetRandomValue(pass > 1 ? pass - 2 : 0, pass - 1)].write;
        if (index != NONE && index != write && resources[index].is_written) return index;
    }
    return NONE;
}

// Declaring a pass first means the same if it reads only finished transients, and is the first writer of its own.
static bool can_be_early(const Pass *pass) {
    for (int i = 0; i < READS && pass->reads[i] != NONE; i++)
        if (!is_transient(&resources[pass->reads[i]])) return false;
    return pass->write != NONE && !resources[pass->write].is_written && is_transient(&resources[pass->write]);
}

static void make_pass(int index, const char *front) {
    Pass *pass = &passes[index];
    *pass = (Pass){.write = index ? GetRandomValue(0, RESOURCES - 2) : 0, .is_enabled = true};
    snprintf(pass->name, sizeof pass->name, "p%d", index);
    if (index == PASSES - 1 || resources[pass->write].is_final || (index && one_in(6))) pass->write = NONE;
    pass->overwrites = pass->write != NONE && one_in(5);
    pass->looks_in_setup = one_in(3);
    pass->color = random_color();
    pass->depth = random_float(9) / 10;
    for (int i = 0; i <= READS; i++)
        pass->places[i] = (Rectangle){random_float(6), random_float(6), 4 + random_float(8), 4 + random_float(8)};

    RfGraphPassDesc desc = {pass->name,
                            .writes = {pass->write == NONE ? "output" : resources[pass->write].name},
                            .overwrites = pass->overwrites,
                            .user = pass,
                            .setup = set_up,
                            .execute = execute};
    for (int i = 0; i < READS; i++) {
        pass->reads[i] = i && pass->reads[i - 1] == NONE ? NONE : pick_read(index, pass->write);
        if (pass->reads[i] != NONE) desc.reads[i] = resources[pass->reads[i]].name;
    }
    pass->is_early = index > 0 && can_be_early(pass) && one_in(2);
    for (int i = 0; pass->is_early && i < READS && pass->reads[i] != NONE; i++)
        resources[pass->reads[i]].is_final = true;
    if (pass->is_early) desc.before = front;
    assert_true(rfAddGraphPass(graph, &desc));
    if (pass->write != NONE) resources[pass->write].is_written = true;
    resources[RESOURCES - 1].is_written = true;
}

static void run_naively(RenderTexture2D output) {
    for (int i = 0; i < RESOURCES; i++)
        if (is_transient(&resources[i])) clear_naive(&resources[i]);
    for (const Pass *pass = passes; pass < passes + PASSES; pass++) {
        if (!pass->is_enabled) continue;
        Texture2D inputs[READS] = {0};
        for (int i = 0; i < READS && pass->reads[i] != NONE; i++) inputs[i] = resources[pass->reads[i]].naive.texture;
        RF_DRAW_TO(pass->write == NONE ? output : resources[pass->write].naive, draw(pass, inputs));
    }
    RF_WITH_TARGET(resources[RESOURCES - 1].naive, &BLANK) { DrawTexture(resources[0].naive.texture, 0, 0, WHITE); }
}

static void compare(RenderTexture2D compiled, RenderTexture2D naive, unsigned seed, int frame) {
    Image expected = LoadImageFromTexture(naive.texture), found = LoadImageFromTexture(compiled.texture);
    for (int i = 0; i < SIDE * SIDE; i++)
        if (!ColorIsEqual(((Color *)expected.data)[i], ((Color *)found.data)[i]))
            fail_msg("seed %u, frame %d: pixel %d differs", seed, frame, i);
    assert_true(count_pixels(expected, BLANK) < SIDE * SIDE);
    UnloadImage(expected);
    UnloadImage(found);
}

typedef struct Tally {
    int shared, culled, early;
} Tally;

static void check_graph(unsigned seed, Tally *tally) {
    SetRandomSeed(seed);
    RfTargetDesc output = {SIDE, SIDE, .depth = RF_DEPTH_NONE};
    RenderTexture2D compiled = rfLoadTarget(&output), naive = rfLoadTarget(&output);
    rfImportGraphTarget(graph, "output", compiled);
    for (int i = 0; i < RESOURCES; i++) make_resource(i);
    for (int i = 0, front = 0; i < PASSES; i++) {
        make_pass(i, passes[front].name);
        if (passes[i].is_early) front = i;
        tally->early += passes[i].is_early;
    }
    ADD_PASS("keeps the copy", .reads = {resources[RESOURCES - 1].name}, .sideEffects = true);
    for (int frame = 0; frame < FRAMES; frame++) {
        rfRunGraph(graph, 0);
        run_naively(naive);
        compare(compiled, naive, seed, frame);
        RfGraphStats stats = rfGetGraphStats(graph);
        tally->shared += stats.memory < stats.memoryUnshared;
        tally->culled += stats.culledCount > 0;
        for (int i = 0; i < 2 * (frame > 0); i++) {
            Pass *pass = &passes[GetRandomValue(0, PASSES - 2)];
            pass->is_enabled = !pass->is_enabled;
            rfSetGraphPassEnabled(graph, pass->name, pass->is_enabled);
        }
    }
    for (int i = 0; i < RESOURCES; i++) rfUnloadTarget(resources[i].naive);
    rfUnloadTarget(compiled);
    rfUnloadTarget(naive);
}

TEST(random_graphs_equal_their_naive_runs) {
    Tally tally = {0};
    for (unsigned seed = 1; seed <= GRAPHS; seed++) {
        check_graph(seed, &tally);
        if (rfGetError()) fail_msg("seed %u: %s", seed, rfGetErrorMessage());
        rfUnloadGraph(graph);
        graph = rfLoadGraph(NULL);
    }
    print_message("of %d frames, %d shared memory and %d culled; %d passes were early\n", GRAPHS * FRAMES, tally.shared,
                  tally.culled, tally.early);
    // The comparison means little unless the compiler had something to do.
    assert_true(tally.shared >= GRAPHS && tally.culled >= GRAPHS && tally.early >= GRAPHS);
}

int main(void) {
    const struct CMUnitTest tests[] = {GRAPH_TEST(random_graphs_equal_their_naive_runs)};
    return cmocka_run_group_tests(tests, window_open, window_close);
}
