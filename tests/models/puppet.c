#include "models/puppet.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define COPY(Type, ...) copy((const Type[]){__VA_ARGS__}, sizeof((const Type[]){__VA_ARGS__}))

static const Transform ROOT = {{0, 0, 0}, {0, 0, 0, 1}, {1, 1, 1}}, TIP = {{8, 0, 0}, {0, 0, 0, 1}, {1, 1, 1}};

static void *copy(const void *values, size_t size) { return memcpy(malloc(size), values, size); }

Model puppet_build(void) {
    const Matrix identity = {.m0 = 1, .m5 = 1, .m10 = 1, .m15 = 1};
    Mesh mesh = {
        .vertexCount = PUPPET_VERTICES,
        .triangleCount = 2,
        .boneCount = PUPPET_BONES,
        .vertices = COPY(float, 0, 0, 0, 8, 0, 0, 8, 8, 0, 0, 8, 0),
        .normals = COPY(float, 0, 0, 1, 0.6f, 0, 0.8f, 0, 0.6f, 0.8f, 0, 0, 1),
        .indices = COPY(unsigned short, 0, 1, 2, 0, 2, 3),
        .boneIndices = COPY(unsigned char, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1, 1, 0, 1, 1),
        .boneWeights = COPY(float, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0.5f, 0.5f, 0, 1, 0, 0),
    };
    mesh.animVertices = copy(mesh.vertices, PUPPET_VERTICES * sizeof(Vector3));
    mesh.animNormals = copy(mesh.normals, PUPPET_VERTICES * sizeof(Vector3));

    Model model = LoadModelFromMesh(mesh);
    model.skeleton =
        (ModelSkeleton){PUPPET_BONES, COPY(BoneInfo, {"root", -1}, {"tip", 0}), COPY(Transform, ROOT, TIP)};
    model.currentPose = COPY(Transform, ROOT, TIP);
    model.boneMatrices = COPY(Matrix, identity, identity);
    return model;
}

ModelAnimation *puppet_build_animations(void) {
    ModelAnimation slide = {"slide", PUPPET_BONES, PUPPET_KEYFRAMES, calloc(PUPPET_KEYFRAMES, sizeof(ModelAnimPose))};
    ModelAnimation bend = {"bend", PUPPET_BONES, PUPPET_KEYFRAMES, calloc(PUPPET_KEYFRAMES, sizeof(ModelAnimPose))};
    for (int key = 0; key < PUPPET_KEYFRAMES; key++) {
        float step = (float)key;
        Transform *slid = slide.keyframePoses[key] = COPY(Transform, ROOT, TIP);
        for (int bone = 0; bone < PUPPET_BONES; bone++) slid[bone].translation.x += 8 * step;

        Transform bent = {{8 + 4 * step, 2 * step, 0}, {0, 0, -sinf(0.4f * step), cosf(0.4f * step)}, {1, 1 + step, 2}};
        bend.keyframePoses[key] = COPY(Transform, ROOT, bent);
    }
    return COPY(ModelAnimation, slide, bend);
}
