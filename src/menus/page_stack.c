#include <assert.h>
#include <math.h>
#include <stdlib.h>

#include "menu.h"

#define SHADE_PER_S 3
#define QUIET_S 0.6 /* longer than the gaps of anyone who is still tapping or swiping */
#define TOP(pages) (&(pages)->open[(pages)->count - 1])

static const Context *for_top(const PageStack *pages, Context *context)
{
    context->state = TOP(pages)->state;
    context->under = pages->count > 1 ? TOP(pages)[-1].state : NULL;
    context->page_s = TOP(pages)->top_s;
    return context;
}

void pages_push(PageStack *pages, Context context, const Page *page, const char *text)
{
    assert(pages->count < MAX_OPEN_PAGES);
    pages->open[pages->count++] = (OpenPage){page, mem_alloc(1, page->state_size), .focus = -1, .sheet = -1};
    TOP(pages)->deaf = page->deaf_s > 0;
    if (page->enter)
        page->enter(for_top(pages, &context), text);
}

static void close_top(PageStack *pages)
{
    if (TOP(pages)->page->leave)
        TOP(pages)->page->leave(TOP(pages)->state);
    free(TOP(pages)->state);
    pages->count--;
}

void pages_pop(PageStack *pages, Context context)
{
    assert(pages->count > 1);
    bool keeps_focus = TOP(pages)->page->title; /* after any other, one press plays on */
    close_top(pages);
    OpenPage *open = TOP(pages);
    open->top_s = 0;
    open->held = false;
    open->focus = keeps_focus ? open->focus : -1;
    if (open->page->resume)
        open->page->resume(for_top(pages, &context));
}

void pages_clear(PageStack *pages)
{
    while (pages->count)
        close_top(pages);
}

const Page *pages_top(const PageStack *pages)
{
    return TOP(pages)->page;
}

void pages_deafen(PageStack *pages)
{
    TOP(pages)->deaf = true;
}

void pages_listen(PageStack *pages, double quiet_s)
{
    if (TOP(pages)->open_s >= TOP(pages)->page->deaf_s && quiet_s >= QUIET_S)
        TOP(pages)->deaf = false;
}

bool pages_are_deaf(const PageStack *pages)
{
    return TOP(pages)->deaf;
}

void pages_pass_time(PageStack *pages, double elapsed_s)
{
    OpenPage *open = TOP(pages);
    open->open_s += elapsed_s;
    open->top_s += elapsed_s;
    double wanted = open->top_s > open->page->delay_s ? open->page->shade : 0, most = SHADE_PER_S * elapsed_s;
    pages->shade += fmin(fmax(wanted - pages->shade, -most), most);
}

Request pages_handle(PageStack *pages, Context context, const Presses *presses)
{
    const Page *page = pages_top(pages);
    for_top(pages, &context);
    Request request = page->handle ? page->handle(&context, presses) : (Request){0};
    return request.kind == REQUEST_NONE ? menu_handle(TOP(pages), &context, presses) : request;
}

/* The page that draws the scene, or NULL if that is the run's. */
static const OpenPage *scene_owner(const PageStack *pages)
{
    for (int i = pages->count - 1; i >= 0 && !pages->open[i].page->plays; i--)
        if (pages->open[i].page->draw_scene)
            return &pages->open[i];
    return NULL;
}

bool pages_hide_run(const PageStack *pages)
{
    return scene_owner(pages) != NULL;
}

void pages_draw_scene(const PageStack *pages, Context context)
{
    const OpenPage *owner = scene_owner(pages);
    context.state = owner->state;
    owner->page->draw_scene(&context);
}

double pages_clock(const PageStack *pages, Context context)
{
    if (pages_hide_run(pages))
        return 0;
    if (pages_top(pages)->clock)
        return pages_top(pages)->clock(for_top(pages, &context));
    return context.run->pilot == PILOT_DEMO || sim_over(&context.run->state);
}

Request pages_update(PageStack *pages, Context context)
{
    return pages_top(pages)->update ? pages_top(pages)->update(for_top(pages, &context)) : (Request){0};
}

Menu pages_menu(const PageStack *pages, Context context)
{
    return menu_of(TOP(pages), for_top(pages, &context));
}

void pages_draw(const PageStack *pages, Context context)
{
    if (!pages_top(pages)->opaque)
        ui_box(context.ui, ui_window(context.ui), 0, colour_faded(0x1E1230FFU, pages->shade));
    for_top(pages, &context);
    if (pages_top(pages)->draw_still)
        pages_top(pages)->draw_still(&context);
    menu_draw(TOP(pages), &context);
    ui_layer(context.ui, 0, 0, 1);
}
