/* Whether a level can be finished at its own speed, with all its stars. */
#include <stdlib.h>

#include "check.h"
#include "scurry/number.h"

/* --speed and --tuning ask about other speeds than a level's, unless the level is named or has one of those. */
bool check_asks_for(const Check *check, const Level *level)
{
    const NumberList *speeds = &check->content->rules.tuning.run.speeds_px_s;
    if (!check_covers_level(check, level))
        return false;
    if (check->levels_named)
        return true;
    if (check->options.speed_px_s > 0)
        return check->options.speed_px_s == level->speed_px_s;
    bool listed = !check->options.tuning;
    for (int i = 0; i < speeds->count; i++)
        listed |= speeds->values[i] == level->speed_px_s;
    return listed;
}

void check_list_level_proofs(Check *check)
{
    const Content *content = check->content;
    for (int index = 0; index < content->level_count; index++) {
        const Level *level = &content->levels[index];
        for (int i = 0; i < level->chunk_count && !level->own && check_asks_for(check, level); i++)
            if (content->chunks[level->chunks[i]].kind == CHUNK_TRAIL &&
                !check_find_proof(check, level->chunks[i], level->speed_px_s))
                *MEM_PUSH(check->proofs, check->proof_count) = (Proof){level->chunks[i], level->speed_px_s};
    }
}

static bool review_trail(const Check *check, const Level *level, int index, Diag *diag)
{
    const Proof *proof = check_find_proof(check, level->chunks[index], level->speed_px_s);
    if (proof->verdict == VERDICT_FAIR)
        return true;
    Place within;
    char *failure = check_describe_failure(check->content, proof, &within);
    diag_error(diag, level->chunk_places[index], "'%s' fails at this level's speed%s: %s",
               check->content->chunks[proof->chunk].name, check->content->whole ? " and rules" : "", failure);
    free(failure);
    return false;
}

static void review_fight(const Content *content, const Level *level, int index, Diag *diag)
{
    const Chunk *chunk = &content->chunks[level->chunks[index]];
    SimState end = solve_clearing(content, level->chunks[index], level->speed_px_s);
    bool beaten = solve_clearing_verdict(&end) == VERDICT_UNDECIDED;
    if (!end.finished)
        (beaten ? diag_warning : diag_error)(
            diag, level->chunk_places[index],
            "the autopilot cannot finish this level: it %s at column %d of '%s', with %d of %d enemies felled",
            beaten            ? "is beaten"
            : sim_alive(&end) ? "is stuck"
                              : "dies",
            chunk_column(chunk, end.hero.actor.x) + 1, chunk->name, end.tally.felled, chunk->spawn_count);
}

/* All of them, unless some are shown to be out of reach. */
static int count_coins(const Check *check, int index, double speed_px_s)
{
    const Chunk *chunk = &check->content->chunks[index];
    const Proof *proof = check_find_proof(check, index, speed_px_s);
    const bool *reached = proof ? check->reached[proof - check->proofs] : NULL;
    int coins = 0;
    for (int i = 0; i < chunk->item_count; i++)
        coins += chunk->items[i].type->is_coin && (!reached || reached[i]);
    return coins;
}

void check_level(const Check *check, const Level *level, Diag *diag)
{
    const Content *content = check->content;
    if (level->own && check_asks_for(check, level))
        return; /* it is checked on its own content */
    if (!check_asks_for(check, level)) {
        diag_warning(diag, level->speed_place,
                     "%s px/s is not among the speeds asked for, so this level is not proved; name it to prove it",
                     number_text(level->speed_px_s, 2).text);
        return;
    }
    bool fair = true;
    for (int i = 0; i < level->chunk_count; i++) {
        if (content->chunks[level->chunks[i]].kind == CHUNK_CLEARING)
            review_fight(content, level, i, diag);
        else
            fair &= review_trail(check, level, i, diag);
    }
    int coins = 0;
    for (int i = 0; i < level->chunk_count; i++)
        coins += count_coins(check, level->chunks[i], level->speed_px_s);
    if (fair && coins < level->coin_goal)
        diag_error(diag, level->goal_place, "the goal is %d coins, but only %d can be reached at %s px/s",
                   level->coin_goal, coins, number_text(level->speed_px_s, 2).text);
}
