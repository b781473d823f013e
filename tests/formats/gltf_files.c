#include "formats/gltf_files.h"

#include <stdio.h>

enum { MAX_MEMBERS = 4096 };

static void pad(Writer *writer, char filler) {
    while (writer->size % 4) writer_bytes(writer, &filler, 1);
}

int gltf_file_view(GltfFile *file, const void *data, size_t size, const char *more) {
    writer_format(&file->views, "%s{'buffer':0,'byteOffset':%zu,'byteLength':%zu%s}", file->view_count ? "," : "",
                  file->binary.size, size, more);
    writer_bytes(&file->binary, data, size);
    pad(&file->binary, 0);
    return file->view_count++;
}

void gltf_file_accessor(GltfFile *file, const char *members, ...) {
    char text[MAX_MEMBERS];
    va_list arguments;
    va_start(arguments, members);
    vsnprintf(text, sizeof text, members, arguments);
    va_end(arguments);
    writer_format(&file->accessors, "%s{%s}", file->accessors.size ? "," : "", text);
}

void gltf_file_array(GltfFile *file, const char *type, int component, const void *data, size_t size, const char *more) {
    size_t width = type[0] == 'S' ? 1 : type[0] == 'M' ? 16 : (size_t)(type[3] - '0');
    size_t component_size = component <= GL_U8 ? 1 : component <= GL_U16 ? 2 : 4;
    gltf_file_accessor(file, "'bufferView':%d,'type':'%s','componentType':%d,'count':%zu%s",
                       gltf_file_view(file, data, size, ""), type, component, size / width / component_size, more);
}

GltfFile gltf_file_with_triangle(void) {
    GltfFile file = {0};
    ADD_FLOATS(&file, "VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0);
    return file;
}

// Frees all of the file but its binary data. The URI is `prefix` and then `uri`; NULL leaves it out.
static Writer make_json(GltfFile *file, const char *prefix, const char *uri, const char *members) {
    Writer json = {0};
    writer_format(&json, "{'asset':{'version':'2.0'},'buffers':[{'byteLength':%zu", file->binary.size);
    if (uri) writer_format(&json, ",'uri':'%s%s'", prefix, uri);
    writer_format(&json, "}],'bufferViews':[%s],'accessors':[%s],%s}", file->views.data, file->accessors.data, members);
    for (char *quote = json.data; (quote = strchr(quote, '\''));) *quote = '"';
    writer_free(&file->views);
    writer_free(&file->accessors);
    return json;
}

static Writer make_glb(GltfFile *file, const char *members) {
    Writer json = make_json(file, "", NULL, members), glb = {0};
    pad(&json, ' ');
    writer_text(&glb, "glTF");
    PUT(&glb, uint32_t, 2, (uint32_t)(28 + json.size + file->binary.size), (uint32_t)json.size, 0x4E4F534A);
    writer_bytes(&glb, json.data, json.size);
    PUT(&glb, uint32_t, (uint32_t)file->binary.size, 0x004E4942);
    writer_bytes(&glb, file->binary.data, file->binary.size);
    writer_free(&json);
    return glb;
}

void gltf_file_save(GltfFile *file, const char *path, const char *members, ...) {
    va_list arguments;
    va_start(arguments, members);
    size_t size = (size_t)vsnprintf(NULL, 0, members, arguments) + 1;
    va_end(arguments);
    char *text = mem_alloc(size, 1);
    va_start(arguments, members);
    vsnprintf(text, size, members, arguments);
    va_end(arguments);

    char *base64 = IsFileExtension(path, ".glb")
                       ? NULL
                       : EncodeDataBase64((unsigned char *)file->binary.data, (int)file->binary.size, &(int){0});
    Writer whole =
        base64 ? make_json(file, "data:application/octet-stream;base64,", base64, text) : make_glb(file, text);
    save_writer(path, &whole);
    writer_free(&file->binary);
    mem_free(base64);
    mem_free(text);
}

void gltf_file_save_apart(GltfFile *file, const char *path, const char *binary_path, const char *uri,
                          const char *members) {
    Writer json = make_json(file, "", uri, members);
    save_writer(path, &json);
    save_writer(binary_path, &file->binary);
}
