// Services of the operating system that need no window.
#pragma once

// Monotonic, from an arbitrary start.
double system_seconds(void);
// Gives up the processor for at least this long.
void system_sleep(double seconds);

// Hands the address to the user's browser as one argument. Returns NULL, or why it could not.
const char *system_open_url(const char *url);
