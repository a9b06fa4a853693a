/* The picture that is shared: a run's score and course, over its scene. */
#include <inttypes.h>

#include "scurry/hud.h"

void hud_draw_card(const Context *context)
{
    Ui *ui = context->ui;
    const Run *run = context->run;
    const Tally *tally = &run->state.tally;
    ui_logo(ui, 116, 62, 210);
    ui_panel(ui, (Rect){340, 34, 278, 216});
    ui_ribbon(ui, 479, 36, run_beat_best(run) ? UI_RED : UI_ORANGE, run_beat_best(run) ? "My best yet!" : "Beat this!");
    ui_text(ui, 479, 108, (TextStyle){62, UI_GOLD, ALIGN_CENTRE, UI_INK, 236}, ui_count(tally->score).text);
    draw_tile(context, (Rect){358, 148, 128, 46}, ICON_FLAG, "Distance",
              caption("%s m", ui_count(tally->distance_m).text).text);
    draw_tile(context, (Rect){492, 148, 108, 46}, ICON_COIN, "Coins", ui_count(tally->coins).text);
    if (run->state.spec.mode == MODE_JOURNEY)
        draw_stars(context, 479, 216, 30, sim_stars(run->content, &run->state));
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
