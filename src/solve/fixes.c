#include "fixes.h"

#include <math.h>
#include <stdlib.h>

#include "scurry/movers.h"

enum { STEP_MS = 10, MOST_MOVE_MS = 350, MOST_LONGER_MS = 800, ADD_EVERY_TICKS = 3, PRESSES_TRIED = 2 };

/* How large each change seems to a player, beside a move of that many milliseconds. */
enum { COST_FORMER = 60, COST_LENGTHEN = 60, COST_REMOVE = 200, COST_SWAP = 220, COST_ADD = 240 };

static const Button moves[] = {BUTTON_JUMP, BUTTON_CROUCH, BUTTON_DODGE, BUTTON_DASH, BUTTON_STRIKE};

static int swipe_ms(const Tuning *tuning, Button button)
{
    double jump_s = tuning->jump.apex_s + (tuning->jump.buffer_ticks + 2) * TICK_S;
    double seconds = button == BUTTON_JUMP ? jump_s : button == BUTTON_CROUCH ? tuning->crouch.swipe_ticks * TICK_S : 0;
    return (int)ceil(1000 * seconds);
}

/* These take places in the take, not ticks. */

static int release_of(const Take *take, Button button, int press)
{
    int at = press;
    while (at < TAKE_TICKS && (take->commands[at].held & BIT(button)) &&
           (at == press || !(take->commands[at].pressed & BIT(button))))
        at++;
    return at;
}

static void hold(Take *take, Button button, int from, int until)
{
    for (int at = from; at < until && at < TAKE_TICKS; at++)
        take->commands[at].held |= (uint8_t)BIT(button);
}

static void put_press(Take *take, Button button, int at, int length)
{
    take->commands[at].pressed |= (uint8_t)BIT(button);
    hold(take, button, at, at + length);
}

static void remove_press(Take *take, Button button, int at, int length)
{
    take->commands[at].pressed &= (uint8_t)~BIT(button);
    for (int i = at; i < at + length; i++)
        take->commands[i].held &= (uint8_t)~BIT(button);
}

static Button opposite(Button button)
{
    return button == BUTTON_JUMP ? BUTTON_CROUCH : BUTTON_JUMP;
}

void take_play_on(Take *take, const Tuning *tuning)
{
    int end = take->end - take->first;
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        int press = end - 1;
        while (press > 0 && !(take->commands[press].pressed & BIT(button)))
            press--;
        if (take->commands[end - 1].held & BIT(button))
            hold(take, button, end, press + ticks_of_ms(swipe_ms(tuning, button)));
    }
}

void take_apply(Take *take, Fix fix)
{
    Button pressed = fix.change == CHANGE_SWAP ? opposite(fix.button) : fix.button;
    int at = fix.tick - take->first, ticks = ticks_of_ms(fix.ms), length = release_of(take, pressed, at) - at;
    if (fix.change != CHANGE_ADD && fix.change != CHANGE_LENGTHEN)
        remove_press(take, pressed, at, length);
    if (fix.change == CHANGE_MOVE)
        put_press(take, fix.button, at + ticks, length);
    else if (fix.change == CHANGE_LENGTHEN)
        hold(take, fix.button, at, at + length + ticks);
    else if (fix.change != CHANGE_REMOVE)
        put_press(take, fix.button, at, ticks);
}

typedef struct Ranked {
    Fix fix;
    int cost, order;
} Ranked;

typedef struct Ranking {
    Ranked *items;
    int count;
} Ranking;

static void rank(Ranking *ranking, Fix fix, int cost)
{
    Ranked ranked = {fix, cost + (fix.former ? COST_FORMER : 0), ranking->count};
    *MEM_PUSH(ranking->items, ranking->count) = ranked;
}

static int by_cost(const void *a_, const void *b_)
{
    const Ranked *a = a_, *b = b_;
    return a->cost != b->cost ? a->cost - b->cost : a->order - b->order;
}

static void rank_changes(Ranking *ranking, const Take *take, const Tuning *tuning, Fix press)
{
    Button button = press.button;
    for (int ms = -MOST_MOVE_MS; ms <= MOST_MOVE_MS; ms += STEP_MS)
        if (ms && press.tick + ticks_of_ms(ms) >= take->first)
            rank(ranking, (Fix){CHANGE_MOVE, button, press.tick, ms, press.former}, abs(ms));
    rank(ranking, (Fix){CHANGE_REMOVE, button, press.tick, 0, press.former}, COST_REMOVE);
    if (button != BUTTON_JUMP && button != BUTTON_CROUCH)
        return;
    for (int ms = MOST_LONGER_MS / 16; ms <= MOST_LONGER_MS; ms *= 2)
        rank(ranking, (Fix){CHANGE_LENGTHEN, button, press.tick, ms, press.former}, COST_LENGTHEN + ms / 8);
    rank(ranking, (Fix){CHANGE_SWAP, opposite(button), press.tick, swipe_ms(tuning, opposite(button)), press.former},
         COST_SWAP);
}

