#include "scurry/run.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "scurry/journey.h"

#define TICK_SLACK 1e-6 /* so that rounding in a sum of frames never earns a tick */

static const char *why_unranked(const RunSetup *setup)
{
    static const char *const pilots[] = {
        [PILOT_AUTOPILOT] = "Autopilot", [PILOT_SCRIPT] = "Script", [PILOT_DEMO] = "Autopilot"};
    if (setup->spec.mode == MODE_PRACTICE)
        return setup->guest && setup->unranked ? setup->unranked : "Practice";
    if (setup->pilot == PILOT_AUTOPILOT && setup->style.player)
        return "Model player";
    return setup->pilot == PILOT_PLAYER ? setup->unranked : pilots[setup->pilot];
}

static void look_up_bests(Run *run, const Store *store)
{
    ToBeat target = store_to_beat(store, run_course(run->content, run->state.spec, run->assist));
    run->best_score = target.score;
    run->best_distance_m = target.distance_m;
}

static void unrank(Run *run)
{
    twin_free(&run->twin);
    run->unranked = run->strayed;
    run->best_score = run->best_distance_m = 0;
    run->slate.count = run->recap.count = 0;
    run->missions_done = 0;
}

/* A course that differs further on is known at once, so that no run is played for a record that it cannot set. */
static void start_twin(Run *run, const RunSetup *setup)
{
    run->strayed = setup->strayed;
    if (!twin_start(&run->twin, setup->standard, setup->spec) ||
        !twin_has_course_of(&run->twin, run->content, &run->state))
        unrank(run);
}

static bool twin_agrees(Run *run, Command command)
{
    Twin *twin = &run->twin;
    return twin_follows(twin, command, run->content, &run->state) &&
           sim_stars(sim_content(twin->sim), &twin->state) == sim_stars(run->content, &run->state);
}

void run_begin(Run *run, RunSetup setup, const Missions *missions, const Store *store)
{
    MissionSlate recap = run->slate;
    run_free(run);
    run->pilot = setup.pilot;
    run->content = content_for_level(setup.content, setup.spec.level);
    run->script = setup.script;
    run->ghost = setup.ghost;
    run->drill = setup.drill;
    run->challenged = setup.challenged;
    run->guest = setup.guest;
    run->state = run->previous = sim_start(run->content, setup.spec);
    run->full_hearts = run->state.hero.actor.life;
    run->assist = setup.pilot == PILOT_PLAYER && store_settings(store)->assist;
    run->unranked = why_unranked(&setup);
    run->sim = sim_new(run->content);
    if (setup.pilot == PILOT_PLAYER && setup.spec.mode != MODE_PRACTICE)
        run->coach = coach_new(run->content, store);
    if (setup.pilot == PILOT_AUTOPILOT || setup.pilot == PILOT_DEMO)
        run->autopilot = autopilot_new(run->content, setup.style);
    if (setup.pilot != PILOT_DEMO)
        run->recorder = recorder_new(run->content, &run->state, run->assist);
    if (!run->unranked) {
        look_up_bests(run, store);
        run->slate = mission_slate(missions, store);
        run->recap = recap;
        if (setup.standard && setup.standard != content_whole(setup.content))
            start_twin(run, &setup);
    }
}

void run_watch(Run *run, Replay *replay)
{
    run_free(run);
    run->pilot = PILOT_REPLAY;
    run->content = replay->content;
    run->assist = replay->assist;
    run->unranked = "Replay";
    run->watched = replay;
    run->playback = playback_new(replay);
    run_seek(run, 0);
    run->full_hearts = run->state.hero.actor.life;
}

void run_try(Run *run, Content *content, SimState start)
{
    run_free(run);
    run->pilot = PILOT_PLAYER;
    run->content = run->retired = content;
    run->tryout = run->drill = true;
    run->state = run->previous = start;
    run->full_hearts = start.hero.actor.life;
    run->unranked = "Trying it out";
    run->sim = sim_new(content);
}

/* Standing still adds nothing. */
static void note_path(Run *run)
{
    const Actor *hero = &run->state.hero.actor, *was = &run->previous.hero.actor;
    if (hero->x != was->x || hero->y != was->y)
        *MEM_PUSH(run->path, run->path_count) = (RoutePoint){hero->x, hero->y, hero->action == ACTION_CROUCH};
}

