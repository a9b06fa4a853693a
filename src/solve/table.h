/* A set of fixed-size records, which are told apart by their first bytes. Equal records get equal indexes. */
#ifndef SCURRY_SOLVE_TABLE_H
#define SCURRY_SOLVE_TABLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { TABLE_BLOCK_RECORDS = 1024, TABLE_MAX_BLOCKS = 4096, TABLE_FULL = -1 };

/* Starts as {0}. It grows a block at a time, so a record never moves. */
typedef struct Table {
    char **blocks;
    uint32_t *slots, *old_slots; /* it moves into twice as many a few records at a time, so that no call takes long */
    size_t record_size, key_size;
    int count, block_count, slot_count;
    /* Unless it is 0, keys that differ only by a few of these in their first int32_t get neighbouring slots, which a
     * search that creeps along a chunk finds in the processor's cache. Set it while the table is empty. */
    uint32_t grain;
    int unmoved; /* this many of the first records are only in the old slots */
} Table;

/* Empties it, and keeps the memory for `room` records, a power of two, and no more. */
void table_reset(Table *table, size_t record_size, size_t key_size, int room);
void table_free(Table *table);

/* NULL if there is none. */
void *table_find(const Table *table, const void *key);

/* TABLE_FULL if the record is new and there is no memory for it. */
int table_intern(Table *table, const void *key, bool *added);

static inline void *table_record(const Table *table, int index)
{
    return table->blocks[(unsigned)index / TABLE_BLOCK_RECORDS] +
           (unsigned)index % TABLE_BLOCK_RECORDS * table->record_size;
}

/* What its records take, which depends on nothing that it held before. */
static inline size_t table_bytes(const Table *table)
{
    return (size_t)table->count * (table->record_size + 4 * sizeof *table->slots);
}

#endif
