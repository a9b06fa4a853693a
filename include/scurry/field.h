/* Loaders as tables: one row gives a key its parsing, its range and its messages. Every mistake is reported in one
 * pass, and a wrong value leaves its member alone. */
#ifndef SCURRY_FIELD_H
#define SCURRY_FIELD_H

#include "scurry/ini.h"

enum { FIELD_MAX_NUMBERS = 32, FIELD_MAX_NAMES = 16, FIELD_NAME_SIZE = 48 };

typedef struct NumberList {
    double values[FIELD_MAX_NUMBERS];
    int count;
} NumberList;

typedef struct NameList {
    char names[FIELD_MAX_NAMES][FIELD_NAME_SIZE];
    int count;
} NameList;

typedef enum FieldKind {
    FIELD_NUMBER,  /* double */
    FIELD_WHOLE,   /* int */
    FIELD_SECONDS, /* typed in seconds, kept as an int of ticks */
    FIELD_RISING,  /* NumberList: at least one number, each above the last */
    FIELD_SWITCH,  /* bool: yes or no */
    FIELD_WORD,    /* int: an index into `words` */
    FIELD_WORDS,   /* unsigned: a bit for each of `words` that is listed */
    FIELD_NAMES,   /* NameList: any words */
    FIELD_TEXT,    /* char[max], at least `min` bytes long */
    FIELD_COLOUR,  /* uint32_t 0xRRGGBBAA, typed as RRGGBB or RRGGBBAA */
    FIELD_FORMAT,  /* int: a format version, 1 to `max` */
    FIELD_CUSTOM,  /* a known key that the caller reads by itself */
} FieldKind;

/* A table of them ends with {0}. */
typedef struct Field {
    const char *key;
    FieldKind kind;
    size_t offset;
    double min, max;
    const char *unit;
    const char *const *words; /* ends with NULL */
    bool optional;
    double absent; /* what an optional number is when FIELDS_ALL does not find it, if not 0 */
} Field;

/* The first members of a Field, for a member of the struct that the file has named as OWNER. */
#define KEY(name, field_kind, member) .key = (name), .kind = FIELD_##field_kind, .offset = offsetof(OWNER, member)

/* For a key that files of an earlier release lack. What its absence means must never change. */
#define IF_ABSENT(value) .optional = true, .absent = (value)

/* A section of a file, read into the struct at `offset`. A table of them ends with {0}. */
typedef struct FieldGroup {
    const char *section;
    const Field *fields; /* NULL for a section that the caller reads by itself */
    size_t offset;
} FieldGroup;

/* Whether keys that are not `optional` must be there. An overlay sets only some. */
typedef enum FieldDemand { FIELDS_ALL, FIELDS_ANY } FieldDemand;

/* Each returns whether it found no mistake. */
bool fields_read(const Ini *ini, const FieldGroup *groups, FieldDemand demand, void *out, Diag *diag);
bool fields_read_section(const IniSection *section, const Field *fields, FieldDemand demand, void *out, Diag *diag);
bool field_read(const IniEntry *entry, const Field *field, void *out, Diag *diag);

#endif
