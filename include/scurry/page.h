/* A page is a table of functions with a state of its own. It reads a Context, and gives back a Request for whatever
 * it wants changed. Most pages only list their buttons, afresh each time; the menu then moves the focus, follows the
 * pointer and draws them.
 *
 * The arrow keys alone are enough. In a row, Left and Right choose and Up accepts. In a list, Up and Down choose, and
 * Left and Right change. Enter and a pad's A accept in both. */
#ifndef SCURRY_PAGE_H
#define SCURRY_PAGE_H

#include "scurry/audio.h"
#include "scurry/dabs.h"
#include "scurry/parts.h"

typedef struct Page Page;

/* What the player did since the last frame. */

typedef enum Nav { NAV_UP, NAV_DOWN, NAV_LEFT, NAV_RIGHT, NAV_ACCEPT, NAV_BACK, NAV_PAUSE, NAV_COUNT } Nav;

enum { TYPED_SIZE = 256 };

typedef struct Touch {
    double x, y;           /* in units */
    double from_x, from_y; /* where it went down */
    bool down;
    bool moved, pressed, released; /* in this frame; a cancelled touch is never released */
} Touch;

typedef struct Presses {
    unsigned fresh;         /* BIT(Nav), from keys and pads */
    unsigned repeated;      /* the same, from a direction that is held */
    unsigned swiped;        /* the four directions, from a finger or the mouse */
    Touch touch;            /* the mouse, or the first finger */
    int wheel;              /* notches, away from the player */
    char typed[TYPED_SIZE]; /* or pasted */
    bool pasted;
    int erased;
    int key;        /* after REQUEST_CAPTURE: the scancode of the key that went down, or 0 */
    int pad_button; /* or the PadButton, or -1 */
    Dabs dabs;      /* for a page that `draws` */
} Presses;

/* What a page wants done. Where it cannot be, a notice says why and the page stays. */

typedef enum RequestKind {
    REQUEST_NONE,
    REQUEST_STAY, /* nothing, but the presses are used up */
    REQUEST_WAKE, /* the same, and the page has work left, so frames must go on */
    REQUEST_OPEN, /* `page` over this one, handing it `text` */
    REQUEST_BACK,
    REQUEST_SHEET, /* the menu's own: turn to sheet `value` */
    REQUEST_QUIT,
    /* These close the run in hand, which keeps its records. A course that was played before races its best. */
    REQUEST_PLAY,       /* `spec` */
    REQUEST_PLAY_NEW,   /* the Mode `value`: Endless on a new seed, or today's Daily */
    REQUEST_PLAY_GUEST, /* `spec`, on Context.guest */
    REQUEST_RETRY,
    REQUEST_DRILL,     /* practise the chunk that the hero was lost in, over and over */
    REQUEST_END_DRILL, /* and play the course that it came from */
    REQUEST_LEAVE,     /* to the title, and from there to `page` if there is one */
    REQUEST_RACE,      /* the KeptReplay `value` */
    /* Watching sets the run in hand aside, and stopping brings it back. */
    REQUEST_WATCH, /* the KeptReplay `value` */
    REQUEST_SEEK,  /* to tick `value` */
    REQUEST_STOP_WATCHING,

    /* A tryout takes the place of the run behind the title, and leaves the pages open. */
    REQUEST_TRY, /* `tryout` */
    REQUEST_END_TRY,

    REQUEST_SETTINGS,   /* apply and save `settings` */
    REQUEST_BINDINGS,   /* and `bindings` */
    REQUEST_CAPTURE,    /* if `value`, the next key or pad button comes in the Presses and does nothing else */
    REQUEST_BUY,        /* and wear the ware of the kind `value` whose id is `text` */
    REQUEST_SEE_COINS,  /* what the balance buys is no news from here on */
    REQUEST_SHARE,      /* the ShareWhat `value` */
    REQUEST_SEND,       /* a link to the course `bundle`, whose name is `text` */
    REQUEST_KEEP,       /* that course, as a pack */
    REQUEST_EDIT,       /* open the workshop, and in it the course `bundle` if there is one */
    REQUEST_ASK_TEXT,   /* in a browser: show the system's own field for `asked`. Its text comes as if typed, and then
                           Enter */
    REQUEST_VISIT,      /* play the levels of `bundle`, whose name is `text`, one after another */
    REQUEST_EXPORT,     /* hand over the file of the draft named `text`: a download, or its path */
    REQUEST_JOURNEY,    /* the map, on the Journey's own files */
    REQUEST_PACK,       /* the ShelfAction `value`, to the pack whose id is `text` */
    REQUEST_PASTE,      /* the text comes in the Presses of a later frame */
    REQUEST_PICK_FILES, /* in a browser: they arrive as if they were dropped */
    REQUEST_FULLSCREEN, /* enter it if `value`, or else leave it, and remember which */
} RequestKind;

typedef enum ShelfAction {
    SHELF_LIST, /* look for packs afresh, and open their page */
    SHELF_SWITCH,
    SHELF_PLAY, /* its campaign on the map, or else Endless with it on */
    SHELF_SEND,
    SHELF_REMOVE,
} ShelfAction;

