/* Links: a run or a course as a line of text, with all its data after the `#`. A link holds only what differs from an
 * edition, which is the gameplay files of one release, so the game keeps every edition. docs/formats.md has the layout.
 */
#ifndef SCURRY_LINK_H
#define SCURRY_LINK_H

#include "scurry/bundle.h"
#include "scurry/replay.h"

enum {
    LINK_CHAT_CHARACTERS = 2000, /* what a chat message holds; a longer link is made all the same */
    LINK_MAX_CHARACTERS = 1 << 20,
    LINK_MAX_BYTES = 2 << 20, /* of the text that it unpacks to */
    LINK_MAX_FILES = 1000,
    LINK_MAX_TICKS = 2 * 3600 * TICKS_PER_SECOND,
};

/* Each gives the link for the caller to free, or NULL with the cause if it is past a limit. `site` is the address of
 * the browser build, or NULL if there is none: the link then opens by pasting it into the game. */
char *link_of_replay(const Replay *replay, const char *site, Diag *diag);
/* `name` is the course's, for whoever keeps it. */
char *link_of_course(const char *name, const Bundle *files, const char *site, Diag *diag);

/* What a course is laid over by whoever opens its link. */
Sources link_latest_edition(void);

/* Whether an argument or a pasted message seems to hold a link, whole or not. A file of that name comes first. */
bool link_is_in(const char *text);

/* The gameplay files of release 1.0. */
Sources link_first_edition(void);

/* Starts as {0}. It is a challenge, or else a course. */
typedef struct Link {
    Replay *replay; /* of a challenge. Its result comes from playing the commands; a taker sets this to NULL */
    char *name;     /* of the course */
    Bundle files;   /* the course; of a challenge, those of its files that the edition lacks or has otherwise */
    Sources base;   /* the edition that `files` were laid over */
    bool altered;   /* its gameplay files are not just the edition's: it has `files`, or lacks some of those */
} Link;

/* Takes no notice of the words round a link, or of what a chat adds to it. False with the cause for one that is cut
 * short, altered, past a limit or from a newer release. */
bool link_read(const char *text, Link *out, Diag *diag);
/* The challenge that a link to a replay would give, but that its result is the replay's own word. Takes it over. */
Link link_around(Replay *replay);
void link_free(Link *link);

/* replay_read() of a file, or the challenge in a link. */
Replay *link_or_replay_read(const char *text, Diag *diag);

#endif
