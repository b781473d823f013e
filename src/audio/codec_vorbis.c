// Ogg Vorbis, through stb_vorbis.
#define STB_VORBIS_HEADER_ONLY
#define STB_VORBIS_NO_STDIO
#include <stb_vorbis.h>

#include "audio/decoder.h"

typedef struct State {
    stb_vorbis *file;
} State;

// The checksum of RFC 3533, which counts its own four bytes as zeros.
static uint32_t page_checksum(const unsigned char *page, size_t size) {
    uint32_t sum = 0;
    for (size_t i = 0; i < size; i++) {
        if (i < 22 || i >= 26) sum ^= (uint32_t)page[i] << 24;
        for (int bit = 0; bit < 8; bit++) sum = sum << 1 ^ (sum >> 31) * 0x04C11DB7u;
    }
    return sum;
}

// stb_vorbis does not notice a missing end, and trusts the sizes in the header pages.
static const char *check_pages(Cursor data) {
    bool in_headers = true;
    for (size_t start = 0; cursor_accept(&data, "OggS", 4); start = data.at) {
        cursor_take(&data, 2);
        in_headers = in_headers && (int64_t)cursor_uint(&data, 8) <= 0;  // the count of frames so far
        cursor_take(&data, 8);
        uint32_t checksum = cursor_u32(&data);
        size_t size = 0;
        for (int segments = cursor_u8(&data); segments > 0; segments--) size += cursor_u8(&data);
        if (!cursor_take(&data, size)) return "it is truncated";
        if (in_headers && checksum != page_checksum(data.data + start, data.at - start)) return "its header is damaged";
    }
    return data.at == 0 ? "it is not Ogg data" : NULL;
}

static const char *open_file(Decoder *decoder) {
    const char *cause = check_pages(decoder->data);
    if (cause) return cause;
    int error = 0;
    stb_vorbis *file = stb_vorbis_open_memory(decoder->data.data, (int)decoder->data.size, &error, NULL);
    ((State *)decoder->state)->file = file;
    if (!file && error == VORBIS_outofmem) return "memory ran out";
    if (!file && error == VORBIS_invalid_first_page) return "it is Ogg but not Vorbis; Opus and others are not read";
    if (!file) return "its Vorbis header is damaged or of an unsupported kind";

    stb_vorbis_info info = stb_vorbis_get_info(file);
    decoder->format = (SampleFormat){info.sample_rate, 16, (unsigned)info.channels};
    decoder->frames = stb_vorbis_stream_length_in_samples(file);
    return NULL;
}

static size_t read_frames(Decoder *decoder, void *out, size_t frames) {
    int channels = (int)decoder->format.channels;
    stb_vorbis *file = ((State *)decoder->state)->file;
    return (size_t)stb_vorbis_get_samples_short_interleaved(file, channels, out, (int)frames * channels);
}

static void seek_frame(Decoder *decoder, uint32_t frame) {
    stb_vorbis *file = ((State *)decoder->state)->file;
    if (frame == 0) stb_vorbis_seek_start(file);
    else stb_vorbis_seek(file, frame);
}

static void close_file(Decoder *decoder) { stb_vorbis_close(((State *)decoder->state)->file); }

const Codec CODEC_VORBIS = {sizeof(State), open_file, read_frames, seek_frame, close_file, false};
