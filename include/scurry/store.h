/* All that outlives the program: the profile, the settings, kept replays and shared files, in one folder.
 *
 * A change shows at once and waits in memory until a save, which locks the folder, reads the files again and applies
 * the changes to what it finds, so two copies of the game lose nothing of each other's. Trouble never stops play: it
 * becomes a diagnostic to show, and the changes wait for the next save. */
#ifndef SCURRY_STORE_H
#define SCURRY_STORE_H

#include <stdbool.h>
#include <stdint.h>

#include "scurry/diag.h"

enum {
    STORE_MAX_FILE_BYTES = 1 << 20,
    STORE_RECENT_RUNS = 30,
    STORE_KEPT_SEEDS = 50, /* the most recently played keep their best score and replay, */
    STORE_KEPT_DAYS = 30,  /* as every level does */
    STORE_NAME_SIZE = 64,
    STORE_SITE_SIZE = 256,
    STORE_WORTHY_SCORE = 500, /* a hero left to itself gets about this far, so less is no best to beat */
    STORE_WORTHY_DISTANCE_M = 150,
};

#define DEFAULT_SKIN "chipmunk"
#define DEFAULT_SCARF "classic"
#define DEFAULT_TRAIL "ribbon"
#define REPLAY_SUFFIX ".replay"

typedef struct Store Store;

/* Never NULL. Makes the folder if it must. With a NULL folder nothing is read or written. */
Store *store_open(const char *folder, Diag *diag);

/* Writes what has changed, if anything has. */
bool store_save(Store *store, Diag *diag);

/* Does not save. */
void store_free(Store *store);

/* Reads the files again, to show what other copies of the game have saved. */
void store_refresh(Store *store, Diag *diag);

/* For a platform whose folder is only a copy of the true one, which cannot be locked and read while a frame waits.
 * After each save `hook` is given a note of what the save did, and store_redo() does that again to a fresh copy.
 * It gives false if the note is damaged or newer, or the folder cannot be written. */
void store_on_saved(Store *store, void (*hook)(const Buffer *note));
bool store_redo(const char *folder, const Buffer *bytes, bool (*replay_is_readable)(const char *path), Diag *diag);

/* A kept replay of which `is_readable` says no is set aside and reported when it would have been replaced. */
void store_guard_replays(Store *store, bool (*is_readable)(const char *path));

/* Records apart, for gameplay files other than the game's own. They lie in records/NAME/ and have their own bests,
 * totals, stars, missions and replays. Settings, the purse, learned prompts and the player's own files stay those of
 * `real`, which must outlive them; saving or refreshing them does that one too. With a NULL name they are not kept. */
Store *store_open_apart(Store *real, const char *name, Diag *diag);
/* The store itself, unless it is apart. */
const Store *store_real(const Store *store);
/* Release 1.0 had one profile for all files. Records apart that hold no run yet take over what it stored there. */
void store_inherit(Store *apart);

/* Settings. */

typedef struct Settings {
    int music_percent, effects_percent;
    bool fullscreen, reduced_motion, high_contrast, warning_sound, assist;
    char skin[STORE_NAME_SIZE], scarf[STORE_NAME_SIZE], trail[STORE_NAME_SIZE];
    char site[STORE_SITE_SIZE]; /* the address of the browser build, which links begin with; or empty */
} Settings;

/* The pointer lasts as long as the store, and always shows the present values. */
const Settings *store_settings(const Store *store);
void store_set_settings(Store *store, Settings settings);

/* A line of [bindings], whose names and values are the input layer's. NULL if it is not set; the text lasts until
 * the next change or save. Setting NULL removes it. */
const char *store_binding(const Store *store, const char *name);
void store_set_binding(Store *store, const char *name, const char *value);

/* A pack is on unless it was switched off. Its id is of letters, digits, '-' and '_'. */
bool store_pack_is_on(const Store *store, const char *id);
void store_switch_pack(Store *store, const char *id, bool on);

/* Runs. */

typedef enum CourseKind { COURSE_SEED, COURSE_DAY, COURSE_LEVEL, COURSE_KIND_COUNT } CourseKind;

/* What a best is kept for: an Endless seed, a Daily's YYYYMMDD or a Journey level, with or without the assist.
 * Scores with the multiplier do not compare with those of files that have none, so each has its own bests. */
typedef struct Course {
    CourseKind kind;
    uint64_t number;
    bool assist, multiplied;
} Course;

