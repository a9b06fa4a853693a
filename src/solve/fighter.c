#include "fighter.h"

#include <math.h>

#include "scurry/solve.h"

enum { THINK_EVERY_TICKS = 6, HORIZON_TICKS = 110, DANGER_TICKS = 50, HURT_COST = 10000 };
enum { BOSS_DANGER_TICKS = 72, WAIT_STEP_TICKS = 14, KEEP_OFF_PX = 50 };
enum { CLEARING_TICKS = 240 * TICKS_PER_SECOND };

static const Enemy *nearest_enemy(const SimState *state)
{
    const Stretch *here = &state->stretches[STRETCH_HERE];
    const Enemy *nearest = NULL;
    double best = INFINITY;
    for (const Enemy *enemy = here->enemies; enemy < here->enemies + here->enemy_count; enemy++) {
        double distance = fabs(enemy->actor.x - state->hero.actor.x) + fabs(enemy->actor.y - state->hero.actor.y) +
                          (enemy->actor.safe_ticks ? SIGHT_AHEAD_PX / 4.0 : 0) + (enemy->awake ? 0 : CHUNK_SKY_PX) -
                          (enemy->open_ticks ? SIGHT_AHEAD_PX : 0);
        if (enemy->actor.life && distance < best) {
            nearest = enemy;
            best = distance;
        }
    }
    return nearest;
}

static bool is_on_ledge_over(const Content *content, const SimState *state, const Enemy *enemy)
{
    const Stretch *here = &state->stretches[STRETCH_HERE];
    const Actor *hero = &state->hero.actor;
    return hero->grounded && hero->y > enemy->actor.y + CELL_PX &&
           !chunk_is_solid_at(stretch_chunk(content, here), hero->x - here->start, hero->y - CELL_PX - 1);
}

/* Walk up to the nearest enemy and strike it, or wait before its guard; with none left, make for the gate. */
static Command habit(const Content *content, const SimState *state)
{
    const Actor *hero = &state->hero.actor;
    const Enemy *enemy = nearest_enemy(state);
    Command command = {.stick = STICK_FULL, .held = state->hero.rising ? BIT(BUTTON_JUMP) : 0};
    bool wants_height = false;
    if (enemy && is_on_ledge_over(content, state, enemy)) {
        command.stick = (int8_t)(hero->facing * STICK_FULL);
    } else if (enemy && sim_enemy_guards(content, state, enemy)) {
        double gap = enemy->actor.x - hero->x, room = content->rules.enemies[enemy->kind].width_px / 2 + KEEP_OFF_PX;
        bool waits = enemy->actor.action == ACTION_STRIKE || sim_boss(content, state) || fabs(gap) < room;
        command.stick = (int8_t)(waits ? 0 : gap > 0 ? STICK_FULL : -STICK_FULL);
    } else if (enemy) {
        const Swing *swing = &content->rules.moves.links[0];
        double gap = enemy->actor.x - hero->x,
               reach = swing->front_px + content->rules.enemies[enemy->kind].width_px / 2;
        bool near = fabs(gap) < reach, faces = gap * hero->facing >= 0;
        wants_height = near && enemy->actor.y > hero->y + swing->top_px &&
                       (enemy->actor.action != ACTION_HURT || (enemy->open_ticks && enemy->actor.vy == 0));
        command.stick = (int8_t)(fabs(gap) < reach * 0.8 && faces ? 0 : gap > 0 ? STICK_FULL : -STICK_FULL);
        if (near && faces && !enemy->actor.safe_ticks && enemy->actor.y <= hero->y + swing->top_px)
            command.pressed = BIT(BUTTON_STRIKE);
    }
    const Stretch *here = &state->stretches[STRETCH_HERE];
    int column = (int)floor((hero->x - here->start + command.stick * (double)CELL_PX / STICK_FULL) / CELL_PX);
    const ItemType *ahead = chunk_cell(stretch_chunk(content, here), column, (int)floor(hero->y / CELL_PX) + 1);
    bool pit = chunk_cell(stretch_chunk(content, here), column, 0) == item_type_air();
    if (hero->grounded && (wants_height || (command.stick && (ahead->blocks_enemies || pit))))
        command.pressed = command.held = BIT(BUTTON_JUMP);
    return command;
}

static Command follow(const Content *content, const SimState *state, const Detour *detour)
{
    if (state->tick >= detour->end_tick)
        return habit(content, state);
    bool presses = state->tick == detour->start_tick && detour->button != BUTTON_COUNT;
    bool holds =
        state->tick >= detour->start_tick && (detour->button == BUTTON_JUMP || detour->button == BUTTON_CROUCH);
    return (Command){.held = (uint8_t)(holds ? BIT(detour->button) : 0),
                     .pressed = (uint8_t)(presses ? BIT(detour->button) : 0),
                     .stick = (int8_t)detour->stick};
}

typedef struct Outlook {
    int safe_ticks; /* until the first heart is lost, up to the horizon */
    double worth;
} Outlook;

