/* Recording, the file, and playing it again. */
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "replay/format.h"
#include "replay/range_coder.h"
#include "scurry/file.h"
#include "support.h"

enum { TICKS = 1450 };

static const char meadow[] = "[map]\n"
                             "..........ooo.......====....*...........\n"
                             ".....o..........m.........ooooo.........\n"
                             "########################################\n";

static Diag diag;
static Content *content;
static SimState states[TICKS + 1];
static Buffer file;

/* A restless player, whose stick drifts and trembles on both axes at every tick. */
static Command fidget(Rng *rng, Command last)
{
    unsigned flipped = rng_below(rng, 12) ? 0 : BIT(rng_below(rng, BUTTON_COUNT));
    Command next = {(uint8_t)(last.held ^ flipped), (uint8_t)(flipped & ~(unsigned)last.held)};
    next.stick = (int8_t)fmin(fmax(last.stick + rng_below(rng, 25) - 12, -STICK_FULL), STICK_FULL);
    next.steer = (int8_t)fmin(fmax(last.steer + rng_below(rng, 25) - 12, -STICK_FULL), STICK_FULL);
    return next;
}

static Buffer record(const Content *played, int ticks, SimState *history)
{
    Sim *sim = sim_new(played);
    SimState state = sim_start(played, (RunSpec){.seed = SEED_MAX});
    Recorder *recorder = recorder_new(played, &state, true);
    Rng rng = rng_start(3, 0);
    for (Command command = {0}; state.tick < ticks;) {
        if (history)
            history[state.tick] = state;
        command = fidget(&rng, command);
        sim_step(sim, &state, command, NULL);
        recorder_tick(recorder, command, &state);
        assert_true(sim_alive(&state));
    }
    if (history)
        history[ticks] = state;
    Buffer bytes = recorder_encode(recorder);
    recorder_free(recorder);
    sim_free(sim);
    return bytes;
}

static Replay *decode(const Buffer *bytes)
{
    diag_free(&diag);
    return replay_decode("run.replay", bytes->data, bytes->size, &diag);
}

/* Through the encoder, which mends the checksum, and back. */
static Replay *reseal(Replay *replay)
{
    Buffer bytes = replay_encode(replay, &replay->content->sources);
    replay_free(replay);
    replay = decode(&bytes);
    buffer_free(&bytes);
    return replay;
}

static void assert_differs(Replay *replay, const char *when)
{
    SimState end;
    replay = reseal(replay);
    assert_false(replay_verify(replay, &end, &diag));
    assert_reported(&diag, when);
    replay_free(replay);
}

TEST(a_replay_verifies_to_the_same_state)
{
    static const int lengths[] = {0, 1, 4, 120, 121, TICKS};
    for (int i = 0; i < COUNT_OF(lengths); i++) {
        Buffer bytes = record(content, lengths[i], NULL);
        Replay *replay = decode(&bytes);
        SimState end;
        assert_true(replay_verify(replay, &end, &diag));
        assert_memory_equal(&end, &states[lengths[i]], sizeof end);
        assert_true(replay->assist && replay->result.score == end.tally.score);
        assert_true(content_fingerprint(replay->content) == content_fingerprint(content));
        assert_string_equal(replay->content->sources.items[0].path, "tuning.ini");
        replay_free(replay);
        buffer_free(&bytes);
    }
}

TEST(every_cut_and_every_changed_byte_is_refused)
{
    for (size_t at = 0; at < file.size; at++) {
        assert_null(decode(&(Buffer){file.data, at}));
        assert_reported(&diag, at ? "cut short" : "empty");
        file.data[at] = (char)(file.data[at] ^ (1 << at % 8));
        assert_null(decode(&file));
        file.data[at] = (char)(file.data[at] ^ (1 << at % 8));
        assert_reported(&diag, at >= SIZE_AT && at < BODY_AT ? "should have" : "damaged");
    }
    assert_null(decode(&(Buffer){file.data, file.size + 1}));
}

TEST(a_newer_replay_is_refused_with_the_cause)
{
    Buffer newer = replay_seal(REPLAY_FORMAT + 1, "anything", 8);
    assert_null(decode(&newer));
    assert_reported(&diag, "is from a newer Scurry");
    buffer_free(&newer);
    Replay *replay = decode(&file);
    replay->rules_version = RULES_LATEST + 1;
    assert_null(reseal(replay));
    assert_reported(&diag, "is from a newer Scurry");
}

static bool is_readable(const char *bytes, size_t size)
{
    char path[] = "/tmp/scurry-replay-XXXXXX";
    close(mkstemp(path));
    assert_true(file_write(path, bytes, size, &diag));
    bool sound = replay_is_readable(path);
    remove(path);
    return sound;
}