int fixes_list(const Take *take, const Tuning *tuning, Fix **out)
{
    Ranking ranking = {0};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        Button button = moves[i];
        int presses = 0;
        for (int tick = take->end - 1; tick >= take->first; tick--) {
            Command command = take->commands[tick - take->first];
            if ((command.pressed & BIT(button)) && presses++ < PRESSES_TRIED)
                rank_changes(&ranking, take, tuning, (Fix){.button = button, tick, .former = presses > 1});
            bool free = !((command.pressed | command.held) & BIT(button));
            /* A new press is the later the better, and a jump or a crouch is the plainer answer. */
            if (free && (take->end - tick) % ADD_EVERY_TICKS == 0)
                rank(&ranking, (Fix){CHANGE_ADD, button, tick, swipe_ms(tuning, button)},
                     COST_ADD * (i < 2 ? 1 : i) + (take->end - tick) / 2);
        }
    }
    *out = mem_alloc((size_t)ranking.count + 1, sizeof **out);
    if (ranking.count)
        qsort(ranking.items, (size_t)ranking.count, sizeof *ranking.items, by_cost);
    for (int i = 0; i < ranking.count; i++)
        (*out)[i] = ranking.items[i].fix;
    free(ranking.items);
    return ranking.count;
}

static double gap_between(Box a, Box b)
{
    return fmax(fmax(a.left - b.right, b.left - a.right), fmax(a.bottom - b.top, b.bottom - a.top));
}

/* The nearest to the hero of the items that hurt. */
static const char *rock_met(const Content *content, const SimState *end)
{
    const Stretch *here = &end->stretches[STRETCH_HERE];
    const Chunk *chunk = stretch_chunk(content, here);
    Box hero = box_moved(sim_hero_box(content, &end->hero), -here->start, 0), box;
    const ItemType *type = NULL;
    double least = INFINITY;
    for (int i = 0; chunk && i < chunk->item_count; i++) {
        const Item *item = &chunk->items[i];
        if (item->type->hurts && !item->type->movement && gap_between(hero, item->box) < least) {
            least = gap_between(hero, item->box);
            type = item->type;
        }
    }
    for (int i = 0; chunk && i < chunk->mover_count; i++)
        if (chunk->movers[i].boulder && mover_box(content, here, i, stretch_time(content, here, 0), &box) &&
            gap_between(hero, box) < least)
            type = chunk->items[chunk->movers[i].item].type;
    return type ? item_noun(type) : "rock";
}

static const char *danger_met(const Content *content, const SimState *end)
{
    if (end->cause == CAUSE_ROCK)
        return rock_met(content, end);
    if (end->cause == CAUSE_ENEMY)
        return sim_in_clearing(content, end) ? "attack" : "enemy";
    return end->cause == CAUSE_PIT || end->hero.actor.y < 0 ? "pit" : "wall";
}

char *fix_words(Fix fix, const Content *content, const SimState *then, const SimState *end)
{
    const char *name = button_names[fix.button], *way = fix.ms < 0 ? "earlier" : "later";
    const char *which = fix.former ? " before last" : "";
    char *words = NULL;
    if (fix.change == CHANGE_MOVE)
        words = mem_format("%s%s%s %d ms %s", fix.former ? "Make the " : "", name, which, abs(fix.ms), way);
    else if (fix.change == CHANGE_LENGTHEN)
        words = mem_format("Hold the %s%s longer", name, which);
    else if (fix.change == CHANGE_SWAP)
        words = mem_format("%s there instead of %sing", name, button_names[opposite(fix.button)]);
    else if (fix.change == CHANGE_REMOVE)
        words = mem_format("Don't %s there", name);
    else if (fix.button == BUTTON_CROUCH && !then->hero.actor.grounded)
        words = mem_format("Crouch in the air, to land sooner");
    else if (fix.button == BUTTON_JUMP && then->hero.ride == RIDE_SWING)
        words = mem_format("Jump off the vine");
    else
        words = mem_format("%s before the %s", name, danger_met(content, end));
    if (words[0] >= 'a' && words[0] <= 'z')
        words[0] += 'A' - 'a';
    return words;
}
