/* The pages that are open. Only the top one is worked and drawn; the others keep their state and their focus. */
#ifndef SCURRY_PAGE_STACK_H
#define SCURRY_PAGE_STACK_H

#include "scurry/page.h"

/* Those that the game opens by itself. The rest are known only to the pages that open them. */
extern const Page title_page, run_page, pause_page, result_page, viewer_page, packs_page, levels_page;

typedef struct OpenPage {
    const Page *page;
    void *state;
    double open_s, top_s; /* since it was opened, and since it last came on top */
    int focus, sheet;     /* -1 until the player has chosen */
    bool deaf;
    bool held; /* a pointer went down on it, and has not come up */
    double held_x, held_y;
} OpenPage;

enum { MAX_OPEN_PAGES = 12 };

/* Starts as {0}. */
typedef struct PageStack {
    OpenPage open[MAX_OPEN_PAGES];
    int count;
    double shade;
} PageStack;

/* Each fills in the context's `state` and `page_s`. `text` may be NULL. */
void pages_push(PageStack *pages, Context context, const Page *page, const char *text);
void pages_pop(PageStack *pages, Context context);
void pages_clear(PageStack *pages);

/* The rest need an open page. */
const Page *pages_top(const PageStack *pages);

/* A page that opens by itself drops every press until the player's hands have been still for a moment, so that what
 * was meant for the run never acts on it. `quiet_s` is how long they have been still. */
void pages_deafen(PageStack *pages);
void pages_listen(PageStack *pages, double quiet_s);
bool pages_are_deaf(const PageStack *pages);

void pages_pass_time(PageStack *pages, double elapsed_s);
Request pages_handle(PageStack *pages, Context context, const Presses *presses);
double pages_clock(const PageStack *pages, Context context);
Request pages_update(PageStack *pages, Context context);
Menu pages_menu(const PageStack *pages, Context context);

/* Whether a page has a scene of its own, and if so, that scene. */
bool pages_hide_run(const PageStack *pages);
void pages_draw_scene(const PageStack *pages, Context context);
void pages_draw(const PageStack *pages, Context context);

#endif
