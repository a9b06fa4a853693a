/* What sound does without a device: which event makes which, the limiter, the inspection of files, and seeing hazards.
 */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "resave.h"
#include "scurry/hazard.h"
#include "support.h"
#include "view/audio/limiter.h"
#include "view/audio/ogg.h"
#include "view/audio/sustained.h"
#include "view/audio/voices.h"

static const char *name_of(Event event)
{
    return sound_of_event(&event, 0).style->name;
}

TEST(every_event_that_can_be_noticed_has_a_sound_of_its_own)
{
    const char *names[EVENT_KIND_COUNT] = {0};
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        if (kind == EVENT_STRETCH || kind == EVENT_ITEM || kind == EVENT_SPRING || kind == EVENT_HEART ||
            kind == EVENT_BREAK)
            continue;
        int value = kind == EVENT_RIDE || kind == EVENT_RIDE_END ? RIDE_SWING
                    : kind == EVENT_CRUMBLE                      ? ITEM_CRUMBLING
                                                                 : ITEM_ROCK;
        assert_non_null(names[kind] = name_of((Event){kind, value, ITEM_BOARD}));
        for (EventKind other = 0; other < kind; other++)
            assert_true(!names[other] || strcmp(names[other], names[kind]) != 0);
    }
    assert_string_equal(name_of((Event){EVENT_BREAK, ITEM_ROCK}), "smash");
    assert_string_equal(name_of((Event){EVENT_DEATH, CAUSE_PIT}), "pit");
    assert_string_equal(name_of((Event){EVENT_BOARD, 1, ITEM_SPRING_BOARD}), "spring");
}

TEST(an_item_with_no_event_of_its_own_sounds_as_its_row_says)
{
    assert_string_equal(name_of((Event){EVENT_ITEM, ITEM_GEM}), "gem");
    assert_int_equal(sound_semitones(sound_of_event(&(Event){EVENT_ITEM, ITEM_GEM}, 0)), 0);
    assert_string_equal(name_of((Event){EVENT_ITEM, ITEM_HEART}), "heart");
    assert_null(name_of((Event){EVENT_ITEM, ITEM_AIR}));
}

TEST(a_faster_slide_is_higher_and_louder)
{
    Content *content = content_with_chunk("[map]\n########\n", NULL);
    SimState state = sim_start(content, (RunSpec){1, 340, MODE_PRACTICE});
    SoundRequest slow[SUSTAINED_COUNT], fast[SUSTAINED_COUNT];
    sustained_sounds(content, &state, slow);
    assert_true(slow[SUSTAINED_RIDE].gain == 0);
    state.hero.ride = RIDE_SLIDE;
    state.hero.actor.vx = 340;
    sustained_sounds(content, &state, slow);
    state.hero.actor.vx = 680;
    sustained_sounds(content, &state, fast);
    assert_string_equal(fast[SUSTAINED_RIDE].style->name, "slide");
    assert_true(fast[SUSTAINED_RIDE].gain > slow[SUSTAINED_RIDE].gain);
    assert_true(fabs(fast[SUSTAINED_RIDE].bend - slow[SUSTAINED_RIDE].bend - 7) < 0.01);
    content_free(content);
}

static int pitch(EventKind kind, int value)
{
    return sound_semitones(sound_of_event(&(Event){kind, value}, 0));
}

TEST(chains_and_combos_climb_and_then_hold)
{
    assert_int_equal(pitch(EVENT_COIN, 1), 0);
    for (int place = 1; place < 9; place++)
        assert_true(pitch(EVENT_COIN, place + 1) > pitch(EVENT_COIN, place));
    assert_int_equal(pitch(EVENT_COIN, 5000), pitch(EVENT_COIN, 9));
    for (int link = 0; link < 4; link++)
        assert_true(pitch(EVENT_HIT, link + 1) > pitch(EVENT_HIT, link));
    assert_int_equal(pitch(EVENT_SPEED_UP, 500), 0);
}

TEST(the_limiter_holds_any_burst_under_its_ceiling)
{
    Limiter limiter = {0};
    Rng rng = rng_start(1, 0);
    for (int burst = 0; burst < 3000; burst++) {
        float samples[2 * 900];
        int frames = 1 + rng_below(&rng, 900);
        double height = rng_below(&rng, 4) ? 0.5 : rng_between(&rng, 0.8, 32);
        for (int i = 0; i < 2 * frames; i++)
            samples[i] = (float)rng_between(&rng, -height, height);
        limiter_process(&limiter, samples, frames);
        for (int i = 0; i < 2 * frames; i++)
            assert_true(fabsf(samples[i]) < LIMITER_CEILING + 0.001F);
    }
}

TEST(the_limiter_turns_a_loud_tone_down_whole_and_then_lets_go)
{
    Limiter limiter = {0};
    for (int i = 0; i < 3 * AUDIO_RATE_HZ; i++) {
        float frame[2] = {(i < AUDIO_RATE_HZ ? 4 : 0.5F) * (float)sin(i * 0.05), 0};
        float before = (float)sin((i - LIMITER_DELAY_FRAMES) * 0.05);
        limiter_process(&limiter, frame, 1);
        if (i > 1000 && i < AUDIO_RATE_HZ)
            assert_true(fabsf(frame[0] - LIMITER_CEILING * before) < 0.001F);
        if (i > 5 * AUDIO_RATE_HZ / 2)
            assert_true(fabsf(frame[0] - 0.5F * before) < 1e-5F);
    }
}

static void assert_refused(const Buffer *file, size_t size, OggLimits limits, const char *reason)
{
    Diag diag = {0};
    assert_false(ogg_inspect("x.ogg", (const unsigned char *)file->data, size, limits, &diag));
    assert_reported(&diag, reason);
    diag_free(&diag);
}

