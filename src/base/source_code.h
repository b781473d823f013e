// Writes data as a C header, for the Export...AsCode functions:
//
//     SourceCode code = source_code_begin(fileName, "An image");
//     source_code_define(&code, "WIDTH", image.width);
//     source_code_bytes(&code, "DATA", image.data, size);
//     return source_code_save(&code, __func__);
#pragma once

#include "base/writer.h"

typedef struct SourceCode {
    Writer text;  // free for the caller to add to
    const char *path;
    char name[260];  // the file's name less its extension, in capitals, made a C identifier
} SourceCode;

// Starts with a comment that says `what` was exported.
SourceCode source_code_begin(const char *path, const char *what);
// #define NAME_SUFFIX value
void source_code_define(SourceCode *code, const char *suffix, long long value);
// static unsigned char NAME_SUFFIX[count] = {...};
void source_code_bytes(SourceCode *code, const char *suffix, const void *bytes, size_t count);
// The same for other types. Floats read back exactly; a NaN becomes 0 and an infinity the largest float.
void source_code_shorts(SourceCode *code, const char *suffix, const unsigned short *values, size_t count);
void source_code_floats(SourceCode *code, const char *suffix, const float *values, size_t count);
// Saves through SaveFileText and frees the text. A failure is reported for `call`.
bool source_code_save(SourceCode *code, const char *call);
