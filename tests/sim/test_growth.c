/* The rules can grow without changing what earlier files mean. */
#include <stdlib.h>
#include <string.h>

#include "trial.h"

TEST(every_byte_of_a_state_reaches_its_hash)
{
    SimState state = trial_start(FLAT, 340, NULL)->state;
    uint64_t hash = sim_hash(&state);
    for (size_t at = 0; at < sizeof state; at++) {
        ((uint8_t *)&state)[at] ^= 1;
        assert_int_not_equal(sim_hash(&state), hash);
        ((uint8_t *)&state)[at] ^= 1;
    }
}

static Content *build_frozen(const char *enemy, const char *map, Diag *diag)
{
    Sources sources = {0};
    assert_true(sources_read_rules(&sources, source_path("tests/frozen/res-1"), NULL, diag));
    if (enemy)
        sources_add(&sources, SOURCE_ENEMY, "own.ini", enemy, diag);
    sources_add(&sources, SOURCE_CHUNK, "own.chunk", map, diag);
    return content_build(&sources, diag);
}

/* These were free in format 1, whatever they stand for now. */
static bool was_free(char glyph)
{
    return !strchr(".;[#=o*RVmM^>wfH", glyph);
}

TEST(an_enemy_keeps_any_glyph_that_was_free)
{
    Diag diag = {0};
    char *text = text_read(source_path("tests/frozen/res-1/enemies/beetle.ini"), 1 << 20, &diag);
    char *slot = strstr(text, "glyph = w") + strlen("glyph = "), map[] = "[map]\n....?...\n########";
    for (char glyph = '!'; glyph <= '~'; glyph++) {
        if (!was_free(glyph) || glyph == '"' || glyph == '\'')
            continue;
        *slot = map[10] = glyph;
        Content *content = build_frozen(text, map, &diag);
        assert_int_equal(diag.errors, 0);
        assert_int_equal(content->chunks[0].spawn_count, 1);
        assert_int_equal(content->chunks[0].item_count, 1);
        content_free(content);
    }
    free(text);
    diag_free(&diag);
}

TEST(a_comment_in_a_map_stays_one_whatever_it_is_drawn_with)
{
    Diag diag = {0};
    for (char glyph = '!'; glyph <= '~'; glyph++) {
        char map[] = "[map]\n# ????????\n########\n##????????";
        for (char *at = map; *at; at++)
            *at = (char)(*at == '?' ? glyph : *at);
        Content *content = was_free(glyph) ? build_frozen(NULL, map, &diag) : NULL;
        assert_int_equal(diag.errors, 0);
        assert_true(!content || content->chunks[0].rows == 1);
        content_free(content);
    }
    diag_free(&diag);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_byte_of_a_state_reaches_its_hash),
        cmocka_unit_test(an_enemy_keeps_any_glyph_that_was_free),
        cmocka_unit_test(a_comment_in_a_map_stays_one_whatever_it_is_drawn_with),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
