/* Each input is tried as a whole file, and as a body that is then packed and sealed, since no mutation of a whole
 * file gets past its checksum. What is accepted must play, and must encode to something that is accepted too. */
#include <stdlib.h>

#include "../../src/replay/format.h"
#include "../../src/replay/range_coder.h"

enum { PLAYED_TICKS = 600 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void use(const Replay *replay, Diag *diag)
{
    for (int i = -1; i <= 9; i++)
        replay_ghost(replay, replay->result.ticks * i / 8.0);
    Playback *playback = playback_new(replay);
    if (playback) {
        playback_seek(playback, PLAYED_TICKS);
        playback_seek(playback, 1);
    }
    playback_free(playback);
    if (replay->result.ticks > PLAYED_TICKS)
        return;
    Buffer bytes = replay_encode(replay, &replay->content->sources);
    Replay *again = replay_decode("again", bytes.data, bytes.size, diag);
    if (!again)
        abort();
    replay_free(again);
    buffer_free(&bytes);
}

static void try_file(const void *bytes, size_t size)
{
    Diag diag = {0};
    Replay *replay = replay_decode("fuzz", bytes, size, &diag);
    if (!replay != (diag.errors > 0))
        abort();
    if (replay)
        use(replay, &diag);
    replay_free(replay);
    diag_free(&diag);
}

static void try_body(const void *body, size_t size)
{
    for (uint32_t format = 1; format <= REPLAY_FORMAT; format++) {
        Buffer file = replay_seal(format, body, size);
        try_file(file.data, file.size);
        buffer_free(&file);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    try_file(data, size);
    try_body(data, size);
    Buffer body = {0};
    Encoder encoder = encoder_start(&body);
    for (size_t i = 0; i < size; i++)
        encoder_byte(&encoder, data[i]);
    encoder_finish(&encoder);
    try_body(body.data, body.size);
    buffer_free(&body);
    return 0;
}
