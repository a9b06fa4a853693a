/* The readers of each kind of source. Each reports its mistakes and returns whether there were none. */
#ifndef SCURRY_CONTENT_LOADERS_H
#define SCURRY_CONTENT_LOADERS_H

#include "scurry/content.h"

extern const Field swing_fields[];
extern const char *const behaviour_names[];

/* Reads a source that is nothing but fields. */
bool source_read_fields(const Source *source, const FieldGroup *groups, void *out, Diag *diag);

bool tuning_load(const Source *source, Rules *rules, Diag *diag);
bool moves_load(const Source *source, Rules *rules, Diag *diag);
bool modes_load(const Source *source, Rules *rules, Diag *diag);
bool enemy_load(const Source *source, Rules *rules, Diag *diag);
bool level_load(const Source *source, const Content *content, Level *level, Diag *diag);
void level_add(Content *content, const Level *level, Diag *diag); /* unless its number is taken */

/* The whole of an enemy file whose behaviour is `boss`. */
void boss_read(const Ini *ini, EnemyKind *kind, Diag *diag);

/* Adds the boss that a chunk names, if any, to its spawns. */
void boss_place(const Ini *ini, const Rules *rules, Chunk *chunk, Diag *diag);

/* Takes out, with a warning, each enemy file that is a copy of another and still has its glyph. */
void enemies_drop_copies(Sources *sources, Diag *diag);

/* Fills in the glyphs and the size from the [map] section. */
bool map_read(const IniSection *section, const Rules *rules, Chunk *chunk, Diag *diag);

/* Warns of the comments above and below the rows that look like rows. */
void margins_review(const IniSection *section, const Chunk *chunk, Diag *diag);

/* Turns the glyphs into kinds, items and spawns. */
bool items_build(const Rules *rules, Chunk *chunk, Diag *diag);

struct Boulder *boulder_new(const Tuning *tuning);
void boulder_free(struct Boulder *boulder); /* NULL is fine */

#endif
