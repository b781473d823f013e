// glTF's materials, samplers and images.
#pragma once

#include "formats/gltf_document.h"
#include "formats/model_data.h"

// Appends the default material and then the file's, still without images.
bool gltf_read_materials(Gltf *gltf, ModelData *model);
// Decodes each image that those use, once. One that cannot be read is logged, and its maps keep the default texture.
bool gltf_read_images(Gltf *gltf, ModelData *model);

// A file that requires KHR_texture_transform looks wrong without it, and raylib's shaders know nothing of it. So the
// transform of a material's first map is applied to the coordinates of its meshes, and its maps' become relative to it.
void gltf_bake_texture_transforms(const Gltf *gltf, ModelData *model);
