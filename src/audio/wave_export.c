// Saving waves as files and as C source.
#include <ctype.h>
#include <math.h>

#include "audio/decoder.h"
#include "audio/wave.h"
#include "base/error.h"
#include "base/log.h"
#include "base/writer.h"
#include "formats/qoa.h"

// Returns why the wave cannot be stored in the format, or NULL.
typedef const char *(*Encoder)(Writer *out, Wave wave);

static void write_little_endian(Writer *out, size_t value, size_t size) {
    for (size_t i = 0; i < size; i++) writer_bytes(out, &(unsigned char){(unsigned char)(value >> 8 * i)}, 1);
}

static const char *encode_raw(Writer *out, Wave wave) {
    writer_bytes(out, wave.data, wave_size(wave));
    return NULL;
}

static const char *encode_wav(Writer *out, Wave wave) {
    enum { INTEGER_SAMPLES = 1, FLOAT_SAMPLES = 3, FORMAT_CHUNK_SIZE = 16, SIZE_BESIDE_SAMPLES = 36 };
    size_t size = wave_size(wave), padding = size % 2, frame_size = samples_frame_size(wave_format(wave));
    writer_text(out, "RIFF");
    write_little_endian(out, SIZE_BESIDE_SAMPLES + size + padding, 4);
    writer_text(out, "WAVEfmt ");
    write_little_endian(out, FORMAT_CHUNK_SIZE, 4);
    write_little_endian(out, wave.sampleSize == 32 ? FLOAT_SAMPLES : INTEGER_SAMPLES, 2);
    write_little_endian(out, wave.channels, 2);
    write_little_endian(out, wave.sampleRate, 4);
    write_little_endian(out, wave.sampleRate * frame_size, 4);
    write_little_endian(out, frame_size, 2);
    write_little_endian(out, wave.sampleSize, 2);
    writer_text(out, "data");
    write_little_endian(out, size, 4);
    writer_bytes(out, wave.data, size);
    write_little_endian(out, 0, padding);
    return NULL;
}

static const char *encode_qoa(Writer *out, Wave wave) {
    if (wave.channels > QOA_MAX_CHANNELS) return "QOA holds at most 8 channels";
    SampleFormat format = {wave.sampleRate, 16, wave.channels};
    Wave whole = {.data = samples_convert(wave.data, wave.frameCount, wave_format(wave), format)};
    if (!whole.data) return "memory ran out";
    qoa_write_file(out, whole.data, wave.frameCount, wave.channels, wave.sampleRate);
    UnloadWave(whole);
    return NULL;
}

static bool check_export(Wave wave, const char *path, const char *call) {
    if (!path) error_report(RF_ERROR_INVALID_ARGUMENT, call, "the file name is NULL");
    return path && wave_check(wave, call);
}

// Saves and frees what was written, unless there is a `cause` not to.
static bool save(Writer *out, const char *path, const char *cause) {
    if (!cause && out->failed) cause = "memory ran out";
    if (!cause && out->size > SAMPLES_MAX_BYTES) cause = "the file would pass the limit of 2 GiB";
    if (cause) log_warning("WAVE: [%s] Cannot be exported: %s", path, cause);
    bool saved = !cause && SaveFileData(path, out->data, (int)out->size);
    writer_free(out);
    return saved;
}

bool ExportWave(Wave wave, const char *fileName) {
    static const struct {
        const char *extension;
        Encoder encode;
    } FORMATS[] = {{".wav", encode_wav}, {".qoa", encode_qoa}, {".raw", encode_raw}};
    if (!check_export(wave, fileName, __func__)) return false;
    Writer out = {0};
    const char *cause = "the extension is none of .wav, .qoa and .raw";
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++)
        if (decoder_name_ends_in(fileName, FORMATS[i].extension)) cause = FORMATS[i].encode(&out, wave);
    return save(&out, fileName, cause);
}

// The file's name up to its first dot, in capitals, made into a C identifier.
static void name_after_file(char *name, size_t room, const char *path) {
    const char *letter = GetFileName(path);
    size_t length = 0;
    if (isdigit((unsigned char)*letter)) name[length++] = '_';
    for (; *letter && *letter != '.' && length + 1 < room; letter++) {
        bool plain = (unsigned char)*letter < 128 && isalnum((unsigned char)*letter);
        name[length++] = plain ? (char)toupper((unsigned char)*letter) : '_';
    }
    name[length] = '\0';
}

bool ExportWaveAsCode(Wave wave, const char *fileName) {
    enum { VALUES_PER_LINE = 16 };
    if (!check_export(wave, fileName, __func__)) return false;
    char name[256];
    name_after_file(name, sizeof name, fileName);

    Writer out = {0};
    writer_text(&out, "// A wave, written by ExportWaveAsCode.\n");
    writer_format(&out, "#define %s_FRAME_COUNT %u\n#define %s_SAMPLE_RATE %u\n", name, wave.frameCount, name,
                  wave.sampleRate);
    writer_format(&out, "#define %s_SAMPLE_SIZE %u\n#define %s_CHANNELS %u\n\n", name, wave.sampleSize, name,
                  wave.channels);

    bool floats = wave.sampleSize == 32;
    size_t count = wave_size(wave) / (floats ? sizeof(float) : 1);
    writer_format(&out, "static %s %s_DATA[%zu] = {", floats ? "float" : "unsigned char", name, count);
    for (size_t i = 0; i < count && out.size <= SAMPLES_MAX_BYTES; i++) {
        if (i % VALUES_PER_LINE == 0) writer_text(&out, "\n   ");
        float sample = floats ? ((const float *)wave.data)[i] : 0;
        if (floats) writer_format(&out, " %.4ff,", isfinite(sample) ? sample : 0);
        else writer_format(&out, " 0x%x,", ((const unsigned char *)wave.data)[i]);
    }
    writer_text(&out, "\n};\n");
    return save(&out, fileName, NULL);
}