TEST(the_quick_look_tells_damaged_and_newer_files)
{
    assert_true(is_readable(file.data, file.size));
    assert_false(is_readable(file.data, file.size - 1));
    Replay *replay = decode(&file);
    replay->rules_version = RULES_LATEST + 1;
    Buffer newer = replay_encode(replay, &replay->content->sources);
    assert_false(is_readable(newer.data, newer.size));
    buffer_free(&newer);
    replay_free(replay);
}

TEST(a_forgery_with_a_mended_checksum_does_not_verify)
{
    Replay *replay = decode(&file);
    replay->commands[250].pressed ^= BIT(BUTTON_JUMP);
    assert_differs(replay, "second 3 (ticks 240 to 359)");
    replay = decode(&file);
    replay->commands[TICKS - 1].stick ^= 1; /* which changes nothing on the trail */
    assert_differs(replay, "second 13 ");
    replay = decode(&file);
    replay->result.score++;
    assert_differs(replay, "second 13 ");
    replay = decode(&file);
    replay->track[31].values[TRACK_X]++;
    assert_differs(replay, "second 2 ");
    replay = decode(&file);
    replay->spec.seed--;
    assert_differs(replay, "second 1 ");
}

TEST(what_is_out_of_range_is_refused_despite_its_checksum)
{
    Replay *replay = decode(&file);
    replay->track[9].values[TRACK_ACTION] = ACTION_COUNT;
    assert_null(reseal(replay));
    assert_reported(&diag, "malformed in its track");
    replay = decode(&file);
    replay->spec.mode = MODE_JOURNEY;
    assert_null(reseal(replay));
    assert_reported(&diag, "there is no such level");
    replay = decode(&file);
    *strchr(replay->content->sources.items[replay->content->sources.count - 1].text, 'o') = '?';
    assert_null(reseal(replay));
    assert_reported(&diag, "run.replay: error: the replay's content is not valid: test.chunk:2:11:");
    Buffer padded = replay_seal(REPLAY_FORMAT, file.data + BODY_AT, file.size - BODY_AT - CHECKSUM_BYTES + 1);
    assert_null(decode(&padded));
    assert_reported(&diag, "malformed in its ending");
    buffer_free(&padded);
}

TEST(the_ghost_follows_the_hero)
{
    Replay *replay = decode(&file);
    double error_px = 0;
    for (int tick = 0; tick <= TICKS; tick++) {
        Actor ghost = replay_ghost(replay, tick).actor, hero = states[tick].hero.actor;
        error_px += hypot(ghost.x - hero.x, ghost.y - hero.y);
        if (tick % TRACK_TICKS && tick < TICKS)
            continue;
        assert_true(hypot(ghost.x - hero.x, ghost.y - hero.y) < 0.2);
        assert_true(ghost.action == hero.action && ghost.grounded == hero.grounded && ghost.facing == hero.facing);
        assert_true(ghost.action == ACTION_NONE || ghost.action_ticks == hero.action_ticks);
    }
    assert_true(error_px / TICKS < 1);
    assert_true(replay_ghost(replay, 10.5).actor.x > replay_ghost(replay, 10).actor.x);
    assert_true(replay_ghost(replay, 1e12).actor.x == replay_ghost(replay, TICKS).actor.x);
    assert_true(replay_ghost(replay, -5).actor.x == 0);
    replay_free(replay);
}

TEST(seeking_gives_the_state_of_that_tick)
{
    Replay *replay = decode(&file);
    Playback *playback = playback_new(replay);
    Rng rng = rng_start(5, 0);
    for (int i = 0; i < 100; i++) {
        int tick = rng_below(&rng, TICKS + 400) - 200;
        playback_seek(playback, tick);
        assert_memory_equal(playback_state(playback),
                            &states[tick < 0       ? 0
                                    : tick > TICKS ? TICKS
                                                   : tick],
                            sizeof *states);
        assert_int_equal(playback_step(playback, NULL), tick < TICKS);
    }
    assert_int_equal(playback_desync(playback), 0);
    playback_free(playback);
    replay_free(replay);
}

/* Larger and less regular than a real chunk, with nothing in it that kills. */
static char *scribble_chunk(Rng *rng)
{
    Buffer text = {0};
    buffer_format(&text, "; ");
    for (int i = 0; i < 120; i++)
        buffer_format(&text, "%c", i % 6 ? 'a' + rng_below(rng, 26) : ' ');
    buffer_format(&text, "\n[chunk]\nformat = 1\ntier = %d\n\n[map]\n", 1 + rng_below(rng, 5));
    for (int cell = 0; cell < 10 * 80; cell++)
        buffer_format(&text, "%c%s",
                      cell >= 9 * 80       ? '#'
                      : rng_below(rng, 10) ? '.'
                                           : "oo*="[rng_below(rng, 4)],
                      cell % 80 == 79 ? "\n" : "");
    return buffer_take(&text);
}

