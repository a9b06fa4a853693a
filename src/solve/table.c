/* An open-addressed set of fixed-size records, which are told apart by their first bytes. */
#include <stdlib.h>
#include <string.h>

#include "graph.h"

static int *slot_for(const Table *table, const void *key)
{
    size_t mask = (size_t)table->slot_count - 1;
    for (size_t at = (size_t)hash_bytes(0, key, table->key_size) & mask;; at = (at + 1) & mask) {
        int index = table->slots[at];
        if (index < 0 || memcmp(table->records + (size_t)index * table->record_size, key, table->key_size) == 0)
            return &table->slots[at];
    }
}

/* Every byte is written, so that the memory in use is settled when the room is made and not as it fills. */
static void *filled(size_t size)
{
    return memset(mem_alloc(size, 1), 0xFF, size);
}

static void make_room(Table *table, int room)
{
    size_t bytes = (size_t)room * table->record_size;
    if (bytes > table->capacity_bytes) {
        char *records = filled(bytes);
        if (table->count)
            memcpy(records, table->records, (size_t)table->count * table->record_size);
        free(table->records);
        table->records = records;
        table->capacity_bytes = bytes;
    }
    if (table->slot_count == 2 * room) {
        memset(table->slots, 0xFF, (size_t)table->slot_count * sizeof(int));
    } else {
        free(table->slots);
        table->slot_count = 2 * room;
        table->slots = filled((size_t)table->slot_count * sizeof(int));
    }
    for (int i = 0; i < table->count; i++)
        *slot_for(table, table->records + (size_t)i * table->record_size) = i;
}

void table_reset(Table *table, size_t record_size, size_t key_size, int room)
{
    table->record_size = record_size;
    table->key_size = key_size;
    table->count = 0;
    make_room(table, room);
}

int table_intern(Table *table, const void *key, bool *added)
{
    if (2 * table->count == table->slot_count)
        make_room(table, table->slot_count);
    int *slot = slot_for(table, key);
    *added = *slot < 0;
    if (*added) {
        *slot = table->count++;
        memcpy(table->records + (size_t)*slot * table->record_size, key, table->key_size);
    }
    return *slot;
}

void table_free(Table *table)
{
    free(table->records);
    free(table->slots);
    *table = (Table){0};
}
