#include "shapes/skin.h"

#include "rlgl.h"
#include "text/default_font.h"

CanvasSkin shapes_skin = {.texture = 1, .region = {0, 0, 1, 1}, .solid = true};

static Texture2D current_texture = {1, 1, 1, 1, PIXELFORMAT_UNCOMPRESSED_R8G8B8A8};
static Rectangle current_source = {0, 0, 1, 1};

CanvasSkin shapes_plain_skin(void) { return (CanvasSkin){rlGetTextureIdDefault(), {0, 0, 1, 1}, true}; }

void SetShapesTexture(Texture2D texture, Rectangle source) {
    unsigned white = rlGetTextureIdDefault();
    if (texture.id == 0 || source.width == 0 || source.height == 0) {
        texture = (Texture2D){white, 1, 1, 1, PIXELFORMAT_UNCOMPRESSED_R8G8B8A8};
        source = (Rectangle){0, 0, 1, 1};
    }
    current_texture = texture;
    current_source = source;

    float width = (float)texture.width, height = (float)texture.height;
    shapes_skin = (CanvasSkin){
        .texture = texture.id,
        .region = {source.x / width, source.y / height, (source.x + source.width) / width,
                   (source.y + source.height) / height},
        .solid = texture.id == white || font_default_is_white(texture.id, source),
    };
}

Texture2D GetShapesTexture(void) { return current_texture; }

Rectangle GetShapesTextureRectangle(void) { return current_source; }
