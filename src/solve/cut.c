#include "cut.h"

#include <math.h>
#include <string.h>

#include "grip.h"
#include "plunge.h"

#define HEADROOM_PX 0.0625 /* the physics looks this much further ahead for room to stand */

enum { ALOFT_PX = 2 * CHUNK_SKY_PX, BESIDE_PX = 3 * CELL_PX };

bool cut_is_possible(const Graph *graph)
{
    return !(graph->chunk->needs & ~(BIT(BUTTON_JUMP) | BIT(BUTTON_CROUCH))) &&
           !graph->content->rules.tuning.jump.cooldown_ticks;
}

static bool has_mover_between(const Chunk *chunk, double left, double right)
{
    for (int i = 0; i < chunk->mover_count; i++) {
        Box box = chunk->items[chunk->movers[i].item].box;
        const Roll *roll = chunk->movers[i].boulder ? chunk_roll(chunk, i) : &(Roll){&(RollPoint){0}, 1};
        for (const RollPoint *point = roll->points; point < roll->points + roll->count; point++)
            if (box.right + point->x > left && box.left + point->x < right)
                return true;
    }
    return false;
}

/* Adds the phases of a hero who is just at `x` on some tick, and of one who is just past it. */
static bool add_phases(Cut *cut, const Graph *graph, double x)
{
    for (int past = 0; past < 2; past++) {
        double phase = fmod(floor(x * GRID_UNITS_PER_PX) + past, graph->nodes.grain) / GRID_UNITS_PER_PX;
        int i = 0;
        while (i < cut->phase_count && cut->phases[i] != phase)
            i++;
        if (i == MAX_PHASES)
            return false;
        cut->phases[i] = phase;
        cut->phase_count += i == cut->phase_count;
    }
    return true;
}

/* Among boxes that stand still, a hero's place within a tick matters only by which edges it is past on each. */
static bool list_phases(Cut *cut, const Graph *graph, double left, double right)
{
    const Chunk *chunk = graph->chunk;
    double half = on_grid(graph->content->rules.tuning.hero.width_px / 2), end = chunk_width_px(chunk);
    bool listed = right < end || (add_phases(cut, graph, end) && add_phases(cut, graph, end - half));
    for (const Item *item = chunk->items; listed && item < chunk->items + chunk->item_count; item++) {
        Box box = item->box;
        if (item->type->collected || item->type->movement || box.right < left || box.left > right)
            continue;
        bool overhead = item->type->hangs || (item_is_solid(item->type) && box.bottom > 0);
        listed = !item->type->rise && item->type->ride != RIDE_SWING &&
                 (box.left < left || add_phases(cut, graph, box.left - half)) &&
                 (box.left < left || !overhead || add_phases(cut, graph, box.left - half - HEADROOM_PX)) &&
                 (box.right > right || add_phases(cut, graph, box.right + half));
    }
    cut->phase_count += !cut->phase_count;
    return listed;
}

bool cut_start(Cut *cut, const Graph *graph, const Landings *landings, double goal_x)
{
    *cut = (Cut){*landings, .scenery = graph_start(graph), .phase_count = !landings->swung};
    for (int i = 0; i < landings->count; i++)
        cut->end_x = fmax(cut->end_x, landings->items[i].to_x);
    /* A hero who has gained or lost time meets what moves elsewhere. No enemy at all is no harder, but a lift may be
     * needed. */
    double left = landings->from_x - BESIDE_PX, right = goal_x + BESIDE_PX;
    if (landings->hurried && has_mover_between(graph->chunk, left, right))
        return false;
    return !landings->swung || list_phases(cut, graph, left, right);
}

bool cut_start_on_vine(Cut *cut, const Graph *graph, const Catch *catch, double goal_x)
{
    *cut = (Cut){.catch = *catch};
    return !has_mover_between(graph->chunk, catch->vine->box.left - BESIDE_PX, goal_x + BESIDE_PX);
}

static int crouch_ticks(const Tuning *tuning)
{
    return tuning->crouch.fixed_ticks ? tuning->crouch.fixed_ticks : tuning->crouch.min_ticks;
}

/* Whether a jump would be made at once, for as long as the shortest crouch lasts. */
static bool is_open_ahead(const Graph *graph, const Item *floor, double x)
{
    const Tuning *tuning = &graph->content->rules.tuning;
    double half = tuning->hero.width_px / 2 + 1, ahead = (crouch_ticks(tuning) + 3) * graph->speed_px_s * TICK_S;
    Box body = {x - half, floor->box.top + 1, x + half + ahead, floor->box.top + tuning->hero.height_px + 1};
    int count = 0;
    const int *near = chunk_near(graph->chunk, x, &count);
    for (int i = 0; i < count; i++) {
        const Item *item = &graph->chunk->items[near[i]];
        if (!item->type->collected && !(item->type->hurts && !item->type->hangs) && box_overlaps(item->box, body))
            return false;
    }
    double late_px = tuning->jump.coyote_ticks * graph->speed_px_s * TICK_S;
    return half + ahead < CHUNK_REACH_PX && x + fmax(ahead - late_px, 0) < floor->box.right;
}

