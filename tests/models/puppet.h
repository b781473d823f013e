// A small skinned model and its animations, built by hand. They are unloaded as loaded ones are.
#pragma once

#include "raylib.h"

enum { PUPPET_BONES = 2, PUPPET_VERTICES = 4, PUPPET_KEYFRAMES = 3, PUPPET_ANIMATIONS = 2 };

// The square from (0, 0) to (8, 8), facing +z. Bone 0 holds its left edge. Bone 1, bound at (8, 0, 0), holds its bottom
// right corner and shares the top right one equally. It is not uploaded.
Model puppet_build(void);

// In the first, every bone moves 8 along x with each keyframe. In the second, bone 1 turns and stretches.
ModelAnimation *puppet_build_animations(void);
