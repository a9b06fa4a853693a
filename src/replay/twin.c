#include "scurry/twin.h"

#include <string.h>

#include "scurry/file.h"

enum { STRETCHES_FORESEEN = 300 };

bool twin_start(Twin *twin, const Content *other, RunSpec spec)
{
    if (sim_refusal(other, spec))
        return false;
    other = content_for_level(other, spec.level);
    *twin = (Twin){sim_new(other), sim_start(other, spec)};
    return true;
}

void twin_free(Twin *twin)
{
    sim_free(twin->sim);
    twin->sim = NULL;
}

static bool same_items(const Chunk *a, const Chunk *b)
{
    if (!a || !b)
        return a == b;
    bool same = a->kind == b->kind && a->item_count == b->item_count;
    for (int i = 0; same && i < a->item_count; i++) {
        const Item *one = &a->items[i], *other = &b->items[i];
        same = one->type == other->type && one->column == other->column && one->row == other->row &&
               one->columns == other->columns && one->rows == other->rows;
    }
    return same;
}

/* A state numbers chunks and enemies by their place among the files, so those numbers are never compared. */
static bool same_ground(const Content *content, const Stretch *a, const Content *other, const Stretch *b)
{
    return a->start == b->start && a->length == b->length && a->speed_px_s == b->speed_px_s && a->last == b->last &&
           same_items(stretch_chunk(content, a), stretch_chunk(other, b));
}

static bool same_actor(const Actor *a, const Actor *b)
{
    return a->x == b->x && a->y == b->y && a->life == b->life && a->action == b->action;
}

static bool same_enemies(const Stretch *a, const Stretch *b)
{
    bool same = a->enemy_count == b->enemy_count;
    for (int i = 0; same && i < a->enemy_count; i++)
        same = same_actor(&a->enemies[i].actor, &b->enemies[i].actor);
    return same;
}

bool twin_follows(Twin *twin, Command command, const Content *content, const SimState *state)
{
    const SimState *own = &twin->state;
    const Stretch *here = &state->stretches[STRETCH_HERE], *own_here = &own->stretches[STRETCH_HERE];
    int serial = own_here->serial;
    sim_step(twin->sim, &twin->state, command, NULL);
    bool entered = own->tick == 1 || own_here->serial != serial;
    return same_actor(&state->hero.actor, &own->hero.actor) && state->finished == own->finished &&
           state->tally.score == own->tally.score && same_enemies(here, own_here) &&
           (!entered || same_ground(content, here, sim_content(twin->sim), own_here));
}

bool twin_has_course_of(const Twin *twin, const Content *content, const SimState *state)
{
    const Content *other = sim_content(twin->sim);
    Dealer dealer = state->dealer, own_dealer = twin->state.dealer;
    Stretch next = state->stretches[STRETCH_AHEAD], own_next = twin->state.stretches[STRETCH_AHEAD];
    for (int i = 0; i < STRETCHES_FORESEEN; i++) {
        if (!same_ground(content, &next, other, &own_next) || !same_enemies(&next, &own_next))
            return false;
        course_deal(content, &state->spec, &dealer, &next);
        course_deal(other, &state->spec, &own_dealer, &own_next);
    }
    return true;
}

static bool same_files(const Sources *a, const Sources *b)
{
    bool same = a->count == b->count;
    for (int i = 0; same && i < a->count; i++)
        same = a->items[i].kind == b->items[i].kind && strcmp(a->items[i].text, b->items[i].text) == 0 &&
               strcmp(path_name(a->items[i].path), path_name(b->items[i].path)) == 0;
    return same;
}

bool replay_fits(const Replay *replay, const Content *other)
{
    if (same_files(&replay->content->sources, &other->sources))
        return true;
    Twin twin = {0};
    bool fits = twin_start(&twin, other, replay->spec);
    Sim *sim = sim_new(replay->content);
    SimState state = sim_start(replay->content, replay->spec);
    for (int tick = 0; fits && tick < replay->result.ticks; tick++) {
        sim_step(sim, &state, replay->commands[tick], NULL);
        fits = twin_follows(&twin, replay->commands[tick], replay->content, &state);
    }
    sim_free(sim);
    twin_free(&twin);
    return fits;
}
