/* What comes out of the mixer. */
#define _GNU_SOURCE /* NOLINT: for the size of a pipe */
#include "resave.h"
#include "tap.h"
#include "view/audio/ogg.h"
#include "view/audio/sounds.h"

static const char *const biomes[] = {"meadow", "autumn", "night", "snow"};

typedef struct Studio {
    Tap tap;
    Audio *audio;
    AudioFrame frame;
    Diag diag;
} Studio;

static Studio studio_open(const Driver *driver, const char *res)
{
    Studio studio = {tap_open(driver), .frame = {FRAME_S, 100, 100}};
    studio.audio = audio_open(&(Res){res}, &studio.diag);
    assert_non_null(studio.audio);
    return studio;
}

static void studio_close(Studio *studio)
{
    tap_close(&studio->tap);
    audio_close(studio->audio);
    diag_free(&studio->diag);
}

static Take record(Studio *studio, double seconds)
{
    for (long frames = lround(seconds / FRAME_S); frames > 0; frames--) {
        audio_update(studio->audio, &studio->frame, &studio->diag);
        tap_listen(&studio->tap, FRAME_S);
    }
    return tap_take(&studio->tap);
}

APP_TEST(every_effect_is_in_the_mix_and_begins_and_ends_softly)
{
    Studio studio = studio_open(driver, driver->res);
    for (int index = 0; index < SOUND_STYLE_COUNT; index++) {
        const char *name = sound_style(index)->name;
        if (!name)
            continue;
        Take file;
        void *decoded = decode_shipped(name, &file);
        audio_play(studio.audio, (Sound)index, 0);
        double share = energy(record(&studio, 1.2 * file.count / AUDIO_RATE_HZ + TAP_LAG_S)) / energy(file);
        if (!(share > 0.85 && share < 1.15)) /* a wobble in pitch is one in length too */
            fail_msg("the mix has %g of '%s'", share, name);
        assert_true(peak(file) > 0.03F && peak(file) < LIMITER_CEILING);
        assert_true(fabsf(file.frames[0].left) < 0.02F && fabsf(file.frames[file.count - 1].left) < 0.002F);
        free(decoded);
    }
    studio.frame.effects_percent = 0;
    record(&studio, FRAME_S);
    audio_play(studio.audio, SOUND_BEST, 0);
    assert_true(peak(record(&studio, 1)) == 0);
    assert_int_equal(studio.diag.count, 0);
    studio_close(&studio);
}

APP_TEST(all_effects_at_once_do_not_clip)
{
    Studio studio = studio_open(driver, driver->res);
    studio.frame.biome = "meadow";
    float most = 0;
    for (int round = 0; round < 6; round++) {
        for (int index = 0; index < SOUND_STYLE_COUNT; index++)
            audio_play(studio.audio, (Sound)index, round);
        most = fmaxf(most, peak(record(&studio, 0.2)));
    }
    assert_true(fabsf(most - LIMITER_CEILING) < 0.001F);
    studio_close(&studio);
}

/* How sharply the wave bends at a frame of a loop. A click is a bend that stands out. */
static float bend(Take loop, int at)
{
    const Stereo *a = &loop.frames[(at - 1) % loop.count], *b = &loop.frames[at % loop.count];
    const Stereo *c = &loop.frames[(at + 1) % loop.count];
    return fmaxf(fabsf(a->left - 2 * b->left + c->left), fabsf(a->right - 2 * b->right + c->right));
}

static void assert_no_click_at_seam(Take loop)
{
    float usual = 0;
    for (int away = 8; away < AUDIO_RATE_HZ / 200; away++)
        usual = fmaxf(usual, fmaxf(bend(loop, loop.count - away), bend(loop, loop.count + away)));
    float seam = fmaxf(bend(loop, loop.count - 1), bend(loop, loop.count));
    if (seam > usual)
        fail_msg("the seam bends by %g, and the 5 ms on either side by %g at most", (double)seam, (double)usual);
}

static bool plays_from(Take mix, Take loop, int start)
{
    for (int i = 0; i < mix.count; i++)
        if (fabsf(mix.frames[i].left - loop.frames[(start + i) % loop.count].left) > 1e-4F)
            return false;
    return true;
}

