/* Going from a run to the title and the map. */
#include "app_state.h"

static bool leave_to(App *app, Venue venue)
{
    if (!reload_all_chunks(app))
        return false;
    app->options.autopilot = app->options.seed_named = false;
    app->options.script = NULL;
    bool there = flow_move_to(app, venue);
    flow_new_demo(app);
    app_start_at(app, &title_page);
    return there;
}

void flow_leave(App *app)
{
    leave_to(app, (Venue){VENUE_HOME});
}

void flow_open_map(App *app, Venue venue)
{
    if (flow_move_to(app, venue))
        app_open_page(app, &levels_page, NULL);
}

void flow_leave_to_map(App *app)
{
    Venue venue = app->venues.now.kind == VENUE_CAMPAIGN ? app->venues.now : (Venue){VENUE_JOURNEY};
    if (!leave_to(app, venue))
        return;
    if (venue.kind == VENUE_CAMPAIGN)
        app_open_page(app, &packs_page, venue.pack.text);
    app_open_page(app, &levels_page, NULL);
}

void flow_back(App *app)
{
    const Page *top = pages_top(&app->pages);
    if ((top == &levels_page || top == &workshop_page) && app->run.pilot == PILOT_DEMO &&
        flow_move_to(app, (Venue){VENUE_HOME}) && app->run.retired)
        flow_new_demo(app);
    app_close_page(app);
}
