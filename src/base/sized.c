#include "base/sized.h"

#include <string.h>

#include "base/error.h"
#include "base/macros.h"

void sized_copy(void *to, size_t to_size, const void *from, size_t from_size) {
    memset(to, 0, to_size);
    if (from) memcpy(to, from, MIN(to_size, from_size));
}

bool sized_read(void *ours, size_t our_size, const void *theirs, size_t their_size, const char *call) {
    sized_copy(ours, our_size, theirs, their_size);
    for (size_t at = our_size; theirs && at < their_size; at++) {
        if (((const unsigned char *)theirs)[at] == 0) continue;
        error_report(RF_ERROR_UNSUPPORTED, call, "the desc sets a field that only a newer version of Refract has");
        return false;
    }
    return true;
}
