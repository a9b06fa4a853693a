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
        commands[i] = (DiagramCommand){move->x, move->y, move->button, ms_of_ticks(move->window_ticks)};
    }
    bool trail = chunk->kind == CHUNK_TRAIL;
    Res res = check->res;
    Diagram diagram = {.res = &res,
                       .font = cli_font(check->res.folder),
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

/* The first that fails, or else the slowest. A clearing has none. */
static Proof *choose_proof(Check *check)
{
    for (int i = 0; i < check->proof_count; i++)
        if (check->proofs[i].verdict != VERDICT_FAIR)
            return &check->proofs[i];
    return check->proofs;
}

void check_write_files(Check *check)
{
    Solver *solver = solver_new(check->content);
    Proof none = {0}, *proof = check->proof_count ? choose_proof(check) : &none;
    /* The route with the most leeway is the one that an author would take for the intended way. */
    if (proof != &none && proof->verdict == VERDICT_FAIR)
        *proof = solve_prove(solver, proof->chunk, proof->speed_px_s, true);
    check->drawn = proof == &none ? NULL : proof;
    Route route = solve_route(solver, proof);
    /* This route may have more leeway than one whose earlier commands fell badly. The proof's figure covers both. */
    if (route.move_count)
        route.moves[route.tightest].window_ticks = proof->window_ticks;
    if (check->options.route)
        write_route(check, proof, &route);
    if (check->options.picture)
        write_picture(check, proof, &route);
    route_free(&route);
    solver_free(solver);
}
