// Asynchronous readback.
#include "base/worker.h"
#include "frame/frame.h"
#include "support/cap.h"
#include "targets/fixture.h"

// The GPU is never more than two frames behind, and its results are collected at the end of the frame after.
enum { FRAMES = 12, MOST_FRAMES_LATE = 4 };

#define START(into, ...) rfStartReadback(&(RfReadbackDesc){__VA_ARGS__, .destination = &(into), .size = sizeof(into)})

static struct {
    int count;
    Color pixels[FRAMES];
} heard;

static void hear(RfReadbackStatus status, void *destination, void *user) {
    assert_int_equal(status, RF_READBACK_DONE);
    assert_ptr_equal(user, &heard);
    heard.pixels[heard.count++] = *(Color *)destination;
}

TEST(a_polled_readback_shows_the_moment_it_was_started) {
    RenderTexture2D target = rfLoadTarget(&(RfTargetDesc){.width = 5, .height = 3});
    Color pixels[3][5] = {0};
    RF_WITH_TARGET(target, &(Color){0, 0, 255, 128}) DrawPixel(4, 0, PURE_RED);
    RfReadback readback = START(pixels, .texture = target.texture);
    RF_DRAW_TO(target, fill(PURE_GREEN));
    rfUnloadTarget(target);
    assert_int_equal(rfPollReadback(readback), RF_READBACK_PENDING);
    for (int i = 0; i < MOST_FRAMES_LATE; i++) next_frame();
    assert_int_equal(rfPollReadback(readback), RF_READBACK_DONE);
    assert_true(ColorIsEqual(pixels[0][4], PURE_RED) && ColorIsEqual(pixels[2][4], (Color){0, 0, 255, 128}));
    assert_int_equal(rfPollReadback(readback), RF_READBACK_FAILED);
    assert_error(RF_ERROR_STALE_ID, "has been told");
}

static void record_frames(FrameThreading threading) {
    static Color pixels[FRAMES];
    heard.count = 0;
    frame_set_threading(threading);
    for (int frame = 0; frame < FRAMES + MOST_FRAMES_LATE; frame++) {
        DrawPixel(0, 0, (Color){(unsigned char)frame, 0, 0, 255});
        if (frame < FRAMES)
            START(pixels[frame], rfGetScreenTarget().texture, .width = 1, .height = 1, .callback = hear,
                  .user = &heard);
        next_frame();
        assert_int_equal(rfGetFrameStats().submits, 1);
    }
    frame_set_threading(FRAME_THREAD_IF_HEAVY);
    assert_int_equal(heard.count, FRAMES);
    for (int frame = 0; frame < FRAMES; frame++) assert_int_equal(heard.pixels[frame].r, frame);
}

TEST(every_frame_comes_back_in_order_with_no_extra_submit) { record_frames(FRAME_THREAD_NEVER); }
TEST(every_frame_comes_back_in_order_when_the_worker_encodes) { record_frames(FRAME_THREAD_ALWAYS); }

static _Atomic bool may_finish;
static void occupy_worker(void) {
    while (!may_finish) {
    }
}

// Were either call to wait for the worker, it would wait for ever.
TEST(starting_and_polling_do_not_wait_for_the_worker) {
    Color first, second;
    Texture2D screen = rfGetScreenTarget().texture;
    rfWaitReadback(START(first, screen, .width = 1, .height = 1));
    assert_true(worker_run(occupy_worker));
    RfReadback readback = START(second, screen, .width = 1, .height = 1);
    RfReadbackStatus status = rfPollReadback(readback);
    may_finish = true;
    assert_int_equal(status, RF_READBACK_PENDING);
    assert_int_equal(rfWaitReadback(readback), RF_READBACK_DONE);
}

TEST(the_screen_comes_upright_and_opaque_in_any_format) {
    DrawRectangleGradientEx(rfGetDrawingArea(), RED, Fade(GREEN, 0.3f), BLUE, WHITE);
    static Color whole[TEST_HEIGHT][TEST_WIDTH];
    unsigned char part[2][3][3];
    Texture2D screen = rfGetScreenTarget().texture;
    RfReadback first = START(whole, screen);
    assert_int_equal(rfWaitReadback(START(part, screen, 7, 5, 3, 2, .format = PIXELFORMAT_UNCOMPRESSED_R8G8B8)),
                     RF_READBACK_DONE);
    assert_int_equal(rfPollReadback(first), RF_READBACK_DONE);
    assert_same_picture(((Image){whole, TEST_WIDTH, TEST_HEIGHT, 1, screen.format}), screen_picture(), 0);
    assert_memory_equal(part[1][2], &whole[6][9], 3);
}

