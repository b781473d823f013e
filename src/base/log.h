// The library's own log lines. They pass through TraceLog, so its level and callback apply.
#pragma once

#include "base/macros.h"

void log_debug(const char *format, ...) PRINTF_LIKE(1);
void log_info(const char *format, ...) PRINTF_LIKE(1);
void log_warning(const char *format, ...) PRINTF_LIKE(1);
void log_error(const char *format, ...) PRINTF_LIKE(1);

typedef struct LogDiversion {
    char text[768];
} LogDiversion;

// Until it is called with NULL, this thread's latest warning is kept in `diversion` and not logged. That lets a loader
// that calls another give one message, with its own file and the other's cause.
void log_divert_warnings(LogDiversion *diversion);
