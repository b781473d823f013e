#include "subject.h"

#include <stdio.h>

#include "raymath.h"

enum { KEYFRAMES_A_SECOND = 60, POSES_MEASURED = 8 };

static Model make_knot(void) {
    Model model = LoadModelFromMesh(GenMeshKnot(1, 2, 32, 256));
    if (!model.materials) return model;
    MaterialMap *maps = model.materials[0].maps;
    maps[MATERIAL_MAP_ALBEDO].color = (Color){255, 214, 130, 255};
    maps[MATERIAL_MAP_METALNESS].value = 1;
    maps[MATERIAL_MAP_ROUGHNESS].value = 0.25f;
    return model;
}

// An OBJ file with no normals gets (0, 1, 0) everywhere. A mesh with none at all is shaded by its faces.
static void drop_filler_normals(Mesh *mesh) {
    for (size_t i = 0; mesh->normals && i < 3 * (size_t)mesh->vertexCount; i++)
        if (mesh->normals[i] != (float)(i % 3 == 1)) return;
    MemFree(mesh->normals);
    mesh->normals = NULL;
}

// `reaches` has how far each point of the outline lies in its direction.
static void include_mesh(Subject *subject, const Mesh *mesh, float reaches[OUTLINE_POINTS]) {
    const float *v = mesh->animVertices ? mesh->animVertices : mesh->vertices;
    for (int vertex = 0; v && vertex < mesh->vertexCount; vertex++, v += 3) {
        for (int i = 0, x = -1; x <= 1; x++) {
            for (int y = -1; y <= 1; y++) {
                for (int z = -1; z <= 1; z++, i++) {
                    float reach = (float)x * v[0] + (float)y * v[1] + (float)z * v[2];
                    if (!(reach > reaches[i])) continue;
                    reaches[i] = reach;
                    subject->outline[i] = (Vector3){v[0], v[1], v[2]};
                }
            }
        }
    }
}

static const ModelAnimation *playing(const Subject *subject) {
    const ModelAnimation *animation = subject->animation ? &subject->animations[subject->animation - 1] : NULL;
    return animation && animation->keyframeCount > 0 && IsModelAnimationValid(subject->model, *animation) ? animation
                                                                                                          : NULL;
}

// Around the whole of the animation, which is skinned on the CPU until the scene takes the model.
static BoundingBox measure(Subject *subject) {
    float reaches[OUTLINE_POINTS];
    for (int i = 0; i < OUTLINE_POINTS; i++) reaches[i] = -INFINITY;
    const ModelAnimation *animation = playing(subject);
    for (int pose = 0; pose < (animation ? POSES_MEASURED : 1); pose++) {
        if (animation)
            UpdateModelAnimation(subject->model, *animation,
                                 (float)animation->keyframeCount * (float)pose / POSES_MEASURED);
        for (int i = 0; i < subject->model.meshCount; i++) include_mesh(subject, &subject->model.meshes[i], reaches);
    }
    BoundingBox box = {subject->outline[0], subject->outline[0]};
    for (int i = 1; i < OUTLINE_POINTS; i++)
        box = (BoundingBox){Vector3Min(box.min, subject->outline[i]), Vector3Max(box.max, subject->outline[i])};
    return box;
}

static bool place(Subject *subject) {
    BoundingBox box = measure(subject);
    float scale = 2 / Vector3Distance(box.min, box.max);
    if (!isnormal(scale)) {
        TraceLog(LOG_WARNING, "%s has no size, or one that is not finite", subject->name);
        return false;
    }
    Vector3 foot = {(box.min.x + box.max.x) / 2, box.min.y, (box.min.z + box.max.z) / 2};
    subject->placement = (Transform){Vector3Scale(foot, -scale), QuaternionIdentity(), {scale, scale, scale}};
    subject->center = (Vector3){0, (box.max.y - box.min.y) * scale / 2, 0};
    for (int i = 0; i < OUTLINE_POINTS; i++)
        subject->outline[i] = Vector3Scale(Vector3Subtract(subject->outline[i], foot), scale);
    return true;
}

bool subject_load(Subject *subject, const char *path, int animation) {
    *subject = (Subject){.model = path ? LoadModel(path) : make_knot()};
    snprintf(subject->name, sizeof subject->name, "%s", path ? GetFileName(path) : "Drop a model here");
    for (int i = 0; path && IsFileExtension(path, ".obj") && i < subject->model.meshCount; i++)
        drop_filler_normals(&subject->model.meshes[i]);
    if (subject->model.skeleton.boneCount > 0)
        subject->animations = LoadModelAnimations(path, &subject->animation_count);
    subject->animation = animation < subject->animation_count ? animation : subject->animation_count;
    if (subject->model.meshCount > 0 && place(subject)) return true;
    subject_unload(subject);
    return false;
}

void subject_unload(Subject *subject) {
    UnloadModelAnimations(subject->animations, subject->animation_count);
    UnloadModel(subject->model);
    *subject = (Subject){0};
}

void subject_advance(Subject *subject, float seconds) {
    const ModelAnimation *animation = playing(subject);
    if (!animation) return;
    float length = fmaxf((float)animation->keyframeCount - 1, 1) / KEYFRAMES_A_SECOND;
    subject->time = fmodf(subject->time + seconds, length);
    UpdateModelAnimation(subject->model, *animation, subject->time * KEYFRAMES_A_SECOND);
}
