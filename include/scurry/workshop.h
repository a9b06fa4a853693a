/* The workshop: all that the player has made in the editor. It is the folder workshop/ in the data folder, arranged
 * like a pack, and any files elsewhere that were named on the command line.
 *
 * It owns a Draft for each file, and a page only edits that: workshop_keep() saves what has changed, and takes in what
 * others have. A Draft lasts as long as the workshop, even once its file is deleted, but its name may change. */
#ifndef SCURRY_WORKSHOP_H
#define SCURRY_WORKSHOP_H

#include "scurry/content.h"
#include "scurry/draft.h"
#include "scurry/store.h"

enum { WORKSHOP_MAX_FILES = 500, WORKSHOP_NAME_BYTES = 40 };

#define WORKSHOP_FOLDER "workshop"

typedef struct Workshop Workshop;

/* It reads nothing until workshop_look(). `store` must outlive it. */
Workshop *workshop_new(Store *store);
void workshop_free(Workshop *workshop); /* does not save */

/* Moves what the player should be told to the end of `diag`. */
void workshop_take_news(Workshop *workshop, Diag *diag);

/* Keeping. Where a file cannot be saved, or has changed under an edit, the edit goes to a new file of the workshop. */

/* Reads the files again. A change that was made elsewhere is a step that can be undone. Whether there was any. */
bool workshop_look(Workshop *workshop);

/* Whether all is saved. */
bool workshop_save(Workshop *workshop);

/* For every frame. The first saves a change at once, or shortly if it has just saved or the hand is `busy`. The second
 * looks about once a second. */
void workshop_keep(Workshop *workshop, double now_s, bool busy);
bool workshop_watch(Workshop *workshop, double now_s);

/* `base` with the enemies of the workshop, which is what its drafts are edited and played on. It lasts until a later
 * call gives another. A `base` of NULL lets go of it. */
const Content *workshop_add_enemies(Workshop *workshop, const Content *base);

/* The drafts: levels, and then chunks, each by name. */
int workshop_count(const Workshop *workshop);
Draft *workshop_draft(const Workshop *workshop, int index);

/* By a name such as "chunks/pit.chunk", or by what a level calls it. NULL if there is none. */
Draft *workshop_find(const Workshop *workshop, const char *name);
Draft *workshop_find_chunk(const Workshop *workshop, Span name);

bool draft_is_level(const Draft *draft);

/* Where its file is, or would be, for the caller to free. NULL if there is no data folder. */
char *workshop_path(const Workshop *workshop, const Draft *draft);
bool workshop_is_outside(const Workshop *workshop, const Draft *draft);

/* A chunk or a level anywhere on disk, which need not exist and is not written until it is edited. The chunks of a
 * level that lie beside it, as in a pack, come too. NULL with the cause. */
Draft *workshop_open_outside(Workshop *workshop, const char *path, Diag *diag);

/* Adding and taking away. Names are made to differ from the workshop's and from those of the chunks of `content`. Each
 * gives NULL or false, and news of the cause, if it cannot be done. */

Draft *workshop_new_chunk(Workshop *workshop, const Content *content);
Draft *workshop_new_level(Workshop *workshop);
Draft *workshop_copy_chunk(Workshop *workshop, const Content *content, const Chunk *chunk); /* one of the content's */
Draft *workshop_duplicate(Workshop *workshop, const Content *content, const Draft *draft);

/* Takes in the chunks, levels and new enemies of a course, and replaces nothing. Gives its first level, or else its
 * first chunk. */
Draft *workshop_import(Workshop *workshop, const Content *content, const char *name, const Bundle *course);

/* Why it cannot be called that, or NULL. */
const char *workshop_name_fault(const Workshop *workshop, const Content *content, const Draft *draft,
                                const char *title);

/* For a title with no fault. The levels that list a chunk follow it. */
void workshop_rename(Workshop *workshop, Draft *draft, const char *title);

/* After a step, an undo or a redo that leaves a chunk `columns` wide: the signs that levels have on it keep to their
 * cells. */
void workshop_shift_signs(Workshop *workshop, const Draft *chunk, int columns);

bool workshop_delete(Workshop *workshop, const Draft *draft);

/* What it is called on the screen, for the caller to free. */
char *draft_title(const Draft *draft);
char *chunk_title(const char *name); /* "first-rock" gives "First rock" */

/* How many levels list the chunk. */
int workshop_uses(const Workshop *workshop, const Draft *chunk);

/* A chunk, a level with those of its chunks that are the workshop's, or for NULL all that there is. The workshop's
 * enemies that they hold come too. */
Bundle workshop_bundle(const Workshop *workshop, const Draft *draft);

#endif
