/* profile.ini: what its keys are. */
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

#include "folder.h"
#include "scurry/number.h"

#define AT(member) offsetof(Profile, member)
#define OF_BESTS(member) offsetof(Bests, member)

static const char *const bests_sections[2][2] = {{"best", "assist"}, {"best_multiplied", "assist_multiplied"}};

static const struct Best {
    const char *key;
    size_t offset;
} bests[] = {
    {"endless", OF_BESTS(endless_score)}, {"daily", OF_BESTS(daily_score)}, {"distance", OF_BESTS(distance_m)},
    {"multiplier", OF_BESTS(multiplier)}, {"feats", OF_BESTS(feats)},
};

static const struct Count {
    const char *section, *key;
    size_t offset;
} counts[] = {
    {"best", "level", AT(highest_level)},      {"totals", "runs", AT(totals.runs)},
    {"totals", "ticks", AT(totals.ticks)},     {"totals", "distance", AT(totals.distance_m)},
    {"totals", "coins", AT(totals.coins)},     {"totals", "gems", AT(totals.gems)},
    {"totals", "smashed", AT(totals.smashed)}, {"totals", "felled", AT(totals.felled)},
    {"totals", "feats", AT(totals.feats)},     {"best", "open", AT(open_through)},
};

static const char *const course_words[] = {"seed", "day", "level", NULL};
static const char *const mark_sections[MARK_COUNT] = {"missions_done", "skins", "learned"};

CourseName course_name(Course course)
{
    CourseName name;
    snprintf(name.text, sizeof name.text, "%s-%" PRIu64 "%s%s", course_words[course.kind], course.number,
             course.multiplied ? "-multiplied" : "", course.assist ? "-assist" : "");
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
    for (Span word; span_next_word(&rest, "-", &word);)
        *(span_is(word, "multiplied") ? &course.multiplied : &course.assist) = true;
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
    for (int i = 0; i < COUNT_OF(bests); i++)
        for (int kind = 0; kind < 4; kind++)
            if (span_is(section, bests_sections[kind / 2][kind % 2]) && span_is(key, bests[i].key))
                return true;
    if (span_is(section, "bought"))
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

static int64_t balance(const Document *document)
{
    int64_t coins = document_count(document, "totals", "coins");
    for (const Line *line = NULL; (line = document_next(document, "bought", line));) {
        int64_t price = document_count(document, "bought", line->key);
        coins -= price < coins ? price : coins;
    }
    return coins;
}

const LedgerKind profile_kind = {
    .name = "profile",
    .format = 1,
    .blank = "; Scurry's records and progress.\n[profile]\nformat = 1\n\n[best]\n\n[assist]\n\n[totals]\n\n[recent]\n\n"
             "[courses]\n\n[stars]\n\n[missions]\n\n[missions_done]\n\n[skins]\n\n[learned]\n\n[end]\n",
    .end_section = "end",
    .check = check,
    .funds = balance,
};

const char *profile_bests_section(Course course)
{
    return bests_sections[course.multiplied][course.assist];
}

static void set_member(void *owner, size_t offset, int64_t count)
{
    *(int64_t *)(void *)((char *)owner + offset) = count;
}

void profile_refresh(Store *store)
{
    const Document *document = &store->profile_file.document;
    Profile *profile = &store->profile;
    for (int i = 0; i < COUNT_OF(counts); i++)
        set_member(profile, counts[i].offset, document_count(document, counts[i].section, counts[i].key));
    for (int multiplied = 0; multiplied < 2; multiplied++)
        for (int assist = 0; assist < 2; assist++)
            for (const struct Best *best = bests; best < bests + COUNT_OF(bests); best++)
                set_member(&profile->bests[multiplied][assist], best->offset,
                           document_count(document, bests_sections[multiplied][assist], best->key));
    if (!profile->open_through && profile->highest_level < INT64_MAX) /* all that it finished went by number */
        profile->open_through = profile->highest_level + 1;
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

Course *store_courses(const Store *store, bool multiplied, int *count)
{
    Course *courses = NULL, course;
    *count = 0;
    for (const Line *line = NULL; (line = document_next(&store->profile_file.document, "courses", line));)
        if (course_parse(span_of(line->key), &course) && course.multiplied == multiplied)
            *MEM_PUSH(courses, *count) = course;
    return courses;
}

int store_level_stars(const Store *store, int level, bool assist)
{
    Course course = {COURSE_LEVEL, (uint64_t)level, assist};
    int64_t stars = document_count(&store->profile_file.document, "stars", course_name(course).text);
    return stars > 3 ? 3 : (int)stars;
}

bool profile_raise(Store *store, const char *section, const char *key, int64_t at_least)
{
    bool higher = at_least > document_count(&store->profile_file.document, section, key);
    if (higher)
        ledger_change(&store->profile_file, CHANGE_RAISE, section, key, NULL, at_least);
    return higher;
}

void profile_add(Store *store, const char *section, const char *key, int64_t amount)
{
    if (amount > 0)
        ledger_change(&store->profile_file, CHANGE_ADD, section, key, NULL, amount);
}

static bool has_own(const Store *store, Mark mark, const char *name)
{
    const char *value = document_get(&store->profile_file.document, mark_sections[mark], name);
    return value && text_is(value, "yes");
}

bool store_has(const Store *store, Mark mark, const char *name)
{
    return has_own(store, mark, name) || (mark != MARK_MISSION_DONE && has_own(store->real, mark, name)) ||
           (mark == MARK_SKIN_UNLOCKED && text_is(name, DEFAULT_SKIN));
}

void store_mark(Store *store, Mark mark, const char *name)
{
    Store *keeper = mark == MARK_PROMPT_LEARNED ? store->real : store;
    if (!store_has(store, mark, name))
        ledger_change(&keeper->profile_file, CHANGE_SET, mark_sections[mark], name, "yes", 0);
}

int64_t store_mission_progress(const Store *store, const char *id)
{
    return document_count(&store->profile_file.document, "missions", id);
}

void store_add_mission_progress(Store *store, const char *id, int64_t amount)
{
    profile_add(store, "missions", id, amount);
}

void store_raise_mission_progress(Store *store, const char *id, int64_t at_least)
{
    profile_raise(store, "missions", id, at_least);
}
