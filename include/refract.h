/// Everything that Refract adds to raylib's API. Both vocabularies mix freely in one frame.
#ifndef REFRACT_H
#define REFRACT_H

#include "raylib.h"

#include "refract/errors.h"
#include "refract/materials.h"
#include "refract/skinning.h"

#endif
