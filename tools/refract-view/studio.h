// The light that falls on the subject until a sky is given.
#pragma once

#include "refract.h"

// A panorama of a dim room with a few large lamps. An even sky would leave metal nothing to reflect.
Texture2D studio_load(void);
