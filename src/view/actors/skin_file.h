/* The two files of the catalogue. */
#ifndef SCURRY_SKIN_FILE_H
#define SCURRY_SKIN_FILE_H

#include "scurry/catalogue.h"
#include "scurry/field.h"

/* Each adds what its file has. skins.ini goes first, and gives the default scarf its colours. */
void skin_file_read(const Ini *ini, Catalogue *catalogue, Diag *diag);
void shop_file_read(const Ini *ini, bool borrowed, Catalogue *catalogue, Diag *diag);

/* A plain one under that name, which must fit. There must be room for it. */
Ware *ware_add(Catalogue *catalogue, WareKind kind, Span name);
void ware_read_colours(const IniEntry *entry, const char *key, Ware *scarf, Diag *diag);

#endif
