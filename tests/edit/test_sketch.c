/* Drafts and sketches: what an edit changes, and all that it must leave alone. */
#include "support.h"

#include <stdlib.h>
#include <string.h>

#include "scurry/audit.h"
#include "scurry/hash.h"
#include "scurry/mem.h"
#include "scurry/sketch.h"

#define HEAD "; My pit.\n\n[Chunk] ; the header\n  TIER=2   ; not too soon\n\n[map]\n# a word on the map\n"
#define TAIL "\n\n; The end.\n"

static Content *shipped;
static const Rules *rules;

static void assert_drawn(const char *before, uint32_t glyph, Cell from, Cell to, const char *after)
{
    char *text = mem_format(HEAD "%s" TAIL, before), *expected = mem_format(HEAD "%s" TAIL, after);
    Draft *draft = draft_new("chunks/pit.chunk", text);
    Sketch sketch;
    assert_true(sketch_read(text, rules, &sketch));
    sketch_stroke(&sketch, rules, glyph, glyph_manner(rules, glyph), (Cell[]){from, to}, 2);
    assert_true(sketch_write(&sketch, rules, draft) >= 0);
    assert_string_equal(draft->text, expected);
    sketch_free(&sketch);
    draft_free(draft);
    free(expected);
    free(text);
}

TEST(a_key_changes_only_its_own_bytes)
{
    Draft *draft = draft_new("a.level", "[Level]\n  NAME='Old'   ; mine\n  chunks = a, ; first\n     b\n; after\n");
    assert_true(draft_set(draft, "level", "name", "Level #2"));
    assert_true(draft_set(draft, "level", "speed", "340"));
    assert_true(draft_set(draft, "level", "chunks", "c"));
    assert_string_equal(draft->text,
                        "[Level]\n  NAME=\"Level #2\"   ; mine\n  chunks = c\n  ; first\n  speed = 340\n; after\n");
    char *name = draft_get(draft, "LEVEL", "Name");
    assert_string_equal(name, "Level #2");
    draft_remove(draft, "level", "name");
    draft_remove(draft, "level", "speed");
    assert_false(draft_set(draft, "level", "chunks", "a\n[b]"));
    assert_string_equal(draft->text, "[Level]\n  ; mine\n  chunks = c\n  ; first\n; after\n");

    draft_set_text(draft, "; top\n[map]\n####\n");
    assert_true(draft_set(draft, "chunk", "tier", "3"));
    assert_string_equal(draft->text, "; top\n[chunk]\ntier = 3\n\n[map]\n####\n");
    free(name);
    draft_free(draft);
}

TEST(a_stroke_keeps_the_spelling_of_all_else)
{
    assert_drawn("  o      \n\n..R\n######", '*', (Cell){4, 1}, (Cell){4, 1}, "  o      \n\n..R.*\n######");
    assert_drawn("..\u00E9.\n####", 'o', (Cell){3, 1}, (Cell){3, 1}, "..\u00E9o\n####");
    assert_drawn("....\n####", 'o', (Cell){5, 2}, (Cell){5, 2}, ".....o\n......\n######");
    assert_drawn("  o\n####", '.', (Cell){2, 1}, (Cell){2, 1}, "  .\n####");
}

TEST(each_thing_is_drawn_in_its_own_manner)
{
    const char *flat = "......\n......\n......\n######";
    assert_drawn(flat, '\\', (Cell){1, 0}, (Cell){4, 2}, "......\n...//.\n.//##.\n######");
    assert_drawn(flat, '/', (Cell){5, 1}, (Cell){0, 3}, "\\\\....\n##\\\\..\n####\\\\\n######");
    assert_drawn(".###..\n.###..\n######", '/', (Cell){1, 1}, (Cell){2, 1}, "...#..\n.//#..\n######");
    assert_drawn(flat, '=', (Cell){4, 2}, (Cell){1, 3}, "......\n.====.\n......\n######");
    assert_drawn(flat, '|', (Cell){2, 2}, (Cell){3, 2}, "..|...\n..|...\n..|...\n######");
    assert_drawn(flat, ':', (Cell){1, 1}, (Cell){2, 2}, "......\n.::...\n.::...\n######");
    assert_drawn(flat, 'w', (Cell){1, 1}, (Cell){4, 1}, "......\n......\n....w.\n######");
    assert_drawn(flat, '#', (Cell){1, 1}, (Cell){3, 3}, "...#..\n..##..\n.##...\n######");
}