typedef enum KeptReplay {
    REPLAY_OF_THIS_RUN,
    REPLAY_OF_GHOST, /* to watch */
    REPLAY_LATEST,
    REPLAY_BEST,      /* of Endless, for the files and the assist in use */
    REPLAY_BEST_LIKE, /* the same, for the scoring and the assist of the request's `course` */
    REPLAY_OF_COURSE, /* the best on that course */
} KeptReplay;

/* A chunk that is being drawn, played from a place in it. The strings need last only until the request is granted. */
typedef struct Tryout {
    const char *file, *text, *biome;
    double speed_px_s, x, y;
    Content *level; /* if not NULL, it is taken over, and its one level is played in place of a chunk */
} Tryout;

typedef struct TextAsked {
    const char *label, *text, *advice;
} TextAsked;

typedef struct Request {
    RequestKind kind;
    int value;
    const Page *page;
    const char *text;
    const Bundle *bundle;
    union {
        RunSpec spec;
        Course course;
        Settings settings;
        Bindings bindings;
        Tryout tryout;

        TextAsked asked;
    };
    /* Any kind may come with a sound and a notice. */
    Sound sound;
    int rung;
    Caption notice;
    bool warns;
} Request;

/* Menus. */

typedef struct Entry Entry;

/* A button, or anything else that takes the focus. It carries its action: `opens`, `asks` or `act`. */
struct Entry {
    ButtonLook look; /* the menu fills in `focused` and `pressed` */
    const Page *opens;
    RequestKind asks;
    Request (*act)(const Context *context, const Entry *entry);
    int value;                                                 /* for the request, `act` and `paint` */
    void (*paint)(const Context *context, const Entry *entry); /* for what is not a plain button */
    bool preferred;                                            /* it has the focus as the page opens */
    bool at_once;                                              /* the keys take it as they come to it */
    double width;                                              /* that it would like in menu_add_bar() */
    Rect area;
    /* A slider has a track, and `act` is given a copy with the new `level`, from 0 to 1. */
    Rect track;
    double level, step;
};

/* What taking it asks for. */
Request entry_request(const Entry *entry, const Context *context);

enum { MENU_MAX_ENTRIES = 32 };

typedef struct Menu {
    bool upright;
    Rect frame;   /* in the middle of the safe area: UI_WIDTH by UI_HEIGHT, or upright UI_HEIGHT by UI_WIDTH or more */
    Rect body;    /* what `list` leaves of it for `draw`. It starts as the inside of the panel, or else the frame */
    Rect notices; /* where they go if `list` sets it, and not at the top of the window */
    Rect stage;   /* where the camera puts the end of a run, if `list` sets it */
    Entry entries[MENU_MAX_ENTRIES];
    int count, focus;
    int sheet; /* behind menu_first_on_sheet() */
} Menu;

void menu_add(Menu *menu, Rect area, Entry entry);

/* Cuts a row of buttons off the bottom of `area`. If upright, the preferred one gets a row above the others, and each
 * row is as wide as the area. */
void menu_add_bar(Menu *menu, Rect *area, double height, const Entry *entries, int count);

/* The place across the ribbon from the back button. */
Rect menu_corner(const Menu *menu, double width);

/* For more than fits: the first index on show, which is on the sheet of `preferred` until that is turned. */
int menu_first_on_sheet(const Menu *menu, int preferred, int per_sheet);

/* Arrows to the other sheets, if there are any, at the ends of `footer`. Gives what lies between them. */
Rect menu_add_sheets(Menu *menu, Rect footer, int first, int count, int per_sheet);

/* Pages. Any function may be NULL. */

typedef enum Flow { FLOW_ROW, FLOW_LIST } Flow;

struct Page {
    const char *name;
    const char *title; /* with one, the page gets a panel, a ribbon and a back button */
    Colour colour;
    size_t state_size; /* Context.state is this many bytes, zeroed before `enter` */

    void (*enter)(const Context *context, const char *text);
    void (*resume)(const Context *context); /* it is on top again */
    void (*leave)(void *state);
    Request (*handle)(const Context *context, const Presses *presses); /* with REQUEST_NONE, the menu gets them next */
    Request (*update)(const Context *context);                         /* once a frame, after the run's ticks */

    /* These change nothing. */
    void (*list)(const Context *context, Menu *menu);
    void (*draw)(const Context *context, const Menu *menu); /* under the entries, and sliding in with them */
    void (*draw_still)(const Context *context);             /* under all that */
    double (*clock)(const Context *context); /* how fast the run goes. Without it, one in progress waits */

    /* In place of the run's scene, under this page and those over it that do not play. The run waits meanwhile. */
    void (*draw_scene)(const Context *context);

    Flow flow;
    RequestKind back;  /* what going back asks for, where the page has no title */
    double shade;      /* how far the scene is darkened */
    double delay_s;    /* before it slides in */
    double deaf_s;     /* it opens by itself, and is deaf for at least this long: see pages_deafen() */
    bool plays;        /* keys and strokes are the hero's commands */
    bool typing;       /* Backspace erases, and only the arrows, Enter and Escape work the menu */
    bool draws;        /* it gets Presses.dabs and all that is typed. No key works its menu, and it shows no hints */
    bool at_edge;      /* it sits on the soil, so it has no room for a line of hints */
    bool opaque;       /* draw_still covers the window, so it gets no scene, no panel and no ribbon */
    bool tap_anywhere; /* a tap or a swipe up beside the entries takes the preferred one */
};

#endif
