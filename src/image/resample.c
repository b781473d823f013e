// Smooth resizing, with the filters that raylib uses: Catmull-Rom to enlarge, Mitchell-Netravali to reduce.
// Edges repeat, bytes are taken as linear, and colour is weighted by alpha where there are four channels.
#include <math.h>
#include <string.h>

#include "base/macros.h"
#include "base/memory.h"
#include "image/image.h"

// Pixels are filtered as 4 or 8 floats, which vector instructions take whole, unless they have only 1 or 2 channels.
// A weighted pixel is its four channels, then the same times alpha. The plain colours serve where the result is
// wholly transparent.
enum { WEIGHTED_LANES = 8, KERNEL_RADIUS = 2 };

// Output pixel i is the sum of `taps` inputs from first[i] on, times weights[i * taps] onwards.
typedef struct Axis {
    int taps;
    int *first;
    float *weights;
} Axis;

typedef struct Resampler {
    Image from, to;
    size_t channels, lanes;
    Axis across, down;
    float *decoded;  // one input row
    float *ring;     // the last down.taps rows, each resized across
    float *sum;      // one output row
} Resampler;

static double catmull_rom(double x) {
    if (x < 1) return (1.5 * x - 2.5) * x * x + 1;
    return x < 2 ? ((2.5 - 0.5 * x) * x - 4) * x + 2 : 0;
}

static double mitchell_netravali(double x) {
    if (x < 1) return ((7.0 / 6 * x - 2) * x * x) + 8.0 / 9;
    return x < 2 ? ((2 - 7.0 / 18 * x) * x - 10.0 / 3) * x + 16.0 / 9 : 0;
}

static bool axis_plan(Axis *axis, int from, int to, const char *call) {
    double step = (double)from / to, stretch = MAX(step, 1), reach = KERNEL_RADIUS * stretch;
    double (*kernel)(double) = to < from ? mitchell_netravali : catmull_rom;
    int span = (int)ceil(2 * reach);
    axis->taps = MIN(span, from);
    axis->first = image_scratch((size_t)to, sizeof *axis->first, call);
    axis->weights = axis->first ? image_scratch((size_t)to, (size_t)axis->taps * sizeof(float), call) : NULL;
    if (!axis->weights) return false;

    for (int i = 0; i < to; i++) {
        double center = (i + 0.5) * step - 0.5, total = 0;
        int low = (int)floor(center - reach) + 1, first = CLAMP(low, 0, from - axis->taps);
        float *weights = axis->weights + (size_t)i * (size_t)axis->taps;
        for (int at = low; at < low + span; at++) total += kernel(fabs(at - center) / stretch);
        for (int at = low; at < low + span; at++)
            weights[CLAMP(at, 0, from - 1) - first] += (float)(kernel(fabs(at - center) / stretch) / total);
        axis->first[i] = first;
    }
    return true;
}

static void decode_row(const Resampler *job, int y) {
    const unsigned char *restrict in = image_pixel(job->from, 0, y);
    float *restrict out = job->decoded;
    size_t width = (size_t)job->from.width, count = width * job->channels;
    if (job->lanes == job->channels) {
        for (size_t i = 0; i < count; i++) out[i] = in[i];
    } else if (job->channels == 3) {
        for (size_t x = 0; x < width; x++)
            for (size_t c = 0; c < 3; c++) out[4 * x + c] = in[3 * x + c];
    } else {
        for (size_t x = 0; x < width; x++, in += 4, out += WEIGHTED_LANES) {
            float alpha = in[3] * (1.0f / 255);
            for (size_t c = 0; c < 4; c++) out[c] = in[c], out[4 + c] = in[c] * alpha;
        }
    }
}

static unsigned char nearest_byte(float value) {
    float rounded = MAX(value + 0.5f, 0);
    return (unsigned char)(int)MIN(rounded, 255);
}

static void encode_row(const Resampler *job, int y) {
    unsigned char *restrict out = image_pixel(job->to, 0, y);
    const float *restrict in = job->sum;
    size_t width = (size_t)job->to.width, count = width * job->channels;
    if (job->lanes == job->channels) {
        for (size_t i = 0; i < count; i++) out[i] = nearest_byte(in[i]);
    } else if (job->channels == 3) {
        for (size_t x = 0; x < width; x++)
            for (size_t c = 0; c < 3; c++) out[3 * x + c] = nearest_byte(in[4 * x + c]);
    } else {
        for (size_t x = 0; x < width; x++, in += WEIGHTED_LANES, out += 4) {
            bool visible = in[3] >= 0x1p-100f;
            const float *color = visible ? in + 4 : in;
            float unweight = visible ? 255 / in[3] : 1;
            for (size_t c = 0; c < 3; c++) out[c] = nearest_byte(color[c] * unweight);
            out[3] = nearest_byte(in[3]);
        }
    }
}

