// Survives a library that calls abort() where it should return an error. It needs POSIX signals; elsewhere, and for
// an abort outside a guarded call, the process ends as it would have.
#pragma once

#include <stdbool.h>

// Between these two the guard has SIGABRT, and passes on what is not its own to the handler that was there.
void abort_guard_install(void);
void abort_guard_remove(void);

// Makes the call, on any thread. False if it aborted; whatever it held is then lost.
bool abort_guard_run(void (*call)(void *argument), void *argument);
