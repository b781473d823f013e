// What filled shapes are painted with.
#pragma once

#include "canvas/batch.h"

// The shapes texture. Only SetShapesTexture writes it; it is a variable because every shape reads it.
extern CanvasSkin shapes_skin;

// For the shapes that raylib draws with no texture.
CanvasSkin shapes_plain_skin(void);
