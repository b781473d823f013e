// The external definitions of raymath's inline functions, for programs built without inlining and for bindings.
#define RAYMATH_IMPLEMENTATION
#include "raymath.h"
