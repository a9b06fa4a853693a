/* One stored INI file, with the changes that have not reached it yet.
 *
 * A file that is damaged or newer is left just as it is, and the next generation of its name is used: profile.ini,
 * then profile-2.ini, and so on. */
#ifndef SCURRY_STORE_LEDGER_H
#define SCURRY_STORE_LEDGER_H

#include "change.h"

enum { LEDGER_GENERATIONS = 9 };

typedef struct LedgerKind {
    const char *name; /* of the file, and of the section that holds its format */
    int format;
    const char *blank;       /* a new file's text */
    const char *end_section; /* NULL, or a heading that shows that the file was not cut short */

    /* Reports a wrong value. Keys that it does not know are right. */
    bool (*check)(Span section, const IniEntry *entry, Diag *diag);

    Funds *funds; /* for CHANGE_SPEND; NULL if there are none */
} LedgerKind;

typedef struct Ledger {
    const LedgerKind *kind;
    Document document; /* as last read, with the changes applied */
    Change *changes;
    int change_count;
    int generation; /* in use, from 1; 0 until it has been read */
} Ledger;

Ledger ledger_start(const LedgerKind *kind);
void ledger_free(Ledger *ledger);

void ledger_change(Ledger *ledger, ChangeKind kind, const char *section, const char *key, const char *text,
                   int64_t amount);

/* Reads the file again, and warns once of each that it passes over. False, with an error, if writing now might
 * replace something that it could not read. */
bool ledger_read(Ledger *ledger, const char *folder, Diag *diag);

/* Call it after ledger_read(), under the same lock. On failure the changes go on waiting. */
bool ledger_write(Ledger *ledger, const char *folder, Diag *diag);

/* "FOLDER/STEM" + "SUFFIX" for the first generation, and "FOLDER/STEM-2" + "SUFFIX" on. For the caller to free. */
char *ledger_path(const char *folder, const char *stem, int generation, const char *suffix);

#endif
