/* The chunk editor. */
#include <stdlib.h>
#include <string.h>

#include "deeds.h"
#include "scurry/workshop_pages.h"

#define ZOOM_SETTLES_S 0.2
#define DEAF_S 0.4

static void enter(const Context *context, const char *name)
{
    desk_open(context->state, context, workshop_find(context->workshop, name));
}

static void leave(void *state)
{
    desk_close(state);
}

static void take_trace(Desk *desk, const Context *context)
{
    const Run *run = context->run;
    free(desk->trace.path);
    desk->trace = (Trace){mem_alloc((size_t)run->path_count, sizeof(RoutePoint)), run->path_count,
                          sim_alive(&run->state) ? CAUSE_NONE : run->state.cause};
    if (run->path_count)
        memcpy(desk->trace.path, run->path, (size_t)run->path_count * sizeof(RoutePoint));
    if (!sim_over(&run->state))
        return;
    int column = run->path_count ? chunk_column(run->content->chunks, run->path[run->path_count - 1].x) + 1 : 1;
    desk_tell(desk, context,
              run->state.finished ? caption("You made it! The dots are your path")
                                  : caption("%s That was at column %d. The dots are your path",
                                            caption_cause(run->state.cause), column));
    desk->deaf_s = context->time_s + DEAF_S;
}

static void resume(const Context *context)
{
    Desk *desk = context->state;
    desk_drop_drag(desk, context);
    desk_read(desk, context);
    if (context->run->tryout)
        take_trace(desk, context);
}

/* A view that leaves the cursor takes it along, so that a tryout begins where one is looking. */
static void keep_cursor_in_view(Desk *desk)
{
    const Easel *easel = &desk->easel;
    double half_x = fmax(easel->area.width / easel->cell / 2 - 0.5, 0),
           half_y = fmax(easel->area.height / easel->cell / 2 - 0.5, 0);
    Spot place = {fmax(easel->middle.x - half_x, fmin(desk->cursor.column + 0.5, easel->middle.x + half_x)),
                  fmax(easel->middle.y - half_y, fmin(desk->cursor.row + 0.5, easel->middle.y + half_y))};
    desk->cursor = cell_of_spot((Spot){fmax(place.x, 0), fmax(place.y, 0)});
}

static Request handle(const Context *context, const Presses *presses)
{
    Desk *desk = context->state;
    Deed asked = (Deed)desk->asked;
    double cell = desk->easel.cell;
    if (desk->revision != desk->draft->revision || desk->content != context->content)
        desk_drop_drag(desk, context);
    desk_read(desk, context);
    desk->asked = DEED_NONE;
    desk->easel = desk_easel(desk, context);
    desk_follow_pointers(desk, context, &presses->dabs);
    Request request = asked ? deed_do(asked, desk, context) : desk_follow_keys(desk, context, presses);
    desk->easel = desk_easel(desk, context);
    keep_cursor_in_view(desk);
    if (desk->easel.cell != cell)
        desk->zoomed_s = context->time_s;

    /* The buttons get the pointer, and never the keys. */
    return request.kind == REQUEST_STAY && !presses->fresh && !presses->repeated ? (Request){0} : request;
}

/* A drag has the frame to itself. */
static Request update(const Context *context)
{
    Desk *desk = context->state;
    if (context->time_s - desk->zoomed_s > ZOOM_SETTLES_S && desk->drag.kind != DRAG_PINCH)
        desk->art_cell = desk->easel.cell;
    bool busy = desk->drag.kind || desk_audit(desk, context) || context->time_s < desk->tip_s;
    return (Request){busy ? REQUEST_WAKE : REQUEST_STAY};
}

static void draw_still(const Context *context)
{
    desk_draw_guides(context->state, context);
    desk_draw_marks(context->state, context);
    desk_draw_bars(context->state, context);
}

static void draw(const Context *context, const Menu *menu)
{
    desk_draw_status(context->state, context, menu);
}

const Page chunk_page = {"chunk",
                         .state_size = sizeof(Desk),
                         .enter = enter,
                         .resume = resume,
                         .leave = leave,
                         .handle = handle,
                         .update = update,
                         .list = desk_list,
                         .draw = draw,
                         .draw_still = draw_still,
                         .draw_scene = desk_draw_scene,
                         .draws = true};
