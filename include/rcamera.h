// Moving and turning a 3D camera: raylib 6.0's rcamera interface. Angles are in radians.
//
// The functions are in the library, so RCAMERA_IMPLEMENTATION and RCAMERA_STANDALONE need not be defined, and do no
// harm.
#ifndef RCAMERA_H
#define RCAMERA_H

#include "raylib.h"

// The clip planes of GetCameraProjectionMatrix.
#ifdef RCAMERA_STANDALONE
#define CAMERA_CULL_DISTANCE_NEAR 0.05
#define CAMERA_CULL_DISTANCE_FAR 4000.0
#else
#define CAMERA_CULL_DISTANCE_NEAR RL_CULL_DISTANCE_NEAR  // from rlgl.h
#define CAMERA_CULL_DISTANCE_FAR RL_CULL_DISTANCE_FAR
#endif

#ifdef __cplusplus
extern "C" {
#endif

// Unit vectors. Up is the camera's own field, which need not be square to forward.
RLAPI Vector3 GetCameraForward(Camera *camera);
RLAPI Vector3 GetCameraUp(Camera *camera);
RLAPI Vector3 GetCameraRight(Camera *camera);

// These carry the target along. With `moveInWorldPlane`, the height along the axis nearest to up stays as it is.
RLAPI void CameraMoveForward(Camera *camera, float distance, bool moveInWorldPlane);
RLAPI void CameraMoveUp(Camera *camera, float distance);
RLAPI void CameraMoveRight(Camera *camera, float distance, bool moveInWorldPlane);

// Adds `delta` to the distance from the target, stopping just short of it.
RLAPI void CameraMoveToTarget(Camera *camera, float delta);

// Positive angles turn left, up and clockwise. `rotateAroundTarget` swings the position instead of the target;
// `lockView` stops short of straight up and straight down; `rotateUp` tilts the up vector too.
RLAPI void CameraYaw(Camera *camera, float angle, bool rotateAroundTarget);
RLAPI void CameraPitch(Camera *camera, float angle, bool lockView, bool rotateAroundTarget, bool rotateUp);
RLAPI void CameraRoll(Camera *camera, float angle);

RLAPI Matrix GetCameraViewMatrix(Camera *camera);
RLAPI Matrix GetCameraProjectionMatrix(Camera *camera, float aspect);  // aspect: width over height

#ifdef __cplusplus
}
#endif

#endif

// What else raylib's header gives a program that asks for the implementation: raymath, and UpdateCamera's rates.
#ifdef RCAMERA_IMPLEMENTATION
#include "raymath.h"

#define CAMERA_MOVE_SPEED 5.4f                // units a second
#define CAMERA_PAN_SPEED 2.0f                 // units a second
#define CAMERA_ROTATION_SPEED 0.03f           // radians a second
#define CAMERA_ORBITAL_SPEED 0.5f             // radians a second
#define CAMERA_MOUSE_MOVE_SENSITIVITY 0.003f  // radians a pixel
#endif