/* Listens to whole rounds, past the seam. */
static void assert_loop_plays(Studio *studio, const char *biome, Take loop, int rounds)
{
    studio->frame.biome = biome;
    record(studio, 3);
    Take mix = record(studio, (double)rounds * loop.count / AUDIO_RATE_HZ);
    int start = 0;
    while (start < 3 * AUDIO_RATE_HZ && !plays_from(mix, loop, start))
        start++;
    assert_in_range(start, AUDIO_RATE_HZ, 3 * AUDIO_RATE_HZ - 1);
}

APP_TEST(each_loop_is_long_and_comes_round_with_no_gap_or_click)
{
    Studio studio = studio_open(driver, driver->res);
    for (int i = 0; i < COUNT_OF(biomes); i++) {
        Take loop;
        char *name = path_join("music", biomes[i]);
        void *decoded = decode_shipped(name, &loop);
        assert_true(loop.count >= 45 * AUDIO_RATE_HZ);
        assert_no_click_at_seam(loop);
        assert_loop_plays(&studio, biomes[i], loop, 1);
        free(decoded);
        free(name);
    }
    studio_close(&studio);
}

static double power(Take take)
{
    return energy(take) / take.count;
}

APP_TEST(music_lies_under_the_effects_and_ducks_and_stops)
{
    Studio studio = studio_open(driver, driver->res);
    Take jump;
    void *decoded = decode_shipped("jump", &jump);
    studio.frame = (AudioFrame){FRAME_S, 70, 100, "meadow"};
    double full = power(record(&studio, 8));
    assert_true(full > 1e-4 && full < power(jump) / 5);
    studio.frame.music = MUSIC_DUCKED;
    record(&studio, 1);
    double ducked = power(record(&studio, 8));
    assert_true(ducked > full / 20 && ducked < full / 4);
    studio.frame.music = MUSIC_OFF;
    record(&studio, 1);
    assert_true(peak(record(&studio, 1)) == 0);
    studio.frame.music = MUSIC_FULL;
    assert_true(power(record(&studio, 8)) > full / 2);
    free(decoded);
    studio_close(&studio);
}

static void copy_shipped(const Driver *driver, const char *name, size_t left_off)
{
    Diag diag = {0};
    Buffer file = {0};
    char *from = path_join(source_path("res/sound"), name), *to = path_join(driver_path(driver, "sound"), name);
    assert_true(file_make_folder(driver_path(driver, "sound/music"), &diag) && file_read(from, 1 << 20, &file, &diag));
    assert_true(file_write(to, file.data, file.size - left_off, &diag));
    buffer_free(&file);
    free(from);
    free(to);
}

APP_TEST(a_loop_plays_for_its_true_length_however_it_was_saved)
{
    Studio studio = studio_open(driver, driver->res);
    Take loop;
    void *original = decode_shipped("music/night", &loop);
    studio_close(&studio);
    assert_true(file_make_folder(driver_path(driver, "sound/music"), &studio.diag));
    static const int habits[] = {HABIT_COVER, HABIT_LATE, HABIT_ALL};
    for (int i = 0; i < COUNT_OF(habits); i++) {
        Buffer file = resaved("res/sound/music/night.ogg", habits[i]);
        int links = habits[i] & HABIT_TWICE ? 2 : 1;
        double length_s = (double)links * loop.count / AUDIO_RATE_HZ;
        OggLimits exact = {file.size, length_s - 0.001, length_s + 0.001};
        assert_true(ogg_inspect("x.ogg", (unsigned char *)file.data, file.size, exact, &studio.diag));
        assert_true(file_write(driver_path(driver, "sound/music/night.ogg"), file.data, file.size, &studio.diag));
        buffer_free(&file);
        studio = studio_open(driver, driver->folder);
        assert_loop_plays(&studio, "night", loop, links);
        studio_close(&studio);
    }
    free(original);
}

APP_TEST(an_effect_has_the_same_samples_however_it_was_saved)
{
    Studio studio = studio_open(driver, driver->res);
    Take effect;
    void *original = decode_shipped("finish", &effect);
    for (int habits = 0; habits <= HABIT_ALL; habits++) {
        Buffer file = resaved("res/sound/finish.ogg", habits), sound = {0};
        assert_true(file_write(driver_path(driver, "x.ogg"), file.data, file.size, &studio.diag));
        assert_true(ogg_read(driver_path(driver, "x.ogg"), effect_limits, &sound, &studio.diag));
        Take take;
        void *decoded = decode_file(driver_path(driver, "x.ogg"), &take);
        assert_int_equal(take.count, (habits & HABIT_TWICE ? 2 : 1) * effect.count);
        assert_memory_equal(take.frames + take.count - effect.count, effect.frames,
                            (size_t)effect.count * sizeof(Stereo));
        free(decoded);
        buffer_free(&file);
        buffer_free(&sound);
    }
    assert_int_equal(studio.diag.count, 0);
    free(original);
    studio_close(&studio);
}

