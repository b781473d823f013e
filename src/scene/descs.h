// What makes a component's desc valid.
#pragma once

#include "scene/scene.h"

typedef union AnyDesc {
    RfModelDesc model;
    RfMaterialDesc material;
    RfCameraDesc camera;
    RfLightDesc light;
    RfSkyboxDesc skybox;
    RfTextDesc text;
    RfPostProcessDesc post_process;
} AnyDesc;

// What is wrong with it, or NULL.
const char *scene_desc_fault(RfComponent kind, const AnyDesc *desc);
