/* The multiplier's medal, with its heat round it, and the names of feats. The medal is behind the hero and the names
 * are under its feet, so neither hides what is ahead. */
#include <math.h>

#include "hud_parts.h"

enum { RADIUS = 31, RING = 7, ARC_POINTS = 40 };

static const double rise_s = 0.4, loss_s = 0.9, name_s = 1.1;

static const char *const feat_names[FEAT_COUNT] = {
    [FEAT_CLOSE] = "Close one!", [FEAT_EDGE] = "On the edge!", [FEAT_LINE] = "Whole line!",
    [FEAT_CENTRE] = "Bullseye!", [FEAT_SLIDE] = "Long slide!", [FEAT_VINE] = "Perfect swing!"};

static Colour multiplier_colour(int multiplier)
{
    static const Colour colours[] = {0xE6D8BEFFU, 0x8FDC5AFFU, 0xD4E63CFFU, UI_GOLD,
                                     0xFFA52EFFU, 0xFF7A3CFFU, 0xFF5C8AFFU, 0xF070FFFFU};
    return colours[multiplier < 1 ? 0 : multiplier > COUNT_OF(colours) ? COUNT_OF(colours) - 1 : multiplier - 1];
}

static void name_feat(const Context *context, Skill *skill, const Event *event)
{
    double scale = ui_scale(context->ui);
    double y = viewport_y(&context->view, event->y) / scale;
    if (context->view.upright) /* they would reach too far ahead, so they go on the soil */
        y = fmin(viewport_y(&context->view, 0) / scale, hud_under_trail(context) - 24);
    skill->names[1] = skill->names[0];
    skill->names[0] =
        (FeatName){event->value, name_s, viewport_x(&context->view, context->run->previous.hero.actor.x) / scale, y};
    if (skill->names[1].left_s > 0 && fabs(skill->names[1].y - skill->names[0].y) < 24)
        skill->names[1] = (FeatName){skill->names[1].feat, fmin(skill->names[1].left_s, 0.6), skill->names[1].x,
                                     skill->names[0].y + 24};
}

void multiplier_update(const Context *context, Skill *skill)
{
    const Run *run = context->run;
    const Tally *tally = &run->state.tally;
    double *timers[] = {&skill->rise_s, &skill->loss_s, &skill->names[0].left_s, &skill->names[1].left_s};
    for (int i = 0; i < COUNT_OF(timers); i++)
        *timers[i] = fmax(*timers[i] - context->elapsed_s, 0);
    for (const Event *event = run->events.items; event < run->events.items + run->events.count; event++) {
        if (event->kind == EVENT_FEAT)
            name_feat(context, skill, event);
        if (event->kind == EVENT_MULTIPLIER && event->value > event->detail)
            skill->rise_s = rise_s;
        if ((event->kind == EVENT_HURT || event->kind == EVENT_DEATH) && skill->multiplier > 1) {
            skill->loss_s = loss_s;
            skill->lost = skill->multiplier;
        }
    }
    double heat = (double)tally->heat / HEAT_PER_STEP;
    if (tally->multiplier != skill->multiplier)
        skill->heat = skill->rise_s == rise_s ? 0 : heat;
    skill->heat += (heat - skill->heat) * fmin(16 * context->elapsed_s, 1);
    skill->multiplier = tally->multiplier;
}

/* In units. Turns are clockwise from the top. */
typedef struct Dial {
    const Context *context;
    double x, y, opacity;
} Dial;

static RibbonPoint point_at(Dial dial, double turn, double radius, double width, Colour colour)
{
    double scale = ui_scale(dial.context->ui), angle = 2 * M_PI * turn;
    return (RibbonPoint){(dial.x + radius * sin(angle)) * scale, (dial.y - radius * cos(angle)) * scale, width * scale,
                         colour_faded(colour, dial.opacity)};
}

static void draw_arc(Dial dial, double share, double radius, double width, Colour colour)
{
    RibbonPoint points[ARC_POINTS + 1];
    int steps = (int)ceil(share * ARC_POINTS);
    for (int i = 0; steps && i <= steps; i++)
        points[i] = point_at(dial, share * i / steps, radius, width, colour);
    if (steps)
        canvas_ribbon(dial.context->canvas, points, steps + 1);
}

