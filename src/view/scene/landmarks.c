#include "landmarks.h"

#include <math.h>

#include "labels.h"

/* Offsets within the pictures, from their middles or their bottoms. */
enum { TORCH_RISE_PX = 56, FLAME_RISE_PX = 118, BUNTING_RISE_PX = 80, BUNTING_SPAN_PX = 192, FLAG_RISE_PX = 48 };
enum {
    GATE_RISE_PX = 64,
    GATE_HALF_PX = 26,
    LINTEL_PX = 100,
    WAY_ON_RISE_PX = 174,
    SIGN_INSET_PX = 56,
    TORCH_INSET_PX = 150
};

#define OPENING_S 0.7

static bool surface_at(const Sight *sight, double x, double *y)
{
    return sight_floor(sight, x, CHUNK_SKY_PX, y);
}

/* Whether something `half` wide each way can stand on the base ground there, with nothing over it. */
static bool is_clear(const Sight *sight, double x, double half)
{
    double y = 0;
    for (int side = -1; side <= 1; side++)
        if (!sight_floor(sight, x + side * half, 4 * CELL_PX, &y) || y != 0)
            return false;
    return true;
}

static void draw_torch(const Brush *brush, double x, int number)
{
    int frame = brush->calm ? 0 : (int)fmod(brush->time_s * 9 + number, FLAME_FRAMES);
    brush_sprite(brush, SPRITE_FLAME + frame, x, FLAME_RISE_PX, COLOUR_WHITE);
    brush_sprite(brush, SPRITE_TORCH, x, TORCH_RISE_PX, COLOUR_WHITE);
}

static void draw_clearing(const Brush *brush, const Sight *sight, const Stretch *stretch, double gate_x)
{
    double first = stretch->start + TORCH_INSET_PX;
    int torches = (int)((gate_x - 3 * GATE_HALF_PX - first) / BUNTING_SPAN_PX) + 1;
    if (is_clear(sight, stretch->start + SIGN_INSET_PX, 4))
        brush_sprite(brush, SPRITE_SIGN, stretch->start + SIGN_INSET_PX, 0, COLOUR_WHITE);
    for (int i = 0; i < torches; i++) {
        double x = first + i * BUNTING_SPAN_PX, middle = x + BUNTING_SPAN_PX / 2.0;
        if (!brush_sees(brush, middle, BUNTING_SPAN_PX) || !is_clear(sight, x, 4))
            continue;
        if (i + 1 < torches && is_clear(sight, x + BUNTING_SPAN_PX, 4) && is_clear(sight, middle, 64)) {
            brush_sprite(brush, SPRITE_PROP + i % PROP_KINDS, middle + (i % 2 ? 24 : -18), 0, 0xD0D0D8FFU);
            brush_sprite(brush, SPRITE_BUNTING, middle, BUNTING_RISE_PX, COLOUR_WHITE);
        }
        draw_torch(brush, x, i);
    }
}

/* The door's near side is at `x`, where it stops the hero. It rises into the roof as `open` goes to 1. */
static void draw_gate(const Brush *brush, const Sight *sight, double x, double open, bool last)
{
    double middle = x + GATE_HALF_PX, y = 0;
    if (!is_clear(sight, x, 0))
        surface_at(sight, x, &y);
    brush_within(brush, SPRITE_DOOR, middle, y + GATE_RISE_PX + (LINTEL_PX + 4) * open * open * (3 - 2 * open),
                 (Box){-INFINITY, y, INFINITY, y + LINTEL_PX});
    brush_sprite(brush, SPRITE_ARCH, middle, y + GATE_RISE_PX, COLOUR_WHITE);
    if (last)
        brush_sprite(brush, SPRITE_FINISH, middle, y + LINTEL_PX + 2, COLOUR_WHITE);
}

/* Over the gate, or at the edge of the window until the gate comes into view. */
static void draw_way_on(const Brush *brush, double gate_x, double open)
{
    double x = fmin(gate_x + GATE_HALF_PX, brush->bounds.right - 40) + (brush->calm ? 0 : 4 * sin(brush->time_s * 6));
    brush_sprite(brush, SPRITE_WAY_ON, x, WAY_ON_RISE_PX, colour_faded(COLOUR_WHITE, open));
}

void landmarks_draw(const Brush *brush, const Sight *sight, const RunSpec *spec, Opening opening)
{
    for (int i = 0; i < sight->count; i++) {
        const Stretch *stretch = &sight->stretches[i];
        double x = 0;
        bool open = false;
        if (!stretch_gate(sight->content, spec, stretch, &x, &open))
            continue;
        bool clearing = stretch_chunk(sight->content, stretch)->kind == CHUNK_CLEARING;
        if (clearing)
            draw_clearing(brush, sight, stretch, x);
        double part = x == opening.x ? fmin((brush->time_s - opening.time_s) / OPENING_S, 1) : 1;
        if (brush_sees(brush, x, 4 * GATE_HALF_PX))
            draw_gate(brush, sight, x, open ? part : 0, stretch->last);
        if (clearing && open && stretch->start < brush->bounds.right)
            draw_way_on(brush, x, part);
    }
}

/* A run often ends in a pit, so the flag steps back to the last ground before it. */
void landmarks_draw_flag(const Brush *brush, const Sight *sight, double x)
{
    double y = 0;
    if (x <= 0 || !brush_sees(brush, x, SIGHT_AHEAD_PX))
        return;
    for (int steps = 0; steps < SIGHT_AHEAD_PX / 8 && !surface_at(sight, x + 8, &y); steps++)
        x -= 8;
    if (!surface_at(sight, x, &y))
        x += 8;
    int frame = brush->calm ? 0 : (int)fmod(brush->time_s * 10, FLAG_FRAMES);
    brush_sprite(brush, SPRITE_FLAG + frame, x, y + FLAG_RISE_PX, COLOUR_WHITE);
    brush_text(brush, x + 14, y + 2 * FLAG_RISE_PX + 14, LABEL_TEXT_PX, UI_CREAM, "BEST");
}
