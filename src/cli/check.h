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
    Res res;
    char *home; /* what `res.folder` points to, if a path named it */
    bool whole; /* all of `res` is checked, and not only some chunks */
    bool levels_named;
    bool packs_named; /* and nothing else, so only what the packs bring is proved */
    bool linked; /* those came as links to chunks or levels, where no other is played and pictures may be missing */
    Content *content; /* NULL if the rules have mistakes */
    Proof *proofs;    /* by chunk and then by speed; after those, what only levels ask for */
    int proof_count;
    bool **reached;      /* while they are reviewed: for each proof, what solve_reach() is sure of, or NULL */
    struct Check *tuned; /* one for each level with rules of its own, on that level's content */
    int tuned_count;
    const Proof *drawn; /* the one that --route and --picture show, which is measured */
    Diag diag;
} Check;

/* check_paths.c: reads what the paths name, and sets `res` and what is checked of it. */
void check_gather(Check *check, const Arguments *arguments, Sources *sources);
bool check_is_one_chunk(const Arguments *arguments);

/* Reports each named file of the resource folder that neither the content nor an asset in `asked` came from. */
void check_named_parts(Check *check, const Arguments *arguments, const FileList *asked);

/* check_packs.c: lays the packs that the paths name or lie in over `arguments->res`. It takes those that it has dealt
 * with out of the paths, and returns false if one does not open. */
bool check_take_packs(Check *check, Arguments *arguments);
bool check_is_pack(const char *path);

/* Whether it is to be proved: the named packs bring it, or change how it plays. */
bool check_covers_chunk(const Check *check, int chunk);
bool check_covers_level(const Check *check, const Level *level);

/* Warns of each asset of a pack that is not in `asked`. */
void check_pack_assets(Check *check, const FileList *asked);

/* check_proofs.c: proves every chunk and level, and reports what fails or misleads. */
void check_prove_all(Check *check);

/* check_levels.c: adds the proofs that levels need to the list, and once they are made, reviews one level. */
void check_list_level_proofs(Check *check);
bool check_asks_for(const Check *check, const Level *level);
void check_level(const Check *check, const Level *level, Diag *diag);

/* check_files.c: --route and --picture. */
void check_write_files(Check *check);

/* check_assets.c: the rest of res/, which the simulation does not read. */
void check_assets(Check *check, FileList *asked);

/* check_words.c: the fonts, and the characters that none of them has. */
void check_words(Check *check, FileList *asked);

/* check_report.c */
void check_print_json(const Check *check);
void check_print_summary(const Check *check);

/* Why a proof is not fair, and what to do, for the caller to free. `place` is set to where the trouble is. */
char *check_describe_failure(const Content *content, const Proof *proof, Place *place);

/* NULL if it is not listed. */
const Proof *check_find_proof(const Check *check, int chunk, double speed_px_s);

/* jobs.c: calls `work` for each index below `count`, on every core, showing progress on a terminal. Each worker has
 * a solver of its own. */
void jobs_run(const Content *content, const char *label, int count, void (*work)(Solver *, int index, void *data),
              void *data);

#endif
