/* Scripts: commands as text, one change a line, such as "120 +jump". */
#ifndef SCURRY_SCRIPT_H
#define SCURRY_SCRIPT_H

#include <stdbool.h>

#include "scurry/command.h"
#include "scurry/diag.h"

enum { SCRIPT_MAX_BYTES = 16 << 20 };

typedef struct ScriptStep {
    int tick;
    Command command; /* of that tick; what it holds stays held until the next step */
} ScriptStep;

/* Starts as {0}, which plays nothing. */
typedef struct Script {
    ScriptStep *steps; /* by rising tick */
    int count;
} Script;

/* Both leave `out` alone unless there is no mistake. */
bool script_parse(const char *file, const char *text, Script *out, Diag *diag);
bool script_read(const char *path, Script *out, Diag *diag);

Command script_command(const Script *script, int tick);

/* Notes the command of a tick later than any before it, if it changes anything. */
void script_record(Script *script, int tick, Command command);

/* Text that parses to the same commands, for the caller to free. */
char *script_text(const Script *script);
void script_free(Script *script);

#endif
