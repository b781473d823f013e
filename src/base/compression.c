// Raw DEFLATE (RFC 1951), through stb.
#include <stb_image.h>
#include <string.h>

#include "base/encoders.h"
#include "base/error.h"
#include "base/map.h"
#include "base/memory.h"
#include "raylib.h"

enum { MAX_DEFLATED_MIB = 512, MAX_INFLATED_MIB = 64, MIB = 1 << 20, ZLIB_HEADER = 2, ZLIB_CHECKSUM = 4 };

unsigned char *CompressData(const unsigned char *data, int dataSize, int *compDataSize) {
    enum { QUALITY = 8 };
    // stb writes no block at all for no data.
    static const unsigned char EMPTY_STREAM[ZLIB_HEADER + 2 + ZLIB_CHECKSUM] = {[ZLIB_HEADER] = 0x03};
    if (compDataSize) *compDataSize = 0;
    if (!error_check_bytes(data, dataSize, __func__)) return NULL;
    if (dataSize > MAX_DEFLATED_MIB * MIB) {
        error_report(RF_ERROR_LIMIT, __func__, "the data passes the limit of %d MiB", MAX_DEFLATED_MIB);
        return NULL;
    }
    int size = sizeof EMPTY_STREAM;
    unsigned char *stream =
        dataSize ? encode_zlib(data, dataSize, QUALITY, &size) : mem_copy(EMPTY_STREAM, sizeof EMPTY_STREAM, 1);
    if (!stream) {
        error_report(RF_ERROR_OUT_OF_MEMORY, __func__, "no memory to compress %d bytes", dataSize);
        return NULL;
    }
    size -= ZLIB_HEADER + ZLIB_CHECKSUM;
    if (compDataSize) *compDataSize = size;
    return memmove(stream, stream + ZLIB_HEADER, (size_t)size);
}

// stb looks a few bytes past the end of a stream, and cannot say whether it used them. So the stream is decoded with
// two different paddings: only one that was cut short can tell them apart. Returns the size, or -1.
static int inflate_whole(char *padded, int size, char *output) {
    int sizes[2];
    uint64_t hashes[2];
    for (int i = 0; i < 2; i++) {
        memset(padded + size, i ? 0xFF : 0, ZLIB_CHECKSUM);
        sizes[i] = stbi_zlib_decode_noheader_buffer(output, MAX_INFLATED_MIB * MIB, padded, size + ZLIB_CHECKSUM);
        if (sizes[i] < 0) return -1;
        hashes[i] = map_hash(output, (size_t)sizes[i]);
    }
    return sizes[0] == sizes[1] && hashes[0] == hashes[1] ? sizes[0] : -1;
}

unsigned char *DecompressData(const unsigned char *compData, int compDataSize, int *dataSize) {
    if (dataSize) *dataSize = 0;
    if (!error_check_bytes(compData, compDataSize, __func__)) return NULL;
    // DEFLATE never doubles its data, so anything past that is not part of a stream within the limit.
    int used = MIN(compDataSize, 2 * MAX_INFLATED_MIB * MIB);
    char *padded = mem_alloc((size_t)used + ZLIB_CHECKSUM, 1), *output = mem_alloc(MAX_INFLATED_MIB * MIB + 1, 1);
    int size = -1;
    if (padded && output) {
        if (used) memcpy(padded, compData, (size_t)used);
        size = inflate_whole(padded, used, output);
        if (size < 0)
            error_report(RF_ERROR_INVALID_ARGUMENT, __func__,
                         "the data is not a whole DEFLATE stream, or expands past the limit of %d MiB",
                         MAX_INFLATED_MIB);
    } else {
        error_report(RF_ERROR_OUT_OF_MEMORY, __func__, "no memory to decompress into");
    }
    mem_free(padded);
    if (size < 0) {
        mem_free(output);
        return NULL;
    }
    if (dataSize) *dataSize = size;
    char *trimmed = mem_resize(output, (size_t)size + 1, 1);
    return (unsigned char *)(trimmed ? trimmed : output);
}
