// The compressor behind CompressData and PNG export.
#pragma once

// Returns a zlib stream (RFC 1950), to be freed with mem_free, or NULL if memory ran out. `size` must be positive.
unsigned char *deflate_to_zlib(const unsigned char *data, int size, int *stream_size, int quality);
