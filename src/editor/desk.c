/* Keeping the chunk editor's state in step with its draft. */
#include "desk.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "glyphs_on_offer.h"
#include "scurry/map_picture.h"
#include "scurry/ration.h"
#include "scurry/workshop.h"

#define TIP_S 3.5

static int within(int value, int least, int most)
{
    return value < least ? least : value > most ? most : value;
}

void desk_show(Desk *desk, const Context *context)
{
    chunk_free(&desk->rough);
    desk->rough = sketch_rough_chunk(&desk->shown, &context->content->rules);
}

void desk_forget(Desk *desk)
{
    sketch_free(&desk->shown);
    desk->shown = sketch_copy(&desk->sketch);
}

void desk_read(Desk *desk, const Context *context)
{
    const Rules *rules = &context->content->rules;
    if (desk->revision == desk->draft->revision && desk->content == context->content)
        return;
    if (desk->content != context->content) {
        desk->glyph_count = glyphs_on_offer(rules, desk->recent);
        desk->glyph = desk->recent[0];
    }
    desk->revision = desk->draft->revision;
    desk->content = context->content;
    sketch_free(&desk->sketch);
    desk->too_large = !sketch_read(desk->draft->text, rules, &desk->sketch);
    desk_forget(desk);
    desk_show(desk, context);
    audit_begin(&desk->audit, rules, desk->draft->name, desk->draft->text);
    desk->trace.count = 0;
    desk->tip_s = 0;
}

void desk_write_shifted(Desk *desk, const Context *context, int at, int count)
{
    draft_begin(desk->draft);
    int columns = desk->shown.columns, lead = sketch_write(&desk->shown, &context->content->rules, desk->draft);
    if (lead != SKETCH_REFUSED) {
        const Widening widenings[STEP_WIDENINGS] = {{at, count}, {0, lead}};
        draft_widen(desk->draft, widenings);
        lineup_shift_signs(desk->draft, NULL, widenings, columns + lead);
    }
    draft_end(desk->draft);
    workshop_shift_signs(context->workshop, desk->draft, columns + lead);
    if (desk->revision == desk->draft->revision) {
        desk_forget(desk);
        desk_show(desk, context);
    }
    desk_read(desk, context);
    if (lead == SKETCH_REFUSED) {
        desk_tell(desk, context, caption("That cannot be written: the file would not read as this map"));
    } else if (lead) {
        desk->cursor.column += lead;
        desk->selection.column += lead;
        desk->easel.middle.x += lead;
        desk_tell(desk, context, caption("The start got more ground, or the bottom row would be read as a comment"));
    }
}

void desk_write(Desk *desk, const Context *context)
{
    desk_write_shifted(desk, context, 0, 0);
}

void desk_carry(Desk *desk, Cell corner)
{
    Load *load = &desk->load;
    if (load->revision != desk->revision || memcmp(&load->at, &desk->selection, sizeof load->at) != 0) {
        sketch_free(&load->part);
        sketch_free(&load->under);
        *load =
            (Load){sketch_part(&desk->sketch, desk->selection), sketch_copy(&desk->sketch), .revision = desk->revision};
        sketch_fill(&load->under, desk->selection, GLYPH_AIR);
    }
    corner.column = within(corner.column, 0, CHUNK_MAX_COLUMNS - load->part.columns);
    corner.row = within(corner.row, 0, CHUNK_MAX_ROWS - load->part.rows);
    desk->selection = load->at = (Block){corner.column, corner.row, load->part.columns, load->part.rows};
    sketch_free(&desk->shown);
    desk->shown = sketch_copy(&load->under);
    sketch_paste(&desk->shown, &load->part, corner, load->whole);
}

void desk_set_down(Desk *desk, const Context *context)
{
    desk_write(desk, context);
    desk->load.revision = desk->revision;
}

void desk_tell(Desk *desk, const Context *context, Caption tip)
{
    desk->tip = tip;
    desk->tip_s = context->time_s + TIP_S;
}

