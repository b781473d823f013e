// glTF's node hierarchy, and the one skeleton that a Model makes of its skins.
#pragma once

#include "base/memory.h"
#include "formats/gltf_document.h"

typedef struct GltfNode {
    const Json *json;
    Transform local;
    Matrix world;
    int parent;      // a node, or GLTF_NONE
    int bone;        // the node's own, or GLTF_NONE
    int bone_above;  // that of the nearest ancestor that has one, or GLTF_NONE
    Matrix offset;   // from the node's space to that of the nearest bone, its own included, or else to the model's
} GltfNode;

typedef struct GltfNodes {
    GltfNode *nodes;
    size_t count;
    int *top_down;     // every node, each after its parent
    ARRAY(int) bones;  // the node of each bone: the first skin's joints, then those that later skins add
} GltfNodes;

// Free the result either way.
bool gltf_read_nodes(Gltf *gltf, GltfNodes *tree);
void gltf_free_nodes(GltfNodes *tree);

Transform gltf_decompose(Matrix matrix);
