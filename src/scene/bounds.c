#include "scene/bounds.h"
#include "scene/vectors.h"

static const BoundingBox EMPTY = {{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};
// Of a mesh whose vertices are on the GPU alone.
static const BoundingBox EVERYWHERE = {{-1e9f, -1e9f, -1e9f}, {1e9f, 1e9f, 1e9f}};

// The largest row sum of the Gram matrix bounds the stretch under shear too, and is exact without it.
Sphere scene_move_sphere(Sphere sphere, const Matrix *matrix) {
    const Matrix *m = matrix;
    Vector3 x = {m->m0, m->m1, m->m2}, y = {m->m4, m->m5, m->m6}, z = {m->m8, m->m9, m->m10};
    float xy = fabsf(Vector3DotProduct(x, y)), yz = fabsf(Vector3DotProduct(y, z)), zx = fabsf(Vector3DotProduct(z, x));
    float a = Vector3LengthSqr(x) + xy + zx, b = Vector3LengthSqr(y) + xy + yz, c = Vector3LengthSqr(z) + yz + zx;
    return (Sphere){Vector3Transform(sphere.center, *m), sphere.radius * sqrtf(MAX(a, MAX(b, c)))};
}

static void include_point(BoundingBox *box, Vector3 point) { scene_widen_box(box, point, point); }

static Sphere sphere_around(BoundingBox box) {
    return (Sphere){Vector3Lerp(box.min, box.max, 0.5f), Vector3Distance(box.min, box.max) / 2};
}

static void measure_bones(Group *group, const Mesh *mesh) {
    int bones = group->model.model.skeleton.boneCount;
    for (size_t v = 0; v < (size_t)mesh->vertexCount; v++) {
        Vector3 point = {mesh->vertices[3 * v], mesh->vertices[3 * v + 1], mesh->vertices[3 * v + 2]};
        bool is_pulled = false;
        for (size_t i = 4 * v; mesh->boneIndices && mesh->boneWeights && i < 4 * v + 4; i++) {
            if (mesh->boneWeights[i] == 0 || mesh->boneIndices[i] >= bones) continue;
            include_point(&group->bone_boxes[mesh->boneIndices[i]], point);
            is_pulled = true;
        }
        if (!is_pulled) include_point(&group->bone_boxes[bones], point);
    }
}

// raylib's glTF reader adds a node's translation to its tangents, which then no longer lie in the surface.
static bool has_true_tangents(const Mesh *mesh) {
    if (!mesh->tangents || !mesh->normals) return false;
    double lean = 0;
    for (size_t v = 0; v < (size_t)mesh->vertexCount; v++) {
        const float *t = mesh->tangents + 4 * v, *n = mesh->normals + 3 * v;
        lean += fabsf(Vector3DotProduct(Vector3Normalize((Vector3){t[0], t[1], t[2]}),
                                        Vector3Normalize((Vector3){n[0], n[1], n[2]})));
    }
    return lean < 0.02 * mesh->vertexCount;
}

bool scene_measure_group(Group *group) {
    const Model *model = &group->model.model;
    bool is_given = !scene_is_zero(group->model.bounds.min) || !scene_is_zero(group->model.bounds.max);
    bool has_vertices = true;
    group->box = is_given ? group->model.bounds : EMPTY;
    for (int i = 0; i < model->meshCount; i++) {
        has_vertices &= model->meshes[i].vertices != NULL;
        BoundingBox box = is_given                    ? group->model.bounds
                          : model->meshes[i].vertices ? GetMeshBoundingBox(model->meshes[i])
                                                      : EVERYWHERE;
        group->parts[i].bounds = sphere_around(box);
        Vector3 size = Vector3Subtract(box.max, box.min);
        group->parts[i].is_flat = MIN(size.x, MIN(size.y, size.z)) < 1e-4f * group->parts[i].bounds.radius;
        group->parts[i].has_true_tangents = has_true_tangents(&model->meshes[i]);
        include_point(&group->box, box.min);
        include_point(&group->box, box.max);
    }
    group->bounds = sphere_around(group->box);
    bool is_posed = model->skeleton.boneCount > 0 && scene_group_pose(group);
    group->has_tight_parts = !is_posed && model->meshCount > 1;
    if (!is_posed || is_given || !has_vertices) return true;

    group->bone_boxes = mem_alloc((size_t)model->skeleton.boneCount + 1, sizeof *group->bone_boxes);
    if (!group->bone_boxes) return false;
    for (int bone = 0; bone <= model->skeleton.boneCount; bone++) group->bone_boxes[bone] = EMPTY;
    for (int i = 0; i < model->meshCount; i++) measure_bones(group, &model->meshes[i]);
    return true;
}

// A skinned vertex is a blend of where its bones take it, so it stays within the box around theirs.
void scene_measure_pose(Group *group) {
    int bones = group->model.model.skeleton.boneCount;
    const Matrix *pose = scene_group_pose(group);
    group->box = group->bone_boxes[bones];
    for (int bone = 0; bone < bones; bone++) {
        const BoundingBox *box = &group->bone_boxes[bone];
        if (box->min.x > box->max.x) continue;
        Sphere moved = scene_move_sphere(sphere_around(*box), &pose[bone]);
        include_point(&group->box, Vector3SubtractValue(moved.center, moved.radius));
        include_point(&group->box, Vector3AddValue(moved.center, moved.radius));
    }
    group->bounds = sphere_around(group->box);
}
