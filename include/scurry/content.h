/* The gameplay files of a resource folder: text in, validated and unchanging definitions out. Reading and building
 * are two steps so that a replay can carry the texts and put them through the same validator. */
#ifndef SCURRY_CONTENT_H
#define SCURRY_CONTENT_H

#include "scurry/chunk.h"
#include "scurry/res.h"

enum {
    CONTENT_MAX_FILE_BYTES = 1 << 20,
    CONTENT_MAX_BYTES = 32 << 20,
    CONTENT_MAX_FILES = 10000,
    LEVEL_MAX_CHUNKS = 128,
    MAX_TUNED_LEVELS = 128,
    MAX_TUNED_CELLS = 4000000,  /* in all their chunks */
    LEVEL_MAX_OWN_NUMBER = 999, /* that a file's name starts with */
    CAMPAIGN_NUMBERS = 1000,    /* level N of campaign C has the number C * 1000 + N */
    LEVEL_MAX_NUMBER = PACK_MAX_LAID * CAMPAIGN_NUMBERS + LEVEL_MAX_OWN_NUMBER,
};

/* Replays store these numbers. */
typedef enum SourceKind {
    SOURCE_TUNING,
    SOURCE_OVERLAY, /* keys laid over the tuning */
    SOURCE_MOVES,
    SOURCE_MODES,
    SOURCE_ENEMY,
    SOURCE_CHUNK,
    SOURCE_LEVEL,
    SOURCE_CAMPAIGN,   /* a pack's pack.ini, or "", under the pack's own path. The levels after it are that pack's */
    SOURCE_MOVES_KEYS, /* a pack's keys, laid over the file of that name */
    SOURCE_MODES_KEYS,
    SOURCE_ENEMY_KEYS,
    SOURCE_KIND_COUNT
} SourceKind;

typedef struct Source {
    SourceKind kind;
    char *path; /* the stem of its name is the name of a chunk or an enemy, and starts with a level's number */
    char *text;
} Source;

/* Starts as {0}. Chunks are dealt by their order here. */
typedef struct Sources {
    Source *items;
    int count;
    size_t bytes;
    bool past_limit; /* which has been reported: nothing more is added, and no content is built */
} Sources;

/* Each reports what it cannot read or what is past a limit, and returns whether there was none. */
bool sources_add(Sources *sources, SourceKind kind, const char *path, const char *text, Diag *diag);
bool sources_read_file(Sources *sources, SourceKind kind, const char *path, Diag *diag);
bool sources_read_folder(Sources *sources, SourceKind kind, const char *folder, Diag *diag);

/* Tuning, moves, modes and enemies. `overlay` may be NULL. */
bool sources_read_rules(Sources *sources, const char *res, const char *overlay, Diag *diag);

/* Chunks, clearings and levels. */
bool sources_read_courses(Sources *sources, const char *res, Diag *diag);

/* Lays the gameplay files of a pack over them. Messages name its files as being in the folder `name`. Course links
 * rest on this, so the same sources and files give the same result in every release. */
bool sources_lay(Sources *sources, const char *name, const Bundle *pack, Diag *diag);

/* All the gameplay files of `res` with its packs, or with no `courses` only the rules. `overlay` may be NULL. With
 * `courses` it warns as sources_report_unread() does. */
bool sources_read(Sources *sources, const Res *res, const char *overlay, bool courses, Diag *diag);

/* One of `sources` with any keys that packs lay over it, for ini_free(). */
Ini sources_parse(const Sources *sources, const Source *source, Diag *diag);

Sources sources_copy(const Sources *sources);
/* Adds it under the name by which sources_lay() would take it for what it is. */
void source_put_in_bundle(const Source *source, Bundle *pack);
void sources_remove(Sources *sources, int index);
void sources_free(Sources *sources);

/* The kind of gameplay file that a file seems meant as, by its name or else its headings: an enemy, a chunk or a
 * level. SOURCE_OVERLAY for any other INI file, and SOURCE_KIND_COUNT for the rest. */
SourceKind source_guess_kind(const char *path);

/* Warns of each file in or under `folder` that looks meant for the game, is not among `sources`, and is not read as
 * an asset either. */
void sources_report_unread(const Sources *sources, const char *folder, Diag *diag);

/* Whether this is one of the INI files of a resource folder that are no sources: missions, looks, input, presets. */
bool source_is_other_ini(const char *path, const char *res);

