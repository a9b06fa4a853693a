/* Any text is missions or has a mistake; and missions can be watched and noted, whatever happens in the run. */
#include <stdlib.h>

#include "scurry/mission.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void play(const Missions *missions, Diag *diag)
{
    static SimState state = {.tick = 100000, .tally = {.score = INT64_MAX, .distance_m = 5000}};
    static EventList events = {.count = EVENT_KIND_COUNT};
    for (int i = 0; i < events.count; i++)
        events.items[i] = (Event){(EventKind)i, .value = 2};
    Store *store = store_open(NULL, diag);
    for (int run = 0; run < 4; run++) {
        MissionSlate slate = mission_slate(missions, store);
        mission_count(&slate, &state, &events);
        mission_commit(&slate, store);
        for (int i = 0; i < slate.count; i++)
            if (slate.slots[i].done != store_has(store, MARK_MISSION_DONE, slate.slots[i].mission.id))
                abort();
    }
    store_free(store);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Diag diag = {0};
    Missions missions = {0};
    char *text = text_decode(data, size, "fuzz", &diag);
    bool ok = text && missions_parse("fuzz", text, &missions, &diag);
    if (ok != (diag.errors == 0))
        abort();
    if (ok)
        play(&missions, &diag);
    missions_free(&missions);
    free(text);
    diag_free(&diag);
    return 0;
}
