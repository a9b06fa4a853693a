/* Painting rows of texels on the CPU. On x86-64 this file is built twice, for each width of lanes.h. */
#ifdef WIDE_LANES
#include "lanes_wide.h"
#else
#include "lanes_plain.h"
#endif

/* Lays `top` over the first `count` pixels, or a whole vector of them. A masked store would be many times slower. */
INLINE void lay(Texel *to, Texels top, int count)
{
    store(to, over(top & (Texels)((Places)lane_numbers() < count), load(to)));
}

static void fill(Texel *to, int count, Texel colour)
{
    Texels top = spread(colour);
    int i = 0;
    if (colour >> 24 == 255 && count >= LANES) {
#pragma GCC unroll 4
        for (; i < count - LANES; i += LANES)
            store(to + i, top);
        store(to + count - LANES, top);
        return;
    }
    for (; i + LANES <= count; i += LANES)
        store(to + i, over(top, load(to + i)));
    if (i < count)
        lay(to + i, top, count - i);
}

static void blend(Texel *to, int count, const Texel *from, Texel tint)
{
    Factors by = factors_of(tint);
    int i = 0;
    for (; tint == TEXEL_WHITE && i + LANES <= count; i += LANES)
        store(to + i, over(load(from + i), load(to + i)));
    for (; i + LANES <= count; i += LANES)
        store(to + i, over(scaled(load(from + i), by), load(to + i)));
    if (i < count)
        lay(to + i, scaled(load(from + i), by), count - i);
}

/* Paints a group's cells from `first` to before `end`; cell 0 would be at `to[x]`. Walking the bits of one kind at a
 * time leaves no branch to mispredict, which is what a list of runs spends its time on. */
INLINE void paint_cells(Texel *to, ptrdiff_t x, const Texel *texels, CellGroup group, int first, int end, Texel tint)
{
    Factors by = factors_of(tint);
    uint64_t skipped = bits_before(first), shown = bits_before(end) & ~skipped;
    size_t at = group.solid_at + (size_t)__builtin_popcountll(group.solid & group.fresh & skipped);
    for (uint64_t cells = group.solid & shown; cells; cells &= cells - 1) {
        ptrdiff_t cell = __builtin_ctzll(cells);
        at += group.fresh >> cell & 1;
        Texels top = tint == TEXEL_WHITE ? spread(texels[at - 1]) : scaled(spread(texels[at - 1]), by);
        Texel *out = to + (x + cell * CELL);
#pragma GCC unroll 2
        for (int i = 0; i < CELL; i += LANES)
            store(out + i, tint >> 24 == 255 ? top : over(top, load(out + i)));
    }
    at = group.blended_at + CELL * (size_t)__builtin_popcountll(group.blended & group.fresh & skipped);
    for (uint64_t cells = group.blended & shown; cells; cells &= cells - 1) {
        ptrdiff_t cell = __builtin_ctzll(cells);
        at += CELL * (group.fresh >> cell & 1);
        Texel *out = to + (x + cell * CELL);
#pragma GCC unroll 2
        for (int i = 0; i < CELL; i += LANES) {
            Texels top = load(texels + at - CELL + i);
            store(out + i, over(tint == TEXEL_WHITE ? top : scaled(top, by), load(out + i)));
        }
    }
}

/* Paints `count` texels from the image's `x` on, which all lie in one cell. */
static void paint_part(Texel *to, int count, const Texel *texels, const CellGroup *row, int x, Texel tint)
{
    const CellGroup *group = &row[x / (CELL * GROUP_CELLS)];
    int cell = x / CELL % GROUP_CELLS;
    uint64_t fresh = group->fresh & bits_before(cell + 1);
    if (group->solid >> cell & 1) {
        Texel texel = texels[group->solid_at + (size_t)__builtin_popcountll(group->solid & fresh) - 1];
        fill(to, count, scaled(spread(texel), factors_of(tint))[0]);
    } else if (group->blended >> cell & 1) {
        ptrdiff_t before = __builtin_popcountll(group->blended & fresh) - 1;
        blend(to, count, texels + group->blended_at + CELL * before + x % CELL, tint);
    }
}

/* A frame's scenery is larger than the cache, and a group's texels are too few for the processor to foresee the next.
 */
INLINE void fetch_group(const Texel *texels, const CellGroup *group)
{
    __builtin_prefetch(texels + group->solid_at);
    for (uint32_t at = group->blended_at; at < group->solid_at; at += 64 / sizeof *texels)
        __builtin_prefetch(texels + at);
}

