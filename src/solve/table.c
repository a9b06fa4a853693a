#include "table.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "scurry/mem.h"

enum { EMPTY = -1 };

/* A search spends a tenth of its time here, so this is weaker and quicker than hash_bytes(). Sizes are multiples of 4.
 */
static size_t hash_of(const char *key, size_t size)
{
    uint64_t hash = 0, word = 0;
    for (size_t at = 0; at < size; at += sizeof word) {
        if (size - at >= sizeof word)
            memcpy(&word, key + at, sizeof word);
        else
            memcpy(&word, key + at, sizeof word / 2);
        hash = (hash ^ (hash >> 29) ^ word) * UINT64_C(0x9E3779B97F4A7C15);
    }
    return (size_t)((hash ^ (hash >> 32)) * UINT64_C(0x9E3779B97F4A7C15) >> 32);
}

static int *slot_for(const Table *table, const void *key)
{
    size_t mask = (size_t)table->slot_count - 1;
    for (size_t at = hash_of(key, table->key_size) & mask;; at = (at + 1) & mask) {
        int index = table->slots[at];
        if (index == EMPTY || memcmp(table_record(table, index), key, table->key_size) == 0)
            return &table->slots[at];
    }
}

/* Every byte is written, so that the memory in use is settled when the room is made and not as it fills. */
static void *filled(size_t size)
{
    void *memory = malloc(size + 1);
    return memory ? memset(memory, 0xFF, size) : NULL;
}

static bool add_block(Table *table)
{
    char *block = table->block_count < TABLE_MAX_BLOCKS ? filled(TABLE_BLOCK_RECORDS * table->record_size) : NULL;
    if (block)
        table->blocks[table->block_count++] = block;
    return block != NULL;
}

static bool set_slots(Table *table, int slot_count)
{
    int *slots = filled((size_t)slot_count * sizeof *slots);
    if (!slots)
        return false;
    free(table->slots);
    table->slots = slots;
    table->slot_count = slot_count;
    for (int i = 0; i < table->count; i++)
        *slot_for(table, table_record(table, i)) = i;
    return true;
}

static void keep_blocks(Table *table, int count)
{
    while (table->block_count > count)
        free(table->blocks[--table->block_count]);
}

void table_reset(Table *table, size_t record_size, size_t key_size, int room)
{
    if (!table->blocks)
        table->blocks = (char **)mem_alloc(TABLE_MAX_BLOCKS, sizeof *table->blocks);
    keep_blocks(table, record_size == table->record_size ? room / TABLE_BLOCK_RECORDS : 0);
    table->record_size = record_size;
    table->key_size = key_size;
    table->count = 0;
    while (table->block_count < room / TABLE_BLOCK_RECORDS && add_block(table)) {
    }
    if ((table->slot_count == 2 * room || !set_slots(table, 2 * room)) && table->slots)
        memset(table->slots, 0xFF, (size_t)table->slot_count * sizeof *table->slots);
}

int table_intern(Table *table, const void *key, bool *added)
{
    *added = false;
    if (!table->slots || (2 * table->count == table->slot_count && !set_slots(table, 2 * table->slot_count)))
        return TABLE_FULL;
    int *slot = slot_for(table, key);
    if (*slot != EMPTY)
        return *slot;
    if (table->count == table->block_count * TABLE_BLOCK_RECORDS && !add_block(table))
        return TABLE_FULL;
    *added = true;
    *slot = table->count++;
    memcpy(table_record(table, *slot), key, table->key_size);
    return *slot;
}

void table_free(Table *table)
{
    keep_blocks(table, 0);
    free((void *)table->blocks);
    free(table->slots);
    *table = (Table){0};
}
