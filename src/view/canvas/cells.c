/* Packs an image into the cells that painter.h describes. Flat art shrinks tenfold, and drawing it is mostly filling
 * and skipping. */
#include <stdlib.h>
#include <string.h>

#include "painter.h"

enum { CELL_BYTES = 4 * CELL, GROUP_WIDTH = CELL * GROUP_CELLS };

static bool is_flat(const uint8_t *cell)
{
    uint64_t pairs[CELL / 2], pair = pixel_word(cell) * UINT64_C(0x100000001);
    memcpy(pairs, cell, sizeof pairs);
    return !((pairs[0] ^ pair) | (pairs[1] ^ pair) | (pairs[2] ^ pair) | (pairs[3] ^ pair));
}

static bool is_opaque(const uint8_t *cell)
{
    return (cell[3] & cell[7] & cell[11] & cell[15] & cell[19] & cell[23] & cell[27] & cell[31]) == 255;
}

/* Puts the group's texels at `*count` in `texels`, and moves that past them. */
static CellGroup pack_group(const uint8_t *rgba, int cells, Texel *texels, uint32_t *count)
{
    CellGroup group = {.blended_at = *count};
    Texel solids[GROUP_CELLS];
    uint32_t solid_count = 0, end = *count;
    const uint8_t *last_solid = NULL, *last_blended = NULL;
    for (uint64_t bit = 1; cells--; rgba += CELL_BYTES, bit <<= 1) {
        bool flat = is_flat(rgba);
        if (flat && rgba[3] == 255) {
            group.solid |= bit;
            if (last_solid && pixel_word(last_solid) == pixel_word(rgba))
                continue;
            solids[solid_count++] = texel_from(SDL_SwapBE32(pixel_word(rgba)));
            last_solid = rgba;
            group.fresh |= bit;
        } else if (!flat || rgba[3]) {
            group.blended |= bit;
            group.opaque |= is_opaque(rgba) ? bit : 0;
            if (last_blended && memcmp(last_blended, rgba, CELL_BYTES) == 0)
                continue;
            texels_from(rgba, CELL, texels + end);
            end += CELL;
            last_blended = rgba;
            group.fresh |= bit;
        }
    }
    group.opaque |= group.solid;
    group.solid_at = end;
    memcpy(texels + end, solids, solid_count * sizeof *solids);
    *count = end + solid_count;
    return group;
}

void cells_pack(Image *image, const uint8_t *rgba)
{
    size_t height = (size_t)image->height;
    Texel *scratch = mem_alloc(((size_t)image->width + CELL) * height, sizeof *scratch);
    CellGroup *group = image->groups = mem_alloc((size_t)groups_across(image->width) * height, sizeof *group);
    uint32_t count = 0;
    uint8_t padded[4 * GROUP_WIDTH] = {0};
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x += GROUP_WIDTH, group++) {
            size_t width = (size_t)SDL_min(image->width - x, GROUP_WIDTH);
            if (y && memcmp(rgba, rgba - 4 * (ptrdiff_t)image->width, 4 * width) == 0)
                *group = group[-groups_across(image->width)];
            else
                *group = pack_group(width % CELL ? memcpy(padded, rgba, 4 * width) : rgba,
                                    (int)(width + CELL - 1) / CELL, scratch, &count);
            rgba += 4 * width;
        }
    image->texels = mem_alloc(count + SPARE_TEXELS, sizeof *scratch);
    memcpy(image->texels, scratch, count * sizeof *scratch);
    free(scratch);
}

uint64_t cells_opaque(const Image *image, SDL_Rect tile, int count)
{
    uint64_t opaque[PIXELS_MAX_SIDE / GROUP_WIDTH + 2] = {0}, any = 0, tiles = 0;
    int across = groups_across(image->width);
    for (int i = tile.x / GROUP_WIDTH; i <= (tile.x + count * tile.w - 1) / GROUP_WIDTH; i++) {
        uint64_t cells = UINT64_MAX;
        for (int y = tile.y; y < tile.y + tile.h; y++)
            cells &= image->groups[y * across + i].opaque;
        any |= opaque[i - tile.x / GROUP_WIDTH] = cells;
    }
    unsigned cell = (unsigned)tile.x % GROUP_WIDTH / CELL;
    uint64_t needed = bits_before(tile.w / CELL + (tile.x % CELL > 0));
    for (int i = 0; any && i < count; i++, cell += (unsigned)tile.w / CELL) {
        const uint64_t *word = &opaque[cell / GROUP_CELLS];
        uint64_t cells = word[0] >> cell % GROUP_CELLS | word[1] << 1 << (GROUP_CELLS - 1 - cell % GROUP_CELLS);
        tiles |= (uint64_t)((cells & needed) == needed) << i;
    }
    return tiles;
}
