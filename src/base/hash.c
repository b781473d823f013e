// CRC-32 (as in zlib and PNG), MD5 (RFC 1321), SHA-1 and SHA-256 (FIPS 180-4).
#include <stdint.h>
#include <string.h>

#include "base/error.h"
#include "raylib.h"

enum { BLOCK_SIZE = 64, BLOCK_WORDS = 16, LENGTH_SIZE = 8 };

// Bad arguments are reported, and hash as no data.
static size_t checked_size(const unsigned char *data, int size, const char *call) {
    return error_check_bytes(data, size, call) ? (size_t)size : 0;
}

// The remainder of a byte is that of its low half and that of its high half, combined.
unsigned int ComputeCRC32(unsigned char *data, int dataSize) {
    static const uint32_t LOW[16] = {0x00000000, 0x77073096, 0xee0e612c, 0x990951ba, 0x076dc419, 0x706af48f,
                                     0xe963a535, 0x9e6495a3, 0x0edb8832, 0x79dcb8a4, 0xe0d5e91e, 0x97d2d988,
                                     0x09b64c2b, 0x7eb17cbd, 0xe7b82d07, 0x90bf1d91};
    static const uint32_t HIGH[16] = {0x00000000, 0x1db71064, 0x3b6e20c8, 0x26d930ac, 0x76dc4190, 0x6b6b51f4,
                                      0x4db26158, 0x5005713c, 0xedb88320, 0xf00f9344, 0xd6d6a3e8, 0xcb61b38c,
                                      0x9b64c2b0, 0x86d3d2d4, 0xa00ae278, 0xbdbdf21c};
    uint32_t remainder = UINT32_MAX;
    for (size_t i = 0, size = checked_size(data, dataSize, __func__); i < size; i++) {
        remainder ^= data[i];
        remainder = remainder >> 8 ^ LOW[remainder & 15] ^ HIGH[remainder >> 4 & 15];
    }
    return ~remainder;
}

static uint32_t left(uint32_t word, unsigned bits) { return word << bits | word >> (32 - bits); }
static uint32_t right(uint32_t word, unsigned bits) { return left(word, 32 - bits); }
static uint32_t choose(uint32_t mask, uint32_t a, uint32_t b) { return b ^ (mask & (a ^ b)); }
static uint32_t majority(uint32_t a, uint32_t b, uint32_t c) { return choose(a ^ b, c, a); }

// Mixes one block into the state. `words` holds the block and has room for 80.
typedef void (*Compressor)(unsigned *state, uint32_t *words);

static void absorb(unsigned *state, Compressor compress, bool big_endian, const unsigned char *block) {
    uint32_t words[80];
    for (int i = 0; i < BLOCK_WORDS; i++, block += 4) {
        uint32_t a = block[0], b = block[1], c = block[2], d = block[3];
        words[i] = big_endian ? a << 24 | b << 16 | c << 8 | d : d << 24 | c << 16 | b << 8 | a;
    }
    compress(state, words);
}

// All three digests end the data alike: a one bit, zeros, and the length in bits.
static void digest(unsigned *state, Compressor compress, bool big_endian, const unsigned char *data, size_t size) {
    size_t rest = size % BLOCK_SIZE, tail_size = ROUND_UP(rest + 1 + LENGTH_SIZE, BLOCK_SIZE);
    unsigned char tail[2 * BLOCK_SIZE] = {0};
    if (rest) memcpy(tail, data + size - rest, rest);
    tail[rest] = 0x80;
    for (size_t i = 0; i < LENGTH_SIZE; i++)
        tail[big_endian ? tail_size - 1 - i : tail_size - LENGTH_SIZE + i] =
            (unsigned char)((uint64_t)size * 8 >> 8 * i);

    for (size_t at = 0; at < size - rest; at += BLOCK_SIZE) absorb(state, compress, big_endian, data + at);
    for (size_t at = 0; at < tail_size; at += BLOCK_SIZE) absorb(state, compress, big_endian, tail + at);
}

