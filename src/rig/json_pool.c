#include "json_pool.h"

#include <jansson.h>
#include <stdbool.h>
#include <stdlib.h>

#include "scurry/mem.h"

enum { BLOCK_WORDS = 8192 };

typedef struct Block {
    struct Block *before;
    size_t left;
    double words[];
} Block;

static _Thread_local bool pooling;
static _Thread_local Block *last;

static void *take(size_t size)
{
    if (!pooling)
        return malloc(size);
    size_t words = size / sizeof(double) + (size % sizeof(double) > 0);
    if (!last || last->left < words) {
        size_t room = words > BLOCK_WORDS ? words : BLOCK_WORDS;
        Block *block = mem_alloc(1, sizeof *block + room * sizeof(double));
        *block = (Block){last, room};
        last = block;
    }
    last->left -= words;
    return last->words + last->left;
}

static void give_back(void *memory)
{
    if (!pooling)
        free(memory);
}

void json_pool_open(void)
{
    json_set_alloc_funcs(take, give_back);
    pooling = true;
}

void json_pool_close(void)
{
    while (last) {
        Block *before = last->before;
        free(last);
        last = before;
    }
    pooling = false;
}