typedef struct RunRecord {
    Course course;
    int64_t score;
    int ticks, distance_m, coins, gems, smashed, felled;
    int stars; /* of a level; 0 unless it was finished */
    int feats, best_multiplier;
    bool ordered; /* the level has an `order`, so finishing it opens nothing by number */
} RunRecord;

typedef struct Bests {
    int64_t endless_score, daily_score; /* the latter over all days */
    int64_t distance_m;                 /* in either */
    int64_t multiplier, feats;          /* in one run of any mode */
} Bests;

typedef struct Profile {
    Bests bests[2][2]; /* by `multiplied`, and then by `assist` */
    struct Totals {
        int64_t runs, ticks, distance_m, coins, gems, smashed, felled, feats;
    } totals;
    int64_t highest_level;               /* that was finished */
    int64_t open_through;                /* the levels up to this number are open, wherever they are on the map */
    RunRecord recent[STORE_RECENT_RUNS]; /* oldest first; each has its course, score and distance alone */
    int recent_count;
} Profile;

/* The pointer lasts as long as the store, and always shows the present values. */
const Profile *store_profile(const Store *store);

/* 0 for a course that has none. A level has a best once it is finished. */
int64_t store_course_best(const Store *store, Course course);
int store_level_stars(const Store *store, int level, bool assist); /* with the multiplier or without */

/* Those that have a best, with the multiplier or without, played longest ago first. For the caller to free. */
Course *store_courses(const Store *store, bool multiplied, int *count);

/* What a run on the course has to beat: the best of Endless, of its day or of its level. Each is 0 unless it is worth
 * the name, as any finish of a level is. */
typedef struct ToBeat {
    int64_t score, distance_m;
} ToBeat;

ToBeat store_to_beat(const Store *store, Course course);

typedef struct RunNews {
    bool best_score, best_distance; /* it beat the store_to_beat(). A first best is kept, but is no news */
    bool best_on_course, more_stars;
} RunNews;

/* Counts the run, keeps its replay (which may be NULL) wherever it earns a place, and saves. */
RunNews store_finish_run(Store *store, const RunRecord *run, const Buffer *replay, Diag *diag);

/* The same for a run that was counted as `earlier` and then went on: it stays one run. `earlier` may be NULL. */
RunNews store_extend_run(Store *store, const RunRecord *earlier, const RunRecord *run, const Buffer *replay,
                         Diag *diag);

/* The paths of kept replays, for the caller to free, or NULL if there is none. */
char *store_latest_replay(const Store *store);
char *store_best_replay(const Store *store, bool assist, bool multiplied); /* in Endless */
char *store_course_replay(const Store *store, Course course);

/* Writes a new file in shared/, numbering its name if that is taken. Gives its path to free, or NULL. */
char *store_share(Store *store, const char *name, const void *bytes, size_t size, Diag *diag);

/* The player's own files in the folder, such as "packs/caves.zip". These are kept as records are, in a browser too. A
 * name must pass path_stays_inside(). Trouble is a warning. */

/* For the caller to free; NULL if nothing is kept. Read and list through it, but write only as below. */
char *store_path(const Store *store, const char *name);
/* Writes it at once and whole, making the folders that lead to it. */
bool store_put_file(Store *store, const char *name, const void *bytes, size_t size, Diag *diag);
/* Of a file, or a folder with all that is in it. */
bool store_remove_file(Store *store, const char *name, Diag *diag);

/* Progress. Names are of letters, digits, '-' and '_'. */

typedef enum Mark { MARK_MISSION_DONE, MARK_SKIN_UNLOCKED, MARK_PROMPT_LEARNED, MARK_COUNT } Mark;

/* The default skin is always unlocked. */
bool store_has(const Store *store, Mark mark, const char *name);
void store_mark(Store *store, Mark mark, const char *name);

int64_t store_mission_progress(const Store *store, const char *id);
void store_add_mission_progress(Store *store, const char *id, int64_t amount);
void store_raise_mission_progress(Store *store, const char *id, int64_t at_least);

/* Coins. The balance is all that were ever collected, less the prices paid. */

int64_t store_balance(const Store *store);
bool store_has_bought(const Store *store, const char *name);

/* Pays and saves at once, unless it is bought already or the balance is short, as the folder has them by then. Tells
 * whether it is the player's. Where notes are done again, a purchase that the coins then do not cover is dropped. */
bool store_buy(Store *store, const char *name, int64_t price, Diag *diag);

/* How many coins were collected after the last store_see_coins(), which the next save keeps. */
int64_t store_unseen_coins(const Store *store);
void store_see_coins(Store *store);

#endif
