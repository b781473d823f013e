#include "scene/programs.h"

#include <string.h>

#include "base/writer.h"

static const char BLOOM[] = {
#include "scene/shaders/bloom.glsl.inc"
};
static const char COMMON[] = {
#include "scene/shaders/common.glsl.inc"
};
static const char COPY[] = {
#include "scene/shaders/copy.glsl.inc"
};
static const char ENVIRONMENT[] = {
#include "scene/shaders/environment.glsl.inc"
};
static const char FRAME[] = {
#include "scene/shaders/frame.glsl.inc"
};
static const char FXAA[] = {
#include "scene/shaders/fxaa.glsl.inc"
};
static const char LIGHTING[] = {
#include "scene/shaders/lighting.glsl.inc"
};
static const char MESH_FRAGMENT[] = {
#include "scene/shaders/mesh_fragment.glsl.inc"
};
static const char MESH_VERTEX[] = {
#include "scene/shaders/mesh_vertex.glsl.inc"
};
static const char OBJECTS[] = {
#include "scene/shaders/objects.glsl.inc"
};
static const char SCATTER[] = {
#include "scene/shaders/scatter.glsl.inc"
};
static const char SHADOWS[] = {
#include "scene/shaders/shadows.glsl.inc"
};
static const char SKY[] = {
#include "scene/shaders/sky.glsl.inc"
};
static const char SKYBOX[] = {
#include "scene/shaders/skybox.glsl.inc"
};
static const char SURFACE[] = {
#include "scene/shaders/surface.glsl.inc"
};
static const char TONE_MAP[] = {
#include "scene/shaders/tone_map.glsl.inc"
};

enum { MAX_PIECES = 5 };

// With no vertex stage, a program has raylib's.
static const struct {
    const char *vertex[MAX_PIECES], *fragment[MAX_PIECES], *compute[MAX_PIECES];
} SOURCES[] = {
    [PROGRAM_SCATTER] = {.compute = {OBJECTS, SCATTER}},
    [PROGRAM_LIT] = {.vertex = {OBJECTS, SURFACE, FRAME, MESH_VERTEX},
                     .fragment = {SURFACE, FRAME, SHADOWS, LIGHTING, MESH_FRAGMENT}},
    [PROGRAM_PLAIN] = {.vertex = {OBJECTS, SURFACE, MESH_VERTEX}, .fragment = {SURFACE, MESH_FRAGMENT}},
    [PROGRAM_SKYBOX] = {.fragment = {SKY, SKYBOX}},
    [PROGRAM_ENVIRONMENT] = {.fragment = {SKY, ENVIRONMENT}},
    [PROGRAM_BLOOM] = {.fragment = {BLOOM}},
    [PROGRAM_TONE_MAP] = {.fragment = {TONE_MAP}},
    [PROGRAM_FXAA] = {.fragment = {FXAA}},
    [PROGRAM_COPY] = {.fragment = {COPY}},
};

// In the order of the bits.
static const char *const FEATURES[] = {"DEPTH", "UNLIT", "MASKED", "SKINNED", "MAPPED", "SRGB_COLORS", "CATCHER"};

typedef struct PipelineKey {
    const int *locations;
    unsigned shader;
    PipelineState state;
} PipelineKey;

static void write_stage(Writer *out, const char *const pieces[MAX_PIECES], const char *varying, unsigned features) {
    if (!pieces[0]) return;
    writer_format(out, "#version 430\n#define VARYING %s\n", varying);
    for (unsigned i = 0; i < COUNT_OF(FEATURES); i++)
        writer_format(out, "#define %s %u\n", FEATURES[i], features >> i & 1);
    writer_text(out, COMMON);
    for (int i = 0; i < MAX_PIECES && pieces[i]; i++) writer_text(out, pieces[i]);
}

// False if memory ran out. A shader that does not compile is left with an id of 0.
static bool compile(Program *program, ProgramKind kind, unsigned features) {
    Writer vertex = {0}, fragment = {0}, compute = {0};
    write_stage(&vertex, SOURCES[kind].vertex, "out", features);
    write_stage(&fragment, SOURCES[kind].fragment, "in", features);
    write_stage(&compute, SOURCES[kind].compute, "", features);
    bool is_written = !vertex.failed && !fragment.failed && !compute.failed;
    if (is_written)
        program->shader = compute.data ? rfLoadComputeShaderFromMemory(compute.data)
                                       : LoadShaderFromMemory(vertex.data, fragment.data);
    writer_free(&vertex);
    writer_free(&fragment);
    writer_free(&compute);
    if (program->shader.id == rlGetShaderIdDefault()) program->shader.id = 0;
    if (!program->shader.id) return is_written;
    program->parameters = rlGetLocationUniform(program->shader.id, "parameters");
    program->placement = rlGetLocationUniform(program->shader.id, "placement");
    return true;
}

static void free_program(void *value) {
    Program *program = value;
    if (program && program->shader.id) UnloadShader(program->shader);
    else if (program && program->shader.locs != rlGetShaderLocsDefault()) mem_free(program->shader.locs);
    mem_free(program);
}

const Program *scene_program(Scene *scene, ProgramKind kind, unsigned features) {
    const unsigned key[] = {kind, features};
    Program *program = map_get(&scene->programs, key, sizeof key);
    if (!program) {
        program = mem_alloc(1, sizeof *program);
        if (!program || !compile(program, kind, features) || !map_put(&scene->programs, key, sizeof key, program)) {
            free_program(program);
            scene_out_of_memory(SCENE_RUN);
            return NULL;
        }
    }
    return program->shader.id ? program : NULL;
}

void scene_set_parameters(const Program *program, const void *values, size_t size) {
    if (size && program->parameters >= 0)
        SetShaderValueV(program->shader, program->parameters, values, SHADER_UNIFORM_VEC4,
                        (int)(size / sizeof(Vector4)));
}

RfPipeline scene_pipeline(Scene *scene, Shader shader, PipelineState state) {
    PipelineKey key = {shader.locs, shader.id, state};
    RfPipeline pipeline = {(unsigned)(uintptr_t)map_get(&scene->pipelines, &key, sizeof key)};
    if (pipeline.id) return pipeline;
    pipeline = rfLoadPipeline(&(RfPipelineDesc){.shader = shader,
                                                .blend = state.blends ? RF_BLEND_PREMULTIPLIED : RF_BLEND_NONE,
                                                .depthCompare = state.tests ? RF_COMPARE_LESS_EQUAL : RF_COMPARE_ALWAYS,
                                                .depthWrite = state.occludes,
                                                .cull = (RfCull)state.cull});
    if (!pipeline.id || map_put(&scene->pipelines, &key, sizeof key, (void *)(uintptr_t)pipeline.id)) return pipeline;
    rfUnloadPipeline(pipeline);
    scene_out_of_memory(SCENE_RUN);
    return (RfPipeline){0};
}

bool scene_use_program(Scene *scene, RfPass pass, ProgramKind kind, PipelineState state, const void *values,
                       size_t size) {
    const Program *program = scene_program(scene, kind, 0);
    RfPipeline pipeline = program ? scene_pipeline(scene, program->shader, state) : (RfPipeline){0};
    if (!pipeline.id) return false;
    rfSetPipeline(pass, pipeline);
    scene_set_parameters(program, values, size);
    return true;
}

static void free_pipeline(void *value) { rfUnloadPipeline((RfPipeline){(unsigned)(uintptr_t)value}); }

void scene_free_programs(Scene *scene) {
    map_free(&scene->pipelines, free_pipeline);
    map_free(&scene->programs, free_program);
}
