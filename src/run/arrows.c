/* What Left and Right do near an enemy, for a player who has no other keys. */
#include <math.h>

#include "scurry/run.h"

#define SLACK_PX 30      /* beyond a strike's reach: it lunges, and the enemy comes on */
#define THREAT_PX 260    /* within which a wind-up is worth a dodge */
#define TRAIL_LEAD_S 0.6 /* before an enemy that must be struck */

ArrowMoves run_arrow_moves(const Run *run)
{
    const Actor *hero = &run->state.hero.actor;
    const Stretch *here = &run->state.stretches[STRETCH_HERE];
    const Chunk *chunk = stretch_chunk(run->content, here);
    bool clearing = sim_in_clearing(run->content, &run->state);
    bool fights = clearing || (chunk && (chunk->needs & BIT(BUTTON_STRIKE)));
    double reach =
        run->content->rules.moves.links[0].front_px + (clearing ? SLACK_PX : TRAIL_LEAD_S * here->speed_px_s);
    bool near[2] = {false, false}, threatened = false;
    for (const Enemy *enemy = here->enemies; fights && enemy < here->enemies + here->enemy_count; enemy++) {
        Box box = sim_enemy_box(run->content, enemy);
        double ahead = enemy->actor.x - hero->x, gap = fabs(ahead) - (box.right - box.left) / 2;
        if (enemy->actor.life <= 0 || (!clearing && ahead < 0))
            continue;
        near[ahead > 0] |= gap < reach;
        threatened |= clearing && enemy->actor.action == ACTION_STRIKE && gap < THREAT_PX && ahead * hero->facing > 0;
    }
    const Prompt *prompt = &run->coach.prompt;
    int front = hero->facing > 0, lesson = prompt->shown ? prompt->lesson : LESSON_TIP;
    near[front] |= lesson == BUTTON_STRIKE;
    ArrowMoves moves = {{near[0] ? BIT(BUTTON_STRIKE) : 0, near[1] ? BIT(BUTTON_STRIKE) : 0}};
    if (lesson == BUTTON_DODGE || (threatened && !near[!front]))
        moves.pressed[!front] = BIT(BUTTON_DODGE);
    return moves;
}
