// Random sequences of public calls. An argument picks tests by name.
#include <stdlib.h>

#include "base/memory.h"
#include "frame/frame.h"
#include "gpu/device.h"
#include "refract.h"
#include "stress/driver/faults.h"
#include "stress/episode.h"
#include "support/check.h"

// Fewer, since these are really drawn, and a software rasteriser compiles each new state.
enum { DRAWN_EPISODE_CALLS = 250 };

// Counts the faults and names each with its seed, so that one run tells of them all.
static int count_faults(int seed, Outcome outcome, uint32_t forbidden) {
    int faults = 0;
    for (int error = 0; error < 32; error++) {
        if (!((outcome.errors & forbidden) >> error & 1)) continue;
        print_error("seed %d: %s: %s\n", seed, rfGetErrorName(error), episode_message(error));
        faults++;
    }
    if (gpu_counters()->memory_held == 0) return faults;
    print_error("seed %d: GPU memory is still held after CloseWindow\n", seed);
    return faults + 1;
}

TEST(wrong_calls_never_reach_webgpu) {
    int faults = 0;
    uint64_t draws = 0;
    FOR_EACH_SEED(seed, 6) {
        faults_set_manner((DriverManner){.skips_shaders = true, .poses_as_hardware = seed % 4 != 0});
        frame_set_threading(seed % 3 ? FRAME_THREAD_IF_HEAVY : FRAME_THREAD_ALWAYS);
        Outcome outcome = episode_run((Episode){.seed = seed, .calls = EPISODE_CALLS, .is_wild = true});
        faults += count_faults(seed, outcome, 1u << RF_ERROR_INTERNAL | 1u << RF_ERROR_DEVICE_LOST);
        draws += outcome.draws;
    }
    assert_int_equal(faults, 0);
    print_message("%llu draws reached WebGPU\n", (unsigned long long)draws);
    assert_true(draws > 0);
}

static void doom_an_allocation(int call) {
    if (call % 8 == 0) mem_fail_at(mem_allocation_count() + 1 + (uint64_t)below(1 << below(8)));
}

TEST(failed_allocations_never_reach_webgpu) {
    int faults = 0;
    uint32_t errors = 0;
    FOR_EACH_SEED(seed, 4) {
        faults_set_manner((DriverManner){.skips_shaders = true, .poses_as_hardware = seed % 4 != 0});
        Outcome outcome = episode_run(
            (Episode){.seed = seed, .calls = EPISODE_CALLS, .is_wild = seed % 2, .before_call = doom_an_allocation});
        mem_fail_at(0);
        faults += count_faults(seed, outcome, 1u << RF_ERROR_INTERNAL | 1u << RF_ERROR_DEVICE_LOST);
        errors |= outcome.errors;
    }
    assert_int_equal(faults, 0);
    assert_true(errors & 1u << RF_ERROR_OUT_OF_MEMORY);
}

TEST(batching_and_merging_change_no_pixel) {
    int faults = 0;
    uint64_t merged_work = 0, plain_work = 0;
    FOR_EACH_SEED(seed, 1) {
        Episode episode = {.seed = seed, .calls = DRAWN_EPISODE_CALLS};
        faults_set_manner((DriverManner){.poses_as_hardware = seed % 4 != 0});
        frame_set_merging(false);
        frame_set_threading(FRAME_THREAD_NEVER);
        Outcome plain = episode_run(episode);
        frame_set_merging(true);
        frame_set_threading(seed % 2 ? FRAME_THREAD_ALWAYS : FRAME_THREAD_NEVER);
        Outcome merged = episode_run(episode);
        faults += count_faults(seed, merged, ~(1u << RF_ERROR_UNSUPPORTED));
        if (merged.digest != plain.digest) {
            print_error("seed %d: the pictures differ\n", seed);
            faults++;
        }
        merged_work += merged.draws + merged.passes;
        plain_work += plain.draws + plain.passes;
    }
    assert_int_equal(faults, 0);
    assert_true(merged_work < plain_work);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wrong_calls_never_reach_webgpu),
        cmocka_unit_test(failed_allocations_never_reach_webgpu),
        cmocka_unit_test(batching_and_merging_change_no_pixel),
    };
    faults_enable();
    setenv("GALLIVM_PERF", "nopt", 0);  // each shader of Mesa's runs on a few pixels only
    if (argc > 1) cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
