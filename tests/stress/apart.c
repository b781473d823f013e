#include "stress/apart.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/check.h"

// Above the statuses with which the sanitizers exit.
enum { FIRST_STATUS = 100 };
// Only keeps a failure from hanging.
enum { HANG_SECONDS = 20 };

static const char OUTPUT[] = "apart.txt";

static void print_output(void) {
    FILE *file = fopen(OUTPUT, "r");
    for (char line[512]; file && fgets(line, sizeof line, file);) print_error("%s", line);
    if (file) fclose(file);
}

int run_apart(int (*body)(int argument), int argument) {
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        // cmocka would go on to the next test after a failure or a crash.
        setenv("CMOCKA_TEST_ABORT", "1", 1);
        signal(SIGSEGV, SIG_DFL);
        setenv("RUST_BACKTRACE", "0", 1);
        alarm(HANG_SECONDS);
        if (!freopen(OUTPUT, "w", stderr) || setvbuf(stderr, NULL, _IONBF, 0) != 0) _exit(1);
        _exit(FIRST_STATUS + body(argument));
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    if (WIFEXITED(status) && WEXITSTATUS(status) >= FIRST_STATUS) return WEXITSTATUS(status) - FIRST_STATUS;
    print_output();
    fail_msg("with the argument %d, the process ended with status 0x%x", argument, (unsigned)status);
    return 0;
}
