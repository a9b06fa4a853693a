/* The readers of each kind of source. Each reports its mistakes and returns whether there were none. */
#ifndef SCURRY_CONTENT_LOADERS_H
#define SCURRY_CONTENT_LOADERS_H

#include "scurry/content.h"

/* The keys of an enemy's picture, for a table whose OWNER is EnemyKind. */
#define PICTURE_FIELDS                                                                                                 \
    {KEY("rig", TEXT, rig), 1, NAME_SIZE}, {KEY("tint", COLOUR, tint), .optional = true},                              \
        {KEY("fit", SWITCH, fit), .optional = true}, {KEY("scale", NUMBER, scale), 0.25, 4, .optional = true},         \
        {KEY("offset_x", NUMBER, offset_x_px), -256, 256, "px", .optional = true},                                     \
        {KEY("offset_y", NUMBER, offset_y_px), -256, 256, "px", .optional = true},                                     \
    {                                                                                                                  \
        KEY("mirror", SWITCH, mirror), .optional = true                                                                \
    }

extern const Field swing_fields[];
extern const char *const behaviour_names[];

/* Reads a source that is nothing but fields. */
bool source_read_fields(const Source *source, const FieldGroup *groups, void *out, Diag *diag);

bool tuning_load(const Source *source, Rules *rules, Diag *diag);
bool moves_load(const Ini *ini, Rules *rules, Diag *diag);
bool modes_load(const Ini *ini, Rules *rules, Diag *diag);
bool enemy_load(const Ini *ini, Rules *rules, Diag *diag);

/* Loads all the levels. Each that level_load() reads belongs to the last of the campaigns so far. */
void campaigns_load(Content *content, Diag *diag);
bool level_load(const Source *source, const Content *content, Level *level, Diag *diag);
void level_add(Content *content, const Level *level, Diag *diag); /* unless its number is taken */

/* The sections of tuning.ini, ended by {0}. */
enum { TUNING_MAX_GROUPS = 32 + ITEM_KIND_COUNT };
void tuning_groups(FieldGroup groups[TUNING_MAX_GROUPS]);

/* [level] by `fields`, and the sections of the tuning. */
void level_read_fields(const Ini *ini, const Field *fields, const Content *content, Level *level, Diag *diag);
/* Gives each level that changes the rules its own content, or else leaves it out. It copies `content`, so it is the
 * last step of building one. */
void levels_tune(Content *content, Diag *diag);
void levels_untune(Content *content);

/* fields_read() for all but the signs, which are read once there are chunks for them to stand in. */
void signs_read_others(const Ini *ini, const FieldGroup *groups, FieldDemand demand, void *out, Diag *diag);
void signs_read_chunk(const Ini *ini, Chunk *chunk, Diag *diag);
void signs_read_level(const Ini *ini, const Content *content, Level *level, Diag *diag);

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
