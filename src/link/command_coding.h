/* The commands in a link. */
#ifndef SCURRY_COMMAND_CODING_H
#define SCURRY_COMMAND_CODING_H

#include "mixer.h"
#include "scurry/replay.h"

/* Reading fills `commands` in. */
void code_commands(Mixer *mixer, Command *commands, int ticks);

/* A replay's commands with the stick and the steering held still wherever moving them changed nothing, as it does not
 * under a blow or at the edge of a sprint. They give the same run. For the caller to free. */
Command *commands_calmed(const Replay *replay);

#endif
