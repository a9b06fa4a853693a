/* Listens to the real mix. SDL's disk driver writes it into a pipe, so the mixer gets only as far as a test has read,
 * and nothing depends on the clock or on how busy the machine is. */
#ifndef SCURRY_TEST_TAP_H
#define SCURRY_TEST_TAP_H

#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../app/driver.h"
#include "scurry/file.h"
#include "view/audio/audio_state.h"
#include "view/audio/ogg.h"

typedef struct Stereo {
    float left, right;
} Stereo;

typedef struct Take {
    const Stereo *frames;
    int count;
} Take;

typedef struct Tap {
    int pipe;
    Buffer heard;
} Tap;

/* The mixer is never further ahead than what a pipe and the buffers before it hold. */
#define TAP_LAG_S 0.35

static int tap_pipe = -1;

/* Before the device is opened. */
static inline Tap tap_open(const Driver *driver)
{
    const char *path = driver_path(driver, "mix");
    unlink(path); /* an earlier tap's */
    assert_int_equal(mkfifo(path, 0600), 0);
    signal(SIGPIPE, SIG_IGN);
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", path, 1);
    setenv("SDL_DISKAUDIODELAY", "0", 1);
    Tap tap = {open(path, O_RDONLY | O_NONBLOCK)};
    tap_pipe = tap.pipe;
    assert_int_equal(fcntl(tap.pipe, F_SETFL, 0), 0);
#ifdef F_SETPIPE_SZ
    fcntl(tap.pipe, F_SETPIPE_SZ, 1 << 16); /* it is larger where pages are */
#endif
    return tap;
}

/* Before the device is closed, which would otherwise wait for a reader. */
static inline void tap_close(Tap *tap)
{
    close(tap->pipe);
    tap_pipe = -1;
    buffer_free(&tap->heard);
}

/* A test that failed has left its tap open, and perhaps the mixer. */
static inline int tap_teardown(void **state)
{
    if (tap_pipe >= 0) {
        close(tap_pipe);
        tap_pipe = -1;
        driver_close(*state);
    }
    return driver_teardown(state);
}

#define TAP_CASE(name) cmocka_unit_test_setup_teardown(name, driver_setup, tap_teardown)

static inline void tap_listen(Tap *tap, double seconds)
{
    char bytes[1 << 14];
    for (size_t left = (size_t)lround(seconds * AUDIO_RATE_HZ) * sizeof(Stereo); left;) {
        ssize_t size = read(tap->pipe, bytes, SDL_min(left, sizeof bytes));
        assert_true(size > 0);
        buffer_append(&tap->heard, bytes, (size_t)size);
        left -= (size_t)size;
    }
}

/* All that was heard since the last take. It lasts until the next listening. */
static inline Take tap_take(Tap *tap)
{
    Take take = {(const void *)tap->heard.data, (int)(tap->heard.size / sizeof(Stereo))};
    tap->heard.size = 0;
    return take;
}

/* Free what it gives, which holds the frames. */
static inline void *decode_file(const char *path, Take *out)
{
    Buffer file = {0}, frames = {0};
    assert_true(ogg_read(path, (OggLimits){music_limits.bytes, 0, music_limits.longest_s}, &file, DIAG_IGNORED));
    OggDecoder *decoder = ogg_decoder_new(path, &file, AUDIO_CHANNELS, DIAG_IGNORED);
    while (ogg_decode_more(decoder, &frames, DIAG_IGNORED)) {
    }
    ogg_decoder_free(decoder);
    assert_true(frames.size > 0);
    buffer_free(&file);
    *out = (Take){(const void *)frames.data, (int)(frames.size / sizeof(Stereo))};
    return frames.data;
}

static inline void *decode_shipped(const char *name, Take *out)
{
    char *path = mem_format("%s/%s.ogg", source_path("res/sound"), name);
    void *frames = decode_file(path, out);
    free(path);
    return frames;
}

static inline double energy(Take take)
{
    double sum = 0;
    for (int i = 0; i < take.count; i++)
        sum += (double)(take.frames[i].left * take.frames[i].left);
    return sum;
}

static inline float peak(Take take)
{
    float most = 0;
    for (int i = 0; i < take.count; i++)
        most = fmaxf(most, fmaxf(fabsf(take.frames[i].left), fabsf(take.frames[i].right)));
    return most;
}

#endif