static Outlook look_ahead(Sim *sim, const SimState *from, const Detour *detour, int horizon)
{
    const Content *content = sim_content(sim);
    SimState state = *from;
    Outlook outlook = {0};
    for (; outlook.safe_ticks < horizon && state.hero.actor.life == from->hero.actor.life; outlook.safe_ticks++)
        if (sim_in_clearing(content, &state))
            sim_step(sim, &state, follow(content, &state, detour), NULL);
    const Stretch *here = &state.stretches[STRETCH_HERE];
    for (int i = 0; i < here->enemy_count; i++)
        outlook.worth -= here->enemies[i].actor.life * 10;
    const Enemy *next = nearest_enemy(&state);
    if (next && (next->wary || sim_boss(content, &state))) /* near enough to use an opening */
        outlook.worth -= fabs(next->actor.x - state.hero.actor.x) / SIGHT_AHEAD_PX;
    if (state.hero.actor.life < from->hero.actor.life)
        outlook.worth += outlook.safe_ticks * 10 - HURT_COST;
    return outlook;
}

/* Looks ahead once more, and is true if that settles `detour`. It meets a boss with the arrow keys alone, so a boss
 * that it beats needs no more than those and the strike. */
static bool think(Sim *sim, const SimState *state, Thought *thought, Detour *detour)
{
    static const int any[] = {BUTTON_COUNT, BUTTON_DODGE, BUTTON_JUMP, BUTTON_DASH, BUTTON_STRIKE};
    static const int arrows[] = {BUTTON_COUNT, BUTTON_CROUCH, BUTTON_JUMP};
    bool boss = sim_boss(sim_content(sim), state), first = !thought->tried;
    int danger_ticks = boss ? BOSS_DANGER_TICKS : DANGER_TICKS, count = 3 * (boss ? COUNT_OF(arrows) : COUNT_OF(any));
    Detour trial = *detour;
    if (!first) {
        int way = (thought->tried - 1) % count, start = state->tick + (thought->tried - 1) / count * WAIT_STEP_TICKS;
        trial = (Detour){(boss ? arrows : any)[way / 3], (way % 3 - 1) * STICK_FULL, start, start + danger_ticks};
    }
    Outlook outlook = look_ahead(sim, state, &trial, first ? danger_ticks + 1 : HORIZON_TICKS);
    thought->steps = outlook.safe_ticks + 1;
    if (first || outlook.worth > thought->worth) {
        thought->safe_ticks = outlook.safe_ticks;
        thought->worth = outlook.worth;
        *detour = trial;
    }
    int done = thought->tried++;
    if (first)
        return outlook.safe_ticks > danger_ticks;
    return done % count == 0 &&
           (done / count * WAIT_STEP_TICKS >= danger_ticks || thought->safe_ticks >= HORIZON_TICKS);
}

static Command act(const Content *content, const SimState *state, const Detour *detour)
{
    Command command = follow(content, state, detour);
    if (sim_meter_full(content, state) && state->hero.actor.life == 1 && nearest_enemy(state))
        command.pressed |= BIT(BUTTON_SPECIAL);
    return command;
}

Command fighter_command(Sim *sim, const SimState *state, Detour *detour)
{
    Thought thought = {0};
    for (bool settled = state->tick % THINK_EVERY_TICKS; !settled;)
        settled = think(sim, state, &thought, detour);
    return act(sim_content(sim), state, detour);
}

Bout bout_start(const Content *content, int chunk, double speed_px_s)
{
    return (Bout){
        sim_start(content, (RunSpec){.seed = 1, .mode = MODE_PRACTICE, .chunk = chunk, .speed_px_s = speed_px_s})};
}

bool bout_is_over(const Bout *bout)
{
    return sim_over(&bout->state) || bout->state.tick >= CLEARING_TICKS;
}

int64_t bout_play(Sim *sim, Bout *bout, int64_t steps)
{
    int64_t taken = 0;
    while (taken < steps && !bout_is_over(bout)) {
        bool settled = bout->state.tick % THINK_EVERY_TICKS || think(sim, &bout->state, &bout->thought, &bout->detour);
        taken += bout->thought.steps + settled;
        if (!settled)
            continue;
        bout->thought = (Thought){0};
        sim_step(sim, &bout->state, act(sim_content(sim), &bout->state, &bout->detour), NULL);
    }
    return taken;
}

SimState solve_clearing(const Content *content, int chunk, double speed_px_s)
{
    Bout bout = bout_start(content, chunk, speed_px_s);
    Sim *sim = sim_new(content);
    bout_play(sim, &bout, INT64_MAX);
    sim_free(sim);
    return bout.state;
}

Verdict solve_clearing_verdict(const SimState *end)
{
    if (end->finished)
        return VERDICT_FAIR;
    return !sim_alive(end) && end->cause == CAUSE_ENEMY ? VERDICT_UNDECIDED : VERDICT_NO_ROUTE;
}
