#include "frame/schedule.h"
#include "support/check.h"

enum { SCREEN, FIRST, SECOND, RESOURCES = 5, MAX_STEPS = 40, NOTHING = -1 };

static Schedule schedule;

// A render pass on `target` that samples `source`, and carries on from the last pass on that target.
static void add_pass(uint32_t target, int source) {
    schedule_add_step(&schedule, schedule_last_writer(&schedule, target));
    schedule_access(&schedule, target, SCHEDULE_ATTACH);
    if (source != NOTHING) schedule_access(&schedule, (uint32_t)source, SCHEDULE_READ);
}

static int solve_and_count_passes(void) {
    assert_true(schedule_solve(&schedule));
    int count = 0;
    for (size_t i = 0; i < schedule.order.count; i++) count += !schedule.order.items[i].joins_previous;
    return count;
}

static int reset(void **state) {
    (void)state;
    schedule_free(&schedule);
    return 0;
}

TEST(alternating_independent_targets_cost_two_passes) {
    for (uint32_t i = 0; i < 1000; i++) add_pass(FIRST + i % 2, NOTHING);
    assert_int_equal(solve_and_count_passes(), 2);
}

TEST(a_pass_waits_to_join_its_continuation) {
    add_pass(SCREEN, NOTHING);
    add_pass(FIRST, NOTHING);
    add_pass(SCREEN, FIRST);
    assert_int_equal(solve_and_count_passes(), 2);
    assert_int_equal(schedule.order.items[0].step, 1);
    assert_int_equal(schedule.order.items[1].step, 0);
}

TEST(a_target_shown_and_redrawn_is_not_merged) {
    for (int i = 0; i < 2; i++) {
        add_pass(FIRST, NOTHING);
        add_pass(SCREEN, FIRST);
    }
    assert_int_equal(solve_and_count_passes(), 4);
}

// Each step folds what it reads into what it writes, so any broken hazard changes the result.
TEST(random_schedules_have_the_effect_of_program_order) {
    unsigned seed = 1;
    for (int round = 0; round < 2000; round++) {
        uint32_t targets[MAX_STEPS], sources[MAX_STEPS];
        uint64_t expected[RESOURCES] = {0}, got[RESOURCES] = {0};
        schedule_reset(&schedule);
        for (uint32_t i = 0; i < MAX_STEPS; i++) {
            seed = seed * 1664525u + 1013904223u;
            targets[i] = (seed >> 8) % RESOURCES;
            sources[i] = seed >> 30 ? targets[i] : (seed >> 16) % RESOURCES;
            add_pass(targets[i], sources[i] == targets[i] ? NOTHING : (int)sources[i]);
            expected[targets[i]] = expected[targets[i]] * 31 + expected[sources[i]] * 17 + i;
        }
        solve_and_count_passes();
        for (size_t at = 0; at < MAX_STEPS; at++) {
            const ScheduleEntry *entry = &schedule.order.items[at];
            uint32_t i = entry->step;
            if (entry->joins_previous) assert_int_equal(targets[i], targets[entry[-1].step]);
            got[targets[i]] = got[targets[i]] * 31 + got[sources[i]] * 17 + i;
        }
        assert_memory_equal(got, expected, sizeof got);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(alternating_independent_targets_cost_two_passes, reset),
        cmocka_unit_test_teardown(a_pass_waits_to_join_its_continuation, reset),
        cmocka_unit_test_teardown(a_target_shown_and_redrawn_is_not_merged, reset),
        cmocka_unit_test_teardown(random_schedules_have_the_effect_of_program_order, reset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
