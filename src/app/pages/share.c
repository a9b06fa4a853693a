/* Sharing a run: a card with the scene, the score and the seed, and the replay beside it. */
#include <inttypes.h>
#include <stdlib.h>

#include "../platform.h"
#include "pages.h"
#include "scurry/file.h"

enum { CARD_WIDTH = 1280, CARD_HEIGHT = 720 };

static void draw_lettering(App *app)
{
    Ui *ui = app->ui;
    const Run *run = &app->run;
    const Tally *tally = &run->state.tally;
    ui_logo(ui, 116, 62, 210);
    ui_panel(ui, (Rect){340, 34, 278, 216});
    ui_ribbon(ui, 479, 36, run->news.best_score ? UI_RED : UI_ORANGE,
              run->news.best_score ? "My best yet!" : "Beat this!");
    ui_text(ui, 479, 108, (TextStyle){62, UI_GOLD, ALIGN_CENTRE, UI_INK, 236}, ui_count(tally->score).text);
    draw_tile(app, (Rect){358, 148, 128, 46}, ICON_FLAG, "Distance",
              caption("%s m", ui_count(tally->distance_m).text).text);
    draw_tile(app, (Rect){492, 148, 108, 46}, ICON_COIN, "Coins", ui_count(tally->coins).text);
    if (run->state.spec.mode == MODE_JOURNEY)
        draw_stars(app, 479, 216, 30, sim_stars(run->content, &run->state));
    else
        ui_text(ui, 479, 216, style_note(14, ALIGN_CENTRE),
                run->assist ? "Played with the assist" : "Same seed, same trail.");

    Caption course = caption_course(run);
    if (run->state.spec.mode == MODE_DAILY)
        course = caption("%s  •  Seed %" PRIu64, course.text, run->state.spec.seed);
    ui_box(ui, (Rect){0, 312, UI_WIDTH, 48}, 0, colour_faded(UI_INK, 0.85));
    double width = ui_text(ui, 336, 336, (TextStyle){24, UI_CREAM, ALIGN_CENTRE, 0, 560}, course.text);
    ui_icon(ui, ICON_SEED, 318 - width / 2, 335, (IconStyle){26, UI_GOLD});
}

static Buffer make_card(App *app)
{
    Rect area = {0, 0, CARD_WIDTH, CARD_HEIGHT};
    Image *card = image_target(app->canvas, CARD_WIDTH, CARD_HEIGHT);
    Image *window = canvas_target(app->canvas, card);
    ui_begin(app->ui, area, area);
    app_draw_scene(app, area);
    ui_layer(app->ui, 0, 0, 1);
    draw_lettering(app);
    Pixels pixels = canvas_read(app->canvas);
    canvas_target(app->canvas, window);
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
    app_copy_text(text);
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
