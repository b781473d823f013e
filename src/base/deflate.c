// A private copy of stb_image_write, for its compressor alone. That does not survive a failed allocation, so here a
// failure jumps out of it, and a ring of its blocks says what to free.
#include "base/deflate.h"

#include <setjmp.h>
#include <string.h>

#include "base/memory.h"

// Precedes each block, keeping it aligned for the pointers that stb stores.
typedef struct Link {
    struct Link *previous, *next;
} Link;

static _Thread_local Link ring;
static _Thread_local jmp_buf escape;

static void *resize_block(void *block, size_t size) {
    Link *link = mem_resize(block ? (Link *)block - 1 : NULL, sizeof *link + size, 1);
    if (!link) longjmp(escape, 1);
    if (!block) *link = (Link){&ring, ring.next};
    link->previous->next = link->next->previous = link;
    return link + 1;
}

static void free_block(void *block) {
    if (!block) return;
    Link *link = (Link *)block - 1;
    link->previous->next = link->next;
    link->next->previous = link->previous;
    mem_free(link);
}

#define STBIW_MALLOC(size) resize_block(NULL, size)
#define STBIW_REALLOC(block, size) resize_block(block, size)
#define STBIW_FREE(block) free_block(block)
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

unsigned char *deflate_to_zlib(const unsigned char *data, int size, int *stream_size, int quality) {
    unsigned char *volatile result = NULL;
    ring = (Link){&ring, &ring};
    if (setjmp(escape) == 0) {
        const unsigned char *stream = stbi_zlib_compress((unsigned char *)data, size, stream_size, quality);
        result = mem_copy(stream, (size_t)*stream_size, 1);
    }
    while (ring.next != &ring) free_block(ring.next + 1);
    return result;
}
