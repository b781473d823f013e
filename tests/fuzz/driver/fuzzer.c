// libFuzzer's entry points. usage: fuzzer --parser=NAME [libFuzzer's options and folders]; --list prints the names.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "fuzz/parsers.h"

// Declared here, so that linting this file needs none of Clang's runtime headers.
int __sanitizer_install_malloc_and_free_hooks(void (*on_malloc)(const volatile void *, size_t),
                                              void (*on_free)(const volatile void *));

#define OPTION "--parser="

// An input that is merely large, such as an animation of hours, would use up the run. Past this much, allocations fail,
// which tries the paths for low memory instead. Each block counts for some more, since making it takes time.
enum { BUDGET = 16 << 20, BLOCK_COST = 256 };

static const FuzzedParser *parser;
static _Thread_local size_t spent;

static void charge(__attribute__((unused)) const volatile void *block, size_t size) {
    spent += size + BLOCK_COST;
    if (spent > BUDGET) mem_fail_at(mem_allocation_count() + 1);
}

static void ignore(__attribute__((unused)) const volatile void *block) {}

// On a busy machine only processor time measures a run, and libFuzzer ends cleanly on SIGUSR1.
static void stop_at_processor_limit(__attribute__((unused)) int signal_number) { raise(SIGUSR1); }

int LLVMFuzzerInitialize(const int *count, char ***arguments) {
    const char *first = *count > 1 ? (*arguments)[1] : "";
    if (strncmp(first, OPTION, strlen(OPTION)) == 0) parser = fuzzed_parser_named(first + strlen(OPTION));
    if (!parser) {
        bool asked = strcmp(first, "--list") == 0;
        if (!asked) fputs("usage: fuzzer " OPTION "NAME [OPTION | FOLDER | FILE]..., where NAME is one of\n", stderr);
        for (size_t i = 0; fuzzed_parser_name(i); i++) fprintf(asked ? stdout : stderr, "%s\n", fuzzed_parser_name(i));
        exit(asked ? 0 : 2);
    }
    __sanitizer_install_malloc_and_free_hooks(charge, ignore);
    return sigaction(SIGXCPU, &(struct sigaction){.sa_handler = stop_at_processor_limit}, NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    spent = 0;
    mem_fail_at(0);
    fuzzed_parser_run(parser, cursor_over(data, size));
    return 0;
}