static void compress_md5(unsigned *state, uint32_t *words) {
    static const uint32_t SINES[64] = {
        0xd76aa478, 0xe8c7b756, 0x242070db, 0xc1bdceee, 0xf57c0faf, 0x4787c62a, 0xa8304613, 0xfd469501,
        0x698098d8, 0x8b44f7af, 0xffff5bb1, 0x895cd7be, 0x6b901122, 0xfd987193, 0xa679438e, 0x49b40821,
        0xf61e2562, 0xc040b340, 0x265e5a51, 0xe9b6c7aa, 0xd62f105d, 0x02441453, 0xd8a1e681, 0xe7d3fbc8,
        0x21e1cde6, 0xc33707d6, 0xf4d50d87, 0x455a14ed, 0xa9e3e905, 0xfcefa3f8, 0x676f02d9, 0x8d2a4c8a,
        0xfffa3942, 0x8771f681, 0x6d9d6122, 0xfde5380c, 0xa4beea44, 0x4bdecfa9, 0xf6bb4b60, 0xbebfbc70,
        0x289b7ec6, 0xeaa127fa, 0xd4ef3085, 0x04881d05, 0xd9d4d039, 0xe6db99e5, 0x1fa27cf8, 0xc4ac5665,
        0xf4292244, 0x432aff97, 0xab9423a7, 0xfc93a039, 0x655b59c3, 0x8f0ccc92, 0xffeff47d, 0x85845dd1,
        0x6fa87e4f, 0xfe2ce6e0, 0xa3014314, 0x4e0811a1, 0xf7537e82, 0xbd3af235, 0x2ad7d2bb, 0xeb86d391};
    // Step i of a round reads the word `first + stride * i`.
    static const struct {
        unsigned first, stride, shifts[4];
    } ROUNDS[4] = {{0, 1, {7, 12, 17, 22}}, {1, 5, {5, 9, 14, 20}}, {5, 3, {4, 11, 16, 23}}, {0, 7, {6, 10, 15, 21}}};
    uint32_t a = state[0], b = state[1], c = state[2], d = state[3];
    for (unsigned i = 0; i < 64; i++) {
        unsigned round = i / 16;
        uint32_t mix = round == 0   ? choose(b, c, d)
                       : round == 1 ? choose(d, b, c)
                       : round == 2 ? b ^ c ^ d
                                    : c ^ (b | ~d);
        mix += a + SINES[i] + words[(ROUNDS[round].first + ROUNDS[round].stride * i) % BLOCK_WORDS];
        a = d, d = c, c = b;
        b += left(mix, ROUNDS[round].shifts[i % 4]);
    }
    state[0] += a, state[1] += b, state[2] += c, state[3] += d;
}

static void compress_sha1(unsigned *state, uint32_t *words) {
    static const uint32_t ROOTS[4] = {0x5a827999, 0x6ed9eba1, 0x8f1bbcdc, 0xca62c1d6};
    uint32_t a = state[0], b = state[1], c = state[2], d = state[3], e = state[4];
    for (int i = 0; i < 80; i++) {
        if (i >= BLOCK_WORDS) words[i] = left(words[i - 3] ^ words[i - 8] ^ words[i - 14] ^ words[i - 16], 1);
        uint32_t mix = i < 20 ? choose(b, c, d) : i / 20 == 2 ? majority(b, c, d) : b ^ c ^ d;
        mix += left(a, 5) + e + ROOTS[i / 20] + words[i];
        e = d, d = c, c = left(b, 30), b = a, a = mix;
    }
    state[0] += a, state[1] += b, state[2] += c, state[3] += d, state[4] += e;
}

static void compress_sha256(unsigned *state, uint32_t *words) {
    static const uint32_t CUBE_ROOTS[64] = {
        0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
        0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
        0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
        0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
        0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
        0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
        0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
        0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2};
    uint32_t a = state[0], b = state[1], c = state[2], d = state[3], e = state[4], f = state[5], g = state[6],
             h = state[7];
    for (int i = 0; i < 64; i++) {
        if (i >= BLOCK_WORDS) {
            uint32_t early = words[i - 15], late = words[i - 2];
            words[i] = words[i - 16] + (right(early, 7) ^ right(early, 18) ^ early >> 3) + words[i - 7] +
                       (right(late, 17) ^ right(late, 19) ^ late >> 10);
        }
        uint32_t carry = h + (right(e, 6) ^ right(e, 11) ^ right(e, 25)) + choose(e, f, g) + CUBE_ROOTS[i] + words[i];
        uint32_t mix = carry + (right(a, 2) ^ right(a, 13) ^ right(a, 22)) + majority(a, b, c);
        h = g, g = f, f = e, e = d + carry, d = c, c = b, b = a, a = mix;
    }
    state[0] += a, state[1] += b, state[2] += c, state[3] += d;
    state[4] += e, state[5] += f, state[6] += g, state[7] += h;
}

// MD5 starts from the first four.
static const unsigned SHA1_START[5] = {0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0};
static const unsigned SHA256_START[8] = {0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a,
                                         0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19};

unsigned int *ComputeMD5(unsigned char *data, int dataSize) {
    static unsigned result[4];
    unsigned state[4];  // apart from the result, which may be the data
    memcpy(state, SHA1_START, sizeof state);
    digest(state, compress_md5, false, data, checked_size(data, dataSize, __func__));
    return memcpy(result, state, sizeof state);
}

unsigned int *ComputeSHA1(unsigned char *data, int dataSize) {
    static unsigned result[5];
    unsigned state[5];  // apart from the result, which may be the data
    memcpy(state, SHA1_START, sizeof state);
    digest(state, compress_sha1, true, data, checked_size(data, dataSize, __func__));
    return memcpy(result, state, sizeof state);
}

unsigned int *ComputeSHA256(unsigned char *data, int dataSize) {
    static unsigned result[8];
    unsigned state[8];  // apart from the result, which may be the data
    memcpy(state, SHA256_START, sizeof state);
    digest(state, compress_sha256, true, data, checked_size(data, dataSize, __func__));
    return memcpy(result, state, sizeof state);
}
