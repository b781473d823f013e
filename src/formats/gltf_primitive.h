// Turns one of glTF's mesh primitives, as a node places it, into raylib's meshes.
#pragma once

#include "formats/gltf_nodes.h"
#include "formats/model_data.h"

typedef struct GltfMeshReader {
    Gltf *gltf;
    const GltfNodes *tree;
    ModelData *model;
    size_t rigid_count;  // how many primitives lost their skin, for a bone whose number does not fit a byte
} GltfMeshReader;

typedef struct GltfPrimitiveSize {
    size_t vertices, triangles;  // no triangles for points, lines, or a primitive without positions
} GltfPrimitiveSize;

// Checks the positions and indices against the file, and allocates nothing for them.
GltfPrimitiveSize gltf_measure_primitive(Gltf *gltf, const Json *json);
bool gltf_read_primitive(GltfMeshReader *reader, const GltfNode *node, const Json *json);
