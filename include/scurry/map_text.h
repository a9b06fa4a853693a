/* What an editor needs of the map reader. */
#ifndef SCURRY_MAP_TEXT_H
#define SCURRY_MAP_TEXT_H

#include "scurry/chunk.h"
#include "scurry/ini.h"

/* Whether a line above or below a map's rows is blank or a comment. */
bool map_is_margin(const Rules *rules, Span line);

/* The rows within the section's body. Sets the chunk's `columns`, `rows` and `bottom_line`. */
Span map_measure(const IniSection *section, const Rules *rules, Chunk *chunk);

/* Gives a chunk that has only a size and known `glyphs` its items, whatever mistakes it holds and however many
 * things. It is only for drawing: it has no spawns and no movers. Release it with chunk_free(). */
void map_rough_out(const Rules *rules, Chunk *chunk);

#endif
