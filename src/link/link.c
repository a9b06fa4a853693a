#include "scurry/link.h"

#include <stdlib.h>
#include <string.h>

#include "command_coding.h"
#include "edition.h"
#include "letters.h"
#include "link_body.h"
#include "scurry/file.h"
#include "scurry/sim.h"
#include "scurry/text.h"

static unsigned outcome_of(const SimState *end)
{
    return (unsigned)(sim_hash(end) % (1U << OUTCOME_BITS));
}

/* Frees the body. */
static char *seal(Body *body, const char *site, Diag *diag)
{
    Buffer bytes = {0};
    char *link = body_write(body, &bytes, diag) ? letters_write(site, LINK_FORMAT, &bytes) : NULL;
    body_free(body);
    buffer_free(&bytes);
    if (!link || strlen(link) <= LINK_MAX_CHARACTERS)
        return link;
    diag_error(diag, LINK_PLACE, "past the limit of %d characters in a link; send the file instead",
               LINK_MAX_CHARACTERS);
    free(link);
    return NULL;
}

char *link_of_replay(const Replay *replay, const char *site, Diag *diag)
{
    SimState end;
    if (!replay_verify(replay, &end, diag))
        return NULL;
    Body body = {.is_challenge = true,
                 .sources = sources_copy(&replay->content->sources),
                 replay->spec,
                 replay->assist,
                 commands_calmed(replay),
                 replay->result.ticks,
                 outcome_of(&end)};
    body.edition = edition_nearest(&body.sources, &body.edition_number);
    return seal(&body, site, diag);
}

char *link_of_course(const char *name, const Bundle *files, const char *site, Diag *diag)
{
    return seal(&(Body){edition_count, edition_sources(edition_count), .name = mem_string(name), bundle_copy(files)},
                site, diag);
}

Sources link_latest_edition(void)
{
    return edition_sources(edition_count);
}

bool link_is_in(const char *text)
{
    bool address = strstr(text, "://") && !strstr(text, "?seed=");
    return (address || letters_are_in(text)) && !file_exists(text);
}

/* Its name is that of the level or the chunk that was played, if that is the course's own. */
static char *name_of_challenge(const Replay *replay)
{
    const RunSpec *spec = &replay->spec;
    if (spec->mode == MODE_PRACTICE)
        return mem_string(replay->content->chunks[spec->chunk].name);
    return mem_string(spec->mode == MODE_JOURNEY ? content_level(replay->content, spec->level)->name
                                                 : "Custom Endless");
}

/* A replay may name a file in ways that not every system can keep. */
static void add_own_file(const Source *source, Bundle *files)
{
    Source safe = {source->kind, mem_string(*source->path ? source->path : "_"), source->text};
    for (char *at = safe.path; *at && !path_stays_inside(safe.path); at++)
        if ((unsigned char)*at < ' ' || strchr(":\\", *at) || !at[strspn(at, ". ")])
            *at = '_';
    source_put_in_bundle(&safe, files);
    free(safe.path);
}

static void note_differences(const Sources *sources, Link *link)
{
    link->altered = sources->count != link->base.count;
    for (int i = 0; i < sources->count; i++) {
        int index = edition_find_same(&link->base, &sources->items[i]);
        link->altered |= index != i;
        if (index < 0)
            add_own_file(&sources->items[i], &link->files);
    }
}

static bool play_challenge(Body *body, Link *link, Diag *diag)
{
    SimState end;
    link->replay =
        replay_of_commands("link", &body->sources, body->spec, body->assist, body->commands, body->ticks, &end, diag);
    if (!link->replay)
        return false;
    if (end.tick != body->ticks || outcome_of(&end) != body->outcome) {
        diag_error(diag, LINK_PLACE,
                   "the run in this link plays differently here: it was altered, or made by a changed game");
        return false;
    }
    link->name = name_of_challenge(link->replay);
    note_differences(&link->replay->content->sources, link);
    return true;
}

bool link_read(const char *text, Link *out, Diag *diag)
{
    Buffer bytes = {0};
    Body body = {0};
    bool ok = letters_read(text, &bytes, diag) && body_read(&bytes, &body, diag);
    *out = (Link){.name = body.name, body.files, body.edition, !body.is_challenge};
    body.name = NULL;
    body.files = (Bundle){0};
    body.edition = (Sources){0};
    ok = ok && (!body.is_challenge || play_challenge(&body, out, diag));
    body_free(&body);
    buffer_free(&bytes);
    if (!ok)
        link_free(out);
    return ok;
}

Link link_around(Replay *replay)
{
    int number = 0;
    Link link = {replay, name_of_challenge(replay), .base = edition_nearest(&replay->content->sources, &number)};
    note_differences(&replay->content->sources, &link);
    return link;
}

void link_free(Link *link)
{
    replay_free(link->replay);
    free(link->name);
    bundle_free(&link->files);
    sources_free(&link->base);
    *link = (Link){0};
}

Replay *link_or_replay_read(const char *text, Diag *diag)
{
    if (!link_is_in(text))
        return replay_read(text, diag);
    Link link;
    if (link_read(text, &link, diag) && !link.replay)
        diag_error(diag, LINK_PLACE, "this link holds a course, and no run on it; play it with 'scurry LINK'");
    Replay *replay = link.replay;
    link.replay = NULL;
    link_free(&link);
    return replay;
}

Sources link_first_edition(void)
{
    return edition_sources(1);
}
