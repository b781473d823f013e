// A hash map from byte strings, which it copies, to pointers, which it does not own.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct MapEntry MapEntry;

// The zero value is an empty map. A struct used as a key must have no padding, or be cleared with memset first.
typedef struct Map {
    MapEntry **buckets;
    size_t bucket_count, count;
} Map;

// Decides whether an entry goes, and releases its value if so.
typedef bool (*MapSweeper)(const void *key, size_t key_size, void *value, void *user);

uint64_t map_hash(const void *key, size_t key_size);
void *map_get(const Map *map, const void *key, size_t key_size);
// Adds or replaces; false if memory ran out.
bool map_put(Map *map, const void *key, size_t key_size, void *value);
// Returns the value that was there, or NULL.
void *map_remove(Map *map, const void *key, size_t key_size);
void map_sweep(Map *map, MapSweeper goes, void *user);
// Empties the map, passing each value to `release` unless that is NULL.
void map_free(Map *map, void (*release)(void *value));
