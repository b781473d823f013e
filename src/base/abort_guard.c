#include "base/abort_guard.h"

#if defined(_WIN32) || defined(__EMSCRIPTEN__)

void abort_guard_install(void) {}
void abort_guard_remove(void) {}

bool abort_guard_run(void (*call)(void *argument), void *argument) {
    call(argument);
    return true;
}

#else

#include <setjmp.h>
#include <signal.h>
#include <stddef.h>
#include <unistd.h>

static struct sigaction previous;
static _Thread_local sigjmp_buf *escape;

// POSIX lets a handler of SIGABRT cancel the abort by not returning.
static void on_abort(int number, siginfo_t *info, void *context) {
    if (escape && info->si_pid == getpid()) siglongjmp(*escape, 1);
    if (previous.sa_flags & SA_SIGINFO) {
        previous.sa_sigaction(number, info, context);
    } else if (previous.sa_handler == SIG_DFL) {
        sigaction(number, &previous, NULL);
        raise(number);
    } else if (previous.sa_handler != SIG_IGN) {
        previous.sa_handler(number);
    }
}

static bool is_installed(void) {
    struct sigaction now;
    return sigaction(SIGABRT, NULL, &now) == 0 && now.sa_flags & SA_SIGINFO && now.sa_sigaction == on_abort;
}

// With SA_NODEFER the signal mask never changes, so a guarded call needs no system call to save it.
void abort_guard_install(void) {
    struct sigaction ours = {.sa_sigaction = on_abort, .sa_flags = SA_SIGINFO | SA_NODEFER};
    sigemptyset(&ours.sa_mask);
    if (!is_installed()) sigaction(SIGABRT, &ours, &previous);
}

void abort_guard_remove(void) {
    if (is_installed()) sigaction(SIGABRT, &previous, NULL);
}

bool abort_guard_run(void (*call)(void *argument), void *argument) {
    sigjmp_buf here, *outer = escape;
    if (sigsetjmp(here, 0) != 0) {
        escape = outer;
        return false;
    }
    escape = &here;
    call(argument);
    escape = outer;
    return true;
}

#endif
