// Expected values are the answers of raylib 6.0, except in the tests of what it overflows or garbles.
#include <string.h>

#include "base/memory.h"
#include "raylib.h"
#include "support/cap.h"
#include "support/check.h"

// `count` copies of a character; lasts until the next call.
static char *repeated(char c, size_t count) {
    static char text[4096];
    memset(text, c, count);
    text[count] = '\0';
    return text;
}

static void assert_allocated(char *text, const char *expected) {
    assert_non_null(text);
    assert_string_equal(text, expected);
    MemFree(text);
}

CAPPED_TEST(format_keeps_four_results_and_marks_a_cut) {
    const char *results[4];
    for (int i = 0; i < 4; i++) results[i] = TextFormat("%s %02d", "turn", i);
    assert_string_equal(results[0], "turn 00");
    assert_string_equal(results[3], "turn 03");
    assert_string_equal(TextFormat("<%s>", results[0]), "<turn 00>");
    assert_string_equal(TextFormat("%s", repeated('x', 1023)) + 1019, "xxxx");
    assert_string_equal(TextFormat("%s", repeated('x', 1024)) + 1019, "x...");
}

TEST(searches_and_cuts_stay_within_the_text) {
    assert_int_equal(TextFindIndex("a needle", "need"), 2);
    assert_int_equal(TextFindIndex("a needle", "pin"), -1);
    assert_true(TextIsEqual("a", "a"));
    assert_false(TextIsEqual("a", "A"));
    assert_string_equal(TextSubtext("abcdef", 2, 3), "cde");
    assert_string_equal(TextSubtext("abcdef", 4, 30), "ef");
    assert_string_equal(TextSubtext("abcdef", 9, 3), "");
    assert_string_equal(GetTextBetween("a<b>c<d>", "<", ">"), "b");
    assert_string_equal(GetTextBetween("a>b<c", "<", ">"), "");
    assert_string_equal(TextRemoveSpaces(" a b\tc "), "ab\tc");
}

TEST(a_replacement_goes_left_to_right_and_a_missing_mark_gives_nothing) {
    assert_string_equal(TextReplace("aaa-aa", "aa", "b"), "ba-b");
    assert_string_equal(TextReplace("a-b", "-", NULL), "ab");
    assert_string_equal(TextReplace("a-b", "", "x"), "");
    assert_string_equal(TextReplaceBetween("a[b]c[d]", "[", "]", "xy"), "a[xy]c[d]");
    assert_string_equal(TextReplaceBetween("abc", "[", "]", "xy"), "");
    assert_allocated(TextReplaceAlloc("a.b", ".", "..."), "a...b");
    assert_allocated(TextReplaceBetweenAlloc("a[b]c", "[", "]", NULL), "a[]c");
    assert_null(TextReplaceBetweenAlloc("a[b", "[", "]", "x"));
}

TEST(joining_and_splitting_keep_empty_pieces) {
    char text[16];
    int count = TextCopy(text, "ab");
    TextAppend(text, "cde", &count);
    assert_string_equal(text, "abcde");
    assert_int_equal(count, 5);
    assert_string_equal(TextJoin((char *[]){"a", "", "c"}, 3, ", "), "a, , c");

    char **pieces = TextSplit("a,,bc,", ',', &count);
    assert_string_equal(TextJoin(pieces, count, "|"), "a||bc|");
    char **lines = LoadTextLines("one\r\n\nthree\n", &count);
    assert_string_equal(TextJoin(lines, count, "|"), "one\r||three|");
    UnloadTextLines(lines, count);
}

TEST(case_changes_only_ascii_letters) {
    assert_string_equal(TextToUpper("añb1"), "AñB1");
    assert_string_equal(TextToLower("AÑB1"), "aÑb1");
    assert_string_equal(TextToPascal("my_2d_name_"), "My2dName");
    assert_string_equal(TextToCamel("My_long_name"), "myLongName");
    assert_string_equal(TextToCamel("my_2d_name"), "my");
    assert_string_equal(TextToSnake("MyURLName"), "my_u_r_l_name");
}

TEST(a_number_ends_at_the_first_other_character) {
    assert_int_equal(TextToInteger("-120px"), -120);
    assert_int_equal(TextToInteger("+7"), 7);
    assert_int_equal(TextToInteger(" 7"), 0);
    assert_int_equal(TextToInteger("-2147483648"), INT32_MIN);
    assert_true(TextToFloat("-12.5e3") == -12.5f);
    assert_true(TextToFloat(".25") == 0.25f);
    assert_true(TextToFloat("3,5") == 3);
}

TEST(inserting_keeps_the_tail_and_clamps_the_position) {
    assert_string_equal(TextInsert("Hello world", "big ", 6), "Hello big world");
    assert_string_equal(TextInsert("ab", "x", -3), "xab");
    assert_allocated(TextInsertAlloc("ab", "x", 30), "abx");
}

TEST(a_result_may_be_passed_back_in) {
    assert_string_equal(TextReplace(TextReplace("a-b", "-", "+"), "a", "cc"), "cc+b");
    assert_string_equal(TextSubtext(TextSubtext("abcdef", 1, 4), 1, 2), "cd");
    assert_string_equal(TextToSnake(TextToSnake("AbCd")), "ab_cd");
}