static void unpack(Texel *to, int count, const Image *image, SDL_Point from, Texel tint)
{
    const CellGroup *row = image->groups + (ptrdiff_t)from.y * groups_across(image->width);

    const CellGroup *next = row + (from.y + 1 < image->height ? groups_across(image->width) : 0);
    int head = SDL_min(-from.x & (CELL - 1), count), tail = (count - head) % CELL;
    int first = (from.x + head) / CELL, end = first + (count - head) / CELL;
    if (head)
        paint_part(to, head, image->texels, row, from.x, tint);
    if (tail)
        paint_part(to + count - tail, tail, image->texels, row, from.x + count - tail, tint);
    for (int start = first - first % GROUP_CELLS; start < end; start += GROUP_CELLS) {
        CellGroup group = row[start / GROUP_CELLS];
        fetch_group(image->texels, &next[start / GROUP_CELLS]);

        ptrdiff_t x = start * CELL - from.x;
        if (tint == TEXEL_WHITE) /* a copy of its own, with no tinting in it */
            paint_cells(to, x, image->texels, group, first - start, end - start, TEXEL_WHITE);
        else
            paint_cells(to, x, image->texels, group, first - start, end - start, tint);
    }
}

enum { TAPS_A_BATCH = 32 };

/* A vector of pixels to filter: the texel above and to the left of each, and how far past that it is, out of 256. */
typedef struct Taps {
    uint32_t at[LANES];
    Texels across, down;
    Texel *to;
    int count;
} Taps;

/* At the far edge of a part it steps back a texel and goes all the way across, so that each pair is read as one. */
INLINE void aim_taps(Taps *taps, const Sampler *s, int width, Places u, Places v)
{
    Places x = confined(u, s->u_low, s->u_high), y = confined(v, s->v_low, s->v_high);
    Places column = (x + (x == (s->u_high > s->u_low ? s->u_high : -1))) >> 16;
    Places row = (y + (y == (s->v_high > s->v_low ? s->v_high : -1))) >> 16;
    store(taps->at, (Texels)(row * width + column));
    taps->across = (Texels)(x - (column << 16)) >> 8;
    taps->down = (Texels)(y - (row << 16)) >> 8;
}

/* For a part one texel wide, which has no pairs. */
static Pairs gather_lone(const Texel *texels, const uint32_t *at)
{
    Texel lone[LANES + 1] = {0};
    for (int i = 0; i < LANES; i++)
        lone[i] = texels[at[i]];
    return gather_pairs(lone, (const uint32_t[]){0, 1, 2, 3, 4, 5, 6, 7});
}

static void paint_taps(const Sampler *s, const Taps *taps, int count)
{
    const Texel *above = s->image->texels, *below = above + (s->v_high > s->v_low ? s->image->width : 0);
    bool wide = s->u_high > s->u_low;
    Texels tops[TAPS_A_BATCH];
    for (int i = 0; wide && i < count; i++)
        tops[i] = interpolated(gather_pairs(above, taps[i].at), gather_pairs(below, taps[i].at), taps[i].across,
                               taps[i].down);
    for (int i = 0; !wide && i < count; i++)
        tops[i] =
            interpolated(gather_lone(above, taps[i].at), gather_lone(below, taps[i].at), taps[i].across, taps[i].down);
    for (int i = 0; s->tint != TEXEL_WHITE && i < count; i++)
        tops[i] = scaled(tops[i], factors_of(s->tint));
    for (int i = 0; i < count; i++)
        lay(taps[i].to, tops[i], taps[i].count);
}

/* The steps go by turns, a batch at a time, since as one chain they leave the processor waiting. */
static void filter(const Sampler *sampler, const Walk *walks, int count)
{
    Sampler s = *sampler;
    Texels u_steps = lane_numbers() * (uint32_t)s.du, v_steps = lane_numbers() * (uint32_t)s.dv;
    Taps batch[TAPS_A_BATCH];
    int aimed = 0, width = s.image->width;
    const Texel *below = s.image->texels + (s.v_high > s.v_low ? width : 0);
    for (int row = 0; row < count; row++) {
        Walk walk = walks[row];
        Texels us = (uint32_t)walk.u + u_steps, vs = (uint32_t)walk.v + v_steps;
        for (int i = 0; i < walk.count; i += LANES, us += LANES * (uint32_t)s.du, vs += LANES * (uint32_t)s.dv) {
            aim_taps(&batch[aimed], &s, width, (Places)us, (Places)vs);
            __builtin_prefetch(below + batch[aimed].at[0]);
            __builtin_prefetch(below + batch[aimed].at[LANES - 1]);
            batch[aimed].to = walk.to + i;
            batch[aimed].count = walk.count - i;
            if (++aimed == TAPS_A_BATCH) {
                paint_taps(sampler, batch, aimed);
                aimed = 0;
            }
        }
    }
    paint_taps(sampler, batch, aimed);
}

#ifdef WIDE_LANES
const Spans wide_spans = {fill, blend, unpack, filter, put};
#else
const Spans plain_spans = {fill, blend, unpack, filter, put};
#endif
