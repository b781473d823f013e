/// The render graph that draws a scene. Its passes, in order, are ShadowPass, MeshPass, SkyboxPass, GeometryPass,
/// PostProcessPass, TextPass and DebugPass. Its resources are "shadow_map", "scene_color", "scene_depth", the output,
/// "scene_drawing" if it has a `draw`, and PostProcessPass's own, whose names start with "post_".
#ifndef REFRACT_SCENE_GRAPH_H
#define REFRACT_SCENE_GRAPH_H

#include "graph.h"
#include "scene.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    RF_MAX_CASCADES = 4,          ///< Shadow maps of the sun.
    RF_MAX_DEBUG_LINES = 262144,  ///< Lines that wait for DebugPass.
};

/// The name under which a scene's graph imports the `target` that it was given.
#define RF_SCENE_OUTPUT "output"

/// The zero value draws to the screen. New fields are added at the end.
typedef struct RfSceneGraphDesc {
    RenderTexture2D target;  ///< Where the picture goes instead. It stays yours.
    RfEntity camera;         ///< The zero value is the scene's first camera that is not hidden.
    Color background;        ///< The light where there is no object and no sky.
    int samples;             ///< 4 for MSAA. 0 means 1.
    int shadowSize;          ///< Texels along a side of each cascade: 128 to 3072. 0 means 2048.
    int cascades;            ///< Up to RF_MAX_CASCADES, which is what 0 means.
    /// Called in GeometryPass between the opaque objects and the transparent ones, as if inside BeginMode3D: raylib's
    /// drawing lands in the scene, with correct depth. It must not change the scene.
    void (*draw)(void *user);
    void *user;  ///< For `draw`.
} RfSceneGraphDesc;

/// Bits for rfSetSceneDebug.
enum {
    RF_DEBUG_BOUNDS = 1,       ///< The box of each object in view.
    RF_DEBUG_NORMALS = 2,      ///< Their vertex normals, in the bind pose.
    RF_DEBUG_LIGHTS = 4,       ///< The volume that each light reaches.
    RF_DEBUG_CASCADES = 8,     ///< Lit objects are tinted red, green, blue or yellow by their cascade.
    RF_DEBUG_SHADOW_MAP = 16,  ///< The atlas of shadow maps, in the bottom left corner.
};

/// What the last run of one of the scene's graphs did. New fields are added at the end.
typedef struct RfSceneStats {
    int objects;         ///< Entities with a model.
    int visibleObjects;  ///< Those that the camera's frustum kept.
    int updatedObjects;  ///< Those that had changed, and were sent to the GPU.
    int visibleLights;   ///< Lights that reach the frustum.
    int shadowMaps;      ///< Cascades and spot maps drawn.
    int draws;           ///< Of meshes, shadows included.
} RfSceneStats;

/// Reads the first `size` bytes of `desc`. Call rfLoadSceneGraph instead, unless you are writing a binding.
RLAPI RfGraph rfLoadSceneGraphSized(RfScene scene, const RfSceneGraphDesc *desc, size_t size);

/// Builds the default graph, to run with rfRunGraph, edit like any other, and free with rfUnloadGraph. A scene can have
/// several. `desc` may be NULL. Its id is 0, with an error, on failure.
static inline RfGraph rfLoadSceneGraph(RfScene scene, const RfSceneGraphDesc *desc) {
    return rfLoadSceneGraphSized(scene, desc, sizeof *desc);
}

/// The post-processing entity that PostProcessPass's set-up adds: neutral tone mapping, a little bloom, FXAA and
/// dither. Change, hide or remove it like any other. The zero value until the scene has had a graph.
RLAPI RfEntity rfGetDefaultPostProcess(RfScene scene);

/// The first camera that is not hidden, in world space, for BeginMode3D or GetScreenToWorldRay. Zeros if there is none.
RLAPI Camera3D rfGetSceneCamera(RfScene scene);

/// Chooses what DebugPass shows, by RF_DEBUG bits. It starts with none.
RLAPI void rfSetSceneDebug(RfScene scene, unsigned int views);

/// Has the next DebugPass draw a line between two points of the world, over everything.
RLAPI void rfAddDebugLine(RfScene scene, Vector3 start, Vector3 end, Color color);

/// Fills the first `size` bytes of `stats`. Call rfGetSceneStats instead, unless you are writing a binding.
RLAPI void rfGetSceneStatsSized(RfScene scene, RfSceneStats *stats, size_t size);

/// Zeros before the first run.
static inline RfSceneStats rfGetSceneStats(RfScene scene) {
    RfSceneStats stats;
    rfGetSceneStatsSized(scene, &stats, sizeof stats);
    return stats;
}

#ifdef __cplusplus
}
#endif

#endif
