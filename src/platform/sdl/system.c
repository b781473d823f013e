#include "platform/system.h"

#include <SDL3/SDL.h>

#include "base/macros.h"

// The performance counter, unlike SDL's ticks, does not start again when the program quits SDL.
double system_seconds(void) { return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency(); }

void system_sleep(double seconds) {
    const double longest = 1e9;  // keeps the nanoseconds within 64 bits
    if (seconds > 0) SDL_DelayNS((Uint64)(MIN(seconds, longest) * 1e9));
}

const char *system_open_url(const char *url) { return SDL_OpenURL(url) ? NULL : SDL_GetError(); }
