/* What the files of the workshop share. */
#ifndef SCURRY_WORK_H
#define SCURRY_WORK_H

#include "scurry/appraisal.h"

#include <string.h>

#define DIGITS "0123456789"
#define ENEMY_FOLDER "enemies"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* How a file was saved, which its text does not show. */
typedef struct Habit {
    bool crlf, marked;
} Habit;

/* A draft and its file. */
typedef struct Work {
    Draft *draft;
    char *outside;     /* its path, unless it is in the workshop's folder */
    char *kept;        /* the file's text when it was last read or written; NULL if there was no file */
    unsigned revision; /* of the draft at that time */
    Habit habit;
    bool gone; /* it is deleted. An edit brings it back */
} Work;

typedef struct Ruling {
    uint64_t key;
    Grade grade;
} Ruling;

enum { KEPT_RULINGS = 4096 };

struct Workshop {
    Store *store;
    Work **works; /* in the order of workshop_draft(), and then those that it leaves out */
    int count, listed;
    Bundle refused; /* the names of the files that cannot be read, so that each is reported once */
    bool full;      /* which has been reported */
    Bundle enemies;
    const Content *base;   /* what `with_enemies` was made from; NULL once it is out of date */
    Content *with_enemies; /* NULL if there are none, or they do not fit */
    Diag news;
    Ruling rulings[KEPT_RULINGS]; /* by their keys, the later in place of the earlier */
    double clean_s, next_save_s, next_look_s;
};

/* NULL is the same as nothing. */
static inline bool same_text(const char *text, const char *other)
{
    return text && other && strcmp(text, other) == 0;
}

/* workshop.c */
Work *work_add(Workshop *workshop, const char *name, const char *text); /* not yet saved */
Work *work_of(const Workshop *workshop, const Draft *draft);
char *work_path(const Workshop *workshop, const Work *work);
void works_sort(Workshop *workshop);
const char *chunk_text(const Content *content, const Chunk *chunk); /* of one of its chunks */

/* work_names.c. Each is for the caller to free. */
char *title_slug(const char *title);                    /* "My First Pit!" gives "my-first-pit" */
char *work_name(const Draft *draft, const char *title); /* the draft's name with another title */
bool name_is_taken(const Workshop *workshop, const Content *content, const char *name, const Draft *except);
char *unused_name(const Workshop *workshop, const Content *content, const char *name); /* `content` may be NULL */

/* work_reading.c */

/* A file as it is at this moment. */
typedef struct Found {
    bool exists;
    Habit habit;
    char *text; /* NULL if it cannot be read */
} Found;

Found find_file(const char *path, Diag *diag);
Work *work_read(Workshop *workshop, const char *name, const char *path, Diag *diag);
void work_settle(Work *work, const char *kept); /* the draft has nothing to save */
bool work_has_edits(const Work *work);

/* work_enemies.c */
bool enemies_take(Workshop *workshop, const Content *base,
                  const TextFile *file);                        /* false unless it is a new enemy, and is kept */
void enemies_add_used(const Workshop *workshop, Bundle *files); /* those that its chunks hold */

/* work_saving.c */
bool work_save(Workshop *workshop, Work *work);

/* work_making.c */
extern const char first_chunk[], first_level[];
bool workshop_has_room(Workshop *workshop, int more); /* with news if it has not */
Draft *add_unused(Workshop *workshop, const Content *content, const char *wanted, const char *text); /* not yet saved */

#endif
