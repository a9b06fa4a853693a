/* What the chunk editor can be told to do. One table gives each its button, its keys and its line of the menu. */
#ifndef SCURRY_DEEDS_H
#define SCURRY_DEEDS_H

#include "desk.h"

/* The menu shows those from DEED_PLAY_ALL on. */
typedef enum Deed {
    DEED_NONE,
    DEED_PAINT,
    DEED_ERASE,
    DEED_SELECT,
    DEED_PAN, /* in the order of Tool */
    DEED_UNDO,
    DEED_REDO,
    DEED_COPY,
    DEED_CUT,
    DEED_PASTE,
    DEED_DELETE,
    DEED_FILL,
    DEED_PLAY,
    DEED_TROUBLE,
    DEED_SAVE,
    DEED_PLAY_ALL,
    DEED_SEND,
    DEED_HEADER,
    DEED_REPORT,
    DEED_ADD_COLUMN,
    DEED_DROP_COLUMN,
    DEED_ADD_ROW,
    DEED_DROP_ROW,
    DEED_PALETTE,
    DEED_BIOME,
    DEED_SELECT_ALL,
    DEED_HELP,
    DEED_ZOOM_IN,
    DEED_ZOOM_OUT,
    DEED_FIT,
    DEED_SPEED,
    DEED_COUNT
} Deed;

#define DONE ((Request){REQUEST_STAY})

typedef struct DeedType {
    const char *name;
    Icon icon;
    const char *keys; /* as they are told, or NULL */
    Chord chords[2];
    Request (*act)(Desk *desk, const Context *context, int value);
    int value;
    const Page *opens; /* in place of `act` */
} DeedType;

extern const DeedType deeds[DEED_COUNT];

Request deed_do(Deed deed, Desk *desk, const Context *context);

/* Whether there is anything for it to do. */
bool deed_is_ready(Deed deed, const Desk *desk, const Context *context);

/* deed_edits.c: those that change the map. `value` is -1 to undo or to take away, and 1 to redo or to add. */
Request deed_step(Desk *desk, const Context *context, int value);
Request deed_copy(Desk *desk, const Context *context, int cuts);
Request deed_paste(Desk *desk, const Context *context, int value);
Request deed_fill(Desk *desk, const Context *context, int erases);
Request deed_columns(Desk *desk, const Context *context, int value);
Request deed_rows(Desk *desk, const Context *context, int value);

#endif
