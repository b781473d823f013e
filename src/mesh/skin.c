#include "mesh/skin.h"

#include "base/macros.h"
#include "mesh/vectors.h"

static SkinBone prepare_bone(Matrix m) {
    // The columns of the normal matrix are the rows of the inverse.
    Matrix n = MatrixInvert(m);
    return (SkinBone){
        .position = {{m.m0, m.m1, m.m2}, {m.m4, m.m5, m.m6}, {m.m8, m.m9, m.m10}, {m.m12, m.m13, m.m14}},
        .normal = {{n.m0, n.m4, n.m8}, {n.m1, n.m5, n.m9}, {n.m2, n.m6, n.m10}},
    };
}

void skin_prepare_palette(SkinPalette *palette, const Matrix *bone_matrices, int count) {
    palette->count = (unsigned)CLAMP(count, 0, SKIN_MAX_BONES);
    for (unsigned i = 0; i < palette->count; i++) palette->bones[i] = prepare_bone(bone_matrices[i]);
    palette->bones[palette->count] = prepare_bone(MatrixIdentity());
}

// The loops over four lanes each compile to single vector instructions.
static ALWAYS_INLINE void add_influence(float position[4], float normal[4], const SkinBone *bone, Vector3 p, Vector3 n,
                                        float weight) {
    const float(*a)[4] = bone->position, (*b)[4] = bone->normal;
    for (int lane = 0; lane < 4; lane++)
        position[lane] += (a[0][lane] * p.x + a[1][lane] * p.y + a[2][lane] * p.z + a[3][lane]) * weight;
    for (int lane = 0; lane < 4; lane++)
        normal[lane] += (b[0][lane] * n.x + b[1][lane] * n.y + b[2][lane] * n.z) * weight;
}

bool skin_deform(const Mesh *mesh, const SkinPalette *palette) {
    static const float NO_NORMAL[3] = {0};
    const float *rest = mesh->vertices, *rest_normal = mesh->normals ? mesh->normals : NO_NORMAL;
    const float *weights = mesh->boneWeights;
    const unsigned char *bones = mesh->boneIndices;
    const size_t normal_stride = mesh->normals ? 3 : 0;
    const unsigned spare = palette->count;
    float *posed = mesh->animVertices, *posed_normal = mesh->animNormals;

    bool weighted = false;
    for (int left = mesh->vertexCount; left > 0; left--) {
        Vector3 p = {rest[0], rest[1], rest[2]}, n = {rest_normal[0], rest_normal[1], rest_normal[2]};
        float position[4] = {0}, normal[4] = {0};
        for (int i = 0; i < SKIN_INFLUENCES; i++) {
            if (weights[i] == 0) continue;
            add_influence(position, normal, &palette->bones[MIN(bones[i], spare)], p, n, weights[i]);
            weighted = true;
        }
        memcpy(posed, position, sizeof(Vector3));
        memcpy(posed_normal, normal, sizeof(Vector3));
        rest += 3, rest_normal += normal_stride, posed += 3, posed_normal += 3;
        weights += SKIN_INFLUENCES, bones += SKIN_INFLUENCES;
    }
    return weighted;
}