static ALWAYS_INLINE void filter_lanes(const Resampler *job, float *out, size_t lanes) {
    const float *weights = job->across.weights;
    for (int x = 0; x < job->to.width; x++, out += lanes) {
        const float *in = job->decoded + (size_t)job->across.first[x] * lanes;
        float sum[WEIGHTED_LANES] = {0};
        for (int tap = 0; tap < job->across.taps; tap++, in += lanes, weights++)
            for (size_t lane = 0; lane < lanes; lane++) sum[lane] += in[lane] * *weights;
        memcpy(out, sum, lanes * sizeof *out);
    }
}

// A constant lane count lets the compiler keep each sum in registers.
static void filter_across(const Resampler *job, float *out) {
    if (job->lanes == 1) filter_lanes(job, out, 1);
    else if (job->lanes == 2) filter_lanes(job, out, 2);
    else if (job->lanes == 4) filter_lanes(job, out, 4);
    else filter_lanes(job, out, WEIGHTED_LANES);
}

static void add_row(float *restrict sum, const float *restrict row, size_t length, float weight) {
    for (size_t i = 0; i < length; i++) sum[i] += row[i] * weight;
}

static void run(const Resampler *job) {
    size_t row_length = (size_t)job->to.width * job->lanes;
    const float *weights = job->down.weights;
    int ready = 0;
    for (int y = 0; y < job->to.height; y++) {
        memset(job->sum, 0, row_length * sizeof(float));
        for (int at = job->down.first[y]; at < job->down.first[y] + job->down.taps; at++) {
            float *row = job->ring + (size_t)(at % job->down.taps) * row_length, weight = *weights++;
            if (at >= ready) {
                decode_row(job, at);
                filter_across(job, row);
                ready = at + 1;
            }
            add_row(job->sum, row, row_length, weight);
        }
        encode_row(job, y);
    }
}

static bool prepare(Resampler *job, const char *call) {
    if (!axis_plan(&job->across, job->from.width, job->to.width, call)) return false;
    if (!axis_plan(&job->down, job->from.height, job->to.height, call)) return false;
    size_t pixel_size = job->lanes * sizeof(float), row_size = (size_t)job->to.width * pixel_size;
    job->decoded = image_scratch((size_t)job->from.width, pixel_size, call);
    job->ring = job->decoded ? image_scratch((size_t)job->down.taps, row_size, call) : NULL;
    job->sum = job->ring ? image_scratch(1, row_size, call) : NULL;
    return job->sum != NULL;
}

static bool is_opaque(Image image) {
    if (image.format != PIXELFORMAT_UNCOMPRESSED_R8G8B8A8) return true;
    const Color *pixel = image.data, *end = pixel + image_pixel_count(image);
    while (pixel < end && pixel->a == 255) pixel++;
    return pixel == end;
}

static Image resample_bytes(Image image, int width, int height, const char *call) {
    Resampler job = {.from = image, .to = image_create(width, height, image.format, call)};
    if (image_pixel_count(job.to) == 0) return job.to;
    job.channels = (size_t)pixels_layout(image.format)->channels;
    job.lanes = job.channels < 3 ? job.channels : is_opaque(image) ? 4 : WEIGHTED_LANES;

    bool prepared = prepare(&job, call);
    if (prepared) run(&job);
    void *blocks[] = {job.across.first, job.across.weights, job.down.first, job.down.weights,
                      job.decoded,      job.ring,           job.sum,        prepared ? NULL : job.to.data};
    for (size_t i = 0; i < COUNT_OF(blocks); i++) mem_free(blocks[i]);
    return prepared ? job.to : (Image){0};
}

Image image_resampled(Image image, int width, int height, const char *call) {
    if (pixels_layout(image.format)->storage == PIXELS_BYTE) return resample_bytes(image, width, height, call);
    Image colors = image_as_colors(image, call);
    if (!colors.data) return colors;
    Image result = resample_bytes(colors, width, height, call);
    UnloadImage(colors);
    return image_into_format(result, image.format, call);
}
