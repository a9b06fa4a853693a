/* The INI reader behind every file that people edit. ini_parse() splits the text and remembers where each piece
 * stood; field.h gives the pieces their meaning. */
#ifndef SCURRY_INI_H
#define SCURRY_INI_H

#include "scurry/text.h"

enum { INI_MAX_KEYS = 4096, INI_MAX_SECTIONS = 512 };

typedef struct IniEntry {
    Span key, value; /* the value has lost its quotes and its comment */
    Place key_place, value_place;
    Span typed;    /* the value as it stands in the text, with its quotes and all its lines */
    Span comment;  /* of a value without quotes: the rest of its line, from the ';' or '#' */
    Buffer joined; /* holds a value that goes on over more lines, with its line ends */
} IniEntry;

typedef struct IniSection {
    Span name; /* empty for keys that come before any section */
    Place place;
    IniEntry *entries;
    int entry_count;
    Span body; /* of the raw section alone: its lines as typed, from the one after its heading */
} IniSection;

/* Points into the file name and the text that it was parsed from, which must outlive it. */
typedef struct Ini {
    const char *file;
    IniSection *sections;
    int section_count;
} Ini;

/* Reports malformed lines and keys that are set twice, and keeps the rest. A section that is opened twice is one
 * section. The lines of `raw_section`, which may be NULL, are left unparsed. A value goes on in the lines
 * that hold no '=' and are indented further than its key, or follow a ',', a '\' or a bare '='. */
Ini ini_parse(const char *file, const char *text, const char *raw_section, Diag *diag);

/* For a file that the game wrote, in which no value goes on: damage to one line stays in that line. */
Ini ini_parse_stored(const char *file, const char *text, Diag *diag);
void ini_free(Ini *ini);

/* Gives `under` the keys of `over`, in place of any that it has, and frees `over`. New sections and keys come last.
 * Each key keeps its place, so both texts must outlive `under`. */
void ini_lay(Ini *under, Ini *over);

/* Both ignore letter case and give NULL for what is not there. `section` may be NULL. */
const IniSection *ini_section(const Ini *ini, const char *name);
const IniEntry *ini_entry(const IniSection *section, const char *key);

/* Where a key's value stands; failing that, its section, or the start of the file. */
Place ini_place(const Ini *ini, const char *section, const char *key);

/* Where a part of an entry's value stands. */
Place ini_place_within(const IniEntry *entry, const char *at);

/* Warns if what was taken for the entry's comment may be meant as part of its value, as in "Level #2". */
void ini_warn_if_cut(const IniEntry *entry, Diag *diag);

/* Takes the next item off a list value. Items are set apart by blanks or commas, and may be quoted. */
bool ini_next_item(Span *rest, Span *item);

#endif
