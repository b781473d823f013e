// Draws textures. Every coordinate is the very float that raylib would have sent as a vertex.
#include <math.h>

#include "base/macros.h"
#include "canvas/batch.h"

// A negative size, like a negative scale, draws as a positive one does.
static ALWAYS_INLINE CanvasBounds bounds_at(float x, float y, float width, float height) {
    return (CanvasBounds){x, y, x + fabsf(width), y + fabsf(height)};
}

// A negative width or height mirrors the region in place.
static ALWAYS_INLINE CanvasSkin skin_of(Texture2D texture, Rectangle source) {
    float width = (float)texture.width, height = (float)texture.height;
    float left = source.x / width, right = (source.x + fabsf(source.width)) / width;
    float top = source.height < 0 ? source.y - source.height : source.y;
    bool mirrored = source.width < 0;
    CanvasBounds region = {mirrored ? right : left, top / height, mirrored ? left : right,
                           (top + source.height) / height};
    return (CanvasSkin){.texture = texture.id, .region = region};
}

static void draw_rotated(const CanvasSkin *skin, Rectangle dest, Vector2 origin, float degrees, Color tint) {
    float sine = sinf(degrees * DEG2RAD), cosine = cosf(degrees * DEG2RAD);
    CanvasBounds local = bounds_at(-origin.x, -origin.y, dest.width, dest.height);
    // The ends of the left and right edges lie either side of these two points.
    Vector2 left = {dest.x + local.x0 * cosine, dest.y + local.x0 * sine};
    Vector2 right = {dest.x + local.x1 * cosine, dest.y + local.x1 * sine};
    Vector2 up = {-(local.y0 * sine), local.y0 * cosine}, down = {-(local.y1 * sine), local.y1 * cosine};
    Vector2 corners[4] = {
        {left.x + up.x, left.y + up.y},
        {left.x + down.x, left.y + down.y},
        {right.x + down.x, right.y + down.y},
        {right.x + up.x, right.y + up.y},
    };
    canvas_draw_quad(skin, corners, tint);
}

void DrawTexture(Texture2D texture, int posX, int posY, Color tint) {
    CanvasBounds bounds = bounds_at((float)posX, (float)posY, (float)texture.width, (float)texture.height);
    if (LIKELY(texture.id)) canvas_draw_texture(texture.id, bounds, tint);
}

void DrawTextureV(Texture2D texture, Vector2 position, Color tint) {
    CanvasBounds bounds = bounds_at(position.x, position.y, (float)texture.width, (float)texture.height);
    if (LIKELY(texture.id)) canvas_draw_texture(texture.id, bounds, tint);
}

void DrawTextureEx(Texture2D texture, Vector2 position, float rotation, float scale, Color tint) {
    if (UNLIKELY(!texture.id)) return;
    Rectangle dest = {position.x, position.y, (float)texture.width * scale, (float)texture.height * scale};
    if (rotation == 0) canvas_draw_texture(texture.id, bounds_at(dest.x, dest.y, dest.width, dest.height), tint);
    else draw_rotated(&(CanvasSkin){.texture = texture.id, .region = {0, 0, 1, 1}}, dest, (Vector2){0}, rotation, tint);
}

void DrawTextureRec(Texture2D texture, Rectangle source, Vector2 position, Color tint) {
    if (UNLIKELY(!texture.id)) return;
    CanvasSkin skin = skin_of(texture, source);
    canvas_draw_rect(&skin, bounds_at(position.x, position.y, source.width, source.height), tint);
}

void DrawTexturePro(Texture2D texture, Rectangle source, Rectangle dest, Vector2 origin, float rotation, Color tint) {
    if (UNLIKELY(!texture.id)) return;
    CanvasSkin skin = skin_of(texture, source);
    if (rotation != 0) draw_rotated(&skin, dest, origin, rotation, tint);
    else canvas_draw_rect(&skin, bounds_at(dest.x - origin.x, dest.y - origin.y, dest.width, dest.height), tint);
}
