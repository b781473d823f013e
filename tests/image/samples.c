#include "samples.h"

#include <stdlib.h>
#include <string.h>

Image sample_noise(int width, int height, int format) {
    Color *pixels = malloc(sizeof(Color) * (size_t)width * (size_t)height);
    uint64_t state = 1;
    for (int i = 0; i < width * height; i++) {
        state = state * 6364136223846793005u + 1442695040888963407u;
        unsigned kind = state >> 20 & 7;
        pixels[i] = (Color){state >> 56, state >> 48, state >> 40, kind < 2 ? 255 : kind == 2 ? 0 : state >> 32};
    }
    Image image = {pixels, width, height, 1, RGBA8};
    ImageFormat(&image, format);
    return image;
}

Image sample_of(const void *pixels, int width, int height, int format) {
    size_t size = (size_t)GetPixelDataSize(width, height, format);
    return (Image){memcpy(malloc(size), pixels, size), width, height, 1, format};
}
