/* What the parts of `scurry check` share. */
#ifndef SCURRY_CLI_CHECK_H
#define SCURRY_CLI_CHECK_H

#include "cli.h"
#include "scurry/solve.h"

typedef struct CheckOptions {
    const char *tuning, *route, *picture;
    double speed_px_s;
    bool json, measure;
} CheckOptions;

typedef struct Check {
    CheckOptions options;
    const char *res;
    Content *content; /* NULL if the rules have mistakes */
    Proof *proofs;    /* by chunk, then by speed */
    int proof_count;
    Diag diag;
} Check;

/* check_proofs.c: proves every chunk, and reports failures, coins out of reach and unbeatable clearings. */
void check_prove_all(Check *check);

/* check_files.c: --route and --picture. */
void check_write_files(Check *check, const Proof *proof);

/* check_assets.c: the rest of res/, which the simulation does not read. */
void check_assets(Check *check);

/* check_report.c */
void check_print_json(const Check *check);
void check_print_summary(const Check *check);
int check_window_ms(int ticks);

/* jobs.c: calls `work` for each index below `count`, on every core, showing progress on a terminal. Each worker has
 * a solver of its own. */
void jobs_run(const Content *content, const char *label, int count, void (*work)(Solver *, int index, void *data),
              void *data);

#endif
