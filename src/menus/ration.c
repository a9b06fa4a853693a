#include "scurry/ration.h"

#include <SDL.h>

#include "scurry/inquiry.h"

bool ration_spend(bool real_time, bool (*share)(void *work), void *work)
{
    Uint32 began = SDL_GetTicks();
    int shares = 0, most = real_time ? 2 * INQUIRY_FRAME_SHARES : INQUIRY_FRAME_SHARES;
    while (shares < most && (!shares || !real_time || SDL_GetTicks() - began < RATION_MS) && share(work))
        shares++;
    return shares > 0;
}
