/* Chunk files, through the text decoder, the INI reader and the map reader. */
#include "play.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    load_and_play(SOURCE_CHUNK, "fuzz.chunk", data, size);
    return 0;
}
