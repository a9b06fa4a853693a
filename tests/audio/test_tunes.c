/* Layers, tempo and the change of tune. The deck is played by hand, with no device. */
#include <math.h>
#include <stdlib.h>

#include "../app/driver.h"
#include "view/audio/audio_state.h"

enum { BEAT = 13824, BAR = 4 * BEAT }; /* frames, of the meadow's tune */

static const char *const biomes[] = {"meadow", "autumn", "night", "snow"};

static Tune *shipped_tune(const char *biome)
{
    Diag diag = {0};
    Tune *tune = tune_open(source_path(caption("res/sound/music/%s.ogg", biome).text), &diag);
    assert_non_null(tune);
    for (int i = 0; i < tune->layer_count; i++)
        tune->layers[i].stem = tune_read_layer(tune, &tune->layers[i], &diag);
    assert_int_equal(diag.count, 0);
    return tune;
}

static Deck deck_of(Tune *tune, int multiplier)
{
    return (Deck){.playing = tune, .playing_share = 1, .gain = 1, .wanted_gain = 1, .multiplier = multiplier};
}

/* In a device's buffers, which do not end on beats. For the caller to free. */
static float *play(Deck *deck, int frames)
{
    float *out = mem_alloc((size_t)frames * AUDIO_CHANNELS, sizeof *out);
    for (int at = 0; at < frames; at += 500)
        deck_mix(deck, out + (ptrdiff_t)at * AUDIO_CHANNELS, SDL_min(500, frames - at));
    return out;
}

/* Plays both on. Gives the first and the last frame in which they differ, or -1. */
static void compare(Deck *a, Deck *b, int frames, int *first, int *last)
{
    float *one = play(a, frames), *other = play(b, frames);
    *first = *last = -1;
    for (int i = 0; i < frames * AUDIO_CHANNELS; i++)
        if (fabsf(one[i] - other[i]) > 1e-5F) {
            *last = i / AUDIO_CHANNELS;
            *first = *first < 0 ? *last : *first;
        }
    free(one);
    free(other);
}

TEST(every_tune_has_one_tempo_and_three_layers_that_tell_and_do_not_clip)
{
    for (int i = 0; i < COUNT_OF(biomes); i++) {
        double before = 0;
        for (int layers = 0; layers <= 3; layers++) {
            Tune *tune = shipped_tune(biomes[i]);
            assert_int_equal(tune->layer_count, 3);
            assert_int_equal(tune->loop->length, tune->beats * BEAT);
            assert_int_equal(tune->beats % tune->beats_per_bar, 0);
            Deck deck = deck_of(tune, layers ? tune->layers[layers - 1].multiplier : 1);
            int frames = layers == 3 ? (int)tune->loop->length : 4 * BAR;
            float *out = play(&deck, frames), most = 0;
            double energy = 0;
            for (int k = 0; k < frames * AUDIO_CHANNELS; k++) {
                energy += k < 4 * BAR * AUDIO_CHANNELS ? (double)(out[k] * out[k]) : 0;
                most = fmaxf(most, fabsf(out[k]));
            }
            assert_true(energy > 1.1 * before && most < LIMITER_CEILING);
            before = energy;
            free(out);
            tune_free(tune);
        }
    }
}

TEST(layers_come_on_the_next_beat_in_step_and_go_with_the_multiplier)
{
    Deck plain = deck_of(shipped_tune("meadow"), 1), full = deck_of(shipped_tune("meadow"), 8);
    Deck deck = deck_of(shipped_tune("meadow"), 1);
    int first = 0, last = 0;
    compare(&deck, &plain, BAR + 1000, &first, &last);
    assert_int_equal(first, -1);
    deck.multiplier = 8;
    compare(&deck, &plain, BAR, &first, &last);
    assert_in_range(first, BEAT - 1000, BEAT - 1000 + 200);

    free(play(&full, 2 * BAR + 1000));
    compare(&deck, &full, (int)deck.playing->loop->length, &first, &last); /* as if they had always played */
    assert_int_equal(first, -1);
    deck.multiplier = 1;
    compare(&deck, &plain, BAR, &first, &last);
    assert_in_range(last, BEAT, 2 * BEAT);
    tune_free(plain.playing);
    tune_free(full.playing);
    tune_free(deck.playing);
}

