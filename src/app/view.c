#include "app/view.h"

#include <limits.h>
#include <string.h>

#include "base/macros.h"
#include "rlgl.h"

typedef struct View {
    ViewScreen screen;
    bool in_target;
    ViewSize target;
    Matrix pixel_projection;
} View;

static View view = {.screen.scale = {1, 1}};

void view_reset(void) { view = (View){.screen.scale = {1, 1}}; }
void view_set_screen(ViewScreen screen) { view.screen = screen; }
ViewScreen view_screen(void) { return view.screen; }
bool view_in_target(void) { return view.in_target; }
ViewSize view_size(void) { return view.in_target ? view.target : view.screen.pixels; }

static void project_pixels(ViewSize size) {
    rlViewport(0, 0, size.width, size.height);
    rlMatrixMode(RL_PROJECTION);
    rlLoadIdentity();
    rlOrtho(0, size.width, size.height, 0, 0, 1);
    view.pixel_projection = rlGetMatrixProjection();
    rlMatrixMode(RL_MODELVIEW);
    rlLoadIdentity();
}

void view_load_screen_scale(void) {
    rlLoadIdentity();
    if (view.screen.scale.x != 1 || view.screen.scale.y != 1) rlScalef(view.screen.scale.x, view.screen.scale.y, 1);
}

// rlgl's framebuffer size stays that of the last target, as in raylib, where stereo rendering reads it.
void view_use_screen(void) {
    view.in_target = false;
    rlDisableFramebuffer();
    project_pixels(view.screen.pixels);
    view_load_screen_scale();
}

void view_use_target(unsigned framebuffer, ViewSize size) {
    view.in_target = true;
    view.target = size;
    rlEnableFramebuffer(framebuffer);
    rlSetFramebufferWidth(size.width);
    rlSetFramebufferHeight(size.height);
    project_pixels(size);
}

bool view_has_pixel_projection(void) {
    Matrix now = rlGetMatrixProjection();
    return memcmp(&now, &view.pixel_projection, sizeof now) == 0;  // NOLINT(bugprone-suspicious-memory-comparison)
}

static int to_pixel(double value) { return (int)CLAMP(value, INT_MIN, INT_MAX); }

void view_set_scissor(int x, int y, int width, int height) {
    Vector2 scale = view.in_target ? (Vector2){1, 1} : view.screen.scale;
    double bottom = view_size().height - ((double)y + height) * scale.y;
    rlScissor(to_pixel((double)x * scale.x), to_pixel(bottom), to_pixel((double)width * scale.x),
              to_pixel((double)height * scale.y));
}

Vector2 view_step_to_logical(Vector2 pixels) {
    return (Vector2){pixels.x / view.screen.scale.x, pixels.y / view.screen.scale.y};
}

Vector2 view_point_to_logical(Vector2 pixel) { return view_step_to_logical(pixel); }

Vector2 view_point_to_pixels(Vector2 logical) {
    return (Vector2){logical.x * view.screen.scale.x, logical.y * view.screen.scale.y};
}

int GetScreenWidth(void) { return view.screen.logical.width; }
int GetScreenHeight(void) { return view.screen.logical.height; }
int GetRenderWidth(void) { return view_size().width; }
int GetRenderHeight(void) { return view_size().height; }
