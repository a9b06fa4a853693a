/* --route and --picture. */
#include <stdlib.h>
#include <string.h>

#include "check.h"
#include "scurry/diagram.h"
#include "scurry/file.h"

static void write_route(Check *check, const Proof *proof, const Route *route)
{
    if (!proof->window_ticks) {
        diag_error(&check->diag, WHOLE_FILE(check->options.route), "not written, since no route was found");
        return;
    }
    char *text = script_text(&route->script);
    file_write(check->options.route, text, strlen(text), &check->diag);
    free(text);
}

static void write_picture(Check *check, const Proof *proof, const Route *route)
{
    const Chunk *chunk = &check->content->chunks[proof->chunk];
    DiagramStep *steps = mem_alloc((size_t)route->point_count, sizeof *steps), failure = {proof->x, proof->y};
    DiagramCommand *commands = mem_alloc((size_t)route->move_count, sizeof *commands);
    for (int i = 0; i < route->point_count; i++)
        steps[i] = (DiagramStep){route->points[i].x, route->points[i].y, route->points[i].crouched};
    for (int i = 0; i < route->move_count; i++) {
        const RouteMove *move = &route->moves[i];
        commands[i] = (DiagramCommand){move->x, move->y, move->button, check_window_ms(move->window_ticks)};
    }
    bool trail = chunk->kind == CHUNK_TRAIL;
    Res res = cli_res(check->res);
    Diagram diagram = {.res = &res,
                       .font = cli_font(check->res),
                       .content = check->content,
                       .chunk = chunk,
                       .speed_px_s = trail ? proof->speed_px_s : content_slowest_speed(check->content, chunk),
                       .route = steps,
                       .route_count = route->point_count,
                       .commands = commands,
                       .command_count = route->move_count,
                       .tightest = route->move_count ? route->tightest : -1,
                       .failure = trail && !proof->window_ticks ? &failure : NULL,
                       .caption = trail ? verdict_names[proof->verdict] : "clearing"};
    diagram_save(&diagram, check->options.picture, &check->diag);
    free(steps);
    free(commands);
}

void check_write_files(Check *check, const Proof *proof)
{
    Solver *solver = solver_new(check->content);
    /* The route with the most leeway is the one that an author would take for the intended way. */
    Proof widest = proof->window_ticks ? solve_prove(solver, proof->chunk, proof->speed_px_s, true) : *proof;
    Route route = solve_route(solver, &widest);
    if (check->options.route)
        write_route(check, proof, &route);
    if (check->options.picture)
        write_picture(check, proof, &route);
    route_free(&route);
    solver_free(solver);
}