APP_TEST(a_late_loop_is_awaited_and_a_damaged_file_is_reported_once)
{
    copy_shipped(driver, "jump.ogg", 9);
    Studio studio = studio_open(driver, driver->folder);
    assert_reported(&studio.diag, "jump.ogg: error: the sound is cut short");
    diag_free(&studio.diag);
    studio.frame.biome = "night";
    audio_play_events(studio.audio, &(SimState){0}, &(EventList){{{EVENT_JUMP}}, 1});
    assert_true(peak(record(&studio, 3)) == 0);
    assert_int_equal(studio.diag.count, 0);
    copy_shipped(driver, "music/night.ogg", 0);
    assert_true(peak(record(&studio, 2)) > 0.02F);

    copy_shipped(driver, "music/night.ogg", 9);
    copy_shipped(driver, "jump.ogg", 0);
    audio_reload(studio.audio, &(Res){driver->folder}, &studio.diag);
    diag_free(&studio.diag);
    record(&studio, 1);
    assert_true(peak(record(&studio, 3)) == 0);
    assert_reported(&studio.diag, "night.ogg: error: the sound is cut short");
    assert_int_equal(studio.diag.count, 1);
    audio_play_events(studio.audio, &(SimState){0}, &(EventList){{{EVENT_JUMP}}, 1});
    assert_true(peak(record(&studio, 1)) > 0.05F);
    studio_close(&studio);
}

/* The most of an effect's opening that the mix holds at any one place: 1 is all of it. */
static double share_in(Take mix, const char *name)
{
    enum { STRIDE = 5 };
    Take file;
    void *decoded = decode_shipped(name, &file);
    int length = SDL_min(file.count, AUDIO_RATE_HZ / 8);
    double best = 0;
    for (int start = 0; start + length < mix.count; start++) {
        float both = 0, own = 0, all = 1e-9F;
        for (int i = 0; i < length; i += STRIDE) {
            both += mix.frames[start + i].left * file.frames[i].left;
            own += file.frames[i].left * file.frames[i].left;
            all += mix.frames[start + i].left * mix.frames[start + i].left;
        }
        best = fmax(best, (double)(both / sqrtf(own * all)));
    }
    free(decoded);
    return best;
}

static Take play_and_record(App *app, Tap *tap, double seconds)
{
    for (long frames = lround(seconds / FRAME_S); frames > 0; frames--) {
        frame(app);
        tap_listen(tap, FRAME_S);
    }
    return tap_take(tap);
}

APP_TEST(a_real_run_is_heard_over_its_music)
{
    Tap tap = tap_open(driver);
    static const Script idle; /* which, unlike a player, gets no second try */
    driver->options.script = &idle;
    App *app = driver_practise(driver, "[map]\n..o...............R.....\n########################\n");
    Take mix = play_and_record(app, &tap, 1);
    assert_true(share_in(mix, "coin") > 0.8);
    assert_true(share_in(mix, "death") < 0.6);
    mix = play_and_record(app, &tap, 1.4);
    assert_false(sim_alive(&app->run.state));
    assert_true(share_in(mix, "death") > 0.8);
    play_and_record(app, &tap, 3);
    assert_true(peak(play_and_record(app, &tap, 0.5)) > 0.02F); /* the music alone */
    tap_close(&tap);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TAP_CASE(every_effect_is_in_the_mix_and_begins_and_ends_softly),
        TAP_CASE(all_effects_at_once_do_not_clip),
        TAP_CASE(each_loop_is_long_and_comes_round_with_no_gap_or_click),
        TAP_CASE(music_lies_under_the_effects_and_ducks_and_stops),
        TAP_CASE(a_loop_plays_for_its_true_length_however_it_was_saved),
        TAP_CASE(an_effect_has_the_same_samples_however_it_was_saved),
        TAP_CASE(a_late_loop_is_awaited_and_a_damaged_file_is_reported_once),
        TAP_CASE(a_real_run_is_heard_over_its_music),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