/* One that is not on the bar goes to its front, and the others stay where the hand knows them. */
void desk_take_glyph(Desk *desk, const Context *context, uint32_t glyph)
{
    int at = 0;
    while (desk->recent[at] != glyph)
        at++;
    if (at >= desk_areas(context).slots - 1) {
        memmove(desk->recent + 1, desk->recent, (size_t)at * sizeof *desk->recent);
        desk->recent[0] = glyph;
    }
    desk->glyph = glyph;
    desk->tool = TOOL_PAINT;
    desk_tell(desk, context, glyph_line(&context->content->rules, glyph));
}

void desk_go_to(Desk *desk, Cell cell)
{
    desk->cursor = (Cell){within(cell.column, 0, CHUNK_MAX_COLUMNS - 1), within(cell.row, 0, CHUNK_MAX_ROWS - 1)};
    easel_reveal(&desk->easel, (Spot){desk->cursor.column + 0.5, desk->cursor.row + 0.5}, 2.5);
}

Block desk_block(const Desk *desk)
{
    return desk->selection.columns ? desk->selection : block_between(desk->cursor, desk->cursor);
}

int desk_speed(const Desk *desk)
{
    int nearest = -1;
    double least = INFINITY;
    for (int i = 0; i < desk->audit.speed_count; i++) {
        double apart = fabs(inquiry_finding(desk->audit.inquiry, i)->proof.speed_px_s - desk->speed_px_s);
        nearest = apart < least ? i : nearest;
        least = fmin(apart, least);
    }
    return nearest;
}

const Finding *desk_finding(const Desk *desk)
{
    return desk->audit.speed_count ? inquiry_finding(desk->audit.inquiry, desk_speed(desk)) : NULL;
}

/* A fight begins at its beginning. */
RoutePoint desk_start(const Desk *desk)
{
    const Finding *finding = desk_finding(desk);
    if (!finding || desk->audit.content->chunks->kind == CHUNK_CLEARING)
        return (RoutePoint){0};
    return run_up_to(desk->audit.content->chunks, finding->proof.speed_px_s, (desk->cursor.column + 0.5) * CELL_PX,
                     (desk->cursor.row - 0.5) * CELL_PX);
}

bool desk_cell_of_note(const Desk *desk, const Diagnostic *note, Cell *cell)
{
    *cell = (Cell){note->column - 1, desk->sketch.bottom_line - note->line};
    return block_holds((Block){0, 0, desk->sketch.columns, desk->sketch.rows}, *cell);
}

/* A finger needs larger cells than a mouse does, and an upright window has few columns to spare. */
void desk_open(Desk *desk, const Context *context, Draft *draft)
{
    desk->draft = draft;
    desk_read(desk, context);
    const Chunk *chunk = desk->audit.content ? desk->audit.content->chunks : NULL;
    snprintf(desk->biome, sizeof desk->biome, "%s",
             chunk && chunk->biomes.count ? chunk->biomes.names[0] : scene_biome_name(context->scene, 0));

    Areas areas = desk_areas(context);
    double most = areas.upright ? 22 : input_device(context->input) == DEVICE_TOUCH ? 26 : 19;
    desk->art_cell = desk->easel.cell =
        floor(fmax(fmin((areas.map.height - 44) / fmax(desk->sketch.rows, 1), most), most * 0.7));
    desk->cursor = desk->anchor = (Cell){4, 1};
    desk->easel = desk_easel(desk, context);
}

void desk_close(Desk *desk)
{
    sketch_free(&desk->sketch);
    sketch_free(&desk->shown);
    sketch_free(&desk->load.part);
    sketch_free(&desk->load.under);
    chunk_free(&desk->rough);
    audit_free(&desk->audit);
    free(desk->trace.path);
    free(desk->drag.path);
}

static bool audit_share(void *audit)
{
    return audit_work(audit);
}

bool desk_audit(Desk *desk, const Context *context)
{
    return ration_spend(context->real_time, audit_share, &desk->audit);
}
