#include "labels.h"

#include <math.h>

enum { LINE_PX = 22, RISE_PX_S = 46, NEAR_PX = 130 };

#define UPRIGHT_ZOOM 1.6
#define LIFE_S 0.85
#define FADE_S 0.25
#define TIMES_SIGN "\xC3\x97"

static double zoom_of(bool upright)
{
    return upright ? UPRIGHT_ZOOM : 1;
}

/* The same kind of label if there is one to add to, else the one with least time left. */
static Label *slot_for(Labels *labels, Label *label)
{
    Label *slot = &labels->items[0];
    for (Label *other = labels->items; other < labels->items + MAX_LABELS; other++) {
        if (other->left_s > FADE_S && other->words == label->words && other->colour == label->colour) {
            label->points += label->words ? 0 : other->points;
            return other;
        }
        slot = other->left_s < slot->left_s ? other : slot;
    }
    return slot;
}

void labels_add(Labels *labels, Label label)
{
    Label *slot = slot_for(labels, &label);
    double line_px = LINE_PX * zoom_of(labels->upright), near_px = NEAR_PX * zoom_of(labels->upright);
    slot->left_s = 0;
    for (int pass = 0; pass < MAX_LABELS; pass++)
        for (const Label *other = labels->items; other < labels->items + MAX_LABELS; other++)
            if (other->left_s > 0 && fabs(other->x - label.x) < near_px && fabs(other->y - label.y) < line_px - 1)
                label.y = other->y + line_px;
    label.left_s = LIFE_S;
    *slot = label;
}

void labels_step(Labels *labels, double elapsed_s, double hero_dx, double hero_dy)
{
    for (Label *label = labels->items; label < labels->items + MAX_LABELS; label++) {
        label->left_s = fmax(label->left_s - elapsed_s, 0);
        label->x += hero_dx * 0.92;
        label->y += fmax(RISE_PX_S * elapsed_s, hero_dy);
    }
}

void labels_draw(const Labels *labels, const Brush *brush)
{
    double size = LABEL_TEXT_PX * zoom_of(brush->view.upright);
    /* The alphabet goes above the window, so that no label has to make its glyphs in the middle of a run. */
    brush_text(brush, brush->bounds.left, brush->bounds.top + 4 * LINE_PX, size, COLOUR_WHITE,
               "ABCDEFGHIJKLMNOPQRSTUVWXYZ 0!+" TIMES_SIGN);
    for (const Label *label = labels->items; label < labels->items + MAX_LABELS; label++) {
        if (label->left_s <= 0)
            continue;
        char text[48];
        int number = label->points ? label->points : label->times;
        const char *words = label->words ? label->words : "", *sign = label->points ? "+" : TIMES_SIGN;
        if (number)
            snprintf(text, sizeof text, "%s%s%s%d", words, *words ? " " : "", sign, number);
        const char *line = number ? text : words;
        double least_x =
            brush->view.upright ? brush->bounds.left + brush_text_width(brush, size, line) / 2 + 8 : -INFINITY;
        brush_text(brush, fmax(label->x, least_x), fmin(label->y, brush->bounds.top - LINE_PX), size,
                   colour_faded(label->colour, fmin(label->left_s / FADE_S, 1)), line);
    }
}
