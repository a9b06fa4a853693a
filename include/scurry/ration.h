/* How much of a frame a proof may have. A slow machine waits longer for its verdicts, and keeps its frames. */
#ifndef SCURRY_RATION_H
#define SCURRY_RATION_H

#include <stdbool.h>

enum { RATION_MS = 9 }; /* after which no further share is begun */

/* Calls `share` INQUIRY_FRAME_SHARES times, or until it gives false for having nothing to do. False if the very first
 * did. A frame in `real_time` stops when its time is up instead, or at twice as many; any other is always the same. */
bool ration_spend(bool real_time, bool (*share)(void *work), void *work);

#endif