/* The keys of [chunk], of [level], and of a sign in each. */
extern const Field *const chunk_keys, *const level_keys, *const chunk_sign_keys, *const level_sign_keys;
bool section_is_sign(const IniSection *section);

typedef struct Level {
    const char *file;
    int format;
    int number;     /* names it in a RunSpec, a replay and the records: campaign * CAMPAIGN_NUMBERS + own_number */
    int own_number; /* from its file's name */
    int campaign;   /* 0 in the Journey; or else Content.campaigns[campaign - 1] is its pack's */
    int order;      /* its place on the map; 0 if it goes by its number, after those that have one */
    char name[NAME_SIZE], biome[NAME_SIZE];
    unsigned teaches; /* BIT(Button): the moves that it prompts for */
    double speed_px_s;
    int coin_goal; /* for a star */
    int chunks[LEVEL_MAX_CHUNKS];
    int chunk_count;
    int hearts; /* 0 for those of the Journey */
    Sign signs[MAX_SIGNS];
    int sign_count;
    Tuning tuning;       /* the content's, under the level's own keys */
    struct Content *own; /* NULL unless it changes the hearts or the tuning; see content_for_level() */
    Place speed_place, biome_place, goal_place, chunk_places[LEVEL_MAX_CHUNKS];
} Level;

/* The levels of one pack. They lie together in Content.levels, after the Journey's and those of earlier packs. */
typedef struct Campaign {
    const char *folder; /* Pack.folder; in a replay, its last part */
    PackAbout about;
    int first, count; /* in Content.levels. There are none if all were left out */
} Campaign;

typedef struct Content {
    Sources sources;
    Rules rules;
    Chunk *chunks;
    char **chunk_keys; /* their names, in the form NAME_FOLDED */
    int chunk_count;
    Level *levels; /* in the order of the map */
    int level_count;
    bool rolls_later;      /* its owner calls content_roll_next(), so that a first frame need not wait for that */
    struct Content *whole; /* NULL unless this is a level's own */
    Campaign *campaigns;   /* one for each pack that has levels */
    int campaign_count;
} Content;

/* Takes the sources over. Chunks and levels with mistakes are reported and left out, so that a checker can go on
 * with the rest; a mistake in the rules gives NULL. */
Content *content_build(Sources *sources, Diag *diag);

/* Reads and builds a resource folder with its packs, or gives NULL if anything is wrong. With a `solo` path, that is
 * the only chunk. `overlay` and `solo` may be NULL. */
Content *content_load(const Res *res, const char *overlay, const char *solo, Diag *diag);

/* A copy of the rules with this one chunk, or NULL if that has a mistake. Its boulders are not yet rolled. */
Content *content_of_chunk(const Rules *rules, const char *file, const char *text, Diag *diag);
void content_free(Content *content);
/* What a level is played on. For one with hearts or tuning of its own, that is a content with those rules, that level
 * alone, and only its chunks, numbered afresh. For any other number it is the whole. Each of them leads to all the
 * others, has the same sources, and frees them all. The map and the campaigns are questions for the whole. */
const Content *content_for_level(const Content *content, int number);
/* Whether a chunk is never dealt, and is listed only by levels that have their own content. It need be fair there
 * alone. */
bool content_leaves_to_levels(const Content *content, int chunk);
static inline const Content *content_whole(const Content *content)
{
    return content && content->whole ? content->whole : content;
}

/* Where the last of the tuning's files to set a key does so. */
Place content_tuning_place(const Content *content, const char *section, const char *key);

/* Works out every chunk_roll(), so that no tick has to. */
void content_roll_boulders(const Content *content);

/* Rolls one that has not been, from `chunk` on. Gives the chunk to go on from, and chunk_count once all are done. */
int content_roll_next(const Content *content, int chunk);

/* NULL, or -1, for what is not there. A name may be in any letter case, with its accents in either form. */
const Level *content_level(const Content *content, int number);
int content_find_chunk(const Content *content, Span name);

/* The slowest speed at which a chunk is dealt, or failing that the nearest that its header allows. */
double content_slowest_speed(const Content *content, const Chunk *chunk);

/* Tells a save that edits the rules or a map from one that edits a comment. Whether a given run is changed by it is
 * a question for twin.h. */
uint64_t content_fingerprint(const Content *content);

typedef enum Likeness {
    PLAYS_ALIKE, /* at most the looks differ */
    PLAYS_MORE,  /* every run of the base is as it was, and there are levels or their parts on top */
    PLAYS_OTHERWISE,
} Likeness;

Likeness content_likeness(const Content *base, const Content *other);

#endif
