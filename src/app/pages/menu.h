/* One model for every page. A page lists its items afresh from the game's state, and the menu moves the focus,
 * follows the pointer, runs the actions and draws them.
 *
 * The arrow keys alone are enough. In a row, Left and Right choose and Up accepts. In a list, Up and Down choose, and
 * Left and Right change. Enter and a pad's A accept in both. */
#ifndef SCURRY_PAGES_MENU_H
#define SCURRY_PAGES_MENU_H

#include "../app.h"

typedef struct Entry Entry;

/* Gives the screen to go to, which is app->screen to stay. */
typedef ScreenId EntryAction(App *app, const Entry *entry);

/* For an entry that is not a plain button. */
typedef void EntryPainter(App *app, const Entry *entry);

struct Entry {
    ButtonLook look; /* the menu fills in `focused` and `pressed` */
    EntryAction *act;
    int value; /* for the action and the painter */
    Rect area;
    EntryPainter *paint;

    /* A slider has a track, and its action is given a copy with the new `level`, from 0 to 1. */
    Rect track;
    double level, step;

    bool preferred; /* it has the focus as the page opens */
};

enum { MENU_MAX_ENTRIES = 24 };

typedef struct Menu {
    Rect frame; /* UI_WIDTH by UI_HEIGHT, in the middle of the safe area */
    Entry entries[MENU_MAX_ENTRIES];
    int count;
    int focus;
} Menu;

typedef enum Flow { FLOW_ROW, FLOW_LIST } Flow;

typedef struct Page {
    Screen screen;     /* PAGE_SCREEN(name) */
    const char *title; /* with one, the page gets a panel, a ribbon and a back button */
    Colour colour;
    Flow flow;
    double shade;   /* how far the scene is darkened */
    double delay_s; /* before it slides in */
    void (*enter)(App *app);
    void (*list)(App *app, Menu *menu);
    void (*draw)(App *app, const Menu *menu); /* what lies under the entries */
    ScreenId (*back)(App *app);               /* NULL for the title */
    bool (*intercept)(App *app);              /* true if it has used up this frame's presses */
    bool at_edge;                             /* it sits on the soil, so it has no room for a line of hints */
    bool tap_anywhere;                        /* a tap or a swipe up beside the entries takes the preferred one */
} Page;

void menu_enter(App *app);
ScreenId menu_update(App *app);
void menu_draw(App *app);

#define PAGE_SCREEN(name)                                                                                              \
    {                                                                                                                  \
        (name), menu_enter, menu_update, menu_draw                                                                     \
    }

/* The entries of the present page. */
Menu menu_of(App *app);

/* `area` is measured from the corner of the frame. */
Entry *menu_add(Menu *menu, Rect area, Entry entry);
Rect menu_place(const Menu *menu, Rect area);

/* The action of an entry whose value is a ScreenId. */
ScreenId menu_go(App *app, const Entry *entry);

/* For a page with more than fits: the first index on show, and arrows to the other sheets if there are any. */
int menu_first_on_sheet(const App *app, int count, int per_sheet);
void menu_add_sheets(const App *app, Menu *menu, int count, int per_sheet);

/* Eases the darkening of the scene towards `shade`, and draws it. */
void menu_shade(App *app, double shade);

#endif
