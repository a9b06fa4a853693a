/* Sharing a run: a card with the scene, the score and the seed, and the replay beside it. */
#include <inttypes.h>
#include <stdlib.h>

#include "app_state.h"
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

static Caption copy_seed(const RunSpec *spec)
{
    if (spec->mode != MODE_ENDLESS && spec->mode != MODE_DAILY)
        return (Caption){""};
    char *text = platform_share_text(spec->seed);
    if (!platform_copy_text(text))
        SDL_SetClipboardText(text);
    free(text);
    return caption("The %s is copied. ", PLATFORM_IS_BROWSER ? "link" : "seed");
}

void share_run(App *app)
{
    Diag diag = {0};
    Buffer png = make_card(app);
    char *card = keep(app, ".png", &png, &diag);
    char *replay = card ? keep(app, REPLAY_SUFFIX, &app->run.replay, &diag) : NULL;
    Caption copied = copy_seed(&app->run.state.spec);
    const char *what = replay ? "The card and the replay are" : "The card is";
    if (!card) {
        app_notice(app, NOTICE_WARNING, "%sThe card could not be saved.", copied.text);
    } else if (PLATFORM_IS_BROWSER) {
        app_notice(app, NOTICE_INFO, "%s%s in your downloads.", copied.text, what);
    } else {
        char *folder = path_folder(card);
        app_notice(app, NOTICE_INFO, "%s%s saved in %s", copied.text, what, folder);
        free(folder);
    }
    app_report(app, &diag);
    buffer_free(&png);
    free(card);
    free(replay);
}
