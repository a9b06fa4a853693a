#include <stdlib.h>
#include <string.h>

#include "check.h"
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

void check_write_files(Check *check, const Proof *proof)
{
    Solver *solver = solver_new(check->content);
    Route route = solve_route(solver, proof);
    if (check->options.route)
        write_route(check, proof, &route);
    route_free(&route);
    solver_free(solver);
}
