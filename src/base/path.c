// Paths as text. Both slashes separate, on every system.
#include <string.h>

#include "base/ascii.h"
#include "base/file.h"
#include "base/macros.h"
#include "base/os.h"
#include "raylib.h"

enum { NAME_SIZE = 256 };

static bool is_separator(char c) { return c == '/' || c == '\\'; }

// `text` may lie in `buffer`, as when a result is passed back in.
static char *keep(char *buffer, size_t size, const char *text, size_t length) {
    length = MIN(length, size - 1);
    memmove(buffer, text, length);
    buffer[length] = '\0';
    return buffer;
}

const char *GetFileName(const char *filePath) {
    const char *name = filePath;
    for (const char *at = filePath; at && *at; at++)
        if (is_separator(*at)) name = at + 1;
    return name;
}

const char *GetFileExtension(const char *fileName) {
    const char *dot = fileName ? strrchr(fileName, '.') : NULL;
    return dot == fileName ? NULL : dot;
}

bool IsFileExtension(const char *fileName, const char *ext) {
    const char *actual = GetFileExtension(fileName);
    for (const char *wanted = ext; actual && wanted;) {
        const char *rest = *wanted == '.' ? actual : actual + 1;
        for (; *rest && *wanted != ';' && ascii_lower(*rest) == ascii_lower(*wanted); rest++) wanted++;
        if (!*rest && (!*wanted || *wanted == ';')) return true;
        wanted = strchr(wanted, ';');
        if (wanted) wanted++;
    }
    return false;
}

static const char *after_last_dot(const char *text) {
    const char *dot = strrchr(text, '.');
    return dot ? dot + 1 : text;
}

bool file_has_extension(const char *name, const char *extension) {
    const char *actual = after_last_dot(name), *wanted = after_last_dot(extension);
    while (*actual && ascii_lower(*actual) == ascii_lower(*wanted)) actual++, wanted++;
    return !*actual && !*wanted;
}

const char *GetFileNameWithoutExt(const char *filePath) {
    static char stem[NAME_SIZE];
    const char *name = filePath ? GetFileName(filePath) : "", *dot = GetFileExtension(name);
    return keep(stem, sizeof stem, name, dot ? (size_t)(dot - name) : strlen(name));
}

const char *GetDirectoryPath(const char *filePath) {
    static char folder[OS_PATH_SIZE];
    const char *path = filePath ? filePath : "";
    size_t through_separator = (size_t)(GetFileName(path) - path);
    if (through_separator == 1) return keep(folder, sizeof folder, path, 1);

    size_t prefix = is_separator(path[0]) || (path[0] && path[1] == ':') ? 0 : 2;
    keep(folder + prefix, sizeof folder - prefix, path, through_separator ? through_separator - 1 : 0);
    if (prefix) {
        folder[0] = '.';
        folder[1] = '/';
    }
    return folder;
}

const char *GetPrevDirectoryPath(const char *dirPath) {
    static char parent[OS_PATH_SIZE];
    const char *path = dirPath ? dirPath : "";
    size_t length = strlen(path);
    if (length > strlen("C:/")) {  // anything shorter counts as a root
        length = (size_t)(GetFileName(path) - path);
        bool is_root = length <= 1 || (length == 3 && path[1] == ':');
        if (!is_root) length--;
    }
    return keep(parent, sizeof parent, path, length);
}

bool IsFileNameValid(const char *fileName) {
    if (!fileName || !*fileName) return true;  // as in raylib
    for (const char *at = fileName; *at; at++)
        if ((unsigned char)*at < ' ' || strchr("/\\:*?\"<>|", *at)) return false;
    return fileName[strspn(fileName, ".")] != '\0';
}
