/* A data folder for one test, and the few things that every test of the store does in it. */
#ifndef SCURRY_TEST_SCRATCH_H
#define SCURRY_TEST_SCRATCH_H

#include <stdlib.h>
#include <string.h>

#include "scurry/file.h"
#include "scurry/process.h"
#include "scurry/store.h"
#include "support.h"

#define SCRATCH_TEST(name) cmocka_unit_test_setup_teardown(name, make_scratch, remove_scratch)

static char folder[128];
static Diag diag;

static inline int make_scratch(void **unused __attribute__((unused)))
{
    const char *base = getenv("SCURRY_SCRATCH");
    snprintf(folder, sizeof folder, "%s/scurry données Яма %d", base ? base : "/tmp", process_id());
    return file_remove(folder, DIAG_IGNORED) && file_make_folder(folder, DIAG_IGNORED) ? 0 : -1;
}

static inline int remove_scratch(void **unused __attribute__((unused)))
{
    diag_free(&diag);
    return file_remove(folder, DIAG_IGNORED) ? 0 : -1;
}

/* It lasts until the next call. */
static inline const char *in_folder(const char *name)
{
    static char path[1024];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return path;
}

static inline void put(const char *name, const char *text)
{
    assert_true(file_write(in_folder(name), text, strlen(text), &diag));
}

/* For the caller to free. */
static inline char *contents(const char *name)
{
    Buffer bytes = {0};
    assert_true(file_read(in_folder(name), 1 << 24, &bytes, &diag));
    return buffer_take(&bytes);
}

static inline void assert_holds(const char *name, const char *expected)
{
    char *text = contents(name);
    assert_string_equal(text, expected);
    free(text);
}

/* Its replay is its score as text. */
static inline RunNews finish(Store *store, Course course, int score)
{
    Buffer replay = {0};
    buffer_format(&replay, "%d", score);
    RunRecord run = {course, score, .ticks = 100, .distance_m = score / 2, .coins = 3};
    RunNews news = store_finish_run(store, &run, &replay, &diag);
    buffer_free(&replay);
    return news;
}

/* Opens the folder with a frozen sample as its profile. */
static inline Store *open_frozen(const char *name)
{
    char *text = text_read(source_path(name), STORE_MAX_FILE_BYTES, &diag);
    assert_non_null(text);
    put("profile.ini", text);
    free(text);
    return store_open(folder, &diag);
}

static inline Course seed(int number)
{
    return (Course){COURSE_SEED, (uint64_t)number};
}

#endif