CAPPED_TEST(long_text_never_overflows) {
    int count;
    assert_int_equal(TextLength(TextToSnake(repeated('X', 3000))), 1023);
    assert_int_equal(TextLength(TextSubtext(repeated('x', 3000), -5, 3000)), 1023);
    assert_int_equal(TextLength(TextJoin((char *[]){"a", "b"}, 2, repeated('-', 3000))), 1023);
    assert_int_equal(TextLength(TextSplit(repeated('x', 3000), ',', &count)[0]), 1023);
    assert_string_equal(TextSplit(repeated(',', 3000), ',', &count)[127], "");
    assert_int_equal(count, 128);

    log_capture();
    assert_string_equal(TextReplaceBetween("[]", "[", "]", repeated('x', 3000)), "");
    assert_one_warning("TextReplaceBetween", "1023", "TextReplaceBetweenAlloc");
}

TEST(null_is_empty) {
    int count = 1;
    assert_int_equal(TextLength(NULL), 0);
    assert_false(TextIsEqual(NULL, NULL));
    assert_int_equal(TextFindIndex("a", NULL), -1);
    assert_string_equal(TextFormat(NULL), "");
    assert_string_equal(TextToPascal(NULL), "");
    assert_string_equal(GetTextBetween("a", NULL, NULL), "");
    assert_null(LoadTextLines(NULL, &count));
    assert_int_equal(count, 0);
    assert_int_equal(GetCodepointNext(NULL, NULL), '?');
}

TEST(lines_survive_any_failed_allocation) {
    for (uint64_t failing = 1; failing <= 4; failing++) {
        int count = 1;
        log_capture();
        mem_fail_at(mem_allocation_count() + failing);
        assert_null(LoadTextLines("a\nb\nc", &count));
        assert_int_equal(count, 0);
        assert_one_warning("LoadTextLines", "memory");
    }
}

TEST(every_scalar_value_survives_utf8) {
    for (int codepoint = 1; codepoint <= 0x10FFFF; codepoint = codepoint == 0xD7FF ? 0xE000 : codepoint + 1) {
        int size, next, strict, previous;
        const char *bytes = CodepointToUTF8(codepoint, &size);
        assert_int_equal(size, 1 + (codepoint > 0x7F) + (codepoint > 0x7FF) + (codepoint > 0xFFFF));
        assert_int_equal(GetCodepointNext(bytes, &next), codepoint);
        assert_int_equal(GetCodepoint(bytes, &strict), codepoint);
        assert_int_equal(GetCodepointPrevious(bytes + size, &previous), codepoint);
        assert_true(next == size && strict == size && previous == size);
    }
}

TEST(codepoints_go_to_an_array_and_back) {
    int count, *codepoints = LoadCodepoints("añ€😀", &count);
    assert_int_equal(count, 4);
    assert_memory_equal(codepoints, ((int[]){'a', 0xF1, 0x20AC, 0x1F600}), 4 * sizeof(int));
    assert_allocated(LoadUTF8(codepoints, count), "añ€😀");
    UnloadCodepoints(codepoints);
    assert_allocated(LoadUTF8((int[]){'a', 0x110000, 'b'}, 3), "ab");
    assert_int_equal(GetCodepointCount("\xE2\x82z"), 3);
}

TEST(malformed_utf8_is_stepped_over_as_in_raylib) {
    static const struct {
        const char *bytes;
        int lenient, lenient_size, strict_size;
    } CASES[] = {
        {"\x80z", '?', 1, 1},
        {"\xC3z", '?', 1, 2},
        {"\xE2\x82z", '?', 1, 3},
        {"\xC0\xAF", '/', 2, 1},
        {"\xE0\x80\xAF", '/', 3, 2},
        {"\xED\xA0\x80", 0xD800, 3, 2},
        {"\xF4\x90\x80\x80", 0x110000, 4, 2},
        {"\xFF", '?', 1, 1},
        {"\xE2\x82", '?', 1, 2},  // raylib steps over the terminator
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        int size;
        assert_int_equal(GetCodepointNext(CASES[i].bytes, &size), CASES[i].lenient);
        assert_int_equal(size, CASES[i].lenient_size);
        assert_int_equal(GetCodepoint(CASES[i].bytes, &size), '?');
        assert_int_equal(size, CASES[i].strict_size);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(format_keeps_four_results_and_marks_a_cut),
        cmocka_unit_test(searches_and_cuts_stay_within_the_text),
        cmocka_unit_test(a_replacement_goes_left_to_right_and_a_missing_mark_gives_nothing),
        cmocka_unit_test(joining_and_splitting_keep_empty_pieces),
        cmocka_unit_test(case_changes_only_ascii_letters),
        cmocka_unit_test(a_number_ends_at_the_first_other_character),
        cmocka_unit_test(inserting_keeps_the_tail_and_clamps_the_position),
        cmocka_unit_test(a_result_may_be_passed_back_in),
        cmocka_unit_test(long_text_never_overflows),
        cmocka_unit_test(null_is_empty),
        cmocka_unit_test(lines_survive_any_failed_allocation),
        cmocka_unit_test(every_scalar_value_survives_utf8),
        cmocka_unit_test(codepoints_go_to_an_array_and_back),
        cmocka_unit_test(malformed_utf8_is_stepped_over_as_in_raylib),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
