#include "scurry/rescue.h"

#include <stdlib.h>

#include "fixes.h"

enum {
    LOOK_TICKS = 2 * TICKS_PER_SECOND,
    OUTLIVE_TICKS = TICKS_PER_SECOND / 10,
    OUTLIVE_FIGHT_TICKS = TICKS_PER_SECOND / 2,
    WAY_ON_TICKS = 2 * TICKS_PER_SECOND / 5,
    WAY_ON_WAITS = 3,
    WAIT_TICKS = 12,
    /* The most that trying one fix can take. */
    TRIAL_TICKS = LOOK_TICKS + TAKE_AFTER_TICKS + (1 + 2 * WAY_ON_WAITS) * WAY_ON_TICKS,
};

struct Rescue {
    Sim *sim;
    Take played, saved;
    SimState *states;          /* as played, from the take's first tick to its end */
    Hero path[TAKE_TICKS + 1]; /* of the latest trial */
    Fix *fixes;
    int fix_count, tried;
    int spent_ticks; /* in this slice */
    char *words;     /* of the last that was tried, if it saves */
};

void lookback_note(Lookback *lookback, const SimState *before, Command command)
{
    if (before->tick % LOOKBACK_MARK_TICKS == 0)
        lookback->marks[before->tick / LOOKBACK_MARK_TICKS % LOOKBACK_MARKS] = *before;
    lookback->commands[before->tick % LOOKBACK_TICKS] = command;
    lookback->ticks = before->tick + 1;
}

static int within(int value, int least, int most)
{
    return value < least ? least : value > most ? most : value;
}

static void play_again(Rescue *rescue, const Lookback *lookback)
{
    Take *take = &rescue->played;
    int end = lookback->ticks, first = within(end - LOOK_TICKS, 0, end);
    SimState state = lookback->marks[first / LOOKBACK_MARK_TICKS % LOOKBACK_MARKS];
    rescue->states = mem_alloc(LOOK_TICKS + 1, sizeof state);
    while (state.tick < end && !sim_over(&state)) {
        int hearts_lost = state.tally.hearts_lost;
        Command command = lookback->commands[state.tick % LOOKBACK_TICKS];
        if (state.tick >= first)
            rescue->states[state.tick - first] = state;
        sim_step(rescue->sim, &state, command, NULL);
        if (state.tally.hearts_lost != hearts_lost && !sim_over(&state) && state.tick > first && state.tick < end)
            first = state.tick;
    }
    take->first = within(first, 0, state.tick);
    take->end = state.tick;
    rescue->states[take->end - take->first] = state;
    for (int tick = take->first; tick < take->end; tick++)
        take->commands[tick - take->first] = lookback->commands[tick % LOOKBACK_TICKS];
}

Rescue *rescue_new(Sim *sim, const Lookback *lookback)
{
    Rescue *rescue = mem_alloc(1, sizeof *rescue);
    const Tuning *tuning = &sim_content(sim)->rules.tuning;
    rescue->sim = sim;
    play_again(rescue, lookback);
    if (rescue->played.end > rescue->played.first && !sim_alive(rescue_played(rescue, rescue->played.end))) {
        take_play_on(&rescue->played, tuning);
        rescue->fix_count = fixes_list(&rescue->played, tuning, &rescue->fixes);
    }
    return rescue;
}

void rescue_free(Rescue *rescue)
{
    if (!rescue)
        return;
    free(rescue->states);
    free(rescue->fixes);
    free(rescue->words);
    free(rescue);
}

/* False if it costs a heart. */
static bool step(Rescue *rescue, SimState *state, Command command)
{
    int hearts_lost = state->tally.hearts_lost;
    rescue->spent_ticks++;
    sim_step(rescue->sim, state, command, NULL);
    return state->tally.hearts_lost == hearts_lost;
}

