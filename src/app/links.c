/* Opening what other players have sent: a challenge, as a link or a replay file, or a course. */
#include <stdlib.h>

#include "app_state.h"
#include "scurry/link.h"
#include "scurry/ration.h"

enum { STEPS_IN_PLAY = INQUIRY_FRAME_STEPS / 8 }; /* too few to be felt */
enum { MAX_TEXT_BYTES = 4 * LINK_MAX_CHARACTERS };

/* On files that no release had, it is a challenge on a guest. */
static void challenge(App *app, Link *link)
{
    flow_challenge(app, link->replay,
                   link->altered ? guest_of_challenge(link->name, &link->files, link->replay) : NULL);
    link->replay = NULL;
}

void links_play_course(App *app, const char *name, const Bundle *files, const Sources *base)
{
    Diag diag = {0};
    Guest *guest = guest_of_course(name, files, base, app_new_seed(), &diag);
    if (guest) {
        flow_play_guest(app, guest, guest->start);
        omissions_of_guest(app);
    }
    app_report(app, &diag);
}

void links_open_replay(App *app, Replay *replay)
{
    Diag diag = {0};
    SimState end;
    Link link = link_around(replay);
    if (replay_verify(replay, &end, &diag))
        challenge(app, &link);
    link_free(&link);
    app_report(app, &diag);
}

void links_open(App *app, const char *text)
{
    Diag diag = {0};
    Link link = {0};
    bool read = link_read(text, &link, &diag);
    if (read && link.replay)
        challenge(app, &link);
    else if (read)
        links_play_course(app, link.name, &link.files, &link.base);
    link_free(&link);
    app_report(app, &diag);
}

bool links_open_file(App *app, const char *path)
{
    char *text = text_ends_with(path, ".txt") ? text_read(path, MAX_TEXT_BYTES, DIAG_IGNORED) : NULL;
    bool found = text && link_is_in(text);
    if (found)
        links_open(app, text);
    free(text);
    return found;
}

void links_paste(App *app, const char *text)
{
    if (link_is_in(text)) {
        links_open(app, text);
        return;
    }
    presses_type(&app->presses, text);
    app->presses.pasted = true;
}

static bool prove_share(void *inquiry)
{
    return inquiry_work(inquiry, INQUIRY_SHARE_STEPS);
}

void links_follow(App *app)
{
    bool running = pages_top(&app->pages)->plays || app->run.watched;
    Inquiry *inquiry = app->guest ? app->guest->inquiry : NULL;
    if (inquiry &&
        (running ? inquiry_work(inquiry, STEPS_IN_PLAY) : ration_spend(app->clock.real, prove_share, inquiry)))
        app_wake(app);
}
