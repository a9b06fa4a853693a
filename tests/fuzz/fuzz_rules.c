/* Tuning, moves, modes, enemies and levels. The first letter of the input says which. */
#include <string.h>

#include "play.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char letters[] = "tmdel";
    static const SourceKind kinds[] = {SOURCE_OVERLAY, SOURCE_MOVES, SOURCE_MODES, SOURCE_ENEMY, SOURCE_LEVEL};
    const char *letter = size && data[0] ? strchr(letters, data[0]) : NULL;
    if (letter)
        load_and_play(kinds[letter - letters], "1-fuzz", data + 1, size - 1);
    return 0;
}