TEST(the_next_tune_begins_on_the_bar_line_while_the_last_fades)
{
    Deck deck = deck_of(shipped_tune("meadow"), 1), old = deck_of(shipped_tune("meadow"), 1);
    Deck alone = deck_of(shipped_tune("snow"), 1);
    int first = 0, last = 0;
    compare(&deck, &old, BAR + 777, &first, &last);
    deck.next = shipped_tune("snow");
    compare(&deck, &old, BAR - 777, &first, &last);
    assert_int_equal(first, -1);
    compare(&deck, &alone, BAR, &first, &last);
    assert_in_range(last, BEAT, 2 * BEAT);
    Tune *tunes[] = {deck.playing, deck.leaving, old.playing, alone.playing};
    for (int i = 0; i < COUNT_OF(tunes); i++)
        tune_free(tunes[i]);
}

static void update_for(Music *music, const char *biome, double seconds)
{
    Diag diag = {0};
    for (int i = 0; i < seconds * 10; i++) {
        music_update(music, shipped_res(), &(AudioFrame){0.1, 100, 100, biome, .all_fetched = true}, &diag);
        free(play(&music->deck, AUDIO_RATE_HZ / 10));
    }
    assert_int_equal(diag.count, 0);
}

TEST(a_tune_goes_on_from_the_phrase_in_which_it_was_left)
{
    Music music = {0};
    update_for(&music, "meadow", 16);
    assert_non_null(music.tune->layers[2].stem);
    update_for(&music, "night", 4);
    assert_null(music.deck.leaving);
    update_for(&music, "meadow", 0.1);
    assert_in_range(music.tune->position, 8 * BAR, 8 * BAR + AUDIO_RATE_HZ / 10);
    music_close(&music);
}

static void copy_music(const Driver *driver, const char *from, const char *to)
{
    Buffer file = {0};
    assert_true(
        file_make_folder(driver_path(driver, "sound/music"), DIAG_IGNORED) &&
        file_read(source_path(caption("res/sound/%s", from).text), 1 << 20, &file, DIAG_IGNORED) &&
        file_write(driver_path(driver, caption("sound/music/%s", to).text), file.data, file.size, DIAG_IGNORED));
    buffer_free(&file);
}

APP_TEST(an_authors_loop_plays_alone_and_a_layer_that_does_not_fit_is_named)
{
    Res res = {driver->folder, shipped_res()->folder};
    Diag diag = {0};
    copy_music(driver, "finish.ogg", "meadow.ogg");
    Music music = {0};
    for (int i = 0; i < 5; i++)
        music_update(&music, &res, &(AudioFrame){1, 100, 100, "meadow", .all_fetched = true, 8}, &diag);
    assert_true(music.deck.next && !music.tune->layer_count && !diag.count);
    music_close(&music);

    copy_music(driver, "music/night.ogg", "night.ogg");
    copy_music(driver, "music/snow.x2.ogg", "night.x2.ogg");
    music_check(&res, &diag);
    assert_reported(&diag, "night.x2.ogg: error: a layer must match its loop");
    assert_reported(&diag, "night.x4.ogg: warning: there is no such file");
    diag_free(&diag);
}

APP_TEST(the_music_goes_on_from_the_title_into_a_run_and_across_retries)
{
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    App *app = driver_open(driver, ROCK_CHUNK, NULL);
    play_for(app, 0.2);
    Deck *deck = &app->audio->music.deck;
    const Tune *tune = app->audio->music.tune;
    assert_non_null(tune);
    char *log = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&log, &size);
    audio_log_to(app->audio, stream);
    for (int i = 0; i < 3; i++) {
        play_on(app);
        app->run.state.tally.multiplier = 5;
        frame(app);
        assert_int_equal(deck->multiplier, 5);
        play_until_over(app);
        play_for(app, 1);
        assert_int_equal(deck->multiplier, 1);
    }
    audio_log_to(app->audio, NULL);
    fclose(stream);
    assert_true(strstr(log, "sound: death") && !strstr(log, "music:"));
    free(log);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tune_has_one_tempo_and_three_layers_that_tell_and_do_not_clip),
        cmocka_unit_test(layers_come_on_the_next_beat_in_step_and_go_with_the_multiplier),
        cmocka_unit_test(the_next_tune_begins_on_the_bar_line_while_the_last_fades),
        cmocka_unit_test(a_tune_goes_on_from_the_phrase_in_which_it_was_left),
        APP_CASE(an_authors_loop_plays_alone_and_a_layer_that_does_not_fit_is_named),
        APP_CASE(the_music_goes_on_from_the_title_into_a_run_and_across_retries),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
