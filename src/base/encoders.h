// The calls of stb_image_write that allocate, made safe for when that fails. Its others may be called as they are.
#pragma once

// Each returns bytes to be freed with mem_free, or NULL if memory ran out.
// A zlib stream (RFC 1950). `size` must be positive.
unsigned char *encode_zlib(const unsigned char *data, int size, int quality, int *stream_size);
// From tightly packed rows of 8-bit channels.
unsigned char *encode_png(const unsigned char *pixels, int width, int height, int channels, int *file_size);