int run_begin_frame(Run *run, double game_s)
{
    run->events.count = 0;
    run->missions_done = 0;
    run->frame_full = false;
    run->owed_ticks += game_s * TICKS_PER_SECOND;
    int ticks = (int)ceil(run->owed_ticks - TICK_SLACK);
    run->owed_ticks -= ticks;
    /* It rehearses by the frame and not by the tick, or a late frame would make the next one later still. */

    if (run->autopilot && ticks > 0)
        autopilot_rehearse(run->autopilot, &run->state);
    return ticks;
}

bool run_tick(Run *run, Command player)
{
    run->previous = run->state;
    if (run->playback) {
        bool stepped = playback_step(run->playback, &run->events);
        run->state = *playback_state(run->playback);
        return stepped;
    }
    if (sim_over(&run->state))
        return false;
    Command command = run->autopilot               ? autopilot_follow(run->autopilot, &run->state)
                      : run->pilot == PILOT_SCRIPT ? script_command(run->script, run->state.tick)
                                                   : coach_command(&run->coach, run->content, player);
    run->command = command;
    lookback_note(&run->lookback, &run->state, command);
    EventList events;
    events.count = 0;
    sim_step(run->sim, &run->state, command, &events);
    for (int i = 0; i < events.count && run->events.count < MAX_EVENTS; i++)
        run->events.items[run->events.count++] = events.items[i];
    if (run->tryout)
        note_path(run);
    if (run->recorder)
        recorder_tick(run->recorder, command, &run->state);
    if (run->twin.sim && !twin_agrees(run, command))
        unrank(run);
    run->missions_done |= mission_count(&run->slate, &run->state, &events);
    run->frame_full = coach_watch(&run->coach, run->content, &run->state, &events);
    return true;
}

void run_seek(Run *run, int tick)
{
    playback_seek(run->playback, tick);
    run->state = run->previous = *playback_state(run->playback);
    run->events.count = 0;
    run->over_s = run->owed_ticks = 0;
}

static bool has_more_to_keep(const Run *run)
{
    return !run->unranked && run->state.tick > run->kept.ticks;
}

static void keep_records(Run *run, const Buffer *replay, Store *store, Diag *diag)
{
    RunRecord record = run_record(run->content, &run->state, run->assist);
    run->new_skins |= mission_commit(&run->slate, store);
    RunNews news = store_extend_run(store, run->kept.ticks ? &run->kept : NULL, &record, replay, diag);
    run->news.best_score |= news.best_score;
    run->news.best_distance |= news.best_distance;
    run->news.best_on_course |= news.best_on_course;
    run->news.more_stars |= news.more_stars;
    run->kept = record;
}

void run_keep(Run *run, Store *store, Diag *diag)
{
    if (!has_more_to_keep(run))
        return;
    Buffer replay = recorder_encode(run->recorder);
    keep_records(run, &replay, store, diag);
    buffer_free(&replay);
}

bool run_is_closing(const Run *run)
{
    return sim_over(&run->state) && !run->closed && run->recorder && run->state.tick;
}

bool run_close(Run *run, Store *store, Diag *diag)
{
    if (run->closed || !run->recorder || !run->state.tick)
        return false;
    run->closed = true;
    coach_commit(&run->coach, store);
    run->replay = recorder_finish(run->recorder);
    if (has_more_to_keep(run))
        keep_records(run, &run->replay, store, diag);
    return true;
}

void run_free(Run *run)
{
    autopilot_free(run->autopilot);
    coach_free(&run->coach);
    recorder_free(run->recorder);
    playback_free(run->playback);
    rescue_free(run->rerun.rescue);
    sim_free(run->sim);
    twin_free(&run->twin);
    replay_free(run->watched);
    replay_free(run->ghost);
    content_free(run->retired);
    free(run->path);
    buffer_free(&run->replay);
    memset(run, 0, sizeof *run);
}

int run_next_level(const Run *run, const Content *content)
{
    int index = run->state.spec.mode == MODE_JOURNEY ? journey_index(content, run->state.spec.level) : -1;
    return index >= 0 && index + 1 < content->level_count ? content->levels[index + 1].number : 0;
}

int run_lost_in(const Run *run, const Content *content)
{
    const Chunk *chunk = stretch_chunk(run->content, &run->state.stretches[STRETCH_HERE]);
    content = content_for_level(content, run->state.spec.level);
    return chunk && !sim_alive(&run->state) ? content_find_chunk(content, span_of(chunk->name)) : NO_CHUNK;
}

bool run_is_authors(const Run *run)
{
    return run->state.spec.mode == MODE_PRACTICE && !run->drill && !run->challenged && !run->guest;
}
