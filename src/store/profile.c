/* profile.ini: what its keys are, and what a run does to them. */
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

#include "folder.h"
#include "scurry/number.h"

#define AT(member) offsetof(Profile, member)

static const struct Count {
    const char *section, *key;
    size_t offset;
} counts[] = {
    {"best", "endless", AT(bests[0].endless_score)},
    {"best", "daily", AT(bests[0].daily_score)},
    {"best", "distance", AT(bests[0].distance_m)},
    {"best", "level", AT(highest_level)},
    {"assist", "endless", AT(bests[1].endless_score)},
    {"assist", "daily", AT(bests[1].daily_score)},
    {"assist", "distance", AT(bests[1].distance_m)},
    {"totals", "runs", AT(totals.runs)},
    {"totals", "ticks", AT(totals.ticks)},
    {"totals", "distance", AT(totals.distance_m)},
    {"totals", "coins", AT(totals.coins)},
    {"totals", "gems", AT(totals.gems)},
    {"totals", "smashed", AT(totals.smashed)},
    {"totals", "felled", AT(totals.felled)},
};

static const char *const course_words[] = {"seed", "day", "level", NULL};
static const char *const mark_sections[MARK_COUNT] = {"missions_done", "skins", "learned"};

CourseName course_name(Course course)
{
    CourseName name;
    snprintf(name.text, sizeof name.text, "%s-%" PRIu64 "%s", course_words[course.kind], course.number,
             course.assist ? "-assist" : "");
    return name;
}

bool course_parse(Span name, Course *out)
{
    Span rest = name, kind, number;
    Course course = {0};
    if (!span_next_word(&rest, "-", &kind) || !span_next_word(&rest, "-", &number) ||
        text_find(kind, course_words) < 0 || !number_parse_whole(number, INT64_MAX, &course.number))
        return false;
    course.kind = (CourseKind)text_find(kind, course_words);
    course.assist = span_size(rest) > 0;
    *out = course;
    return span_is(name, course_name(course).text);
}

/* "COURSE SCORE DISTANCE". A later version may add to the end. */
static bool recent_parse(Span text, RunRecord *out)
{
    Span course, score, distance;
    uint64_t points = 0, metres = 0;
    *out = (RunRecord){0};
    bool ok = span_next_word(&text, "", &course) && course_parse(course, &out->course) &&
              span_next_word(&text, "", &score) && number_parse_whole(score, INT64_MAX, &points) &&
              span_next_word(&text, "", &distance) && number_parse_whole(distance, INT_MAX, &metres);
    out->score = (int64_t)points;
    out->distance_m = (int)metres;
    return ok;
}

static bool holds_count(Span section, Span key)
{
    Course course;
    for (int i = 0; i < COUNT_OF(counts); i++)
        if (span_is(section, counts[i].section) && span_is(key, counts[i].key))
            return true;
    return (span_is(section, "courses") || span_is(section, "stars")) && course_parse(key, &course);
}

static bool check(Span section, const IniEntry *entry, Diag *diag)
{
    uint64_t count = 0;
    if (!holds_count(section, entry->key) || number_parse_whole(entry->value, INT64_MAX, &count))
        return true;
    diag_error(diag, entry->value_place, "'%s' must be a whole number, not '%s'", text_excerpt(entry->key).text,
               text_excerpt(entry->value).text);
    return false;
}

const LedgerKind profile_kind = {
    .name = "profile",
    .format = 1,
    .blank = "; Scurry's records and progress.\n[profile]\nformat = 1\n\n[best]\n\n[assist]\n\n[totals]\n\n[recent]\n\n"
             "[courses]\n\n[stars]\n\n[missions]\n\n[missions_done]\n\n[skins]\n\n[learned]\n\n[end]\n",
    .end_section = "end",
    .check = check,
};

void profile_refresh(Store *store)
{
    const Document *document = &store->profile_file.document;
    Profile *profile = &store->profile;
    for (int i = 0; i < COUNT_OF(counts); i++)
        *(int64_t *)(void *)((char *)profile + counts[i].offset) =
            document_count(document, counts[i].section, counts[i].key);
    profile->recent_count = 0;
    RunRecord run;
    for (const Line *line = NULL; (line = document_next(document, "recent", line));)
        if (profile->recent_count < STORE_RECENT_RUNS && recent_parse(span_of(line->value), &run))
            profile->recent[profile->recent_count++] = run;
}

