// Finds the pose in which a glTF file's vertices were bound to its bones.
#include "formats/gltf_nodes.h"

#include "formats/gltf_accessor.h"
#include "mesh/vectors.h"

// Exporters round the nodes and the inverse bind matrices separately.
static const float TOLERANCE = 1e-3f;

typedef struct Skin {
    bool is_bound;
    Matrix frame;  // from the space of its vertices to the model's
} Skin;

// `plain`, which is what raylib uses, unless `exact` is really another transform.
static Matrix choose(Matrix plain, Matrix exact) {
    float16 a = MatrixToFloatV(plain), b = MatrixToFloatV(exact);
    float size = 0, difference = 0;
    for (int i = 0; i < 15; i++) {
        if (!isfinite(b.v[i])) return plain;
        size = fmaxf(size, fabsf(a.v[i]));
        difference = fmaxf(difference, fabsf(a.v[i] - b.v[i]));
        // The translation, which comes last, has a size of its own.
        if ((i == 11 || i == 14) && difference > TOLERANCE * size) return exact;
    }
    return plain;
}

static void bind_skin(Gltf *gltf, const GltfNodes *tree, const Json *json, Matrix frame, Skin *skin) {
    const Json *joints = json_get(json, "joints"),
               *matrices = gltf_follow(gltf, json, "inverseBindMatrices", "accessors");
    size_t count = json_length(joints);
    GltfAccessor accessor;
    if (!matrices || !gltf_open_accessor(gltf, matrices, "inverseBindMatrices", 16, 16, &accessor)) return;
    if (accessor.dense.count < count) model_file_fail(gltf->file, "a skin has more joints than inverse bind matrices");
    float *values = gltf_read_floats(gltf, &accessor, 0, count, 16);
    for (size_t i = 0; values && i < count; i++) {
        GltfNode *joint = &tree->nodes[(size_t)joints->items[i].number];
        Matrix inverse_bind = gltf_matrix(values + 16 * i);
        // A skin that shares its skeleton with an earlier one is fitted to that.
        if (i == 0 && joint->is_bound) frame = choose(frame, MatrixMultiply(inverse_bind, joint->bind));
        if (!joint->is_bound) joint->bind = choose(joint->world, MatrixMultiply(MatrixInvert(inverse_bind), frame));
        joint->is_bound = true;
    }
    *skin = (Skin){true, frame};
    mem_free(values);
}

bool gltf_bind_skins(Gltf *gltf, const GltfNodes *tree) {
    Skin *skins = model_file_alloc(gltf->file, gltf_count(gltf, "skins"), sizeof(Skin));
    for (GltfNode *node = tree->nodes; node < tree->nodes + tree->count; node++)
        node->bind = node->placement = node->world;
    for (GltfNode *node = tree->nodes; node < tree->nodes + tree->count && !gltf->file->failed; node++) {
        int index = gltf_index(gltf, json_get(node->json, "skin"), "skins");
        if (index == GLTF_NONE) continue;
        if (!skins[index].is_bound)
            bind_skin(gltf, tree, gltf_item(gltf, "skins", (size_t)index), node->world, &skins[index]);
        if (skins[index].is_bound) node->placement = choose(node->world, skins[index].frame);
    }
    for (GltfNode *node = tree->nodes; node < tree->nodes + tree->count; node++) {
        int holder = gltf_holding_bone(node);
        if (holder != GLTF_NONE && !json_get(node->json, "skin"))
            node->placement =
                choose(node->world, MatrixMultiply(node->offset, tree->nodes[tree->bones.items[holder]].bind));
    }
    mem_free(skins);
    return !gltf->file->failed;
}
