// What the file functions share. To read or write a file, call LoadFileData or SaveFileData.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/writer.h"

// Logs "FILEIO: [path] Cannot <action>: <errno's text>", and returns false.
bool file_complain(const char *path, const char *action);

// Whether `path` is not NULL; reports the misuse of `call` if it is.
bool file_is_named(const char *path, const char *call);

// LoadFileText, with a size that reaches past any NUL in the file.
char *file_load_text(const char *path, size_t *size);
// SaveFileText of what was written. It frees the writer, and reports for `call` if that ran out of memory.
bool file_save_text(const char *path, Writer *text, const char *call);
// Whether `name`, a path or a bare extension, ends in `extension`. Letter case and a leading dot count in neither.
bool file_has_extension(const char *name, const char *extension);
