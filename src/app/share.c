/* Sharing a run: a card with the scene, the score and the seed, and the replay beside it. */
#include <inttypes.h>
#include <stdlib.h>

#include "app_state.h"
#include "scurry/file.h"
#include "scurry/hud.h"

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

static char *keep(App *app, const char *suffix, const Buffer *bytes, Diag *diag)
{
    const SimState *state = &app->run.state;
    bool level = state->spec.mode == MODE_JOURNEY;
    Caption name = caption("scurry-%s%" PRIu64 "-%" PRId64 "%s", level ? "level" : "",
                           level ? (uint64_t)state->spec.level : state->spec.seed, state->tally.score, suffix);
    char *path = bytes->size ? store_share(app->store, name.text, bytes->data, bytes->size, diag) : NULL;
    if (path)
        platform_hand_over(path);
    return path;
}

void share_tell_copied(App *app, bool copied)
{
    const char *what = PLATFORM_IS_BROWSER ? "link" : "seed";
    if (copied)
        app_notice(app, NOTICE_INFO, "The %s is copied.", what);
    else
        app_notice(app, NOTICE_WARNING, "The %s could not be copied: %s", what, SDL_GetError());
}

static void copy_seed(App *app, const RunSpec *spec)
{
    if (spec->mode != MODE_ENDLESS && spec->mode != MODE_DAILY)
        return;
    char *text = platform_share_text(spec->seed);
    if (!platform_copy_text(text))
        share_tell_copied(app, SDL_SetClipboardText(text) == 0);
    free(text);
}

static void tell_where(App *app, const char *what, const char *card)
{
    char *folder = path_folder(card);
    app_notice(app, NOTICE_INFO, "%s in %s", what, PLATFORM_IS_BROWSER ? "your downloads." : folder);
    free(folder);
}

static void save_files(App *app, uint64_t hash)
{
    Diag diag = {0};
    Buffer png = make_card(app);
    char *card = keep(app, ".png", &png, &diag);
    char *replay = card ? keep(app, REPLAY_SUFFIX, &app->run.replay, &diag) : NULL;
    if (card)
        tell_where(app, replay ? "The card and the replay are saved" : "The card is saved", card);
    else
        app_notice(app, NOTICE_WARNING, "The card could not be saved.");
    app_report(app, &diag);
    free(app->shared.card);
    app->shared = (Shared){replay ? hash : 0, card};
    buffer_free(&png);
    free(replay);
}

void share_run(App *app)
{
    uint64_t hash = hash_bytes(1, app->run.replay.data, app->run.replay.size);
    const char *card = app->shared.card;
    if (card && hash == app->shared.hash && (PLATFORM_IS_BROWSER || file_exists(card)))
        tell_where(app, "The card and the replay are saved", card);
    else
        save_files(app, hash);
    copy_seed(app, &app->run.state.spec);
}