const Profile *store_profile(const Store *store)
{
    return &store->profile;
}

int64_t store_course_best(const Store *store, Course course)
{
    return document_count(&store->profile_file.document, "courses", course_name(course).text);
}

int store_level_stars(const Store *store, int level, bool assist)
{
    Course course = {COURSE_LEVEL, (uint64_t)level, assist};
    int64_t stars = document_count(&store->profile_file.document, "stars", course_name(course).text);
    return stars > 3 ? 3 : (int)stars;
}

/* Tells whether that is a new record. */
static bool raise_count(Store *store, const char *section, const char *key, int64_t at_least)
{
    bool higher = at_least > document_count(&store->profile_file.document, section, key);
    if (higher)
        ledger_change(&store->profile_file, CHANGE_RAISE, section, key, NULL, at_least);
    return higher;
}

static void add_count(Store *store, const char *section, const char *key, int64_t amount)
{
    if (amount > 0)
        ledger_change(&store->profile_file, CHANGE_ADD, section, key, NULL, amount);
}

/* For the caller to free. */
static char *recent_text(const RunRecord *run)
{
    return mem_format("%s %" PRId64 " %d", course_name(run->course).text, run->score, run->distance_m);
}

static void add_to_history(Store *store, const RunRecord *earlier, const RunRecord *run)
{
    RunRecord counted = earlier ? *earlier : (RunRecord){0};
    add_count(store, "totals", "runs", !earlier);
    add_count(store, "totals", "ticks", run->ticks - counted.ticks);
    add_count(store, "totals", "distance", run->distance_m - counted.distance_m);
    add_count(store, "totals", "coins", run->coins - counted.coins);
    add_count(store, "totals", "gems", run->gems - counted.gems);
    add_count(store, "totals", "smashed", run->smashed - counted.smashed);
    add_count(store, "totals", "felled", run->felled - counted.felled);
    char *before = recent_text(&counted), *text = recent_text(run);
    if (earlier)
        ledger_change(&store->profile_file, CHANGE_REPLACE, "recent", before, text, 0);
    else
        ledger_change(&store->profile_file, CHANGE_APPEND, "recent", "", text, STORE_RECENT_RUNS);
    free(before);
    free(text);
}

RunNews profile_add_run(Store *store, const RunRecord *earlier, const RunRecord *run)
{
    CourseName name = course_name(run->course);
    CourseKind kind = run->course.kind;
    RunNews news = {0};
    add_to_history(store, earlier, run);
    if (kind != COURSE_LEVEL) {
        const char *bests = run->course.assist ? "assist" : "best";
        bool best_of_mode = raise_count(store, bests, kind == COURSE_DAY ? "daily" : "endless", run->score);
        news.best_distance = raise_count(store, bests, "distance", run->distance_m);
        news.best_on_course = raise_count(store, "courses", name.text, run->score);
        news.best_score = kind == COURSE_DAY ? news.best_on_course : best_of_mode;
        ledger_change(&store->profile_file, CHANGE_RENEW, "courses", name.text, NULL, 0);
    } else if (run->stars > 0) {
        raise_count(store, "best", "level", (int64_t)run->course.number);
        news.more_stars = raise_count(store, "stars", name.text, run->stars);
        news.best_score = news.best_on_course = raise_count(store, "courses", name.text, run->score);
    }
    profile_refresh(store);
    return news;
}

bool store_has(const Store *store, Mark mark, const char *name)
{
    const char *value = document_get(&store->profile_file.document, mark_sections[mark], name);
    return (value && text_is(value, "yes")) || (mark == MARK_SKIN_UNLOCKED && text_is(name, DEFAULT_SKIN));
}

void store_mark(Store *store, Mark mark, const char *name)
{
    if (!store_has(store, mark, name))
        ledger_change(&store->profile_file, CHANGE_SET, mark_sections[mark], name, "yes", 0);
}

int64_t store_mission_progress(const Store *store, const char *id)
{
    return document_count(&store->profile_file.document, "missions", id);
}

void store_add_mission_progress(Store *store, const char *id, int64_t amount)
{
    add_count(store, "missions", id, amount);
}

void store_raise_mission_progress(Store *store, const char *id, int64_t at_least)
{
    raise_count(store, "missions", id, at_least);
}
