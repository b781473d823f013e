#include "controls.h"

#include <stdio.h>

#include "raymath.h"

enum { TEXT_SIZE = 20, PADDING = 10 };

static const float DEGREES_A_PIXEL = 0.35f;

static const char KEYS[] = "Drag: orbit     Right drag: pan     Wheel: zoom     F: frame\n"
                           "Left, Right: move the sun     G: ground shadow\n"
                           "Up, Down: exposure     M: tone map\n"
                           "Space: pause     N: next animation     T: pass timings\n"
                           "1: bounds     2: normals     3: lights     4: cascades     5: shadow map";

static void move_camera(Stage *stage) {
    Vector2 drag = GetMouseDelta();
    if (IsMouseButtonDown(MOUSE_BUTTON_LEFT) && !IsMouseButtonPressed(MOUSE_BUTTON_LEFT)) {
        stage->orbit.x -= drag.x * DEGREES_A_PIXEL;
        stage->orbit.y = Clamp(stage->orbit.y + drag.y * DEGREES_A_PIXEL, -90, 90);
    } else if (IsMouseButtonDown(MOUSE_BUTTON_RIGHT) || IsMouseButtonDown(MOUSE_BUTTON_MIDDLE)) {
        Camera3D camera = rfGetSceneCamera(stage->scene);
        Vector3 right =
            Vector3Normalize(Vector3CrossProduct(Vector3Subtract(camera.target, camera.position), camera.up));
        float pixel = 2 * stage->distance * tanf(camera.fovy * DEG2RAD / 2) / fmaxf((float)GetScreenHeight(), 1);
        stage->focus = Vector3Add(stage->focus, Vector3Scale(right, -drag.x * pixel));
        stage->focus = Vector3Add(stage->focus, Vector3Scale(camera.up, drag.y * pixel));
    }
    stage->distance = Clamp(stage->distance * powf(0.9f, GetMouseWheelMove()), 0.01f, 100);
    if (IsKeyPressed(KEY_F)) stage_frame(stage);
}

static float held(int less, int more) { return (float)(IsKeyDown(more) - IsKeyDown(less)) * GetFrameTime(); }

static void change_light(Stage *stage) {
    stage->sun_yaw += 90 * held(KEY_LEFT, KEY_RIGHT);
    if (IsKeyPressed(KEY_G)) rfSetEntityHidden(stage->ground, !rfIsEntityHidden(stage->ground));
    RfEntity entity = rfGetDefaultPostProcess(stage->scene);
    RfPostProcessDesc effect = rfGetEntityPostProcess(entity);
    effect.exposure = Clamp(effect.exposure + 2 * held(KEY_DOWN, KEY_UP), -16, 16);
    if (IsKeyPressed(KEY_M)) effect.toneMap = (effect.toneMap + 1) % TONE_MAP_COUNT;
    rfSetEntityPostProcess(entity, &effect);
}

static void switch_views(Controls *controls, Stage *stage) {
    for (int i = 0; i < DEBUG_VIEW_COUNT; i++)
        if (IsKeyPressed(KEY_ONE + i)) controls->debug ^= 1u << i;
    rfSetSceneDebug(stage->scene, controls->debug);
    controls->is_paused ^= IsKeyPressed(KEY_SPACE);
    controls->shows_keys ^= IsKeyPressed(KEY_H);
    if (IsKeyPressed(KEY_T)) rfSetGraphTiming(stage->graph, controls->shows_timings = !controls->shows_timings);
    Subject *subject = &stage->subject;
    if (IsKeyPressed(KEY_N) && subject->animation_count) {
        subject->animation = subject->animation % subject->animation_count + 1;
        subject->time = 0;
    }
}

// A glTF or OBJ file may be dropped together with its pictures, so a picture is a sky only when it comes alone.
static bool open_dropped(Stage *stage, FilePathList files) {
    for (unsigned i = 0; i < files.count; i++)
        if (IsFileExtension(files.paths[i], ".glb;.gltf;.obj;.iqm;.vox;.m3d"))
            return stage_show_model(stage, files.paths[i], 1);
    if (files.count == 1 && IsFileExtension(files.paths[0], ".hdr;.png;.jpg;.jpeg;.qoi"))
        return stage_show_sky(stage, files.paths[0]);
    return files.count == 0 || stage_show_model(stage, files.paths[0], 1);
}

void controls_update(Controls *controls, Stage *stage, const char *last_warning) {
    if (IsFileDropped()) {
        FilePathList files = LoadDroppedFiles();
        snprintf(controls->notice, sizeof controls->notice, "%s", open_dropped(stage, files) ? "" : last_warning);
        UnloadDroppedFiles(files);
    }
    move_camera(stage);
    change_light(stage);
    switch_views(controls, stage);
}

// Its bottom left corner is at (0, y). Returns its top.
static int draw_panel(const char *text, int y, Color color) {
    int height = (int)MeasureTextEx(GetFontDefault(), text, TEXT_SIZE, 1).y + PADDING;
    DrawRectangle(0, y - height, MeasureText(text, TEXT_SIZE) + 2 * PADDING, height, Fade(BLACK, 0.6f));
    DrawText(text, PADDING, y - height + PADDING / 2, TEXT_SIZE, color);
    return y - height;
}

void controls_draw(const Controls *controls, const Stage *stage) {
    const Subject *subject = &stage->subject;
    RfPostProcessDesc effect = rfGetEntityPostProcess(rfGetDefaultPostProcess(stage->scene));
    const char *animation = subject->animation
                                ? TextFormat("     %d/%d %.32s", subject->animation, subject->animation_count,
                                             subject->animations[subject->animation - 1].name)
                                : "";
    int y = draw_panel(TextFormat("%s%s     %s %+.1f     H: keys", subject->name, animation,
                                  TONE_MAP_NAMES[effect.toneMap], effect.exposure),
                       GetScreenHeight(), RAYWHITE);
    if (controls->shows_keys) y = draw_panel(KEYS, y, RAYWHITE);
    if (*controls->notice) draw_panel(controls->notice, y, ORANGE);
    if (controls->shows_timings) rfDrawGraphStats(stage->graph, PADDING, PADDING);
}
