#include "glyphs_on_offer.h"

#include "scurry/layout.h"
#include "scurry/map_picture.h"
#include "scurry/sketch.h"

#define FADED_IN_S 0.04
#define SKY 0xBFE6F5FFU
#define DEEP_SKY 0x5FB4DDFFU /* for what is white */

enum { SWATCH_CELL = 26 /* units, at most */, SWATCH_COLUMN = 8, SWATCH_ROW = 8 };

/* An item whose glyph an enemy has taken cannot be in a map. */
int glyphs_on_offer(const Rules *rules, uint32_t *out)
{
    int count = 0;
    for (const ItemType *type = item_types; type < item_types + ITEM_KIND_COUNT; type++)
        if (type != item_type_air() && glyph_type(rules, (uint32_t)type->glyph))
            out[count++] = (uint32_t)type->glyph;
    for (int i = 0; i < rules->enemy_count; i++)
        if (rules->enemies[i].glyph[0])
            out[count++] = (uint32_t)rules->enemies[i].glyph[0];
    return count;
}

static const EnemyKind *enemy_of(const Rules *rules, uint32_t glyph)
{
    return &rules->enemies[rules_enemy_of_glyph(rules, (char)glyph)];
}

const char *glyph_noun(const Rules *rules, uint32_t glyph)
{
    const ItemType *type = glyph_type(rules, glyph);
    return type ? item_noun(type) : enemy_of(rules, glyph)->name;
}

Caption glyph_line(const Rules *rules, uint32_t glyph)
{
    static const char *const enemies[] = {[BEHAVIOUR_WALKER] = "An enemy that walks",
                                          [BEHAVIOUR_FLYER] = "An enemy that flies",
                                          [BEHAVIOUR_HEAVY] = "A heavy enemy",
                                          [BEHAVIOUR_BOSS] = "A boss"};
    const ItemType *type = glyph_type(rules, glyph);
    const char *note = type ? type->note : enemies[enemy_of(rules, glyph)->behaviour];
    return caption("%s (%c)%s%s", caption_capitalised(glyph_noun(rules, glyph)).text, (char)glyph, note ? ": " : "",
                   note ? note : "");
}

/* What of a swatch's chunk should be in the picture. */
static Box subject_of(const Rules *rules, const Chunk *chunk, uint32_t glyph)
{
    const Item *item = chunk_item(chunk, SWATCH_COLUMN, SWATCH_ROW);
    double x = (SWATCH_COLUMN + 0.5) * CELL_PX, y = (SWATCH_ROW - 1.0) * CELL_PX;
    if (!item) {
        const EnemyKind *kind = enemy_of(rules, glyph);
        return (Box){x - kind->width_px * 0.7, y - 4, x + kind->width_px * 0.7, y + kind->height_px + 8};
    }
    Box box = item->box;
    if (item->type->hangs || item->rows > 1)
        return (Box){box.left, y - 2, box.right, y + CELL_PX * 1.3};
    if (item->type->movement == MOVEMENT_ROLL)
        return (Box){box.left - 6, box.bottom - 6, box.right + 6, box.top + 6};
    return box;
}

/* The scene cannot fade in with a page, so it waits until the page is nearly there. */
void draw_things(const Context *context, const MapPicture *picture)
{
    if (context->page_s > FADED_IN_S)
        scene_draw_swatch(context->scene, picture);
}

void draw_swatch(const Context *context, Rect area, uint32_t glyph)
{
    const Rules *rules = &context->content->rules;
    Manner manner = glyph_manner(rules, glyph);
    Sketch sketch = {0};
    sketch_fill(&sketch,
                (Block){SWATCH_COLUMN, SWATCH_ROW, manner == MANNER_SLOPE ? 2 : 1, manner == MANNER_COLUMN ? 4 : 1},
                glyph);
    Chunk chunk = sketch_rough_chunk(&sketch, rules);
    Box box = subject_of(rules, &chunk, glyph);

    Rect window = ui_pixels(context->ui, rect_inset(area, 1));
    double scale = ui_scale(context->ui) * SWATCH_CELL / CELL_PX;
    double fit = fmin(window.width * 0.94 / (box.right - box.left), window.height * 0.94 / (box.top - box.bottom));
    Viewport view = {
        window,          (box.left + box.right) / 2, (box.bottom + box.top) / 2, rect_mid_x(window), rect_mid_y(window),
        fmin(scale, fit)};
    ui_box(context->ui, area, 8, manner == MANNER_BLOCK ? DEEP_SKY : SKY);
    draw_things(context, &(MapPicture){context->content, &chunk, .view = view, scale});
    for (int i = -1; manner == MANNER_BLOCK && i <= 1; i++) /* a cell of still wind has no picture */
        ui_icon(context->ui, ICON_UP, rect_mid_x(area) + 12 * i, rect_mid_y(area) + (i ? 6 : -6),
                (IconStyle){i ? 12 : 17, 0xFFFFFFE0U});
    chunk_free(&chunk);
    sketch_free(&sketch);
}
