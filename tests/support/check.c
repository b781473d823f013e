#include "support/check.h"

#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "raylib.h"

static char lines[16384];
static int line_count;

static void record(int level, const char *format, va_list arguments) {
    if (level < LOG_WARNING) return;
    char line[2048];
    vsnprintf(line, sizeof line, format, arguments);
    size_t used = strlen(lines);
    snprintf(lines + used, sizeof lines - used, "%s\n", line);
    line_count++;
}

void log_capture(void) {
    lines[0] = '\0';
    line_count = 0;
    error_forget_recent();
    SetTraceLogCallback(record);
}

int log_warning_count(void) { return line_count; }
const char *log_warnings(void) { return lines; }

void assert_one_warning_at(const char *file, int line, const char *const *texts) {
    for (; *texts; texts++) {
        if (line_count == 1 && strstr(lines, *texts)) continue;
        print_error("expected one warning with \"%s\", got %d:\n%s", *texts, line_count, lines);
        _fail(file, line);
    }
    log_capture();
}
