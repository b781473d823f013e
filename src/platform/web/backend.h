// What the files of the browser's back end share.
#pragma once

#include "platform/platform.h"

// Hands the listener every event that has arrived. `covering` is the flag by which the window fills the monitor.
void web_deliver_events(PlatformListener listener, unsigned covering);

// The raylib key at a position, given as a KeyboardEvent.code, or KEY_NULL.
int web_key_at(const char *position);
int web_key_character(int key);
