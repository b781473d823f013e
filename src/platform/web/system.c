#include "platform/system.h"

#include "platform/web/host.h"

double system_seconds(void) { return host_seconds(); }

void system_sleep(double seconds) {
    if (seconds > 0) host_sleep(seconds);
}

const char *system_open_url(const char *url) {
    return host_open_url(url) ? NULL
                              : "the browser opens only http, https and mailto addresses, after a click or a key";
}
