/* The state of the chunk editor, which its pages share. The draft's text is the truth: all that is known of the map
 * is read from it again after each change, whoever made that. */
#ifndef SCURRY_DESK_H
#define SCURRY_DESK_H

#include "easel.h"
#include "scurry/audit.h"
#include "scurry/dabs.h"
#include "scurry/layout.h"
#include "scurry/lineup.h"
#include "scurry/page.h"
#include "scurry/sketch.h"

typedef enum Tool { TOOL_PAINT, TOOL_ERASE, TOOL_SELECT, TOOL_PAN } Tool;

typedef enum DragKind {
    DRAG_NONE,
    DRAG_STROKE,
    DRAG_MARQUEE,
    DRAG_MOVE,
    DRAG_STRETCH,
    DRAG_PAN,
    DRAG_PINCH,
    DRAG_SCROLL
} DragKind;

typedef struct Drag {
    DragKind kind;
    Nib nib;
    int64_t fingers[2];
    Spot points[2]; /* in units; the second is a pinch's */
    double since_s;
    Cell *path; /* each cell that it has been seen in */
    int count;
    bool moved; /* to another cell, since it was last shown */
    uint32_t glyph;
    Manner manner;
    double strayed; /* how far a pan has gone, in units */
} Drag;

/* A selection that has been picked up. While nothing else changes, it can be moved on and leaves what it passes over.
 */
typedef struct Load {
    Sketch part, under;
    bool whole;
    Block at;
    unsigned revision;
} Load;

/* The latest tryout. */
typedef struct Trace {
    RoutePoint *path;
    int count;
    int cause; /* what the hero was lost to, or CAUSE_NONE */
} Trace;

enum { MAX_GLYPHS = ITEM_KIND_COUNT + MAX_ENEMY_KINDS };

typedef struct Desk {
    Draft *draft;
    unsigned revision;      /* of the draft, and */
    const Content *content; /* the rules, that the rest was read with. It is only compared */
    bool too_large;         /* to be drawn on */
    Sketch sketch;          /* as the text has it */
    Sketch shown;           /* the same, with the change that is under way */
    Chunk rough;            /* of `shown` */
    Audit audit;
    double speed_px_s; /* that was chosen */
    Trace trace;

    Easel easel;               /* see desk_easel() */
    double art_cell, zoomed_s; /* the size of a cell that the art is kept at, and when that on show last changed */
    char biome[NAME_SIZE];

    Tool tool;
    uint32_t glyph;              /* that paints */
    uint32_t recent[MAX_GLYPHS]; /* all that can, with those for the bar first */
    int glyph_count;
    Cell cursor, anchor; /* keys select from the anchor */
    Block selection;     /* with no columns, there is none */
    Load load;
    Drag drag;
    Spot mouse;

    Caption tip;
    double tip_s;  /* until when it shows */
    double deaf_s; /* until when nothing is drawn, since hands may still be playing */
    int asked;     /* the Deed that was chosen on a page over this one */
} Desk;

/* desk_areas.c: where everything goes, in units. */
typedef struct Areas {
    bool upright;
    double text_size;
    Rect top, bottom; /* the bars, to the edges of the window */
    Rect title;       /* the row of the back button */
    Rect speeds, map, overview, tools, brushes;
    Rect history, play;
    int slots; /* how many buttons `brushes` holds */
} Areas;

Areas desk_areas(const Context *context);

/* As it is for the window's present shape. */
Easel desk_easel(const Desk *desk, const Context *context);

/* The middle of what is dragged to change the map's length. */
Spot desk_grip(const Desk *desk, const Easel *easel);

/* The part of the overview that stands for the map's length. */
Rect desk_overview_track(const Areas *areas);

/* desk.c */
void desk_open(Desk *desk, const Context *context, Draft *draft);
void desk_close(Desk *desk);

/* Takes in any change of the draft or the rules. */
void desk_read(Desk *desk, const Context *context);

/* A change is made to `shown`. It is then shown, or written as one step, or forgotten. */
void desk_show(Desk *desk, const Context *context);
void desk_write(Desk *desk, const Context *context);
void desk_forget(Desk *desk);

/* For a change that has inserted `count` columns at one, or deleted them if that is negative. */
void desk_write_shifted(Desk *desk, const Context *context, int at, int count);

/* Puts the selection with its corner at a cell of `shown`, and then writes that. */
void desk_carry(Desk *desk, Cell corner);
void desk_set_down(Desk *desk, const Context *context);

void desk_tell(Desk *desk, const Context *context, Caption tip);
void desk_take_glyph(Desk *desk, const Context *context, uint32_t glyph);

/* Keeps it within what a map can be, and in sight. */
void desk_go_to(Desk *desk, Cell cell);

/* The selection, or else the cursor's cell. */
Block desk_block(const Desk *desk);

/* Of the speed nearest to the chosen one; -1 or NULL for a map with a mistake. */
int desk_speed(const Desk *desk);
const Finding *desk_finding(const Desk *desk);

/* Where a tryout from the cursor begins. */
RoutePoint desk_start(const Desk *desk);

/* Gives the audit its part of a frame, and less on a slow machine. False, having done nothing, once all is known. */
bool desk_audit(Desk *desk, const Context *context);

/* False for a note that is not about a cell. */
bool desk_cell_of_note(const Desk *desk, const Diagnostic *note, Cell *cell);

/* From a chunk's own space. */
static inline Spot spot_of(double x, double y)
{
    return (Spot){x / CELL_PX, y / CELL_PX + 1};
}

static inline Cell cell_of_spot(Spot spot)
{
    return (Cell){(int)floor(spot.x), (int)floor(spot.y)};
}

/* desk_pointers.c: once a frame. */
void desk_follow_pointers(Desk *desk, const Context *context, const Dabs *dabs);

/* desk_drags.c */

DragKind drag_begin(Desk *desk, const Context *context, Nib nib, Spot point, unsigned held);
bool drag_edits(const Drag *drag);
void drag_note_cell(Desk *desk);
void drag_apply(Desk *desk, const Context *context);
void drag_finish(Desk *desk, const Context *context);
void desk_drop_drag(Desk *desk, const Context *context);

/* desk_keys.c */
Request desk_follow_keys(Desk *desk, const Context *context, const Presses *presses);

/* desk_buttons.c */
void desk_list(const Context *context, Menu *menu);
Caption desk_name_button(const Context *context, const Entry *entry); /* for a mouse that is over it */

/* desk_bars.c */
void desk_draw_bars(const Desk *desk, const Context *context);
void desk_draw_status(const Desk *desk, const Context *context, const Menu *menu);

/* desk_map.c and desk_marks.c */
void desk_draw_scene(const Context *context);
void desk_draw_guides(const Desk *desk, const Context *context);
void desk_draw_marks(const Desk *desk, const Context *context);

extern const Page header_page, palette_page, deeds_page, report_page, drawing_help_page;

#endif
