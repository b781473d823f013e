// libFuzzer's entry points. usage: fuzzer --parser=NAME [libFuzzer's options and folders]; --list prints the names.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "fuzz/parsers.h"

#define OPTION "--parser="

static const FuzzedParser *parser;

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
    return sigaction(SIGXCPU, &(struct sigaction){.sa_handler = stop_at_processor_limit}, NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzzed_parser_run(parser, cursor_over(data, size));
    return 0;
}
