#include "lessons.h"

#include "scurry/movers.h"

enum {
    MOST_SHOWINGS = 4, /* in a run, of an item's prompts that go unheeded */
    STEER_TICKS = 40,
};

static const int uses_to_learn[LESSON_COUNT] = {
    [BUTTON_JUMP] = 2,   [BUTTON_CROUCH] = 2, [BUTTON_SPECIAL] = 1, [BUTTON_DASH] = 2,    [BUTTON_DODGE] = 2,
    [BUTTON_STRIKE] = 3, [LESSON_COMBO] = 2,  [LESSON_EVADE] = 2,   [LESSON_OPENING] = 2, [LESSON_STEER] = STEER_TICKS};

/* In the profile. NULL for one that is never learned for good. */
static const char *lesson_name(int lesson)
{
    static const char *const names[LESSON_COUNT] = {
        [LESSON_STEER] = "steer", [LESSON_OPENING] = "opening", [LESSON_COMBO] = "combo", [LESSON_EVADE] = "evade"};
    return lesson < BUTTON_COUNT ? button_names[lesson] : names[lesson];
}

void lessons_recall(Coach *coach, const Store *store)
{
    for (int lesson = 0; lesson < LESSON_COUNT; lesson++)
        if (lesson_name(lesson) && store_has(store, MARK_PROMPT_LEARNED, lesson_name(lesson)))
            coach->known |= BIT(lesson);
    for (int kind = 0; kind < ITEM_KIND_COUNT; kind++)
        if (!item_types[kind].goal || store_has(store, MARK_PROMPT_LEARNED, item_noun(&item_types[kind])))
            coach->items_known |= BIT(kind);
}

void coach_commit(const Coach *coach, Store *store)
{
    for (int lesson = 0; lesson < LESSON_COUNT; lesson++)
        if (coach->learned & BIT(lesson))
            store_mark(store, MARK_PROMPT_LEARNED, lesson_name(lesson));
    for (int kind = 0; kind < ITEM_KIND_COUNT; kind++)
        if (coach->items_learned & BIT(kind))
            store_mark(store, MARK_PROMPT_LEARNED, item_noun(&item_types[kind]));
}

void lesson_count_use(Coach *coach, int lesson)
{
    if (++coach->uses[lesson] == uses_to_learn[lesson])
        coach->learned |= BIT(lesson);
}

bool lesson_is_new(const Coach *coach, int lesson)
{
    return !((coach->known | coach->learned) & BIT(lesson));
}

/* Jumping and crouching count when they get the hero past a rock. */
static Button button_used(const Event *event)
{
    switch (event->kind) {
    case EVENT_CLEAR:
        return event->value == ANSWER_CROUCH ? BUTTON_CROUCH : BUTTON_JUMP;
    case EVENT_SPECIAL:
        return BUTTON_SPECIAL;
    case EVENT_DASH:
        return BUTTON_DASH;
    case EVENT_DODGE:
        return BUTTON_DODGE;
    case EVENT_HIT:
        return BUTTON_STRIKE;
    default:
        return BUTTON_COUNT;
    }
}

void lessons_count_uses(Coach *coach, const EventList *events, bool fighting)
{
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        Button button = button_used(event);
        if (button != BUTTON_COUNT)
            lesson_count_use(coach, (int)button);
        if (fighting && button == BUTTON_DODGE)
            lesson_count_use(coach, LESSON_EVADE);
        coach->opened |= event->kind == EVENT_OPENING;
        if (fighting && button == BUTTON_STRIKE && coach->opened) {
            lesson_count_use(coach, LESSON_OPENING);
            coach->opened = false;
        }
        if (fighting && button == BUTTON_STRIKE && event->value > 0)
            lesson_count_use(coach, LESSON_COMBO);
        if (fighting && button == BUTTON_STRIKE && lesson_is_new(coach, LESSON_COMBO))
            coach->rest_ticks = 0; /* the next link will not wait */
    }
}

const Level *lessons_level(const Content *content, const SimState *state)
{
    return state->spec.mode == MODE_JOURNEY ? content_level(content, state->spec.level) : NULL;
}

unsigned lessons_wanted(const Coach *coach, const Content *content, const SimState *state)
{
    const Chunk *chunk = stretch_chunk(content, &state->stretches[STRETCH_HERE]);
    const Level *level = lessons_level(content, state);
    unsigned needs = chunk ? chunk->needs : 0;
    unsigned basic = BIT(BUTTON_JUMP) | BIT(BUTTON_CROUCH) | BIT(BUTTON_SPECIAL) | (level ? BIT(BUTTON_STRIKE) : 0);
    unsigned wanted = (((basic | needs) & ~coach->known) | (level ? level->teaches : 0)) & ~coach->learned;
    if (level && sim_in_clearing(content, state))
        wanted |= (lesson_is_new(coach, LESSON_COMBO) ? BIT(BUTTON_STRIKE) : 0) |
                  (lesson_is_new(coach, LESSON_EVADE) ? BIT(BUTTON_DODGE) : 0);
    return wanted & needs ? wanted | BIT(BUTTON_JUMP) : wanted; /* as in "jump, then dash" */
}

const ItemType *lessons_item(const Coach *coach, const Content *content, const SimState *state)
{
    const Stretch *here = &state->stretches[STRETCH_HERE];
    const Chunk *chunk = stretch_chunk(content, here);
    unsigned kinds =
        chunk && chunk->kind == CHUNK_TRAIL ? chunk->kinds_held & ~coach->items_known & ~coach->items_learned : 0;
    double x = state->hero.actor.x - here->start, reach = 2.5 * content->rules.tuning.jump.apex_s * here->speed_px_s;
    const ItemType *nearest = NULL;
    for (int i = 0, mover = 0; kinds && i < chunk->item_count; i++) {
        const ItemType *type = chunk->items[i].type;
        Box box = chunk->items[i].box;
        bool there = type->movement
                         ? mover_box(content, here, mover++, stretch_time(content, here, state->hero.actor.x), &box)
                         : !stretch_has_taken(here, i);
        if (!there || !(kinds & BIT(item_kind(type))) || coach->showings[item_kind(type)] >= MOST_SHOWINGS)
            continue;
        if (type->parting && state->hero.ride == (int)type->ride)
            return type;
        if (box.right > x && box.left - x < reach) {
            reach = box.left - x;
            nearest = type;
        }
    }
    return nearest;
}