/* With `buttons` pressed after a wait, and held. */
static bool lasts(Rescue *rescue, SimState state, unsigned buttons, int wait_ticks)
{
    for (int tick = 0; tick < WAY_ON_TICKS; tick++)
        if (!step(rescue, &state,
                  (Command){(uint8_t)(tick >= wait_ticks ? buttons : 0), (uint8_t)(tick == wait_ticks ? buttons : 0)}))
            return false;
    return true;
}

/* A change that only puts the death off for a moment is no advice. */
static bool has_way_on(Rescue *rescue, const SimState *state)
{
    bool found = lasts(rescue, *state, 0, 0);
    for (int wait = 0; wait < WAY_ON_WAITS && !found; wait++)
        found = lasts(rescue, *state, BIT(BUTTON_JUMP), wait * WAIT_TICKS) ||
                lasts(rescue, *state, BIT(BUTTON_CROUCH), wait * WAIT_TICKS);
    return found;
}

static bool is_past(const Rescue *rescue, const SimState *state, bool bounced)
{
    const SimState *end = rescue_played(rescue, rescue->played.end);
    const Actor *hero = &state->hero.actor;
    if (sim_in_clearing(sim_content(rescue->sim), end))
        return state->tick >= end->tick + OUTLIVE_FIGHT_TICKS && hero->grounded;
    bool held_up = hero->grounded || bounced || state->hero.ride == RIDE_SWING || hero->action == ACTION_SPRINT;
    return state->tick >= end->tick + OUTLIVE_TICKS && hero->x >= end->hero.actor.x + 2 * CELL_PX && held_up;
}

static bool saves(Rescue *rescue, Fix *fix)
{
    Take *take = &rescue->saved;
    *take = rescue->played;
    take_apply(take, *fix);
    int from = fix->tick + (fix->change == CHANGE_MOVE && fix->ms < 0 ? ticks_of_ms(fix->ms) : 0);
    SimState state = *rescue_played(rescue, from);
    for (int tick = take->first; tick <= from; tick++)
        rescue->path[tick - take->first] = rescue_played(rescue, tick)->hero;
    while (state.tick < take->end + TAKE_AFTER_TICKS) {
        int board_points = state.tally.board_points;
        if (!step(rescue, &state, take->commands[state.tick - take->first]))
            return false;
        rescue->path[state.tick - take->first] = state.hero;
        fix->safe_tick = state.tick;
        if (state.finished || is_past(rescue, &state, state.tally.board_points != board_points))
            return has_way_on(rescue, &state);
    }
    return false;
}

int rescue_work(Rescue *rescue)
{
    rescue->spent_ticks = 0;
    while (!rescue->words && rescue->tried < rescue->fix_count &&
           rescue->spent_ticks + TRIAL_TICKS <= RESCUE_SLICE_TICKS) {
        Fix *fix = &rescue->fixes[rescue->tried++];
        if (saves(rescue, fix))
            rescue->words = fix_words(*fix, sim_content(rescue->sim), rescue_played(rescue, fix->tick),
                                      rescue_played(rescue, rescue->played.end));
    }
    return rescue->spent_ticks;
}

const Fix *rescue_fix(const Rescue *rescue)
{
    return rescue->words ? &rescue->fixes[rescue->tried - 1] : NULL;
}

const char *rescue_words(const Rescue *rescue)
{
    return rescue->words ? rescue->words : "";
}

int rescue_first_tick(const Rescue *rescue)
{
    return rescue->played.first;
}

const SimState *rescue_played(const Rescue *rescue, int tick)
{
    return &rescue->states[within(tick, rescue->played.first, rescue->played.end) - rescue->played.first];
}

Command rescue_played_command(const Rescue *rescue, int tick)
{
    return rescue->played.commands[within(tick - rescue->played.first, 0, TAKE_TICKS - 1)];
}

const Hero *rescue_saved(const Rescue *rescue, int tick)
{
    return &rescue->path[within(tick, rescue->saved.first, rescue_fix(rescue)->safe_tick) - rescue->saved.first];
}

Command rescue_saved_command(const Rescue *rescue, int tick)
{
    return rescue->saved.commands[within(tick - rescue->saved.first, 0, TAKE_TICKS - 1)];
}
