// WAV and FLAC, through libsndfile.
#include <sndfile.h>
#include <stdio.h>

#include "audio/decoder.h"
#include "audio/wav_header.h"

typedef struct State {
    SNDFILE *file;
} State;

static sf_count_t data_size(void *data) { return (sf_count_t)((Cursor *)data)->size; }
static sf_count_t data_offset(void *data) { return (sf_count_t)((Cursor *)data)->at; }
static sf_count_t data_seek(sf_count_t offset, int whence, void *data) {
    return decoder_seek_data(data, offset, whence);
}
static sf_count_t data_read(void *out, sf_count_t size, void *data) {
    return (sf_count_t)decoder_read_data(data, out, (size_t)size);
}

static size_t read_frames(Decoder *decoder, void *out, size_t frames) {
    SNDFILE *file = ((State *)decoder->state)->file;
    sf_count_t wanted = (sf_count_t)frames;
    return (size_t)(decoder->format.bits == 32 ? sf_readf_float(file, out, wanted) : sf_readf_short(file, out, wanted));
}

static void seek_frame(Decoder *decoder, uint32_t frame) { sf_seek(((State *)decoder->state)->file, frame, SEEK_SET); }

// A FLAC header gives the length, or none if the encoder wrote to a pipe; only decoding shows what is there.
static const char *measure_flac(Decoder *decoder, sf_count_t promised) {
    SNDFILE *file = ((State *)decoder->state)->file;
    short chunk[128 * SAMPLES_MAX_CHANNELS];
    if (promised == SF_COUNT_MAX) {
        decoder->frames = 0;
        for (sf_count_t got; (got = sf_readf_short(file, chunk, 128)) > 0;) decoder->frames += (uint64_t)got;
    } else if (promised > 0 && (sf_seek(file, promised - 1, SEEK_SET) < 0 || sf_readf_short(file, chunk, 1) != 1)) {
        return "it is truncated";
    }
    seek_frame(decoder, 0);
    return NULL;
}

static const char *open_file(Decoder *decoder) {
    if (wav_read_header(decoder->data).is_truncated) return "it is truncated";
    SF_VIRTUAL_IO callbacks = {.get_filelen = data_size, .seek = data_seek, .read = data_read, .tell = data_offset};
    SF_INFO info = {0};
    State *state = decoder->state;
    state->file = sf_open_virtual(&callbacks, SFM_READ, &info, &decoder->data);
    if (!state->file) {
        snprintf(decoder->cause, sizeof decoder->cause, "it is not readable %s data: %s", decoder->type->name,
                 sf_strerror(NULL));
        return decoder->cause;
    }
    int encoding = info.format & SF_FORMAT_SUBMASK;
    unsigned bits = encoding == SF_FORMAT_FLOAT || encoding == SF_FORMAT_DOUBLE ? 32 : 16;
    decoder->format = (SampleFormat){(unsigned)info.samplerate, bits, (unsigned)info.channels};
    decoder->frames = (uint64_t)info.frames;
    return (info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_FLAC ? measure_flac(decoder, info.frames) : NULL;
}

static void close_file(Decoder *decoder) {
    State *state = decoder->state;
    if (state->file) sf_close(state->file);
}

const Codec CODEC_SNDFILE = {sizeof(State), open_file, read_frames, seek_frame, close_file, false};
