/* The workshop's files: nothing is lost, and nothing of anybody else's is written over. */
#include "support.h"

#include "scurry/appraisal.h"
#include "scurry/file.h"
#include "scurry/hash.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define FLAT "[map]\n##########\n"
#define LEVEL "[level]\nname = Mine\nspeed = 340\nchunks = "

static char *folder;
static Content *content; /* its one chunk is named "only" */
static Store *store;
static Workshop *workshop;
static int notes;

static const char *at(const char *name)
{
    static char paths[4][512];
    static int next;
    snprintf(paths[++next % 4], sizeof paths[0], "%s/%s", folder, name);
    return paths[next % 4];
}

static void put(const char *name, const char *text)
{
    char *parent = path_folder(at(name));
    assert_true(file_make_folder(parent, DIAG_IGNORED) && file_write(at(name), text, strlen(text), DIAG_IGNORED));
    free(parent);
}

static void assert_file(const char *name, const char *text)
{
    Buffer bytes = {0};
    assert_true(file_read(at(name), 1 << 20, &bytes, DIAG_IGNORED));
    assert_string_equal(bytes.data, text);
    buffer_free(&bytes);
}

static void assert_news(const char *text)
{
    Diag diag = {0};
    workshop_take_news(workshop, &diag);
    assert_reported(&diag, text);
    diag_free(&diag);
}

