/* How much of a frame a proof may have. A slow machine waits longer for its verdicts, and keeps its frames. */
#ifndef SCURRY_RATION_H
#define SCURRY_RATION_H

#include <stdbool.h>

enum { RATION_MS = 9 }; /* after which no further share is begun */

/* Calls `share` until it has had INQUIRY_FRAME_SHARES, the time is up, or it gives false for having nothing to do.
 * False if the very first did. Time is up only for frames in `real_time`, so that any others are always the same. */
bool ration_spend(bool real_time, bool (*share)(void *work), void *work);

#endif
