#include "base/map.h"

#include <stdalign.h>
#include <string.h>

#include "base/memory.h"

struct MapEntry {
    MapEntry *next;
    void *value;
    uint64_t hash;
    size_t key_size;
    alignas(8) unsigned char key[];
};

static uint64_t mix(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9E3779B97F4A7C15u;
    return hash ^ (hash >> 32);
}

uint64_t map_hash(const void *key, size_t key_size) {
    const unsigned char *bytes = key;
    uint64_t hash = key_size, word;
    for (; key_size >= sizeof word; key_size -= sizeof word, bytes += sizeof word) {
        memcpy(&word, bytes, sizeof word);
        hash = mix(hash, word);
    }
    for (word = 0; key_size > 0; key_size--) word = word << 8 | *bytes++;
    return mix(hash, word);
}

// The link that points to the key's entry, or to NULL at the end of its bucket.
static MapEntry **find(const Map *map, const void *key, size_t key_size, uint64_t hash) {
    MapEntry **link = &map->buckets[hash & (map->bucket_count - 1)];
    while (*link &&
           ((*link)->hash != hash || (*link)->key_size != key_size || memcmp((*link)->key, key, key_size) != 0))
        link = &(*link)->next;
    return link;
}

static bool grow(Map *map) {
    size_t bucket_count = map->bucket_count ? 2 * map->bucket_count : 16;
    MapEntry **buckets = mem_alloc(bucket_count, sizeof(MapEntry *));
    if (!buckets) return false;
    for (size_t i = 0; i < map->bucket_count; i++) {
        for (MapEntry *entry = map->buckets[i], *next; entry; entry = next) {
            MapEntry **bucket = &buckets[entry->hash & (bucket_count - 1)];
            next = entry->next;
            entry->next = *bucket;
            *bucket = entry;
        }
    }
    mem_free(map->buckets);
    map->buckets = buckets;
    map->bucket_count = bucket_count;
    return true;
}

void *map_get(const Map *map, const void *key, size_t key_size) {
    const MapEntry *entry = map->count ? *find(map, key, key_size, map_hash(key, key_size)) : NULL;
    return entry ? entry->value : NULL;
}

bool map_put(Map *map, const void *key, size_t key_size, void *value) {
    if (map->count == map->bucket_count && !grow(map)) return false;
    uint64_t hash = map_hash(key, key_size);
    MapEntry **link = find(map, key, key_size, hash);
    if (!*link) {
        *link = mem_alloc(1, sizeof(MapEntry) + key_size);
        if (!*link) return false;
        (*link)->hash = hash;
        (*link)->key_size = key_size;
        memcpy((*link)->key, key, key_size);
        map->count++;
    }
    (*link)->value = value;
    return true;
}

static void *unlink_entry(Map *map, MapEntry **link) {
    MapEntry *entry = *link;
    void *value = entry->value;
    *link = entry->next;
    mem_free(entry);
    map->count--;
    return value;
}

void *map_remove(Map *map, const void *key, size_t key_size) {
    MapEntry **link = map->count ? find(map, key, key_size, map_hash(key, key_size)) : NULL;
    return link && *link ? unlink_entry(map, link) : NULL;
}

void map_sweep(Map *map, MapSweeper goes, void *user) {
    for (size_t i = 0; i < map->bucket_count; i++) {
        for (MapEntry **link = &map->buckets[i]; *link;) {
            if (goes((*link)->key, (*link)->key_size, (*link)->value, user)) unlink_entry(map, link);
            else link = &(*link)->next;
        }
    }
}

void map_free(Map *map, void (*release)(void *value)) {
    for (size_t i = 0; i < map->bucket_count; i++) {
        while (map->buckets[i]) {
            void *value = unlink_entry(map, &map->buckets[i]);
            if (release) release(value);
        }
    }
    mem_free(map->buckets);
    *map = (Map){0};
}
