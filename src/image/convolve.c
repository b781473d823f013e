// Filters that mix each pixel with its neighbours. They work at eight bits a channel, whatever the format.
#include <math.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "image/image.h"
#include "image/truncate.h"

// A Gaussian is approximated by this many box blurs.
enum { BOX_PASSES = 4 };

static void add_scaled(float *sums, const float *values, size_t count, float scale) {
    for (size_t i = 0; i < count; i++) sums[i] += values[i] * scale;
}

// Averages over a window that slides along `length` items of `lanes` floats each, and shrinks at the ends.
// An item is a pixel to blur across a row, or a whole row to blur down. `sums` is room for one.
static ALWAYS_INLINE void box_blur(const float *in, float *out, size_t length, size_t lanes, size_t radius,
                                   float *sums) {
    memset(sums, 0, lanes * sizeof *sums);
    size_t first = 0, end = 0;
    for (size_t at = 0; at < length; at++, out += lanes) {
        if (at - first > radius) add_scaled(sums, in + first++ * lanes, lanes, -1);
        while (end < length && end <= at + radius) add_scaled(sums, in + end++ * lanes, lanes, 1);
        for (size_t lane = 0; lane < lanes; lane++) out[lane] = sums[lane] / (float)(end - first);
    }
}

// Blurs premultiplied colours in place. Each pass ends on whole bytes, as raylib's do.
static bool blur(Image colors, size_t radius, const char *call) {
    size_t width = (size_t)colors.width, height = (size_t)colors.height, row = 4 * width, total = row * height;
    float *first = image_scratch(2 * height + 1, row * sizeof(float), call);
    if (!first) return false;
    float *second = first + total, *row_sums = second + total, pixel_sums[4];
    unsigned char *bytes = colors.data;
    for (int pass = 0; pass < BOX_PASSES; pass++) {
        for (size_t i = 0; i < total; i++) first[i] = bytes[i];
        for (size_t y = 0; y < height; y++) box_blur(first + y * row, second + y * row, width, 4, radius, pixel_sums);
        box_blur(second, first, height, row, radius, row_sums);
        for (size_t i = 0; i < total; i++) bytes[i] = truncate_and_clamp(first[i]);
    }
    mem_free(first);
    return true;
}

static Color unpremultiplied(Color color) {
    if (color.a == 0) return BLANK;
    float alpha = color.a / 255.0f;
    return (Color){truncate_and_clamp(color.r / alpha), truncate_and_clamp(color.g / alpha),
                   truncate_and_clamp(color.b / alpha), color.a};
}

void ImageBlurGaussian(Image *image, int blurSize) {
    if (!image_is_editable(image, __func__)) return;
    if (blurSize < 0) {
        error_report(RF_ERROR_INVALID_ARGUMENT, __func__, "the blur size, %d, is negative", blurSize);
        return;
    }
    Image premultiplied = image_premultiplied(*image, __func__);
    Image colors = premultiplied.data ? image_as_colors(premultiplied, __func__) : premultiplied;
    UnloadImage(premultiplied);
    if (!colors.data || !blur(colors, (size_t)blurSize, __func__)) {
        UnloadImage(colors);
        return;
    }
    for (Color *pixel = colors.data, *end = pixel + image_pixel_count(colors); pixel < end; pixel++)
        *pixel = unpremultiplied(*pixel);
    image_replace_colors(image, colors, __func__);
}

// As in raylib, the image is one long run of pixels: a row's end meets the next row's start, and beyond the run is
// transparent black. Alpha is filtered too, and wraps where the colours are clamped.
static Color convolve_at(Image colors, int64_t index, const float *kernel, int side) {
    Vector4 sum = {0};
    for (int64_t j = -side / 2; j < side - side / 2; j++) {
        for (int64_t i = -side / 2; i < side - side / 2; i++) {
            float weight = *kernel++;
            uint64_t at = (uint64_t)(index + j * colors.width + i);
            if (at >= image_pixel_count(colors)) continue;
            Vector4 value = ColorNormalize(((const Color *)colors.data)[at]);
            sum = (Vector4){sum.x + value.x * weight, sum.y + value.y * weight, sum.z + value.z * weight,
                            sum.w + value.w * weight};
        }
    }
    return (Color){truncate_and_clamp(sum.x * 255), truncate_and_clamp(sum.y * 255), truncate_and_clamp(sum.z * 255),
                   truncate_to_byte(sum.w * 255)};
}

void ImageKernelConvolution(Image *image, const float *kernel, int kernelSize) {
    if (!image_is_editable(image, __func__)) return;
    int side = (int)sqrt(MAX(kernelSize, 0));
    if (!kernel || side * side != kernelSize) {
        if (kernel) error_report(RF_ERROR_INVALID_ARGUMENT, __func__, "%d weights do not make a square", kernelSize);
        else error_report(RF_ERROR_INVALID_ARGUMENT, __func__, "the kernel is NULL");
        return;
    }
    Image colors = image_as_colors(*image, __func__);
    if (!colors.data) return;
    Image result = image_create(colors.width, colors.height, colors.format, __func__);
    for (size_t i = 0; i < image_pixel_count(result); i++)
        ((Color *)result.data)[i] = convolve_at(colors, (int64_t)i, kernel, side);
    UnloadImage(colors);
    image_replace_colors(image, result, __func__);
}