/* Sets the hero's stance by its number, and is false past the last. It stands or crouches, with a swipe down held for a
 * while or else a jump waiting. In the open, a crouch that has two reasons to go on is the same as one with the longer,
 * a jump that waits is made from any, and a hero who stands with a swipe held is as good as crouched. */
static bool take_stance(const Tuning *tuning, int stance, bool open, Situation *situation)
{
    int holds = tuning->crouch.fixed_ticks ? 1 : tuning->crouch.swipe_ticks,
        waits = holds + tuning->jump.buffer_ticks + 2;
    stance += open && stance > 1 && holds > 2 ? holds - 2 : 0;
    int row = stance / waits, wait = stance % waits; /* row 0 stands, and row 1 has crouched for long enough */
    if (open && row > 1) {
        row = stance - 2 * waits + 2;
        wait = 0;
    }
    Hero *hero = &situation->hero;
    hero->actor.action = row ? ACTION_CROUCH : ACTION_NONE;
    hero->actor.vx = row ? hero->actor.vx : 0;
    hero->crouch_ticks = row ? row - 1 : 0;
    hero->jump_buffer = wait < holds ? 0 : wait - holds + 1;
    situation->crouch_hold = wait < holds ? wait : 0;
    return hero->crouch_ticks <= crouch_ticks(tuning);
}

/* Widens `widest` to what this situation wins with. */
static Decision try_situation(Cut *cut, Search *search, const Situation *situation, int window)
{
    while (cut->widest < window) {
        Decision decision = search_is_paused(search)
                                ? OUT_OF_BUDGET
                                : search_wins(search, graph_find(&search->graph, situation), cut->widest + 1);
        if (decision != WINS)
            return decision;
        cut->widest++;
    }
    return WINS;
}

static Decision try_stances(Cut *cut, Search *search, const Item *floor, double x, int window)
{
    Graph *graph = &search->graph;
    const Tuning *tuning = &graph->content->rules.tuning;
    Situation situation;
    situation_of(graph->content, &cut->scenery, 0, &situation);
    if (cut->landings.hurried)
        memset(situation.enemies, 0, sizeof situation.enemies);
    const Hero hero = {{x, floor->box.top, on_grid(graph->speed_px_s), .life = 1, .facing = 1, .grounded = true},
                       .coyote_ticks = tuning->jump.coyote_ticks + 1};
    if (plunge_is_dead_end(graph, x, floor->box.top))
        return LOSES;
    bool open = is_open_ahead(graph, floor, x);
    for (;; cut->stance++) {
        situation.hero = hero;
        if (!take_stance(tuning, cut->stance, open, &situation))
            return LOSES;
        Decision decision = try_situation(cut, search, &situation, window);
        if (decision != LOSES)
            return decision;
    }
}

/* Here a stance is how long a swipe down is still held. */
static Decision try_grips(Cut *cut, Search *search, int window)
{
    Graph *graph = &search->graph;
    for (Situation situation; grip_take(graph, &cut->catch, cut->way, &situation); cut->way++, cut->stance = 0) {
        int holds = grip_holds(graph, &situation);
        if (!holds)
            return OUT_OF_BUDGET;
        for (; cut->stance < holds; cut->stance++) {
            situation.crouch_hold = cut->stance;
            Decision decision = try_situation(cut, search, &situation, window);
            if (decision != LOSES)
                return decision;
        }
    }
    return LOSES;
}

Decision cut_work(Cut *cut, Search *search, int window)
{
    if (cut->catch.vine)
        return try_grips(cut, search, window);
    Graph *graph = &search->graph;
    Actor *actor = &cut->scenery.hero.actor;
    double half = graph->content->rules.tuning.hero.width_px / 2 + 1;
    while (!sim_over(&cut->scenery) && actor->x <= cut->end_x) {
        for (; cut->way < cut->landings.count * cut->phase_count; cut->way++, cut->stance = 0) {
            const struct Landing *at = &cut->landings.items[cut->way / cut->phase_count];
            double x = actor->x + cut->phases[cut->way % cut->phase_count];
            bool there =
                x >= fmax(at->from_x, at->floor->box.left - half) && x <= fmin(at->to_x, at->floor->box.right + half);
            Decision decision = there ? try_stances(cut, search, at->floor, x, window) : LOSES;
            if (decision != LOSES)
                return decision;
        }
        if (search_is_paused(search))
            return OUT_OF_BUDGET;
        actor->y = ALOFT_PX;
        actor->vy = 0;
        sim_step(graph->sim, &cut->scenery, (Command){0}, NULL);
        graph->steps++;
        cut->way = 0;
    }
    return actor->x > cut->end_x ? LOSES : WINS;
}
