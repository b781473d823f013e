// Replays the inputs that once broke a parser: findings/PARSER-WHAT. The checks are the fuzzer's own.
#include "base/memory.h"
#include "fuzz/parsers.h"
#include "raylib.h"
#include "support/check.h"

TEST(no_finding_breaks_its_parser) {
    FilePathList files = LoadDirectoryFiles(TESTS_SOURCE_DIR "/fuzz/findings");
    assert_true(files.count > 0);
    for (unsigned i = 0; i < files.count; i++) {
        const char *name = GetFileName(files.paths[i]);
        print_message("%s\n", name);
        const FuzzedParser *parser = fuzzed_parser_named(TextSubtext(name, 0, (int)strcspn(name, "-")));
        assert_non_null(parser);
        int size = 0;
        unsigned char *data = LoadFileData(files.paths[i], &size);
        // LoadFileData ends its block with a NUL, which would hide a read of one byte too many.
        unsigned char *exact = mem_copy(data, (size_t)size, 1);
        assert_non_null(exact);
        fuzzed_parser_run(parser, cursor_over(exact, (size_t)size));
        mem_free(exact);
        UnloadFileData(data);
    }
    UnloadDirectoryFiles(files);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_finding_breaks_its_parser)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
