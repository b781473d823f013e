// Frame statistics and GPU timers.
#include "frame/frame.h"
#include "support/cap.h"
#include "targets/fixture.h"

enum { FRAMES_FOR_A_RESULT = 5 };

static RfFrameStats count_frame(RenderTexture2D target) {
    DrawPixel(0, 0, PURE_RED);
    RF_WITH_TARGET(target, &PURE_BLUE) for (int i = 0; i < 100; i++) DrawPixel(i, 0, PURE_RED);
    DrawTexture(target.texture, 0, 0, WHITE);
    next_frame();
    return rfGetFrameStats();
}

TEST(the_figures_are_those_of_the_last_frame_whichever_thread_encoded_it) {
    RenderTexture2D target = TARGET();
    assert_true(count_frame(target).pipelinesCreated > 0);
    for (FrameThreading threading = FRAME_THREAD_ALWAYS; threading <= FRAME_THREAD_NEVER; threading++) {
        frame_set_threading(threading);
        RfFrameStats stats = count_frame(target);
        assert_int_equal(stats.passesRecorded, 3);
        assert_int_equal(stats.passesEncoded, 2);
        assert_int_equal(stats.draws, 3);
        assert_int_equal(stats.submits, 1);
        assert_int_equal(stats.pipelinesCreated, 0);
    }
    screen_picture();
    assert_int_equal(rfGetFrameStats().submits, 1);
    assert_int_equal(count_frame(target).submits, 2);
}

TEST(uploads_and_memory_are_counted_in_bytes) {
    static const char DATA[1000];
    next_frame();
    next_frame();
    RfFrameStats before = rfGetFrameStats();
    RenderTexture2D target = TARGET(.formats = {RF_FORMAT_RGBA16F});
    RfBuffer buffer = rfLoadBuffer(&(RfBufferDesc){.size = 4000});
    rfUpdateBuffer(buffer, 0, DATA, sizeof DATA);
    next_frame();
    assert_int_equal(rfGetFrameStats().bytesUploaded - before.bytesUploaded, sizeof DATA);
    assert_int_equal(rfGetFrameStats().memoryHeld - before.memoryHeld, SIDE * SIDE * 8 + 4000);
    rfUnloadTarget(target);
    rfUnloadBuffer(buffer);
    next_frame();
    assert_int_equal(rfGetFrameStats().memoryHeld, before.memoryHeld);
}

TEST(a_timer_counts_its_own_passes_and_an_idle_one_reads_zero) {
    if (!rfHasGpuTimers()) skip();
    RenderTexture2D targets[4] = {TARGET(), TARGET(), TARGET(), TARGET()};
    frame_set_threading(FRAME_THREAD_ALWAYS);
    for (int frame = 0; frame < FRAMES_FOR_A_RESULT; frame++) {
        rfBeginGpuTimer("outer");
        rfBeginGpuTimer("inner");
        for (int i = 0; i < 4; i++) RF_WITH_TARGET(targets[i], &PURE_BLUE) fill(PURE_RED);
        rfEndGpuTimer();
        rfEndGpuTimer();
        if (frame == 0) assert_true(rfGetGpuTime("inner") < 0);
        next_frame();
    }
    frame_set_threading(FRAME_THREAD_IF_HEAVY);
    assert_true(rfGetGpuTime("inner") > 0);
    assert_true(rfGetGpuTime("outer") == 0);
    assert_true(rfGetGpuTime("never") < 0);
    assert_filled(targets[3].texture, PURE_RED);
}

CAPPED_TEST(unbalanced_timers_are_named) {
    rfEndGpuTimer();
    assert_error(RF_ERROR_UNBALANCED, "rfEndGpuTimer");
    for (int i = 0; i <= RF_MAX_TIMER_DEPTH; i++) rfBeginGpuTimer("deep");
    assert_error(RF_ERROR_NESTING, "8 deep");
    next_frame();
    assert_error(RF_ERROR_UNBALANCED, "EndDrawing", "rfEndGpuTimer");
}

CAPPED_TEST(idle_names_make_way_for_new_ones) {
    if (!rfHasGpuTimers()) skip();
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i <= RF_MAX_GPU_TIMERS; i++) {
            if (round == 1 && i == RF_MAX_GPU_TIMERS) assert_int_equal(rfGetError(), RF_OK);
            rfBeginGpuTimer(TextFormat("%d of %d", i, round));
            rfEndGpuTimer();
        }
        assert_error(RF_ERROR_LIMIT, "1024");
        for (int frame = 0; frame < 64; frame++) next_frame();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TARGET_TEST(the_figures_are_those_of_the_last_frame_whichever_thread_encoded_it),
        TARGET_TEST(uploads_and_memory_are_counted_in_bytes),
        TARGET_TEST(a_timer_counts_its_own_passes_and_an_idle_one_reads_zero),
        TARGET_TEST(unbalanced_timers_are_named),
        TARGET_TEST(idle_names_make_way_for_new_ones),
    };
    return cmocka_run_group_tests(tests, window_open, window_close);
}
