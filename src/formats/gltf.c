#include "formats/gltf.h"

#include "base/log.h"
#include "formats/gltf_material.h"
#include "formats/gltf_primitive.h"
#include "mesh/vectors.h"

typedef struct Placement {
    const GltfNode *node;
    const Json *primitive;
} Placement;

typedef struct Placements {
    ARRAY(Placement) list;
    uint64_t least_vertices, triangles;
} Placements;

// Lists the mesh's triangle primitives, and refuses a file that passes a limit before any of them is built.
static bool place_mesh(GltfMeshReader *reader, Placements *placements, const GltfNode *node, const Json *mesh) {
    ModelFile *file = reader->gltf->file;
    const Json *primitives = gltf_array(reader->gltf, mesh, "primitives");
    for (size_t i = 0; i < json_length(primitives) && !file->failed; i++) {
        GltfPrimitiveSize size = gltf_measure_primitive(reader->gltf, &primitives->items[i]);
        if (size.triangles == 0) continue;
        Placement *placement = ARRAY_PUSH(&placements->list);
        if (!placement) return model_file_out_of_memory(file);
        *placement = (Placement){node, &primitives->items[i]};
        placements->least_vertices += size.vertices <= SPLIT_MAX_VERTICES ? size.vertices : 0;
        placements->triangles += size.triangles;
        model_data_has_room(file, reader->model, placements->list.count, placements->least_vertices,
                            placements->triangles);
    }
    return !file->failed;
}

static bool read_meshes(GltfMeshReader *reader) {
    Gltf *gltf = reader->gltf;
    Placements placements = {0};
    for (size_t i = 0; i < reader->tree->count; i++) {
        const GltfNode *node = &reader->tree->nodes[i];
        place_mesh(reader, &placements, node, gltf_follow(gltf, node->json, "mesh", "meshes"));
    }
    // A file without nodes is a library of meshes.
    const GltfNode origin = {.placement = MatrixIdentity(), .bone = GLTF_NONE, .bone_above = GLTF_NONE};
    for (size_t i = 0; reader->tree->count == 0 && i < gltf_count(gltf, "meshes"); i++)
        place_mesh(reader, &placements, &origin, gltf_item(gltf, "meshes", i));

    if (placements.list.count == 0) model_file_fail(gltf->file, "it has no triangles");
    for (size_t i = 0; i < placements.list.count && !gltf->file->failed; i++)
        gltf_read_primitive(reader, placements.list.items[i].node, placements.list.items[i].primitive);
    ARRAY_FREE(&placements.list);
    return !gltf->file->failed;
}

static bool read_skeleton(Gltf *gltf, const GltfNodes *tree, ModelData *model) {
    if (!gltf_bind_skins(gltf, tree) || !model_data_add_bones(gltf->file, model, tree->bones.count)) return false;
    for (size_t i = 0; i < tree->bones.count; i++) {
        const GltfNode *node = &tree->nodes[tree->bones.items[i]];
        model_copy_name(model->skeleton.bones[i].name, gltf_text(gltf, node->json, "name", ""));
        model->skeleton.bones[i].parent = node->bone_above;
        model->skeleton.bindPose[i] = gltf_decompose(node->bind);
    }
    return !gltf->file->failed;
}

bool gltf_read_model(ModelFile *file, ModelData *model) {
    Gltf gltf;
    GltfNodes tree = {0};
    GltfMeshReader reader = {&gltf, &tree, model, 0};
    // Images come last: they cost the most, and a file that is refused should log nothing else.
    if (gltf_open(&gltf, file) && gltf_read_nodes(&gltf, &tree) && read_skeleton(&gltf, &tree, model) &&
        gltf_read_materials(&gltf, model) && read_meshes(&reader) && gltf_read_images(&gltf, model)) {
        gltf_bake_texture_transforms(&gltf, model);
        if (reader.rigid_count > 0) {
            log_warning("MODEL: [%s] %zu meshes will not animate: they use bones past the limit of %d", file->path,
                        reader.rigid_count, MODEL_MAX_SKINNING_BONES);
        }
    }
    gltf_free_nodes(&tree);
    gltf_close(&gltf);
    return !file->failed;
}
