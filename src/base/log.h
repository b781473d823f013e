// The library's own log lines. They pass through TraceLog, so its level and callback apply.
#pragma once

#include "base/macros.h"

void log_debug(const char *format, ...) PRINTF_LIKE(1);
void log_info(const char *format, ...) PRINTF_LIKE(1);
void log_warning(const char *format, ...) PRINTF_LIKE(1);
void log_error(const char *format, ...) PRINTF_LIKE(1);
