#include "targets/desc.h"

#include <string.h>

#include "base/error.h"
#include "canvas/state.h"

bool desc_read(void *ours, size_t our_size, const void *theirs, size_t their_size, const char *call) {
    memset(ours, 0, our_size);
    if (!canvas_require_open(call)) return false;
    if (!theirs) {
        error_report(RF_ERROR_INVALID_ARGUMENT, call, "the desc is NULL");
        return false;
    }
    memcpy(ours, theirs, MIN(our_size, their_size));
    for (size_t at = our_size; at < their_size; at++) {
        if (((const unsigned char *)theirs)[at] == 0) continue;
        error_report(RF_ERROR_UNSUPPORTED, call, "the desc sets a field that only a newer version of Refract has");
        return false;
    }
    return true;
}

void desc_write(void *theirs, size_t their_size, const void *ours, size_t our_size, const char *call) {
    if (theirs) memcpy(memset(theirs, 0, their_size), ours, MIN(their_size, our_size));
    else error_report(RF_ERROR_INVALID_ARGUMENT, call, "the struct to fill is NULL");
}
