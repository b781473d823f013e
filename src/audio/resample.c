#include "audio/resample.h"

#include <math.h>

#include "audio/samples.h"

static const double HALF_TURN = 3.14159265358979323846;

// Filters in place with one pair of poles, by the bilinear transform. `cutoff` is a fraction of the Nyquist rate.
static void low_pass_pair(float *samples, size_t frames, unsigned channels, double cutoff, double damping) {
    double warped = tan(HALF_TURN * cutoff / 2), squared = warped * warped;
    double norm = 1 / (1 + damping * warped + squared);
    double gain = squared * norm, echo1 = 2 * (1 - squared) * norm, echo2 = (damping * warped - 1 - squared) * norm;
    struct {
        double in1, in2, out1, out2;
    } states[SAMPLES_MAX_CHANNELS] = {0}, *past;

    for (size_t frame = 0; frame < frames; frame++) {
        for (past = states; past < states + channels; past++, samples++) {
            double out = gain * (*samples + 2 * past->in1 + past->in2) + echo2 * past->out2 + echo1 * past->out1;
            if (fabs(out) < 1e-30) out = 0;  // a tail that fades into denormals is very slow
            past->in2 = past->in1;
            past->in1 = *samples;
            past->out2 = past->out1;
            past->out1 = out;
            *samples = (float)out;
        }
    }
}

static void low_pass(float *samples, size_t frames, unsigned channels, double cutoff) {
    low_pass_pair(samples, frames, channels, cutoff, 2 * cos(HALF_TURN / 8));
    low_pass_pair(samples, frames, channels, cutoff, 2 * cos(HALF_TURN * 3 / 8));
}

void resample_clip(float *out, size_t out_frames, unsigned out_rate, float *in, size_t in_frames, unsigned in_rate,
                   unsigned channels) {
    if (out_rate < in_rate) low_pass(in, in_frames, channels, (double)out_rate / in_rate);
    for (size_t frame = 0; frame < out_frames; frame++) {
        uint64_t time = (uint64_t)frame * in_rate;
        size_t later = (size_t)(time / out_rate) * channels;
        float blend = (float)(time % out_rate) / (float)out_rate;
        for (unsigned channel = 0; channel < channels; channel++) {
            float before = later ? in[later - channels + channel] : 0;
            out[frame * channels + channel] = before + (in[later + channel] - before) * blend;
        }
    }
    if (out_rate > in_rate) low_pass(out, out_frames, channels, (double)in_rate / out_rate);
}
