/* Painting rows of texels on the CPU. On x86-64 this file is built twice, for each width of lanes.h. */
#ifdef WIDE_LANES
#include "lanes_wide.h"
#else
#include "lanes_plain.h"
#endif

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
        store_some(to + i, over(top, load_some(to + i, count - i)), count - i);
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
        store_some(to + i, over(scaled(load_some(from + i, count - i), by), load_some(to + i, count - i)), count - i);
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

static void unpack(Texel *to, int count, const Image *image, SDL_Point from, Texel tint)
{
    const CellGroup *row = image->groups + (ptrdiff_t)from.y * groups_across(image->width);
    int head = SDL_min(-from.x & (CELL - 1), count), tail = (count - head) % CELL;
    int first = (from.x + head) / CELL, end = first + (count - head) / CELL;
    if (head)
        paint_part(to, head, image->texels, row, from.x, tint);
    if (tail)
        paint_part(to + count - tail, tail, image->texels, row, from.x + count - tail, tint);
    for (int start = first - first % GROUP_CELLS; start < end; start += GROUP_CELLS) {
        CellGroup group = row[start / GROUP_CELLS];
        ptrdiff_t x = start * CELL - from.x;
        if (tint == TEXEL_WHITE) /* a copy of its own, with no tinting in it */
            paint_cells(to, x, image->texels, group, first - start, end - start, TEXEL_WHITE);
        else
            paint_cells(to, x, image->texels, group, first - start, end - start, tint);
    }
}

/* Paints up to a vector of pixels. At the far edge of a part it steps back a texel and goes all the way across, so that
 * each pair is read as one. A part that is not `wide` has only the first of each. */
INLINE void filter_some(Texel *to, int count, const Sampler *s, const Image *image, Places u, Places v, bool wide)
{
    bool tall = s->v_high > s->v_low;
    Places x = confined(u, s->u_low, s->u_high), y = confined(v, s->v_low, s->v_high);
    Places column = (x + (x == (wide ? s->u_high : -1))) >> 16, row = (y + (y == (tall ? s->v_high : -1))) >> 16;
    uint32_t at[LANES];
    store(at, (Texels)(row * image->width + column));
    const Texel *above = image->texels, *below = above + (tall ? image->width : 0);
    Texel lone[2][LANES + 1];
    if (!wide) {
        memset(lone, 0, sizeof lone);
        for (uint32_t i = 0; i < LANES; i++) {
            lone[0][i] = above[at[i]];
            lone[1][i] = below[at[i]];
            at[i] = i;
        }
        above = lone[0], below = lone[1];
    }
    Pairs upper = gather_pairs(above, at), lower = gather_pairs(below, at);
    if (all_zero(upper.one | upper.other | lower.one | lower.other))
        return;
    Texels top = interpolated(upper, lower, (Texels)(x - (column << 16)) >> 8, (Texels)(y - (row << 16)) >> 8);
    top = s->tint == TEXEL_WHITE ? top : scaled(top, factors_of(s->tint));
    if (count >= LANES)
        store(to, over(top, load(to)));
    else
        store_some(to, over(top, load_some(to, count)), count);
}

INLINE void filter_rows(Sampler s, Image image, const Walk *walks, int count, bool wide)
{
    Texels u_steps = lane_numbers() * (uint32_t)s.du, v_steps = lane_numbers() * (uint32_t)s.dv;
    for (int row = 0; row < count; row++) {
        Walk walk = walks[row];
        Texels us = (uint32_t)walk.u + u_steps, vs = (uint32_t)walk.v + v_steps;
        for (int i = 0; i < walk.count; i += LANES, us += LANES * (uint32_t)s.du, vs += LANES * (uint32_t)s.dv)
            filter_some(walk.to + i, walk.count - i, &s, &image, (Places)us, (Places)vs, wide);
    }
}

static void filter(const Sampler *sampler, const Walk *walks, int count)
{
    if (sampler->u_high > sampler->u_low)
        filter_rows(*sampler, *sampler->image, walks, count, true);
    else
        filter_rows(*sampler, *sampler->image, walks, count, false);
}

#ifdef WIDE_LANES
const Spans wide_spans = {fill, blend, unpack, filter};
#else
const Spans plain_spans = {fill, blend, unpack, filter};
#endif
