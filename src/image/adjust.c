// Changes each pixel's colour on its own. The work is done at eight bits a channel, whatever the format.
#include "base/macros.h"
#include "image/color.h"
#include "image/image.h"

// What each value of red, green, blue and alpha becomes.
typedef struct Curves {
    Color at[256];
} Curves;

static Image editable_colors(const Image *image, const char *call) {
    return image_is_editable(image, call) ? image_as_colors(*image, call) : (Image){0};
}

static void apply(Image *image, const Curves *curves, const char *call) {
    Image colors = editable_colors(image, call);
    if (!colors.data) return;
    const Color *at = curves->at;
    for (Color *pixel = colors.data, *end = pixel + image_pixel_count(colors); pixel < end; pixel++)
        *pixel = (Color){at[pixel->r].r, at[pixel->g].g, at[pixel->b].b, at[pixel->a].a};
    image_replace_colors(image, colors, call);
}

static Color grey_with_alpha(int level, int alpha) {
    return (Color){(unsigned char)level, (unsigned char)level, (unsigned char)level, (unsigned char)alpha};
}

void ImageColorTint(Image *image, Color color) {
    Curves curves;
    for (int i = 0; i < 256; i++) curves.at[i] = ColorTint(grey_with_alpha(i, i), color);
    apply(image, &curves, __func__);
}

void ImageColorInvert(Image *image) {
    Curves curves;
    for (int i = 0; i < 256; i++) curves.at[i] = grey_with_alpha(255 - i, i);
    apply(image, &curves, __func__);
}

void ImageColorContrast(Image *image, float contrast) {
    float root = (100 + CLAMP(contrast, -100, 100)) / 100;
    Curves curves;
    for (int i = 0; i < 256; i++)
        curves.at[i] = grey_with_alpha(color_stretch_channel((unsigned char)i, root * root), i);
    apply(image, &curves, __func__);
}

// As in raylib, a channel that would fall below 0 becomes 1.
void ImageColorBrightness(Image *image, int brightness) {
    int shift = CLAMP(brightness, -255, 255);
    Curves curves;
    for (int i = 0; i < 256; i++) curves.at[i] = grey_with_alpha(i + shift < 0 ? 1 : MIN(i + shift, 255), i);
    apply(image, &curves, __func__);
}

void ImageColorGrayscale(Image *image) { ImageFormat(image, PIXELFORMAT_UNCOMPRESSED_GRAYSCALE); }

// As in raylib, formats with alpha, and those of one float channel, come out as R8G8B8A8.
void ImageColorReplace(Image *image, Color color, Color replace) {
    Image colors = editable_colors(image, __func__);
    if (!colors.data) return;
    for (Color *pixel = colors.data, *end = pixel + image_pixel_count(colors); pixel < end; pixel++)
        if (ColorIsEqual(*pixel, color)) *pixel = replace;
    if (pixels_layout(image->format)->channels == 3 || image->format == PIXELFORMAT_UNCOMPRESSED_GRAYSCALE)
        image_replace_colors(image, colors, __func__);
    else image_replace(image, colors, __func__);
}
