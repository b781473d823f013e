#include "support/errors.h"

#include <string.h>

void assert_error_at(const char *file, int line, RfError error, const char *const *texts) {
    RfError found = rfGetError();
    bool matches = found == error;
    for (; *texts; texts++) matches &= strstr(rfGetErrorMessage(), *texts) != NULL;
    if (matches) return;
    print_error("expected %s, and got %s: %s\n", rfGetErrorName(error), rfGetErrorName(found), rfGetErrorMessage());
    _fail(file, line);
}
