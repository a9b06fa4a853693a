/* Any text is a biome or has a mistake, and any bytes are a PNG or are refused. */
#include <stdlib.h>

#include "../../src/view/backdrop/biome.h"
#include "scurry/text.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void try_biome(const uint8_t *data, size_t size, Diag *diag)
{
    char *text = text_decode(data, size, "fuzz", diag);
    BiomeList list = {mem_alloc(1, sizeof(Biome)), 1};
    if (text)
        biome_parse(&(Res){"res"}, "res/biomes/fuzz.ini", text, list.items, diag);
    for (int i = 0; diag->errors == 0 && i < list.items->part_count; i++) {
        const Part *part = &list.items->parts[i];
        if (!part->path || !(part->height_px > 0) || (part->kind == PART_PROP && part->layer < 0))
            abort();
    }
    biomes_free(&list);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Diag diag = {0};
    Pixels pixels = {0};
    if (size == 0 || data[0] != 0x89)
        try_biome(data, size, &diag);
    else if (pixels_decode(data, size, "fuzz", &pixels, &diag) != (diag.errors == 0))
        abort();
    pixels_free(&pixels);
    diag_free(&diag);
    return 0;
}
