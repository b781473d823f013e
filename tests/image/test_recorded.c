// Each expected checksum was recorded by running this program on raylib 6.0. It covers the result's size, format and
// bytes, for every pixel format up to the last in which raylib's result is well defined.
#include "samples.h"
#include "support/check.h"

static const Color INK = {200, 90, 30, 170}, PAPER = {10, 140, 250, 255};

static uint32_t checksum(uint32_t sum, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) sum = (sum ^ ((const unsigned char *)bytes)[i]) * 16777619u;
    return sum;
}

static uint32_t checksum_and_unload(uint32_t sum, Image image) {
    sum = checksum(sum, (int[]){image.width, image.height, image.format}, 3 * sizeof(int));
    sum = checksum(sum, image.data, (size_t)GetPixelDataSize(image.width, image.height, image.format));
    UnloadImage(image);
    return sum;
}

#define assert_recorded(expected, sum, what) \
    if ((sum) != (expected)) fail_msg("%s gives 0x%08X, not 0x%08X", what, sum, expected)

#define assert_made(expected, call)                  \
    do {                                             \
        uint32_t sum = checksum_and_unload(1, call); \
        assert_recorded(expected, sum, #call);       \
    } while (0)

// Runs the statements on `image` in each format up to `last_format`.
#define assert_edited(expected, last_format, ...)                 \
    do {                                                          \
        uint32_t sum = 1;                                         \
        for (int format = 1; format <= (last_format); format++) { \
            Image image = sample_noise(23, 17, format);           \
            __VA_ARGS__;                                          \
            sum = checksum_and_unload(sum, image);                \
        }                                                         \
        assert_recorded(expected, sum, #__VA_ARGS__);             \
    } while (0)

// Evaluates an expression of `a`, `b`, `c` and `t`, which runs from -1.25 to 1.25, for many colours.
#define assert_computed(expected, Type, expression)                                               \
    do {                                                                                          \
        Image noise = sample_noise(500, 3, RGBA8);                                                \
        uint32_t sum = 1;                                                                         \
        for (int i = 0; i < 500; i++) {                                                           \
            Color *colors = noise.data, a = colors[i], b = colors[i + 500], c = colors[i + 1000]; \
            float t = (float)(i - 250) / 200;                                                     \
            Type value = expression;                                                              \
            (void)a, (void)b, (void)c, (void)t;                                                   \
            sum = checksum(sum, &value, sizeof value);                                            \
        }                                                                                         \
        UnloadImage(noise);                                                                       \
        assert_recorded(expected, sum, #expression);                                              \
    } while (0)

static void replace(Image *image, Image result) {
    UnloadImage(*image);
    *image = result;
}

TEST(colour_functions_give_raylibs_values) {
    assert_computed(0x3002E928u, Color, Fade(a, t));
    assert_computed(0x3002E928u, Color, ColorAlpha(a, t));
    assert_computed(0x6FC04275u, Vector4, ColorNormalize(a));
    assert_computed(0x08AA2666u, Color, ColorFromNormalized((Vector4){t * t / 2, 1, 0, 0.5f}));
    assert_computed(0x0FA0E093u, Vector3, ColorToHSV(a));
    assert_computed(0xD07389C0u, Color, ColorFromHSV(t * 600, a.r / 255.0f, a.g / 255.0f));
    assert_computed(0x35C05464u, Color, ColorTint(a, b));
    assert_computed(0x92C63299u, Color, ColorBrightness(a, t));
    assert_computed(0x03D76190u, Color, ColorContrast(a, t));
    assert_computed(0x51007BB1u, Color, ColorAlphaBlend(a, b, c));
    assert_computed(0x6020EC22u, Color, ColorLerp(a, b, t));
    assert_computed(0x324A1D12u, Color, GetColor((unsigned)ColorToInt(a)));
    assert_computed(0x110D879Fu, Color, GetPixelColor(&colors[i], 1 + i % RGBA8));
    assert_computed(0xFC9C0016u, int, GetPixelDataSize(a.r % 12, a.g % 12, i % 26));
}

TEST(generators_give_raylibs_pixels) {
    SetRandomSeed(7);
    assert_made(0xCC47A4B6u, GenImageColor(5, 3, INK));
    assert_made(0x80508848u, GenImageGradientLinear(37, 21, 0, INK, PAPER));
    assert_made(0x8F071E22u, GenImageGradientLinear(37, 21, 45, INK, PAPER));
    assert_made(0x945B3162u, GenImageGradientLinear(21, 37, -110, INK, PAPER));
    assert_made(0x4AD777EBu, GenImageGradientRadial(37, 21, 0.3f, INK, PAPER));
    assert_made(0xBBDE465Bu, GenImageGradientSquare(37, 21, 0.3f, INK, PAPER));
    assert_made(0x43213B17u, GenImageChecked(37, 21, 4, 5, INK, PAPER));
    assert_made(0x7C386D6Fu, GenImageWhiteNoise(37, 21, 0.4f));
    assert_made(0x0F259048u, GenImagePerlinNoise(37, 21, 50, -9, 4));
    assert_made(0x99158F9Eu, GenImagePerlinNoise(21, 37, 0, 0, 1.5f));
    assert_made(0x62B6DF7Du, GenImageCellular(37, 21, 8));
    assert_made(0x69CAB70Au, GenImageText(4, 3, "pixels"));
}

TEST(conversions_give_raylibs_pixels) {
    for (int to = 1; to <= RGBA16; to++) {
        static const uint32_t EXPECTED[] = {0x84D49DB8u, 0x42E63073u, 0x563C79D2u, 0xC769047Eu, 0xB852594Eu,
                                            0xB6069260u, 0xAF1D13A1u, 0x5DF90B2Cu, 0x5D8E6B74u, 0x9EB4B50Cu,
                                            0x7AC7C9E4u, 0xB227CF87u, 0xC7EF25C7u};
        assert_edited(EXPECTED[to - 1], RGBA16, ImageFormat(&image, to));
    }
    assert_edited(0xF9637797u, RGBA16, replace(&image, (Image){LoadImageColors(image), 23, 17, 1, RGBA8}));
    assert_edited(0x65A721E7u, RGBA16,
                  replace(&image, (Image){LoadImagePalette(image, 400, &(int){0}), 400, 1, 1, RGBA8}));
    assert_edited(0x35161933u, RGBA16, replace(&image, GenImageColor(1, 1, GetImageColor(image, 5, 6))));
    assert_edited(0x05667BAAu, RGBA16, replace(&image, ImageFromChannel(image, 1)));
    assert_edited(0x6CB0D0D6u, RGBA16, replace(&image, ImageFromChannel(image, 3)));
    assert_edited(0xA23F07EAu, RGBA16, ImageDither(&image, 5, 6, 5, 0));
    assert_edited(0xF78D78FAu, RGBA16, ImageDither(&image, 5, 5, 5, 1));
    assert_edited(0xF302ABEDu, RGBA16, ImageDither(&image, 4, 4, 4, 4));
}

TEST(geometry_gives_raylibs_pixels) {
    assert_edited(0x6DBD3EC9u, RGBA16, replace(&image, ImageCopy(image)));
    assert_edited(0xE0D3F003u, RGBA16, replace(&image, ImageFromImage(image, (Rectangle){2.7f, 3, 9.5f, 8})));
    assert_edited(0xF292CF19u, RGBA16, ImageCrop(&image, (Rectangle){-4, 5, 12, 40}));
    assert_edited(0x442904E0u, RGBA16, ImageResizeNN(&image, 40, 9));
    assert_edited(0xCAE2B97Fu, RGBA8, ImageResizeCanvas(&image, 30, 12, 3, -2, INK));
    assert_edited(0xEB85BEB3u, RGBA8, ImageToPOT(&image, INK));
    assert_edited(0x02419F39u, RGBA16, ImageFlipVertical(&image));
    assert_edited(0x48E5A41Du, RGBA16, ImageFlipHorizontal(&image));
    assert_edited(0xAB9B2D09u, RGBA16, ImageRotateCW(&image));
    assert_edited(0xA79D92C5u, RGBA16, ImageRotateCCW(&image));
    assert_edited(0x4960467Du, GREY_ALPHA, ImageRotate(&image, -90));
    assert_edited(0x4B17FAEDu, RGBA16, ImageFormat(&image, RGBA8), ImageRotate(&image, 33));
}

TEST(adjustments_give_raylibs_pixels) {
    static const float KERNEL[] = {0, -1, 0, -1, 5, -1, 0, -0.5f, 0.1f};
    assert_edited(0x24F485AFu, RGBA16, ImageColorTint(&image, INK));
    assert_edited(0xB21CBCD2u, RGBA16, ImageColorInvert(&image));
    assert_edited(0x84D49DB8u, RGBA16, ImageColorGrayscale(&image));
    assert_edited(0xFE8A3763u, RGBA16, ImageColorContrast(&image, 35));
    assert_edited(0xAB6CF4B7u, RGBA16, ImageColorBrightness(&image, -80));
    assert_edited(0x7D8CF83Fu, RGBA16, ImageColorReplace(&image, GetImageColor(image, 1, 1), INK));
    assert_edited(0x175A00EEu, RGBA16, ImageAlphaClear(&image, BLANK, 0.4f));
    assert_edited(0x28169F8Du, RGBA16, ImageAlphaPremultiply(&image));
    assert_edited(0x87C8A2B5u, RGBA16, Image mask = sample_noise(23, 17, RGB8); ImageAlphaMask(&image, mask);
                  UnloadImage(mask));
    assert_edited(0xFDC117C3u, RGBA8, ImageResizeCanvas(&image, 40, 40, 5, 7, BLANK), ImageAlphaCrop(&image, 0.5f));
    assert_edited(0xEF9184EAu, RGBA16, ImageBlurGaussian(&image, 3));
    assert_edited(0x9B6F50A8u, RGBA16, ImageKernelConvolution(&image, KERNEL, 9));
    assert_edited(0x773164BBu, RGBA16, ImageKernelConvolution(&image, KERNEL + 4, 4));
}

TEST(drawing_gives_raylibs_pixels) {
    static const Vector2 P[] = {{-3.5f, 2.2f}, {19.7f, -1}, {25, 14.6f}, {8.4f, 19}, {2, 9.9f}};
    assert_edited(0x4080F308u, RGBA16, ImageClearBackground(&image, INK));
    assert_edited(0xC3259614u, RGBA16, ImageDrawPixel(&image, 22, 16, INK), ImageDrawPixelV(&image, P[4], PAPER));
    assert_edited(0x566DFDFAu, RGBA16, ImageDrawLine(&image, 30, 2, -4, 13, INK),
                  ImageDrawLineV(&image, P[3], P[1], PAPER));
    assert_edited(0x0163EF9Bu, RGBA16, ImageDrawLineEx(&image, P[0], P[2], 4, INK));
    assert_edited(0x4F52C45Bu, RGBA16, ImageDrawLineEx(&image, P[1], P[3], 3, INK));
    assert_edited(0x7964DA91u, RGBA16, ImageDrawCircle(&image, 18, 6, 9, INK),
                  ImageDrawCircleV(&image, P[4], 4, PAPER));
    assert_edited(0x76735310u, RGBA16, ImageDrawCircleLines(&image, 18, 6, 9, INK),
                  ImageDrawCircleLinesV(&image, P[4], 4, PAPER));
    assert_edited(0xC5ECE32Fu, RGBA16, ImageDrawRectangle(&image, 15, -2, 20, 6, INK),
                  ImageDrawRectangleV(&image, P[0], P[3], PAPER));
    assert_edited(0xEA2AB4D6u, RGBA16, ImageDrawRectangleRec(&image, (Rectangle){3.5f, 4.5f, 7.9f, 0}, INK));
    assert_edited(0xEC06AEB7u, RGBA16, ImageDrawRectangleLines(&image, (Rectangle){1.5f, 2.5f, 18.7f, 12.6f}, 2, INK));
    assert_edited(0x827BED2Eu, RGBA16, ImageDrawTriangle(&image, P[0], P[1], P[3], INK));
    assert_edited(0x4ACA6C4Eu, RGBA16, ImageDrawTriangleEx(&image, P[3], P[2], P[0], INK, PAPER, RED));
    assert_edited(0x5B85B937u, RGBA16, ImageDrawTriangleLines(&image, P[0], P[2], P[3], INK));
    assert_edited(0xA73A2281u, RGBA16, ImageDrawTriangleFan(&image, P, 5, INK));
    assert_edited(0x62DB0CEAu, RGBA16, ImageDrawTriangleStrip(&image, P, 5, INK));
    assert_edited(0x4B8A3504u, RGBA8, SetPixelColor(image.data, INK, format));
}

static void stamp_every_format(Image *image, Color tint) {
    for (int format = 1; format <= RGBA16; format++) {
        Image stamp = sample_noise(8, 8, format);
        ImageDraw(image, stamp, (Rectangle){1, 1, 6, 6},
                  (Rectangle){(float)format * 1.7f - 4, (float)(format * 5 % 16) - 2, 6, 6}, tint);
        UnloadImage(stamp);
    }
}

TEST(blending_images_gives_raylibs_pixels) {
    assert_edited(0xA540C2D7u, RGBA8, stamp_every_format(&image, INK));
    assert_edited(0x3C7EF1CBu, RGBA8, stamp_every_format(&image, PAPER));
}

// Sums may be taken in another order than raylib's, so a value on the edge between two bytes may go either way.
static void assert_resized(int format, int width, int height, const unsigned char *expected) {
    Image image = sample_noise(5, 3, format);
    ImageResize(&image, width, height);
    assert_shape(image, width, height, format);
    for (int i = 0; i < GetPixelDataSize(width, height, format); i++)
        assert_in_range(((unsigned char *)image.data)[i] + 1, expected[i], expected[i] + 2);
    UnloadImage(image);
}

TEST(resizing_gives_raylibs_pixels_to_within_one) {
    assert_resized(GREY, 8, 4,
                   (unsigned char[]){96,  97,  117, 209, 177, 35,  101, 178, 64,  112, 170, 161, 158, 167, 170, 170,
                                     116, 132, 151, 136, 144, 173, 153, 131, 225, 149, 70,  146, 141, 49,  58,  80});
    assert_resized(GREY_ALPHA, 5, 2, (unsigned char[]){86,  194, 140, 115, 188, 251, 103, 195, 167, 207,
                                                       161, 80,  113, 147, 152, 82,  112, 69,  110, 115});
    assert_resized(RGB8, 2, 2, (unsigned char[]){121, 126, 139, 138, 159, 138, 151, 140, 122, 100, 132, 104});
    assert_resized(RGBA8, 7, 1,
                   (unsigned char[]){118, 58,  121, 128, 131, 51,  115, 136, 125, 114, 132, 149, 100, 224,
                                     162, 160, 109, 97,  95,  141, 126, 86,  98,  147, 137, 158, 141, 167});
}

int main(void) {
    SetTraceLogLevel(LOG_NONE);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(colour_functions_give_raylibs_values),
        cmocka_unit_test(generators_give_raylibs_pixels),
        cmocka_unit_test(conversions_give_raylibs_pixels),
        cmocka_unit_test(geometry_gives_raylibs_pixels),
        cmocka_unit_test(adjustments_give_raylibs_pixels),
        cmocka_unit_test(drawing_gives_raylibs_pixels),
        cmocka_unit_test(blending_images_gives_raylibs_pixels),
        cmocka_unit_test(resizing_gives_raylibs_pixels_to_within_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
