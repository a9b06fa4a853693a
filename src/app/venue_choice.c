/* Where a run belongs. */

#include "app_state.h"

/* A level's number counts the campaigns before its own, and alone there are none. */
static Venue campaign_of(const App *app, const Level *level, RunSpec *spec)
{
    const Shelf *shelf = &app->venues.shelf;
    for (int i = 0; i < shelf->count; i++)
        if (shelf->items[i].pack && pack_holds(shelf->items[i].pack, level->file)) {
            spec->level = CAMPAIGN_NUMBERS + level->own_number;
            return (Venue){VENUE_CAMPAIGN, shelf->items[i].id};
        }
    return app->venues.now;
}

/* A script and the autopilot play what the command line named, so that they do as they do in `scurry sim`. */
static bool stays(const App *app, int mode)
{
    return mode == MODE_PRACTICE || app->options.autopilot || app->options.script;
}

Venue venue_for(const App *app, RunSpec *spec)
{
    Venue now = app->venues.now;
    if (stays(app, spec->mode))
        return now;
    if (spec->mode != MODE_JOURNEY)
        return (Venue){spec->mode == MODE_DAILY ? VENUE_DAILY : VENUE_HOME};
    const Level *level = content_level(app->resources.content, spec->level);
    if (level && level->campaign)
        return campaign_of(app, level, spec);
    return now.kind == VENUE_GIVEN ? now : (Venue){VENUE_JOURNEY};
}

Venue venue_for_replay(const App *app, const Replay *replay)
{
    Venue now = app->venues.now;
    const RunSpec *spec = &replay->spec;
    if (stays(app, spec->mode) || spec->level >= CAMPAIGN_NUMBERS)
        return now;
    if (spec->mode != MODE_ENDLESS)
        return (Venue){spec->mode == MODE_DAILY ? VENUE_DAILY : VENUE_JOURNEY};
    /* One that was made with no packs is raced with none, so that it counts. */
    bool home = now.kind == VENUE_HOME || now.kind == VENUE_GIVEN;
    return (Venue){home && app->venues.shelf.of_packs && replay_fits(replay, app->resources.content) ? VENUE_HOME
                                                                                                     : VENUE_JOURNEY};
}
