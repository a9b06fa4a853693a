/* What the files of the store share: the folder and what is in it. */
#ifndef SCURRY_STORE_FOLDER_H
#define SCURRY_STORE_FOLDER_H

#include "ledger.h"
#include "scurry/store.h"

struct Store {
    char *folder;  /* NULL if nothing is kept */
    Store *real;   /* itself, unless these are records apart */
    char *name;    /* of records apart, or NULL */
    bool inherits; /* release 1.0's replays */
    Ledger profile_file, settings_file;
    Profile profile;
    Settings settings;
    void (*hook)(const Buffer *note);
    bool (*replay_is_readable)(const char *path);
};

/* From store_begin() to store_end() the folder is locked against other copies of the game. */
typedef struct Transaction {
    int lock;       /* from file_lock(), or -1 */
    bool may_write; /* the lock is held and the profile is freshly read */
    Diag trouble;
} Transaction;

Transaction store_begin(Store *store);

/* Writes the files that have changed. */
void store_write(Store *store, Transaction *transaction);

/* Reports the trouble as warnings, and tells whether there was none that kept something from being saved. */
bool store_end(Transaction *transaction, Diag *diag);

/* `name` in `folder`, numbered if that is taken, for the caller to free. NULL if the numbers have run out. */
char *store_unused_path(const char *folder, const char *name, Diag *diag);

extern const LedgerKind profile_kind, settings_kind;

/* Each brings its struct up to date with its ledger. */
void profile_refresh(Store *store);
void settings_refresh(Store *store);

/* Each waits for the next save. The second tells whether that is a new record. */
void profile_add(Store *store, const char *section, const char *key, int64_t amount);
bool profile_raise(Store *store, const char *section, const char *key, int64_t at_least);

/* Notes a run in the profile, in place of `earlier` unless that is NULL, and tells what records it broke. */
RunNews profile_add_run(Store *store, const RunRecord *earlier, const RunRecord *run);

/* The section that holds the Bests of runs such as those on this course. */
const char *profile_bests_section(Course course);

/* The key of a course in [courses], and the name of its replay: "seed-7", "level-3-multiplied-assist". */
typedef struct CourseName {
    char text[48];
} CourseName;

CourseName course_name(Course course);
bool course_parse(Span name, Course *out);

#endif
