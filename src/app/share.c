/* Sending a run or a course as a link, and what else the share page offers: a card, the file, and the seed. */
#include <inttypes.h>
#include <stdlib.h>

#include "app_state.h"
#include "scurry/file.h"
#include "scurry/hud.h"
#include "scurry/link.h"

enum { CARD_WIDTH = 1280, CARD_HEIGHT = 720 };

static Buffer make_card(App *app)
{
    Context context = app_context(app);
    Rect area = {0, 0, CARD_WIDTH, CARD_HEIGHT};
    Image *card = image_target(context.canvas, CARD_WIDTH, CARD_HEIGHT);
    Image *window = canvas_target(context.canvas, card);
    ui_begin(context.ui, area, area);
    picture_draw_scene(app, area);
    ui_layer(context.ui, 0, 0, 1);
    hud_draw_card(&context);
    Pixels pixels = canvas_read(context.canvas);
    canvas_target(context.canvas, window);
    image_free(card);
    Buffer png = {0};
    pixels_encode(&pixels, &png);
    pixels_free(&pixels);
    return png;
}

void share_forget(Shared *shared)
{
    free(shared->sending.link);
    free(shared->card);
    free(shared->file);
    *shared = (Shared){0};
}

static Caption run_file_name(const App *app, const char *suffix)
{
    const SimState *state = &app->run.state;
    bool level = state->spec.mode == MODE_JOURNEY;
    return caption("scurry-%s%" PRIu64 "-%" PRId64 "%s", level ? "level" : "",
                   level ? (uint64_t)state->spec.level : state->spec.seed, state->tally.score, suffix);
}

/* Once, however often it is asked for: `path` remembers where. */
static void save(App *app, const char *what, char **path, const char *name, const Buffer *bytes)
{
    Diag diag = {0};
    if (!*path || !(PLATFORM_IS_BROWSER || file_exists(*path))) {
        free(*path);
        *path = bytes->size ? store_share(app->store, name, bytes->data, bytes->size, &diag) : NULL;
        if (*path)
            platform_hand_over(*path);
    }
    char *folder = *path ? path_folder(*path) : NULL;
    if (folder)
        app_notice(app, NOTICE_INFO, "The %s is saved in %s", what, PLATFORM_IS_BROWSER ? "your downloads." : folder);
    else
        app_notice(app, NOTICE_WARNING, "The %s could not be saved.", what);
    free(folder);
    app_report(app, &diag);
}

static void save_card(App *app)
{
    Buffer png = make_card(app);
    save(app, "picture", &app->shared.card, run_file_name(app, ".png").text, &png);
    buffer_free(&png);
}

/* A course's file is its link as text, which is also what a chat makes of a message that is too long. */
static void save_file(App *app)
{
    const Sending *sending = &app->shared.sending;
    if (!sending->of_course) {
        save(app, "replay", &app->shared.file, run_file_name(app, REPLAY_SUFFIX).text, &app->run.replay);
        return;
    }
    Buffer text = {0};
    buffer_format(&text, "%s\nOpen the link, or drop this file on the game.\n\n%s\n", sending->message.text,
                  sending->link);

    save(app, "file", &app->shared.file, caption("scurry-course-%06" PRIx64 ".txt", app->shared.hash >> 40).text,
         &text);
    buffer_free(&text);
}

/* A browser may refuse later, and then shows the text itself. */
static void copy(App *app, const char *what, const char *text, const char *message)
{
    if (platform_send_text(text, message))
        return;
    if (SDL_SetClipboardText(text) == 0) {
        app_notice(app, NOTICE_INFO, "The %s is copied.", what);
        return;
    }
    app_notice(app, NOTICE_WARNING, "The %s could not be copied (%s), so it is printed in the terminal.", what,
               SDL_GetError());
    fprintf(stderr, "%s\n", text);
}

static void copy_link(App *app)
{
    copy(app, "link", app->shared.sending.link, app->shared.sending.message.text);
}

static void copy_seed(App *app)
{
    char *text = platform_share_text(app->run.state.spec.seed);
    copy(app, "seed", text, "Try this course in Scurry!");
    free(text);
}

/* NULL if there is none. For the caller to free. */
static char *site_of(const App *app)
{
    const char *site = store_settings(app->store)->site[0] ? store_settings(app->store)->site : app->options.site;
    if (PLATFORM_IS_BROWSER)
        return platform_address();
    return site && *site ? mem_string(site) : NULL;
}

/* Takes `sending` over. What a chat would cut short comes with its file, as does a run too long for any link. */
static void send(App *app, Sending sending, uint64_t hash)
{
    Shared fresh = {sending, hash}, *last = &app->shared;
    if (hash == last->hash) {
        fresh = (Shared){sending, hash, last->card, last->file};
        last->card = last->file = NULL;
    }
    share_forget(last);
    *last = fresh;
    app_open_page(app, &share_page, NULL);
    if (!sending.link || strlen(sending.link) > LINK_CHAT_CHARACTERS)
        save_file(app);
    if (sending.link)
        copy_link(app);
}

static Caption boast(const Run *run)
{
    CountText score = ui_count(run->state.tally.score);
    if (run->challenged && run_outcome(run).kind == OUTCOME_WON)
        return caption("I beat you in Scurry, with %s. Your turn!", score.text);
    if (run->state.spec.mode == MODE_ENDLESS)
        return caption("I scored %s in Scurry. Can you beat it?", score.text);
    return caption("I scored %s in Scurry (%s). Can you beat it?", score.text, caption_course(run).text);
}

static void share_run(App *app)
{
    Diag diag = {0};
    const Buffer *file = &app->run.replay;
    Replay *replay = replay_decode("replay", file->data, file->size, &diag);
    char *site = site_of(app);
    if (replay)
        send(app, (Sending){link_of_replay(replay, site, &diag), boast(&app->run)},
             hash_bytes(1, file->data, file->size));
    free(site);
    replay_free(replay);
    app_report(app, &diag);
}

/* It may lean on a pack or a --res that its receiver lacks. */
static bool opens_elsewhere(App *app, const char *name, const Bundle *files)
{
    Diag diag = {0};
    Sources edition = link_latest_edition();
    Guest *guest = guest_of_course(name, files, &edition, 1, &diag);
    bool opens = guest != NULL;
    if (!opens) {
        app_report(app, &diag);
        app_notice(app, NOTICE_WARNING,
                   "No link: it needs files of yours that a friend lacks. Send them all as a pack.");
    }
    diag_free(&diag);
    guest_free(guest);
    sources_free(&edition);
    return opens;
}

void share_course(App *app, const char *name, const Bundle *files)
{
    if (!opens_elsewhere(app, name, files))
        return;
    Diag diag = {0};
    char *site = site_of(app), *link = link_of_course(name, files, site, &diag);
    Caption message = caption("Try “%s”, a course for Scurry!", text_excerpt(span_of(name)).text);
    if (link)
        send(app, (Sending){link, message, true}, hash_bytes(1, link, strlen(link)));
    free(site);
    app_report(app, &diag);
}

void share_grant(App *app, ShareWhat what)
{
    static void (*const ways[])(App * app) = {[SHARE_RUN] = share_run,
                                              [SHARE_LINK] = copy_link,
                                              [SHARE_CARD] = save_card,
                                              [SHARE_FILE] = save_file,
                                              [SHARE_SEED] = copy_seed};
    ways[what](app);
}
