#include "table.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "scurry/mem.h"

/* A slot is 0, or one more than a record's index under some bits of its hash, which spare most looks at a wrong record.
 */
#define INDEX_MASK ((UINT32_C(1) << 23) - 1)

enum { MOVED_EACH_TIME = 4, LINE_SLOTS = 16 };

/* A search spends a tenth of its time here, so this is weaker and quicker than hash_bytes(). Sizes are multiples of 4.
 */
static uint32_t hash_of(const Table *table, const char *key)
{
    uint32_t first = 0;
    memcpy(&first, key, sizeof first);
    uint32_t along = table->grain ? first / table->grain % LINE_SLOTS : 0;
    uint64_t hash = (first - along * table->grain) * UINT64_C(0x9E3779B97F4A7C15), word = 0;
    for (size_t at = sizeof first; at < table->key_size; at += sizeof word) {
        if (table->key_size - at >= sizeof word)
            memcpy(&word, key + at, sizeof word);
        else
            memcpy(&word, key + at, sizeof word / 2);
        hash = (hash ^ (hash >> 29) ^ word) * UINT64_C(0x9E3779B97F4A7C15);
    }
    return (uint32_t)((hash ^ (hash >> 32)) * UINT64_C(0x9E3779B97F4A7C15) >> 32) ^ along;
}

static uint32_t *slot_for(const Table *table, uint32_t *slots, int slot_count, const void *key, uint32_t hash)
{
    uint32_t mask = (uint32_t)slot_count - 1, stride = table->grain ? LINE_SLOTS + 1 : 1;
    for (uint32_t at = hash & mask;; at = (at + stride) & mask)
        if (!slots[at] || ((slots[at] ^ hash) <= INDEX_MASK &&
                           memcmp(table_record(table, (int)(slots[at] & INDEX_MASK) - 1), key, table->key_size) == 0))
            return &slots[at];
}

/* -1 if there is none. `slot` is then where it belongs. */
static int index_of(const Table *table, const void *key, uint32_t hash, uint32_t **slot)
{
    *slot = slot_for(table, table->slots, table->slot_count, key, hash);
    uint32_t found =
        **slot || !table->unmoved ? **slot : *slot_for(table, table->old_slots, table->slot_count / 2, key, hash);
    return (int)(found & INDEX_MASK) - 1;
}

static void move_some(Table *table)
{
    for (int i = 0; i < MOVED_EACH_TIME && table->unmoved; i++) {
        const void *key = table_record(table, table->unmoved - 1);
        uint32_t hash = hash_of(table, key);
        *slot_for(table, table->slots, table->slot_count, key, hash) =
            (hash & ~INDEX_MASK) | (uint32_t)table->unmoved--;
    }
    if (!table->unmoved) {
        free(table->old_slots);
        table->old_slots = NULL;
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

static bool double_slots(Table *table)
{
    uint32_t *slots = calloc(2 * (size_t)table->slot_count, sizeof *slots);
    if (!slots)
        return false;
    table->old_slots = table->slots;
    table->slots = slots;
    table->slot_count *= 2;
    table->unmoved = table->count;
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
    table->unmoved = 0;
    move_some(table);
    if (table->slot_count != 2 * room) {
        free(table->slots);
        table->slot_count = 2 * room;
        table->slots = mem_alloc((size_t)table->slot_count, sizeof *table->slots);
    }
    memset(table->slots, 0, (size_t)table->slot_count * sizeof *table->slots);
}

void *table_find(const Table *table, const void *key)
{
    uint32_t *slot = NULL;
    int index = index_of(table, key, hash_of(table, key), &slot);
    return index < 0 ? NULL : table_record(table, index);
}

int table_intern(Table *table, const void *key, bool *added)
{
    *added = false;
    if (2 * table->count == table->slot_count && !double_slots(table))
        return TABLE_FULL;
    uint32_t hash = hash_of(table, key), *slot = NULL;
    int index = index_of(table, key, hash, &slot);
    if (index >= 0)
        return index;
    if (table->count == table->block_count * TABLE_BLOCK_RECORDS && !add_block(table))
        return TABLE_FULL;
    *added = true;
    index = table->count++;
    *slot = (hash & ~INDEX_MASK) | (uint32_t)table->count;
    memcpy(table_record(table, index), key, table->key_size);
    if (table->unmoved)
        move_some(table);
    return index;
}

void table_free(Table *table)
{
    keep_blocks(table, 0);
    free((void *)table->blocks);
    free(table->slots);
    free(table->old_slots);
    *table = (Table){0};
}
