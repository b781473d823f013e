// Expected values are the answers of raylib 6.0.
#include <limits.h>

#include "raylib.h"
#include "support/check.h"

static void assert_next_four(int min, int max, const int expected[4]) {
    for (int i = 0; i < 4; i++) assert_int_equal(GetRandomValue(min, max), expected[i]);
}

// Must run first.
TEST(the_unseeded_sequence_is_raylibs) { assert_next_four(0, 1000000, (int[]){596275, 675612, 234331, 462820}); }

TEST(seeded_sequences_are_raylibs) {
    SetRandomSeed(0);
    assert_next_four(-100, 100, (int[]){-8, 4, 24, 77});
    SetRandomSeed(UINT_MAX);
    assert_next_four(0, INT_MAX, (int[]){1441002626, 751174168, 208337345, 18891275});
    assert_next_four(9, 3, (int[]){8, 6, 4, 9});
}

TEST(a_shuffle_is_raylibs) {
    SetRandomSeed(42);
    int *values = LoadRandomSequence(8, -3, 4);
    assert_memory_equal(values, ((int[]){3, -1, 1, 0, -2, 4, -3, 2}), 8 * sizeof *values);
    UnloadRandomSequence(values);
    assert_next_four(0, 99, (int[]){23, 0, 60, 96});
}

TEST(the_widest_range_is_covered) {
    int quarters[4] = {0};
    for (int i = 0; i < 400; i++) quarters[(unsigned)GetRandomValue(INT_MIN, INT_MAX) >> 30]++;
    for (int i = 0; i < 4; i++) assert_in_range(quarters[i], 60, 140);
}

TEST(a_sequence_longer_than_its_range_is_refused) {
    log_capture();
    assert_null(LoadRandomSequence(5, 1, 4));
    assert_one_warning("LoadRandomSequence", "fewer than 5");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_unseeded_sequence_is_raylibs),
        cmocka_unit_test(seeded_sequences_are_raylibs),
        cmocka_unit_test(a_shuffle_is_raylibs),
        cmocka_unit_test(the_widest_range_is_covered),
        cmocka_unit_test(a_sequence_longer_than_its_range_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
