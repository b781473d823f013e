// xoshiro128**, seeded through SplitMix64 (both by Blackman and Vigna), drawn so as to give raylib's sequences.
#include <stdlib.h>

#include "base/error.h"
#include "base/map.h"
#include "base/memory.h"
#include "raylib.h"

static uint32_t state[4] = {0x96ea83c1, 0x218b21e5, 0xaa91febd, 0x976414d4};

void SetRandomSeed(unsigned int seed) {
    for (unsigned i = 0; i < 4; i++) {
        uint64_t mixed = seed + (i + 1) * UINT64_C(0x9e3779b97f4a7c15);
        mixed = (mixed ^ mixed >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
        mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94d049bb133111eb);
        state[i] = (uint32_t)((mixed ^ mixed >> 31) >> (i % 2 * 32));
    }
}

static uint32_t rotate(uint32_t word, int bits) { return word << bits | word >> (32 - bits); }

static uint32_t next_word(void) {
    uint32_t a = state[0], b = state[1], c = state[2] ^ a, d = state[3] ^ b;
    state[0] = a ^ d;
    state[1] = b ^ c;
    state[2] = c ^ b << 9;
    state[3] = rotate(d, 11);
    return rotate(b * 5, 7) * 9;
}

static uint32_t span_between(int a, int b) { return (uint32_t)llabs((long long)b - a); }

// One of low, low + 1 ... low + span.
static int draw(int low, uint32_t span) {
    uint32_t word = next_word();
    return (int)((uint32_t)low + (span == UINT32_MAX ? word : word % (span + 1)));
}

int GetRandomValue(int min, int max) { return draw(MIN(min, max), span_between(min, max)); }

int *LoadRandomSequence(unsigned int count, int min, int max) {
    uint32_t span = span_between(min, max);  // counted up from `min` even if that is the larger, as in raylib
    if (count > (uint64_t)span + 1) {
        error_report(RF_ERROR_INVALID_ARGUMENT, __func__, "%d to %d holds fewer than %u values", min, max, count);
        return NULL;
    }
    int *values = mem_alloc(count, sizeof *values);
    Map taken = {0};
    bool has_room = values != NULL;
    while (has_room && taken.count < count) {
        int value = draw(min, span);
        if (map_get(&taken, &value, sizeof value)) continue;
        values[taken.count] = value;
        has_room = map_put(&taken, &value, sizeof value, values);
    }
    map_free(&taken, NULL);
    if (has_room) return values;
    error_report(RF_ERROR_OUT_OF_MEMORY, __func__, "no memory for %u values", count);
    mem_free(values);
    return NULL;
}

void UnloadRandomSequence(int *sequence) { mem_free(sequence); }
