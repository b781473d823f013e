// The scene's shaders and pipelines, each made at its first use.
#pragma once

#include "scene/scene.h"

typedef enum ProgramKind {
    PROGRAM_SCATTER,
    PROGRAM_LIT,
    PROGRAM_PLAIN,  // for FEATURE_UNLIT and FEATURE_DEPTH
    PROGRAM_SKYBOX,
    PROGRAM_ENVIRONMENT,
    PROGRAM_BLOOM,
    PROGRAM_TONE_MAP,
    PROGRAM_FXAA,
    PROGRAM_COPY,
} ProgramKind;

// Each is a macro of the shaders, 0 or 1.
enum {
    FEATURE_DEPTH = 1,
    FEATURE_UNLIT = 2,
    FEATURE_MASKED = 4,
    FEATURE_SKINNED = 8,
    FEATURE_MAPPED = 16,
    FEATURE_SRGB_COLORS = 32,
    FEATURE_CATCHER = 64,
};

// The shaders' `binding` numbers.
enum { BINDING_OBJECTS, BINDING_INSTANCES, BINDING_BONES, BINDING_FRAME, BINDING_CLUSTERS };

// What PROGRAM_COPY does.
typedef enum CopyKind { COPY_COLOR, COPY_AS_LIGHT, COPY_DEPTH } CopyKind;

typedef struct Program {
    Shader shader;
    int parameters, placement;  // the locations of those uniforms, or -1
} Program;

// Compared as bytes.
typedef struct PipelineState {
    uint8_t cull;   // an RfCull
    bool blends;    // premultiplied
    bool tests;     // depth, by less-or-equal
    bool occludes;  // it writes depth
} PipelineState;

// NULL, once reported, if it does not compile.
const Program *scene_program(Scene *scene, ProgramKind kind, unsigned features);
// Sets the program's `parameters` from `size` bytes of whole vec4s.
void scene_set_parameters(const Program *program, const void *values, size_t size);

// 0, once reported, on failure.
RfPipeline scene_pipeline(Scene *scene, Shader shader, PipelineState state);
// Sets the pipeline and the parameters of a program with no features. False, once reported, on failure.
bool scene_use_program(Scene *scene, RfPass pass, ProgramKind kind, PipelineState state, const void *values,
                       size_t size);

void scene_free_programs(Scene *scene);
