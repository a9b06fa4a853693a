/* The three missions on offer, and how a run advances them. */
#include "counters.h"
#include "scurry/mission.h"

int missions_done_count(const Missions *missions, const Store *store)
{
    int done = 0;
    for (int i = 0; i < missions->count; i++)
        done += store_has(store, MARK_MISSION_DONE, missions->items[i].id);
    return done;
}

static int up_to_goal(const Mission *mission, int64_t count)
{
    return count < mission->goal ? (int)count : mission->goal;
}

static void update_progress(MissionSlot *slot)
{
    int64_t carried = slot->mission.scope == SCOPE_ALL_RUNS ? slot->earlier : 0;
    slot->progress = up_to_goal(&slot->mission, carried + slot->counted);
    slot->best = slot->progress > slot->earlier ? slot->progress : slot->earlier;
}

MissionSlate mission_slate(const Missions *missions, const Store *store)
{
    MissionSlate slate = {0};
    for (int i = 0; i < missions->count && slate.count < MISSIONS_AT_ONCE; i++) {
        const Mission *mission = &missions->items[i];
        if (store_has(store, MARK_MISSION_DONE, mission->id))
            continue;
        MissionSlot *slot = &slate.slots[slate.count++];
        slot->mission = *mission;
        slot->earlier = up_to_goal(mission, store_mission_progress(store, mission->id));
        update_progress(slot);
    }
    return slate;
}

/* EVENT_EVADE repeats for as long as an attack is missing, and one dodge is one evasion. */
static bool is_repeat(MissionSlot *slot, const Event *event)
{
    bool repeat = event->kind == EVENT_EVADE && slot->evading;
    if (event->kind == EVENT_EVADE || event->kind == EVENT_DODGE)
        slot->evading = event->kind == EVENT_EVADE;
    return repeat;
}

static void count(MissionSlot *slot, const SimState *state, const EventList *events)
{
    const Mission *mission = &slot->mission;
    for (int i = 0; i < events->count && !slot->stopped; i++) {
        const Event *event = &events->items[i];
        if (!is_repeat(slot, event))
            slot->counted = counter_after_event(mission->counter, slot->counted, event);
        slot->stopped = mission->before >= 0 && counter_after_event(mission->before, 0, event) > 0;
    }
    slot->stopped |= mission->before >= 0 && counter_in_state(mission->before, 0, state) > 0;
    if (!slot->stopped)
        slot->counted = counter_in_state(mission->counter, slot->counted, state);
}

unsigned mission_count(MissionSlate *slate, const SimState *state, const EventList *events)
{
    unsigned newly_done = 0;
    for (int i = 0; i < slate->count; i++) {
        MissionSlot *slot = &slate->slots[i];
        if (slot->done || !(slot->mission.modes & BIT(state->spec.mode)))
            continue;
        count(slot, state, events);
        update_progress(slot);
        slot->done = slot->progress == slot->mission.goal;
        newly_done |= slot->done ? BIT(i) : 0;
    }
    return newly_done;
}

unsigned mission_commit(MissionSlate *slate, Store *store)
{
    unsigned new_skins = 0;
    for (int i = 0; i < slate->count; i++) {
        MissionSlot *slot = &slate->slots[i];
        const Mission *mission = &slot->mission;
        if (mission->scope == SCOPE_ALL_RUNS)
            store_add_mission_progress(store, mission->id, slot->progress - slot->earlier - slot->committed);
        else
            store_raise_mission_progress(store, mission->id, slot->progress);
        slot->committed = slot->progress - slot->earlier;
        if (slot->done)
            store_mark(store, MARK_MISSION_DONE, mission->id);
        if (slot->done && *mission->unlocks && !store_has(store, MARK_SKIN_UNLOCKED, mission->unlocks)) {
            store_mark(store, MARK_SKIN_UNLOCKED, mission->unlocks);
            new_skins |= BIT(i);
        }
    }
    return new_skins;
}
