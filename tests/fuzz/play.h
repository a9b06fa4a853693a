/* For the harnesses of gameplay files: whatever is accepted must also play. */
#ifndef SCURRY_FUZZ_PLAY_H
#define SCURRY_FUZZ_PLAY_H

#include <stdlib.h>

#include "scurry/sim.h"

static inline void play_a_little(const Content *content, RunSpec spec)
{
    if (sim_refusal(content, spec))
        return;
    content = content_for_level(content, spec.level);
    Sim *sim = sim_new(content);
    SimState state = sim_start(content, spec);
    state.tally.meter = content->rules.tuning.meter.full;
    Rng rng = rng_start(content_fingerprint(content), 0);
    for (int tick = 0; tick < 150; tick++) {
        uint8_t buttons = (uint8_t)(BIT(rng_below(&rng, 100) % 64 / 2) & (BIT(BUTTON_COUNT) - 1));
        sim_step(sim, &state, (Command){buttons, buttons, STICK_FULL, 0}, NULL);
    }
    sim_free(sim);
}

/* The shipped rules and two small chunks, with `text` as one more source. */
static inline void load_and_play(SourceKind kind, const char *path, const uint8_t *data, size_t size)
{
    static Sources shipped;
    Diag diag = {0};
    if (!shipped.count && !sources_read_rules(&shipped, "res", NULL, &diag))
        abort();
    char *text = text_decode(data, size, path, &diag);
    Sources sources = {0};
    for (int i = 0; i < shipped.count; i++)
        sources_add(&sources, shipped.items[i].kind, shipped.items[i].path, shipped.items[i].text, &diag);
    sources_add(&sources, kind, path, text ? text : "", &diag);
    sources_add(&sources, SOURCE_CHUNK, "a.chunk", "[map]\n.oV.f\n.=...R.w\n###^#.>#m###", &diag);
    sources_add(&sources, SOURCE_CHUNK, "b.chunk", "[chunk]\nkind=clearing\n[map]\n..w.f.H\n############", &diag);
    Content *content = content_build(&sources, &diag);
    if (content) {
        play_a_little(content, (RunSpec){.mode = MODE_PRACTICE, .speed_px_s = 740, .loop = true});
        play_a_little(content, (RunSpec){.mode = MODE_JOURNEY, .level = 1});
    }
    content_free(content);
    free(text);
    diag_free(&diag);
}

#endif
