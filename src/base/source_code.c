#include "base/source_code.h"

#include <float.h>
#include <math.h>
#include <stdio.h>

#include "base/ascii.h"
#include "base/error.h"
#include "base/file.h"
#include "raylib.h"

SourceCode source_code_begin(const char *path, const char *what) {
    SourceCode code = {.path = path};
    const char *stem = GetFileNameWithoutExt(path);
    snprintf(code.name, sizeof code.name, "%s%s", ascii_is_digit(*stem) ? "_" : "", stem);
    for (char *at = code.name; *at; at++) {
        *at = ascii_upper(*at);
        if (!ascii_is_upper(*at) && !ascii_is_digit(*at)) *at = '_';
    }
    writer_format(&code.text, "// %s, exported by Refract.\n\n", what);
    return code;
}

void source_code_define(SourceCode *code, const char *suffix, long long value) {
    writer_format(&code->text, "#define %s_%s %lld\n", code->name, suffix, value);
}

static void write_byte(Writer *text, const void *values, size_t i) {
    static const char DIGITS[] = "0123456789abcdef";
    unsigned byte = ((const unsigned char *)values)[i];
    writer_bytes(text, (char[]){'0', 'x', DIGITS[byte >> 4], DIGITS[byte & 15]}, 4);
}

static void write_short(Writer *text, const void *values, size_t i) {
    writer_format(text, "%u", ((const unsigned short *)values)[i]);
}

static void write_float(Writer *text, const void *values, size_t i) {
    float value = ((const float *)values)[i];
    writer_decimal(text, "%#.9gf", isnan(value) ? 0.0 : (double)CLAMP(value, -FLT_MAX, FLT_MAX));
}

static void write_array(SourceCode *code, const char *type, const char *suffix, const void *values, size_t count,
                        size_t per_line, void (*write)(Writer *, const void *, size_t)) {
    // C has no empty arrays.
    writer_format(&code->text, "\nstatic %s %s_%s[%zu] = {%s", type, code->name, suffix, MAX(count, 1),
                  count ? "" : "0");
    for (size_t i = 0; i < count && !code->text.failed; i++) {
        writer_text(&code->text, i % per_line ? " " : "\n    ");
        write(&code->text, values, i);
        writer_text(&code->text, ",");
    }
    writer_text(&code->text, "\n};\n");
}

void source_code_bytes(SourceCode *code, const char *suffix, const void *bytes, size_t count) {
    write_array(code, "unsigned char", suffix, bytes, count, 16, write_byte);
}

void source_code_shorts(SourceCode *code, const char *suffix, const unsigned short *values, size_t count) {
    write_array(code, "unsigned short", suffix, values, count, 12, write_short);
}

void source_code_floats(SourceCode *code, const char *suffix, const float *values, size_t count) {
    write_array(code, "float", suffix, values, count, 6, write_float);
}

bool source_code_save(SourceCode *code, const char *call) { return file_save_text(code->path, &code->text, call); }

bool ExportDataAsCode(const unsigned char *data, int dataSize, const char *fileName) {
    if (!file_is_named(fileName, __func__) || !error_check_bytes(data, dataSize, __func__)) return false;
    SourceCode code = source_code_begin(fileName, "Data");
    source_code_define(&code, "DATA_SIZE", dataSize);
    source_code_bytes(&code, "DATA", data, (size_t)dataSize);
    return source_code_save(&code, __func__);
}
