// Saves images as files, as bytes in memory and as C source.
#include <ctype.h>

#include "base/error.h"
#include "base/log.h"
#include "base/memory.h"
#include "formats/image_file.h"
#include "image/image.h"

static bool is_exportable(Image image, const char *name, const char *call) {
    const char *fault = image_shape_fault(image.width, image.height, image.format, MAX(image.mipmaps, 1));
    if (!name) error_report(RF_ERROR_INVALID_ARGUMENT, call, "the name is NULL");
    else if (!image.data || fault)
        error_report(RF_ERROR_INVALID_ARGUMENT, call, "the image for %s %s", name,
                     image.data ? fault : "has no pixels");
    else return true;
    return false;
}

// Returns the file's bytes, or NULL having said why.
static unsigned char *encode(Image image, const char *name, int *size, const char *call) {
    if (!is_exportable(image, name, call)) return NULL;
    const ImageFileType *type = image_file_type_named(name);
    if (!type || !type->write) {
        log_warning("IMAGE: [%s] Images are saved only as .png, .jpg, .bmp, .tga, .qoi, .ktx or .raw", name);
        return NULL;
    }
    image.mipmaps = MAX(image.mipmaps, 1);
    Image colors = {0};
    if (!type->keeps_format && pixels_layout(image.format)->storage != PIXELS_BYTE) {
        if (image_is_editable(&image, call)) colors = image_as_colors(image, call);
        if (!colors.data) return NULL;
    }

    Writer file = {0};
    const char *fault = type->write(&file, colors.data ? colors : image);
    UnloadImage(colors);
    if (!fault)
        fault = file.failed ? IMAGE_FILE_NO_MEMORY : file.size > INT32_MAX ? "would pass 2 GiB as a file" : NULL;
    if (fault) {
        log_warning("IMAGE: [%s] The %s image %s", name, type->name, fault);
        writer_free(&file);
        return NULL;
    }
    *size = (int)file.size;
    return (unsigned char *)writer_finish(&file);
}

bool ExportImage(Image image, const char *fileName) {
    int size = 0;
    unsigned char *bytes = encode(image, fileName, &size, __func__);
    bool saved = bytes && SaveFileData(fileName, bytes, size);
    mem_free(bytes);
    return saved;
}

unsigned char *ExportImageToMemory(Image image, const char *fileType, int *fileSize) {
    int size = 0;
    unsigned char *bytes = encode(image, fileType, &size, __func__);
    if (fileSize) *fileSize = size;
    return bytes;
}

// The file's name in capitals, made into a C identifier.
static void write_identifier(Writer *code, const char *path) {
    const char *name = GetFileNameWithoutExt(path);
    if (!isalpha((unsigned char)*name) && *name != '_') writer_text(code, "IMAGE_");
    for (const unsigned char *letter = (const unsigned char *)name; *letter; letter++)
        writer_format(code, "%c", *letter < 128 && isalnum(*letter) ? toupper(*letter) : '_');
}

static void write_define(Writer *code, const char *path, const char *suffix, int value) {
    writer_text(code, "#define ");
    write_identifier(code, path);
    writer_format(code, "_%s %d\n", suffix, value);
}

bool ExportImageAsCode(Image image, const char *fileName) {
    enum { BYTES_PER_LINE = 16 };
    if (!is_exportable(image, fileName, __func__)) return false;
    size_t size = pixels_data_size(image.width, image.height, image.format);

    Writer code = {0};
    writer_format(&code, "// An image in the pixel format %s.\n", pixels_format_name(image.format));
    write_define(&code, fileName, "WIDTH   ", image.width);
    write_define(&code, fileName, "HEIGHT  ", image.height);
    write_define(&code, fileName, "FORMAT  ", image.format);
    writer_text(&code, "\nstatic unsigned char ");
    write_identifier(&code, fileName);
    writer_format(&code, "_DATA[%zu] = {", size);
    for (size_t i = 0; i < size; i++)
        writer_format(&code, "%s0x%x,", i % BYTES_PER_LINE ? " " : "\n    ", ((const unsigned char *)image.data)[i]);
    writer_text(&code, "\n};\n");

    if (code.failed) error_report(RF_ERROR_OUT_OF_MEMORY, __func__, "out of memory");
    bool saved = !code.failed && SaveFileText(fileName, code.data);
    writer_free(&code);
    return saved;
}
