/* What the INI parser needs to know of values. */
#ifndef SCURRY_BASE_INI_VALUE_H
#define SCURRY_BASE_INI_VALUE_H

#include "scurry/ini.h"

bool ini_is_blank_or_comment(Span text);

/* Trimmed, and still with its quotes. */
Span ini_without_comment(Span text);

/* Sets the value and the comment from what follows the '='. */
void ini_take_value(IniEntry *entry, Span text);

#endif
