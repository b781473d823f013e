// MP3, through libmpg123. libsndfile wraps the same library, but knows a file only by its first bytes and does not
// offer the scan that gives the true length of one with a varying bit rate.
#include <mpg123.h>
#include <stdio.h>

#include "audio/decoder.h"

typedef struct State {
    mpg123_handle *file;
} State;

static mpg123_ssize_t data_read(void *data, void *out, size_t size) {
    return (mpg123_ssize_t)decoder_read_data(data, out, size);
}
static off_t data_seek(void *data, off_t offset, int whence) { return (off_t)decoder_seek_data(data, offset, whence); }

static const char *open_file(Decoder *decoder) {
    mpg123_handle *file = ((State *)decoder->state)->file = mpg123_new(NULL, NULL);
    if (!file) return "memory ran out";
    mpg123_param(file, MPG123_ADD_FLAGS, MPG123_QUIET | MPG123_FORCE_FLOAT | MPG123_SKIP_ID3V2, 0);
    // A frame may keep its bits in earlier ones, and at low bit rates in more than the four that a seek reads back.
    mpg123_param(file, MPG123_PREFRAMES, 32, 0);
    mpg123_replace_reader_handle(file, data_read, data_seek, NULL);

    long rate, encoder_delay = -1;
    int channels, encoding;
    if (mpg123_open_handle(file, &decoder->data) != MPG123_OK ||
        mpg123_getformat(file, &rate, &channels, &encoding) != MPG123_OK)
        return "it is not MP3 data, or is truncated before its first frame";
    // Later frames of another format are converted to this one.
    mpg123_format_none(file);
    mpg123_format(file, rate, channels, MPG123_ENC_FLOAT_32);

    // Without the encoder's tag, which also gives the delay, the length before the scan is only a guess.
    mpg123_getstate(file, MPG123_ENC_DELAY, &encoder_delay, NULL);
    off_t promised = encoder_delay >= 0 ? mpg123_length(file) : 0;
    off_t found = mpg123_scan(file) == MPG123_OK ? mpg123_length(file) : -1;
    if (found < 0) return "its MP3 data is damaged";
    if (found + 2 * mpg123_spf(file) < promised) return "it is truncated";

    decoder->format = (SampleFormat){(unsigned)rate, 32, (unsigned)channels};
    decoder->frames = (uint64_t)found;
    return NULL;
}

static size_t read_frames(Decoder *decoder, void *out, size_t frames) {
    size_t frame_size = samples_frame_size(decoder->format), size = frames * frame_size, done = 0;
    for (int status = MPG123_OK; done < size && (status == MPG123_OK || status == MPG123_NEW_FORMAT);) {
        size_t got = 0;
        status = mpg123_read(((State *)decoder->state)->file, (char *)out + done, size - done, &got);
        done += got;
    }
    return done / frame_size;
}

static void seek_frame(Decoder *decoder, uint32_t frame) {
    mpg123_seek(((State *)decoder->state)->file, (off_t)frame, SEEK_SET);
}

static void close_file(Decoder *decoder) { mpg123_delete(((State *)decoder->state)->file); }

const Codec CODEC_MP3 = {sizeof(State), open_file, read_frames, seek_frame, close_file, false};