static Content *large_pool(void)
{
    Sources sources = {0};
    Rng rng = rng_start(1, 0);
    diag_free(&diag);
    sources_read_rules(&sources, source_path("res"), NULL, &diag);
    for (int i = 0; i < 110 + 12; i++) {
        char *name = mem_format("%d.txt", i < 110 ? i : i - 109);
        char *text = i < 110 ? scribble_chunk(&rng) : mem_string("[level]\nname = A\nspeed = 400\nchunks = 1 2 3 4 5");
        sources_add(&sources, i < 110 ? SOURCE_CHUNK : SOURCE_LEVEL, name, text, &diag);
        free(name);
        free(text);
    }
    Content *pool = content_build(&sources, &diag);
    assert_true(pool->chunk_count == 110 && pool->level_count == 12);
    return pool;
}

/* What makes a ghost a fair opponent. */
TEST(a_seed_deals_the_same_course_however_it_is_played)
{
    Content *pool = large_pool();
    Sim *sim = sim_new(pool);
    SimState idle = sim_start(pool, (RunSpec){.seed = 11}), busy = idle;
    Rng rng = rng_start(2, 0);
    Command command = {0};
    for (int serial = 1; serial <= 40; serial++) {
        while (idle.stretches[STRETCH_HERE].serial < serial && sim_alive(&idle))
            sim_step(sim, &idle, (Command){0}, NULL);
        while (busy.stretches[STRETCH_HERE].serial < serial && sim_alive(&busy))
            sim_step(sim, &busy, command = fidget(&rng, command), NULL);
        assert_int_equal(busy.stretches[STRETCH_HERE].serial, serial);
        assert_memory_equal(&idle.stretches[STRETCH_HERE], &busy.stretches[STRETCH_HERE], offsetof(Stretch, taken));
    }
    assert_true(idle.tick != busy.tick && idle.tally.score != busy.tally.score);
    sim_free(sim);
    content_free(pool);
}

TEST(ten_minutes_of_a_trembling_stick_take_under_200_kb)
{
    Content *pool = large_pool();
    Buffer bytes = record(pool, 600 * TICKS_PER_SECOND, NULL);
    print_message("ten minutes: %zu bytes\n", bytes.size);
    assert_true(bytes.size < 200000);
    Replay *replay = decode(&bytes);
    SimState end;
    assert_true(replay_verify(replay, &end, &diag));
    replay_free(replay);
    buffer_free(&bytes);
    content_free(pool);
}

TEST(any_bytes_and_numbers_unpack_as_they_were_packed)
{
    Buffer packed = {0};
    Encoder encoder = encoder_start(&packed);
    Rng rng = rng_start(9, 0), again = rng;
    for (int i = 0; i < 60000; i++) /* noise, with stretches of zeros */
        encoder_number(&encoder, i / 5000 % 2 ? 0 : rng_next(&rng) >> i % 64);
    encoder_finish(&encoder);
    Decoder decoder = decoder_start((const uint8_t *)packed.data, packed.size);
    for (int i = 0; i < 60000; i++)
        assert_true(decoder_number(&decoder) == (i / 5000 % 2 ? 0 : rng_next(&again) >> i % 64));
    assert_true(decoder_finish(&decoder));
    buffer_free(&packed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_verifies_to_the_same_state),
        cmocka_unit_test(every_cut_and_every_changed_byte_is_refused),
        cmocka_unit_test(a_newer_replay_is_refused_with_the_cause),
        cmocka_unit_test(the_quick_look_tells_damaged_and_newer_files),
        cmocka_unit_test(a_forgery_with_a_mended_checksum_does_not_verify),
        cmocka_unit_test(what_is_out_of_range_is_refused_despite_its_checksum),

        cmocka_unit_test(the_ghost_follows_the_hero),
        cmocka_unit_test(seeking_gives_the_state_of_that_tick),
        cmocka_unit_test(a_seed_deals_the_same_course_however_it_is_played),
        cmocka_unit_test(ten_minutes_of_a_trembling_stick_take_under_200_kb),
        cmocka_unit_test(any_bytes_and_numbers_unpack_as_they_were_packed),
    };
    content = content_with_chunk(meadow, NULL);
    file = record(content, TICKS, states);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    buffer_free(&file);
    content_free(content);
    diag_free(&diag);
    return failures;
}