TEST(part_of_a_buffer_comes_back) {
    const char text[12] = "abcdefghijk";
    char part[5];
    assert_int_equal(rfWaitReadback(START(part, .buffer = BUFFER_OF(text), .offset = 4)), RF_READBACK_DONE);
    assert_memory_equal(part, "efghi", 5);
}

TEST(a_cancelled_readback_writes_nothing) {
    Color pixels[2] = {PURE_RED, PURE_RED};
    Texture2D screen = rfGetScreenTarget().texture;
    heard.count = 0;
    RfReadback early = START(pixels[0], screen, .width = 1, .height = 1, .callback = hear, .user = &heard);
    RfReadback late = START(pixels[1], screen, .width = 1, .height = 1, .callback = hear, .user = &heard);
    rfCancelReadback(early);
    next_frame();
    rfCancelReadback(late);
    for (int i = 0; i < MOST_FRAMES_LATE; i++) next_frame();
    assert_true(heard.count == 0 && ColorIsEqual(pixels[0], PURE_RED) && ColorIsEqual(pixels[1], PURE_RED));
}

CAPPED_TEST(a_wrong_request_is_refused_with_its_cause) {
    Color pixel;
    RenderTexture2D target = TARGET(.depth = RF_DEPTH_SAMPLED);
    const struct {
        RfReadbackDesc desc;
        const char *cause;
    } cases[] = {
        {{target.texture}, "too small"},
        {{target.texture, SIDE, 0, 1, 1}, "inside"},
        {{target.texture, 0, 0, 1, 1, .level = 1}, "no such level"},
        {{target.texture, 0, 0, 1, 1, .format = PIXELFORMAT_COMPRESSED_DXT1_RGB}, "uncompressed"},
        {{target.depth, 0, 0, 1, 1}, "depth"},
        {{.offset = 0}, "either a texture or a buffer"},
        {{.buffer = rfLoadBuffer(&(RfBufferDesc){.size = 8}), .offset = 8}, "offset of 8"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        RfReadbackDesc desc = cases[i].desc;
        desc.destination = &pixel;
        desc.size = sizeof pixel;
        assert_int_equal(rfStartReadback(&desc).id, 0);
        assert_error(RF_ERROR_INVALID_ARGUMENT, cases[i].cause);
    }
    RfReadback many[RF_MAX_READBACKS];
    for (int i = 0; i < RF_MAX_READBACKS; i++) many[i] = START(pixel, target.texture, .width = 1, .height = 1);
    assert_int_equal(START(pixel, target.texture, .width = 1, .height = 1).id, 0);
    assert_error(RF_ERROR_LIMIT, "64");
    for (int i = 0; i < RF_MAX_READBACKS; i++) assert_int_equal(rfWaitReadback(many[i]), RF_READBACK_DONE);
}

TEST(closing_the_window_delivers_what_is_under_way) {
    static Color pixel;
    heard.count = 0;
    DrawPixel(0, 0, PURE_GREEN);
    START(pixel, rfGetScreenTarget().texture, .width = 1, .height = 1, .callback = hear, .user = &heard);
    CloseWindow();
    assert_true(heard.count == 1 && ColorIsEqual(pixel, PURE_GREEN));
    assert_int_equal(START(pixel, .width = 1).id, 0);
    assert_error(RF_ERROR_NOT_READY, "rfStartReadback");
    assert_int_equal(window_open(NULL), 0);
    BeginDrawing();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TARGET_TEST(a_polled_readback_shows_the_moment_it_was_started),
        TARGET_TEST(every_frame_comes_back_in_order_with_no_extra_submit),
        TARGET_TEST(every_frame_comes_back_in_order_when_the_worker_encodes),
        TARGET_TEST(starting_and_polling_do_not_wait_for_the_worker),
        TARGET_TEST(the_screen_comes_upright_and_opaque_in_any_format),
        TARGET_TEST(part_of_a_buffer_comes_back),
        TARGET_TEST(a_cancelled_readback_writes_nothing),
        TARGET_TEST(a_wrong_request_is_refused_with_its_cause),
        TARGET_TEST(closing_the_window_delivers_what_is_under_way),
    };
    return cmocka_run_group_tests(tests, window_open, window_close);
}