TEST(no_row_is_written_that_would_be_read_as_a_comment)
{
    assert_drawn("#.......\n########", '~', (Cell){1, 1}, (Cell){5, 1}, "........\n#~~~~~..\n########");
    assert_drawn("..o.....\n########", '~', (Cell){2, 0}, (Cell){7, 0}, "....o.....\n####~~~~~~");

    Draft *draft = draft_new("a.chunk", "[map]\n.[..\n####\n");
    Sketch sketch;
    sketch_read(draft->text, rules, &sketch);
    sketch_insert_columns(&sketch, 0, -1);
    assert_int_equal(sketch_write(&sketch, rules, draft), SKETCH_REFUSED);
    assert_false(draft_can_undo(draft));
    sketch_free(&sketch);
    draft_free(draft);
}

TEST(every_shipped_chunk_is_read_as_the_game_reads_it_and_written_byte_for_byte)
{
    assert_true(shipped->chunk_count > 50);
    for (const Source *source = shipped->sources.items; source < shipped->sources.items + shipped->sources.count;
         source++) {
        Chunk chunk;
        Sketch sketch;
        if (source->kind != SOURCE_CHUNK)
            continue;
        Draft *draft = draft_new(source->path, source->text);
        assert_true(chunk_parse(source->path, source->text, rules, &chunk, DIAG_IGNORED) &&
                    sketch_read(source->text, rules, &sketch));
        Chunk rough = sketch_rough_chunk(&sketch, rules);
        assert_string_equal(rough.glyphs, chunk.glyphs);
        assert_int_equal(rough.item_count, chunk.item_count);
        assert_int_equal(sketch_write(&sketch, rules, draft), 0);
        assert_string_equal(draft->text, source->text);
        chunk_free(&rough);
        chunk_free(&chunk);
        sketch_free(&sketch);
        draft_free(draft);
    }
}

static void edit_at_random(Rng *rng, Sketch *sketch)
{
    static const char glyphs[] = "...###~~=oRV/\\|:LOw";
    Cell path[2];
    for (int i = 0; i < COUNT_OF(path); i++)
        path[i] = (Cell){rng_below(rng, sketch->columns + 2), rng_below(rng, sketch->rows + 1)};
    uint32_t glyph = (uint32_t)glyphs[rng_below(rng, COUNT_OF(glyphs) - 1)];
    int roll = rng_below(rng, 8);
    Sketch part = sketch_part(sketch, block_between(path[0], path[1]));
    if (roll == 0)
        sketch_insert_columns(sketch, path[0].column, rng_below(rng, 9) - 6);
    else if (roll == 1)
        sketch_insert_rows(sketch, path[0].row, rng_below(rng, 5) - 3);
    else if (roll == 2)
        sketch_paste(sketch, &part, (Cell){rng_below(rng, 4), rng_below(rng, 2)}, rng_below(rng, 2));
    else
        sketch_stroke(sketch, rules, glyph, glyph_manner(rules, glyph), path, COUNT_OF(path));
    sketch_free(&part);
}

static void write_and_compare(const Sketch *sketch, Draft *draft)
{
    Sketch read;
    int lead = sketch_write(sketch, rules, draft);
    assert_true(lead >= 0 && sketch_read(draft->text, rules, &read));
    assert_int_equal(read.columns, sketch->columns + lead);
    for (int row = 0; row <= sketch->rows; row++)
        for (int column = 0; column < sketch->columns; column++)
            assert_int_equal(sketch_glyph(&read, (Cell){column + lead, row}),
                             sketch_glyph(sketch, (Cell){column, row}));
    assert_true(span_starts_with(span_of(draft->text), HEAD) && text_ends_with(draft->text, TAIL));
    sketch_free(&read);
}

TEST(random_edits_read_back_keep_the_comments_and_undo_to_the_same_bytes)
{
    enum { EDITS = 30 };
    for (uint64_t seed = 0; seed < 150; seed++) {
        Rng rng = rng_start(seed, 0);
        Draft *draft = draft_new("a.chunk", HEAD "   o  o    \n\n...R\n#####  ###" TAIL);
        char *texts[EDITS + 1] = {mem_string(draft->text)};
        int steps = 0;
        for (int i = 0; i < EDITS; i++) {
            Sketch sketch;
            sketch_read(draft->text, rules, &sketch);
            edit_at_random(&rng, &sketch);
            write_and_compare(&sketch, draft);
            if (strcmp(draft->text, texts[steps]) != 0)
                texts[++steps] = mem_string(draft->text);
            sketch_free(&sketch);
        }
        for (int i = steps; i > 0; i--)
            assert_true(draft_undo(draft) && strcmp(draft->text, texts[i - 1]) == 0);
        assert_false(draft_undo(draft));
        for (int i = 0; i <= steps; i++) {
            assert_string_equal(draft->text, texts[i]);
            assert_int_equal(draft_redo(draft), i < steps);
            free(texts[i]);
        }
        draft_free(draft);
    }
}

