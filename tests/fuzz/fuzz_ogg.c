/* Any bytes are a whole Ogg Vorbis file or are refused with a reason. */
#include <stdint.h>
#include <stdlib.h>

#include "../../src/view/audio/ogg.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Diag diag = {0};
    if (ogg_inspect("fuzz", data, size, effect_limits, &diag) != (diag.errors == 0))
        abort();
    diag_free(&diag);
    return 0;
}