TEST(a_file_cut_or_changed_anywhere_is_refused)
{
    Diag diag = {0};
    Buffer file = {0};
    assert_true(ogg_read(source_path("res/sound/step.ogg"), effect_limits, &file, &diag));
    for (size_t at = 0; at < file.size; at++) {
        assert_refused(&file, at, effect_limits, at < 58 ? "not an Ogg Vorbis file" : "cut short");
        file.data[at] ^= 16;
        assert_refused(&file, file.size, effect_limits, "x.ogg: error: ");
        file.data[at] ^= 16;
    }
    assert_refused(&file, file.size, music_limits, "must last 1 to 1200 s");
    buffer_free(&file);
}

TEST(no_part_of_a_chain_is_lost_in_silence)
{
    Buffer file = resaved("res/sound/step.ogg", HABIT_TWICE);
    for (size_t at = file.size / 2 + 1; at < file.size; at++) {
        assert_refused(&file, at, effect_limits, "cut short");
        file.data[at] ^= 16;
        assert_refused(&file, file.size, effect_limits, "x.ogg: error: the sound is ");
        file.data[at] ^= 16;
    }
    Diag diag = {0};
    append_stream(&file, 7, "OpusHead");
    assert_true(ogg_inspect("x.ogg", (const unsigned char *)file.data, file.size, effect_limits, &diag));
    assert_reported(&diag, "warning: a stream of sound is not played");
    Buffer stereo = resaved("res/sound/music/night.ogg", 0);
    buffer_append(&file, stereo.data, stereo.size);
    assert_refused(&file, file.size, music_limits, "part 3 of this chain differs");
    buffer_free(&stereo);
    buffer_free(&file);
    diag_free(&diag);
}

TEST(the_shipped_sound_is_whole)
{
    Diag diag = {0};
    audio_check(shipped_res(), &diag);
    diag_print(&diag, stderr);
    assert_int_equal(diag.count, 0);
}

/* The answers to all of a chunk's hazards, as seen from its start: j to jump and c to crouch. */
static void assert_answers(const char *chunk, const char *expected)
{
    Content *content = content_with_chunk(chunk, NULL);
    SimState state = sim_start(content, (RunSpec){.mode = MODE_PRACTICE, .speed_px_s = 400});
    char answers[16] = "";
    Hazard hazard = {0};
    for (int i = 0; i < 15 && (hazard = hazard_ahead(content, &state, hazard.x, 60)).answer; i++)
        answers[i] = hazard.answer == ANSWER_JUMP ? 'j' : 'c';
    assert_string_equal(answers, expected);
    state.hero.actor.action = ACTION_SPECIAL;
    assert_int_equal(hazard_ahead(content, &state, 0, 60).answer, ANSWER_NONE);
    content_free(content);
}

TEST(hazards_are_told_apart)
{
    assert_answers("[map]\n....o..o....\n############\n", "");
    assert_answers("[map]\n....RR......\n############\n", "j");
    assert_answers("[map]\n............\n####...#####\n", "j");
    assert_answers("[map]\n....VVV.....\n............\n############\n", "c");
    assert_answers("[map]\n....###.....\n............\n############\n", "c");
    assert_answers("[map]\n....V.......\n............\n............\n############\n", "");
    assert_answers("[map]\n..........V.........\n....................\n....########....R...\n####################\n",
                   "jcj");
}

TEST(an_effect_that_is_played_before_its_turn_goes_first_and_sounds_once_it_is_decoded)
{
    static Voices hasty, patient = {.patient = true};
    voices_list(&hasty, shipped_res(), DIAG_IGNORED);
    voices_list(&patient, shipped_res(), DIAG_IGNORED);
    SoundFile *whole = voices_find(&hasty, "boss-fell"), *sound = voices_find(&patient, "boss-fell");
    assert_true(voices_play(&hasty, whole, (SoundRequest){.gain = 1}, 0, DIAG_IGNORED));
    assert_true(voices_play(&patient, sound, (SoundRequest){.gain = 1}, 0, DIAG_IGNORED) && !sound->read);
    int shares = 0;
    for (; voices_owed(&patient); shares++)
        assert_true(!patient.playing[0].sound && voices_work(&patient, DIAG_IGNORED));
    assert_in_range(shares, 12, 24);
    assert_true(patient.playing[0].sound == sound && sound->length == whole->length);
    assert_memory_equal(sound->samples, whole->samples, (size_t)whole->length * sizeof *whole->samples);
    while (voices_work(&patient, DIAG_IGNORED)) {
    }
    for (int i = 0; i < SOUND_STYLE_COUNT; i++)
        assert_true(!patient.sounds[i].name || patient.sounds[i].samples);
    voices_free(&hasty);
    voices_free(&patient);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_event_that_can_be_noticed_has_a_sound_of_its_own),
        cmocka_unit_test(an_item_with_no_event_of_its_own_sounds_as_its_row_says),
        cmocka_unit_test(a_faster_slide_is_higher_and_louder),
        cmocka_unit_test(chains_and_combos_climb_and_then_hold),
        cmocka_unit_test(the_limiter_holds_any_burst_under_its_ceiling),
        cmocka_unit_test(the_limiter_turns_a_loud_tone_down_whole_and_then_lets_go),
        cmocka_unit_test(a_file_cut_or_changed_anywhere_is_refused),
        cmocka_unit_test(no_part_of_a_chain_is_lost_in_silence),
        cmocka_unit_test(the_shipped_sound_is_whole),
        cmocka_unit_test(hazards_are_told_apart),
        cmocka_unit_test(an_effect_that_is_played_before_its_turn_goes_first_and_sounds_once_it_is_decoded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