TEST(a_map_grows_no_further_than_a_chunk_may_and_shows_whole_past_its_limits)
{
    Sketch sketch = {0};
    sketch_fill(&sketch, (Block){0, 1, CHUNK_MAX_COLUMNS + 5, 3}, 'o');
    sketch_put(&sketch, (Cell){0, CHUNK_MAX_ROWS}, 'o');
    assert_int_equal(sketch_insert_columns(&sketch, 0, 1), 0);
    Chunk rough = sketch_rough_chunk(&sketch, rules);
    assert_int_equal(rough.item_count, 3 * CHUNK_MAX_COLUMNS + 1);
    chunk_free(&rough);
    sketch_free(&sketch);
}

TEST(a_start_within_a_chunk_meets_its_movers_as_a_run_from_its_start_does)
{
    Content *content =
        content_of_chunk(rules, "a.chunk",
                         "[map]\n.........................LL.......................................O.....\n"
                         "########################################################################\n",
                         DIAG_IGNORED);
    Sim *sim = sim_new(content);
    SimState whole = sim_start(content, (RunSpec){1, 340, MODE_PRACTICE});
    RoutePoint start = run_up_to(content->chunks, 340, 45 * CELL_PX, 0);
    SimState part = sim_start_within(content, 340, start.x, start.y);
    assert_in_range(start.x / CELL_PX, 36, 40);
    while (!sim_over(&whole) || !sim_over(&part)) {
        sim_step(sim, &whole, (Command){0}, NULL);
        sim_step(sim, &part, (Command){0}, NULL);
    }
    assert_true(part.cause == CAUSE_ROCK && part.tick < whole.tick / 2);
    assert_true(part.hero.actor.x == whole.hero.actor.x);
    assert_int_equal(part.stretches[STRETCH_HERE].clock, whole.stretches[STRETCH_HERE].clock);
    sim_free(sim);
    content_free(content);
}

TEST(a_tryout_has_half_a_second_of_clear_running)
{
    Content *content = content_of_chunk(
        rules, "a.chunk", "[map]\n......................R.............\n####################################\n",
        DIAG_IGNORED);
    double before_rock = 22 * CELL_PX - run_up_to(content->chunks, 340, 28 * CELL_PX, 0).x;
    assert_in_range(before_rock, 340 / 2, 340);
    content_free(content);
}

TEST(an_audit_in_slices_warns_of_the_one_coin_out_of_reach)
{
    Audit audit = {0};
    int slices = 0;
    audit_begin(
        &audit, rules, "a.chunk",
        "[chunk]\nmax_speed = 420\n[map]\n..............o...............\n\n\n\n\n..........o........*..........\n\n"
        "......o...R...................\n##############################\n");
    while (audit_work(&audit))
        slices++;
    assert_true(slices > 4 && inquiry_verdict(audit.inquiry) == VERDICT_FAIR);
    assert_int_equal(audit.notes.count, 1);
    assert_reported(&audit.notes, "a.chunk:4:15: warning: no route reaches this coin");
    audit_free(&audit);
}

int main(void)
{
    shipped = shipped_content();
    rules = &shipped->rules;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_changes_only_its_own_bytes),
        cmocka_unit_test(a_stroke_keeps_the_spelling_of_all_else),
        cmocka_unit_test(each_thing_is_drawn_in_its_own_manner),
        cmocka_unit_test(no_row_is_written_that_would_be_read_as_a_comment),
        cmocka_unit_test(every_shipped_chunk_is_read_as_the_game_reads_it_and_written_byte_for_byte),
        cmocka_unit_test(random_edits_read_back_keep_the_comments_and_undo_to_the_same_bytes),
        cmocka_unit_test(a_map_grows_no_further_than_a_chunk_may_and_shows_whole_past_its_limits),
        cmocka_unit_test(a_start_within_a_chunk_meets_its_movers_as_a_run_from_its_start_does),
        cmocka_unit_test(a_tryout_has_half_a_second_of_clear_running),
        cmocka_unit_test(an_audit_in_slices_warns_of_the_one_coin_out_of_reach),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    content_free(shipped);
    return failures;
}
