#include "studio.h"

#include "raymath.h"

enum { WIDTH = 512, HEIGHT = WIDTH / 2 };

// In degrees: to the right of +Z, and above the horizon.
static const struct {
    Vector2 center, half_size;
    Vector3 light;
} LAMPS[] = {
    {{-50, 24}, {17, 20}, {4.2f, 4.0f, 3.7f}}, {{85, 16}, {9, 24}, {2.8f, 3.0f, 3.3f}},
    {{160, 30}, {22, 10}, {3.0f, 3.0f, 3.0f}}, {{-130, 14}, {7, 20}, {2.6f, 2.7f, 2.9f}},
    {{22, 10}, {12, 8}, {1.0f, 1.0f, 1.0f}},   {{0, 90}, {360, 22}, {1.3f, 1.3f, 1.35f}},
};

// From 0 to 1 as `x` crosses 0, over `width`.
static float ease(float x, float width) {
    float t = Clamp(x / width + 0.5f, 0, 1);
    return t * t * (3 - 2 * t);
}

static Vector3 light_from(float yaw, float pitch) {
    float floor = Lerp(0.3f, 0.09f, ease(pitch + 30, 60)), wall = Lerp(0.34f, 0.16f, ease(pitch - 25, 50));
    float room = Lerp(floor, wall, ease(pitch, 4));
    Vector3 light = {room, room, room * 1.04f};
    for (unsigned i = 0; i < sizeof LAMPS / sizeof *LAMPS; i++) {
        float share = ease(LAMPS[i].half_size.x - fabsf(Wrap(yaw - LAMPS[i].center.x, -180, 180)), 5) *
                      ease(LAMPS[i].half_size.y - fabsf(pitch - LAMPS[i].center.y), 5);
        light = Vector3Add(light, Vector3Scale(LAMPS[i].light, share));
    }
    return light;
}

// The middle of a panorama lies towards +X.
Texture2D studio_load(void) {
    Vector3 *pixels = MemAlloc(WIDTH * HEIGHT * sizeof *pixels);
    if (!pixels) return (Texture2D){0};
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            pixels[y * WIDTH + x] =
                light_from(270 - 360 * ((float)x + 0.5f) / WIDTH, 90 - 180 * ((float)y + 0.5f) / HEIGHT);
    Texture2D panorama = LoadTextureFromImage((Image){pixels, WIDTH, HEIGHT, 1, PIXELFORMAT_UNCOMPRESSED_R32G32B32});
    MemFree(pixels);
    return panorama;
}