static int set_up(void **unused __attribute__((unused)))
{
    folder = path_join(getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp", "scurry-test-XXXXXX");
    assert_non_null(mkdtemp(folder));
    Sources sources = {0};
    sources_read_rules(&sources, source_path("res"), NULL, DIAG_IGNORED);
    sources_add(&sources, SOURCE_CHUNK, "only.chunk", "; The game's own.\n" FLAT, DIAG_IGNORED);
    content = content_build(&sources, DIAG_IGNORED);
    store = store_open(folder, DIAG_IGNORED);
    workshop = workshop_new(store);
    return 0;
}

static int tear_down(void **unused __attribute__((unused)))
{
    workshop_free(workshop);
    store_free(store);
    content_free(content);
    bool removed = file_remove(folder, DIAG_IGNORED);
    free(folder);
    return !removed;
}

static Draft *found(const char *name, const char *text)
{
    char *inner = path_join(WORKSHOP_FOLDER, name);
    put(inner, text);
    free(inner);
    workshop_look(workshop);
    return workshop_find(workshop, name);
}

TEST(a_renamed_chunk_takes_its_levels_and_their_signs_along)
{
    Draft *chunk = found("chunks/pit.chunk", FLAT);
    found("chunks/other.chunk", FLAT);
    found("levels/01-mine.level", LEVEL "pit only ; why\n  PIT\n[sign a]\ntext = Hi\nchunk = pit\n");
    assert_non_null(workshop_name_fault(workshop, content, chunk, "Other"));
    assert_non_null(workshop_name_fault(workshop, content, chunk, "only"));
    assert_non_null(workshop_name_fault(workshop, content, chunk, "../ ;"));
    assert_null(workshop_name_fault(workshop, content, chunk, "../Große Яма #2"));
    workshop_rename(workshop, chunk, "../Große Яма #2");
    assert_file("workshop/chunks/grosse-яма-2.chunk", FLAT);
    assert_false(file_exists(at("workshop/chunks/pit.chunk")));
    assert_file("workshop/levels/01-mine.level",
                LEVEL "grosse-яма-2 only ; why\n  grosse-яма-2\n[sign a]\ntext = Hi\nchunk = grosse-яма-2\n");
}

TEST(a_course_that_is_taken_in_replaces_nothing_and_comes_once)
{
    found("chunks/pit.chunk", "; mine\n" FLAT);
    found("levels/01-mine.level", LEVEL "pit\n");
    Bundle course = {0};
    bundle_put(&course, "chunks/only.chunk", "; c\n" FLAT);
    bundle_put(&course, "chunks/pit.chunk", "; a\n" FLAT);
    bundle_put(&course, "levels/01-mine.level", LEVEL "pit only\n");
    bundle_put(&course, "tuning.ini", "");
    Draft *level = workshop_import(workshop, content, "theirs", &course);
    assert_news("tuning.ini is left out");
    assert_ptr_equal(workshop_import(workshop, content, "theirs", &course), level);
    assert_int_equal(workshop_count(workshop), 5);
    assert_file("workshop/chunks/pit.chunk", "; mine\n" FLAT);
    assert_file("workshop/levels/01-mine.level", LEVEL "pit\n");
    assert_file("workshop/chunks/pit-2.chunk", "; a\n" FLAT);
    assert_file("workshop/levels/02-mine.level", LEVEL "pit-2 only-2\n");
    bundle_free(&course);
}

static void put_enemy(Bundle *course, const char *name, char glyph)
{
    char *text = text_read(source_path("res/enemies/beetle.ini"), 1 << 20, DIAG_IGNORED);
    strstr(text, "glyph = w")[strlen("glyph = ")] = glyph;
    bundle_put(course, name, text);
    free(text);
}

TEST(a_course_brings_its_new_enemies_and_changes_no_other)
{
    Bundle course = {0};
    bundle_put(&course, "chunks/shore.chunk", "[map]\n......c...\n##########\n");
    put_enemy(&course, "enemies/crab.ini", 'c');
    Draft *shore = workshop_import(workshop, content, "theirs", &course), *plain = found("chunks/plain.chunk", FLAT);
    assert_file("workshop/enemies/crab.ini", bundle_text(&course, "enemies/crab.ini"));
    assert_int_equal(workshop_add_enemies(workshop, content)->rules.enemy_count, content->rules.enemy_count + 1);
    for (int holds = 0; holds < 2; holds++) {
        Bundle sent = workshop_bundle(workshop, holds ? shore : plain);
        assert_int_equal(bundle_text(&sent, "enemies/crab.ini") != NULL, holds);
        bundle_free(&sent);
    }
    static const struct {
        const char *name;
        char glyph;
    } clashes[] = {
        {"enemies/Crab.ini", 'd'}, {"enemies/beetle.ini", 'd'}, {"enemies/ant.ini", 'c'}, {"enemies/ant.ini", 'L'}};
    for (int i = 0; i < COUNT_OF(clashes); i++) {
        Bundle other = {0};
        bundle_put(&other, "chunks/plain.chunk", FLAT);
        put_enemy(&other, clashes[i].name, clashes[i].glyph);
        workshop_import(workshop, content, "others", &other);
        assert_news(".ini is left out");
        bundle_free(&other);
    }
    assert_true(file_remove(at("workshop/enemies/crab.ini"), DIAG_IGNORED) && workshop_look(workshop));
    assert_ptr_equal(workshop_add_enemies(workshop, content), content);
    bundle_free(&course);
}

TEST(drafts_are_listed_as_people_count)
{
    static const char *const names[] = {"levels/99-b.level",  "levels/100-a.level",  "chunks/pit.chunk",
                                        "chunks/pit-2.chunk", "chunks/pit-10.chunk", "chunks/pits.chunk"};
    for (int i = COUNT_OF(names) - 1; i >= 0; i--)
        found(names[i], FLAT);
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_string_equal(workshop_draft(workshop, i)->name, names[i]);
}

TEST(two_windows_keep_both_their_edits)
{
    Draft *ours = found("chunks/pit.chunk", FLAT);
    Workshop *other = workshop_new(store);
    workshop_look(other);
    draft_set_text(workshop_find(other, "chunks/pit.chunk"), "; theirs\n" FLAT);
    draft_set_text(ours, "; ours\n" FLAT);
    assert_true(workshop_save(other) && workshop_save(workshop));
    assert_news("your edits are in the workshop as pit-2.chunk");
    assert_file("workshop/chunks/pit.chunk", "; theirs\n" FLAT);
    assert_file("workshop/chunks/pit-2.chunk", "; ours\n" FLAT);

    workshop_look(other);
    assert_true(workshop_delete(other, workshop_find(other, "chunks/pit-2.chunk")));
    workshop_look(workshop);
    assert_int_equal(workshop_count(workshop), 1);
    draft_set_text(ours, "; again\n" FLAT);
    workshop_save(workshop);
    assert_file("workshop/chunks/pit-2.chunk", "; again\n" FLAT);
    assert_int_equal(workshop_count(workshop), 2);
    workshop_free(other);
}

TEST(a_file_elsewhere_keeps_its_line_ends_and_follows_other_editors)
{
    put("a.chunk", "\xEF\xBB\xBF; caf\xC3\xA9\r\n[map]\r\n####\r\n");
    Draft *draft = workshop_open_outside(workshop, at("a.chunk"), DIAG_IGNORED);
    assert_string_equal(draft->text, "; café\n[map]\n####\n");
    draft_set(draft, "chunk", "tier", "2");
    draft_undo(draft);
    workshop_save(workshop);
    assert_file("a.chunk", "\xEF\xBB\xBF; caf\xC3\xA9\r\n[map]\r\n####\r\n");
    draft_redo(draft);
    workshop_save(workshop);
    assert_file("a.chunk", "\xEF\xBB\xBF; café\r\n[chunk]\r\ntier = 2\r\n\r\n[map]\r\n####\r\n");

    put("a.chunk", FLAT);
    assert_true(workshop_look(workshop));
    assert_news("changed elsewhere");
    assert_string_equal(draft->text, FLAT);
    put("a.chunk", "; theirs\n" FLAT);
    draft_set_text(draft, "; ours\n" FLAT);
    workshop_save(workshop);
    assert_file("a.chunk", "; theirs\n" FLAT);
    assert_file("workshop/chunks/a.chunk", "; ours\n" FLAT);
}

TEST(edits_to_a_read_only_file_go_to_the_workshop_beside_its_namesake)
{
    found("chunks/a.chunk", "; mine\n" FLAT);
    put("a.chunk", FLAT);
    chmod(at("a.chunk"), 0444);
    draft_set_text(workshop_open_outside(workshop, at("a.chunk"), DIAG_IGNORED), "; edited\n" FLAT);
    assert_true(workshop_save(workshop));
    assert_news("it is read-only, so it is left alone");
    assert_file("a.chunk", FLAT);
    assert_file("workshop/chunks/a.chunk", "; mine\n" FLAT);
    assert_file("workshop/chunks/a-2.chunk", "; edited\n" FLAT);
}

TEST(a_file_that_is_no_text_is_reported_and_never_replaced)
{
    put("workshop/chunks/my-chunk.chunk", "");
    assert_true(file_write(at("workshop/chunks/my-chunk.chunk"), "\x89PNG\0\0\0\1\2\3\0\0\7", 13, DIAG_IGNORED));
    assert_string_equal(workshop_new_chunk(workshop, content)->name, "chunks/my-chunk-2.chunk");
    assert_news("my-chunk.chunk");
}

static void count_note(const Buffer *note)
{
    notes += note->size > 0;
}

TEST(an_edit_is_saved_in_its_frame_and_a_stream_of_them_a_few_times_a_second)
{
    Draft *draft = found("chunks/pit.chunk", FLAT);
    store_on_saved(store, count_note);
    for (int frame = 0; frame < 150; frame++) {
        char *text = mem_format("; %d\n" FLAT, frame < 120 ? frame : 120);
        draft_set_text(draft, text);
        free(text);
        workshop_keep(workshop, frame / 60.0, false);
        if (frame == 0)
            assert_file("workshop/chunks/pit.chunk", "; 0\n" FLAT);
    }
    assert_file("workshop/chunks/pit.chunk", "; 120\n" FLAT);
    assert_in_range(notes, 4, 7);
}

/* Edits and renames for ever, and tells of each edit that is saved. */
static void edit_until_killed(int pipe_end)
{
    workshop_look(workshop);
    Lineup lineup = lineup_read(workshop_find(workshop, "levels/01-mine.level"));
    Draft *draft = workshop_find_chunk(workshop, span_of(lineup.names[0]));
    for (int count = (int)strtol(draft->text + 1, NULL, 10) + 1;; count++) {
        draft_set_text(draft, mem_format("; %d\n" FLAT, count));
        if (!workshop_save(workshop) || write(pipe_end, &count, sizeof count) < 0)
            _exit(1);
        workshop_rename(workshop, draft, mem_format("pit %d %d", count, (int)getpid()));
    }
}

TEST(a_kill_at_any_moment_loses_no_saved_edit_and_breaks_no_level)
{
    put("workshop/chunks/pit.chunk", "; 0\n" FLAT);
    put("workshop/levels/01-mine.level", LEVEL "pit\n");
    Rng rng = rng_start(15, 0);
    for (int round = 0; round < 15; round++) {
        int ends[2], told = 0, status;
        assert_int_equal(pipe(ends), 0);
        pid_t child = fork();
        if (!child)
            edit_until_killed(ends[1]);
        close(ends[1]);
        assert_int_equal(read(ends[0], &told, sizeof told), sizeof told);
        nanosleep(&(struct timespec){.tv_nsec = rng_below(&rng, 8000000)}, NULL);
        kill(child, SIGKILL);
        waitpid(child, &status, 0);
        assert_true(WIFSIGNALED(status));
        while (read(ends[0], &told, sizeof told) > 0) {
        }
        close(ends[0]);

        Workshop *after = workshop_new(store);
        workshop_look(after);
        Lineup lineup = lineup_read(workshop_find(after, "levels/01-mine.level"));
        const Draft *chunk = workshop_find_chunk(after, span_of(lineup.names[0]));
        assert_true(chunk && text_ends_with(chunk->text, FLAT));
        assert_in_range(strtol(chunk->text + 1, NULL, 10), told, told + 1);
        lineup_free(&lineup);
        workshop_free(after);
    }
}

TEST(any_edits_of_a_list_read_back_and_keep_its_comments)
{
    static const char *const lists[] = {
        "", "a b c", "a, b,\nc ; end", "a ; one\n  ; between\n  b c ; end", "a \\\nb c", "\n  a\n  \"b\"\n  c"};
    Rng rng = rng_start(15, 1);
    for (int round = 0; round < 120; round++) {
        const char *list = lists[round % COUNT_OF(lists)];
        char *text = mem_format("; top\n[level]\nchunks = %s\nspeed = 340 ; brisk\n", list), model[40];
        Draft *level = draft_new("levels/01-a.level", text);
        strcpy(model, *list ? "abc" : "");
        for (int step = 0; step < 12; step++) {
            int count = (int)strlen(model), deed = count ? rng_below(&rng, 3) : 0,
                from = rng_below(&rng, count + !deed), to = count ? rng_below(&rng, count) : 0;
            char name[2] = {deed ? model[from] : (char)('d' + step)};
            if (deed)
                memmove(model + from, model + from + 1, strlen(model + from));
            if (deed != 1) {
                char *place = model + (deed ? to : from);
                memmove(place + 1, place, strlen(place) + 1);
                *place = *name;
            }
            if (deed == 2)
                lineup_move(level, from, to);
            else if (deed)
                lineup_remove(level, from);
            else
                lineup_insert(level, from, name);
            char *value = draft_get(level, "level", "chunks"), read[40] = "";
            for (Span rest = span_of(value), item; ini_next_item(&rest, &item);)
                strncat(read, item.start, span_size(item));
            if (strcmp(read, model) != 0)
                fail_msg("not %s:\n%s", model, level->text);
            free(value);
        }
        for (const char *comment = text; (comment = strchr(comment, ';')); comment++) {
            char *words = mem_substring(comment, strcspn(comment, "\n"));
            assert_non_null(strstr(level->text, words));
            free(words);
        }
        while (draft_undo(level)) {
        }
        assert_string_equal(level->text, text);
        draft_free(level);
        free(text);
    }
}

static Grade graded(Appraisal *appraisal, const Draft *draft)
{
    appraisal_follow(appraisal, workshop, content, draft);
    while (appraisal_work(appraisal, workshop)) {
    }
    return appraisal_grade(appraisal);
}

TEST(a_level_is_judged_chunk_by_chunk_at_its_own_speed)
{
    Appraisal appraisal = {0};
    assert_int_equal(graded(&appraisal, workshop_new_chunk(workshop, content)), GRADE_FAIR);
    found("chunks/gap.chunk", "[map]\n##########..........########\n");
    Draft *level = found("levels/01-mine.level", LEVEL "only gap\n");
    assert_int_equal(graded(&appraisal, level), GRADE_NO_ROUTE);
    assert_int_equal(appraisal.trials[0].grade, GRADE_FAIR);
    draft_set(level, "level", "speed", "660");
    assert_int_equal(graded(&appraisal, level), GRADE_FAIR);

    lineup_insert(level, 1, "lost");
    appraisal_follow(&appraisal, workshop, content, level);
    assert_string_equal(appraisal.mistake, "There is no chunk named 'lost'.");
    assert_int_equal(appraisal.trials[2].grade, GRADE_FAIR); /* with no work: it is remembered */
    const Draft *left_out;
    Bundle sound = workshop_sound_files(workshop, content, &left_out), needed = workshop_bundle(workshop, level);
    assert_true(left_out == level && sound.count == 2);
    assert_true(needed.count == 2 && bundle_text(&needed, "chunks/gap.chunk"));
    bundle_free(&needed);
    bundle_free(&sound);
    appraisal_free(&appraisal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_renamed_chunk_takes_its_levels_and_their_signs_along, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_course_that_is_taken_in_replaces_nothing_and_comes_once, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_course_brings_its_new_enemies_and_changes_no_other, set_up, tear_down),
        cmocka_unit_test_setup_teardown(drafts_are_listed_as_people_count, set_up, tear_down),
        cmocka_unit_test_setup_teardown(two_windows_keep_both_their_edits, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_file_elsewhere_keeps_its_line_ends_and_follows_other_editors, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(edits_to_a_read_only_file_go_to_the_workshop_beside_its_namesake, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_file_that_is_no_text_is_reported_and_never_replaced, set_up, tear_down),
        cmocka_unit_test_setup_teardown(an_edit_is_saved_in_its_frame_and_a_stream_of_them_a_few_times_a_second, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_kill_at_any_moment_loses_no_saved_edit_and_breaks_no_level, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(any_edits_of_a_list_read_back_and_keep_its_comments, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_level_is_judged_chunk_by_chunk_at_its_own_speed, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
