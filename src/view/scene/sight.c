#include "sight.h"

#include <string.h>

static double end_of(const Stretch *stretch)
{
    return stretch->start + stretch->length;
}

/* Keeps the stretches that the state has dropped, if they lead up to `behind` and are still in view. */
static void keep_passed(Sight *sight, const Content *content, const Stretch *behind, double left)
{
    int first = 0, end = 0;
    while (end < sight->count && sight->stretches[end].serial < behind->serial &&
           sight->stretches[end].chunk < content->chunk_count)
        end++;
    if (content != sight->content || !end || end_of(&sight->stretches[end - 1]) != behind->start)
        end = 0;
    while (first < end && (end_of(&sight->stretches[first]) < left || end - first > SIGHT_MAX_STRETCHES / 3))
        first++;
    sight->count = end - first;
    memmove(sight->stretches, sight->stretches + first, (size_t)sight->count * sizeof(Stretch));
}

void sight_update(Sight *sight, const Content *content, const SimState *state, double left, double right)
{
    keep_passed(sight, content, &state->stretches[STRETCH_BEHIND], left);
    sight->content = content;
    for (int i = 0; i < STRETCH_COUNT; i++)
        sight->stretches[sight->count++] = state->stretches[i];
    Dealer dealer = state->dealer;
    while (dealer.x < right && sight->count < SIGHT_MAX_STRETCHES)
        course_deal(content, &state->spec, &dealer, &sight->stretches[sight->count++]);
}

bool sight_floor(const Sight *sight, double x, double y, double *floor_y)
{
    for (int i = 0; i < sight->count; i++) {
        const Stretch *stretch = &sight->stretches[i];
        const Chunk *chunk = stretch_chunk(sight->content, stretch);
        if (chunk && x >= stretch->start && x < stretch->start + chunk_width_px(chunk))
            return chunk_floor(chunk, x - stretch->start, y, floor_y);
    }
    *floor_y = 0;
    return y >= 0;
}