/* A crown of flames, which grows with the multiplier. */
static void draw_flames(Dial dial, int multiplier, double extra)
{
    enum { FLAMES = 14 };
    double time_s = moving_time(dial.context), height = fmin(multiplier, 8) * 1.1 + 4 + extra;
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < FLAMES; i++) {
            double turn = (double)i / FLAMES + time_s * 0.05, edge = pass ? 0 : 3.5;
            double tip = RADIUS + height * (i % 2 ? 0.65 : 1) * (1 + 0.15 * sin(time_s * 11 + i * 2.4));
            Colour colour = pass ? multiplier_colour(multiplier) : UI_INK;
            RibbonPoint flame[] = {point_at(dial, turn, RADIUS - 3, 12 + edge, colour),
                                   point_at(dial, turn, tip + edge, 0.5, colour)};
            canvas_ribbon(dial.context->canvas, flame, 2);
        }
}

/* The number that was lost drops out of the medal. */
static void draw_loss(Dial dial, const Skill *skill, bool calm)
{
    double gone = 1 - skill->loss_s / loss_s, fall = calm ? 46 : 30 + 70 * gone * gone;
    ui_layer(dial.context->ui, 0, 0, dial.opacity * skill->loss_s / 0.3);
    ui_text(dial.context->ui, dial.x, dial.y + fall, (TextStyle){30, UI_RED, ALIGN_CENTRE, UI_INK},
            caption("×%d", skill->lost).text);
}

void multiplier_draw(const Context *context, const Skill *skill, double x, double y)
{
    Ui *ui = context->ui;
    double opacity = hud_opacity_at(context, rect_around(x, y, 2 * RADIUS, 2 * RADIUS));
    int multiplier = context->run->state.tally.multiplier;
    if (!multiplier)
        return;
    bool calm = context->settings->reduced_motion, lost = skill->loss_s > loss_s / 3;
    double pop = calm ? 0 : skill->rise_s / rise_s, shake = calm ? 0 : pow(skill->loss_s / loss_s, 2);
    Dial dial = {context, x + 7 * shake * sin(skill->loss_s * 55), y, opacity};
    Colour colour = lost ? UI_RED : multiplier_colour(multiplier);
    if (multiplier > 2)
        draw_flames(dial, multiplier, 8 * pop);
    if (pop > 0)
        draw_arc((Dial){context, x, y, opacity * pop}, 1, RADIUS + 30 * (1 - pop * pop), 2 + 7 * pop, COLOUR_WHITE);
    ui_layer(ui, 0, 0, opacity);
    ui_disc(ui, dial.x, y, RADIUS + 1, UI_INK);
    ui_disc(ui, dial.x, y, RADIUS - 1.5, lost ? UI_RED : UI_BARK);
    draw_arc(dial, fmin(skill->heat, 1), RADIUS - 1.5 - RING / 2.0, RING, multiplier > 1 ? colour : UI_GOLD);
    ui_disc(ui, dial.x, y, RADIUS - 1.5 - RING, UI_INK);
    Colour ink = lost ? UI_RED : colour_mix(colour, COLOUR_WHITE, fmax(0.25, skill->rise_s / rise_s));
    ui_text(ui, dial.x - 1, y, (TextStyle){multiplier > 9 ? 23 : 32, ink, ALIGN_CENTRE, UI_INK, 0, 0.75 * pop * pop},
            caption("×%d", multiplier).text);
    if (skill->loss_s > 0)
        draw_loss(dial, skill, calm);
    ui_layer(ui, 0, 0, 1);
}

void multiplier_draw_feats(const Context *context, const Skill *skill)
{
    enum { SIZE = 19 };
    Rect safe = context->safe;
    for (int i = COUNT_OF(skill->names) - 1; i >= 0; i--) {
        const FeatName *name = &skill->names[i];
        if (name->left_s <= 0)
            continue;
        const char *text = feat_names[name->feat];
        double age_s = name_s - name->left_s, half = ui_text_width(context->ui, SIZE, text) / 2;
        double x = fmax(name->x - half / 2 - 22 * ease_in(context, age_s, 0, name_s), safe.x + half + 8);
        double y = fmin(fmax(name->y + 24, safe.y + 170), safe.y + safe.height - 16);
        ui_layer(context->ui, 0, 0, name->left_s / 0.25);
        ui_text(context->ui, x, y,
                (TextStyle){SIZE, colour_mix(multiplier_colour(skill->multiplier), COLOUR_WHITE, 0.3), ALIGN_CENTRE,
                            UI_INK, 0, 0.45 * (1 - ease_in(context, age_s, 0, 0.22))},
                text);
    }
    ui_layer(context->ui, 0, 0, 1);
}
