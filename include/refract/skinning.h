/// Skinning on the GPU, model by model. Without it a model is skinned on the CPU, as in raylib.
#ifndef REFRACT_SKINNING_H
#define REFRACT_SKINNING_H

#include "../raylib.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Moves the skinning of a loaded model to the GPU, until rfDisableGpuSkinning or UnloadModel. Copies of the Model
/// struct share its meshes, and so this setting.
///
/// UpdateModelAnimation and UpdateModelAnimationEx then fill only `currentPose` and `boneMatrices`; `animVertices` and
/// `animNormals` go out of date. DrawModel and its variants draw the pose that `boneMatrices` holds at the time, so one
/// model can be posed and drawn many times a frame. DrawMesh knows no skeleton, and draws the bind pose.
///
/// Meshes whose material has the default shader are drawn with a built-in skinning shader; the material is not changed.
/// A custom shader must skin for itself, from `in vec4 vertexBoneIndices`, `in vec4 vertexBoneWeights` (locations 7
/// and 8) and `uniform mat4 boneMatrices[N]`.
///
/// Returns false, reports the cause and leaves the model as it was if it has no skinned mesh on the GPU, or if a vertex
/// gives weight to a bone that the skeleton lacks. Enabling it twice is harmless.
RLAPI bool rfEnableGpuSkinning(Model *model);

/// Returns the model to skinning on the CPU, in its present pose.
RLAPI void rfDisableGpuSkinning(Model *model);

/// Whether rfEnableGpuSkinning is in force for the model.
RLAPI bool rfIsGpuSkinningEnabled(Model model);

#ifdef __cplusplus
}
#endif

#endif
