/* What a run does to the profile: the totals, the recent runs and the bests. */
#include <inttypes.h>
#include <stdlib.h>

#include "folder.h"

/* For the caller to free. */
static char *recent_text(const RunRecord *run)
{
    return mem_format("%s %" PRId64 " %d", course_name(run->course).text, run->score, run->distance_m);
}

static void add_to_history(Store *store, const RunRecord *earlier, const RunRecord *run)
{
    RunRecord counted = earlier ? *earlier : (RunRecord){0};
    profile_add(store, "totals", "runs", !earlier);
    profile_add(store, "totals", "ticks", run->ticks - counted.ticks);
    profile_add(store, "totals", "distance", run->distance_m - counted.distance_m);
    profile_add(store, "totals", "coins", run->coins - counted.coins);
    profile_add(store, "totals", "gems", run->gems - counted.gems);
    profile_add(store, "totals", "smashed", run->smashed - counted.smashed);
    profile_add(store, "totals", "felled", run->felled - counted.felled);
    profile_add(store, "totals", "feats", run->feats - counted.feats);
    char *before = recent_text(&counted), *text = recent_text(run);
    if (earlier)
        ledger_change(&store->profile_file, CHANGE_REPLACE, "recent", before, text, 0);
    else
        ledger_change(&store->profile_file, CHANGE_APPEND, "recent", "", text, STORE_RECENT_RUNS);
    free(before);
    free(text);
}

ToBeat store_to_beat(const Store *store, Course course)
{
    if (course.kind == COURSE_LEVEL)
        return (ToBeat){store_course_best(store, course)};
    const Bests *bests = &store->profile.bests[course.multiplied][course.assist];
    int64_t score = course.kind == COURSE_SEED ? bests->endless_score : store_course_best(store, course);
    return (ToBeat){score < STORE_WORTHY_SCORE ? 0 : score,
                    bests->distance_m < STORE_WORTHY_DISTANCE_M ? 0 : bests->distance_m};
}

/* A run that was counted on the way may itself be the best, and beating that is no news. */
static bool beats(int64_t target, int64_t counted, int64_t reached)
{
    return target > counted && reached > target;
}

RunNews profile_add_run(Store *store, const RunRecord *earlier, const RunRecord *run)
{
    Course course = run->course;
    const char *bests = profile_bests_section(course);
    ToBeat target = store_to_beat(store, course);
    RunNews news = {0};
    add_to_history(store, earlier, run);
    profile_raise(store, bests, "multiplier", run->best_multiplier);
    profile_raise(store, bests, "feats", run->feats);
    if (course.kind != COURSE_LEVEL) {
        news.best_score = beats(target.score, earlier ? earlier->score : 0, run->score);
        news.best_distance = beats(target.distance_m, earlier ? earlier->distance_m : 0, run->distance_m);
        profile_raise(store, bests, course.kind == COURSE_DAY ? "daily" : "endless", run->score);
        profile_raise(store, bests, "distance", run->distance_m);
        news.best_on_course = profile_raise(store, "courses", course_name(course).text, run->score);
        ledger_change(&store->profile_file, CHANGE_RENEW, "courses", course_name(course).text, NULL, 0);
    } else if (run->stars > 0) {
        Course either_scoring = {COURSE_LEVEL, course.number, course.assist};
        news.best_score = beats(target.score, 0, run->score);
        profile_raise(store, "best", "open", store->profile.open_through);
        profile_raise(store, "best", "open", run->ordered ? 0 : (int64_t)run->course.number + 1);
        profile_raise(store, "best", "level", (int64_t)course.number);
        news.more_stars = profile_raise(store, "stars", course_name(either_scoring).text, run->stars);
        news.best_on_course = profile_raise(store, "courses", course_name(course).text, run->score);
    }
    profile_refresh(store);
    return news;
}
