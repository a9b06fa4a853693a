/* Saves that fail, are killed or race. The linker's --wrap puts the system calls of a save in this file's hands. */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "scratch.h"

static int calls_until_fault = -1, fault_error;
static bool fault_kills;
static Buffer *call_log;

static bool faulty(char call)
{
    if (call_log)
        buffer_append(call_log, &call, 1);
    if (calls_until_fault < 0 || calls_until_fault-- > 0)
        return false;
    if (fault_kills)
        raise(SIGKILL);
    errno = fault_error;
    return true;
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker chooses these names
int __real_open64(const char *path, int flags, ...);
ssize_t __real_write(int file, const void *bytes, size_t size);
int __real_fsync(int file);
int __real_close(int file);
int __real_rename(const char *from, const char *to);

int __wrap_open64(const char *path, int flags, ...)
{
    return faulty('o') ? -1 : __real_open64(path, flags, 0666);
}

/* Always short, so that a fault can come in the middle of a file. */
ssize_t __wrap_write(int file, const void *bytes, size_t size)
{
    return faulty('w') ? -1 : __real_write(file, bytes, size > 200 ? 200 : size);
}

int __wrap_fsync(int file)
{
    return faulty('s') ? -1 : __real_fsync(file);
}

int __wrap_close(int file)
{
    int result = __real_close(file);
    return faulty('c') ? -1 : result;
}

int __wrap_rename(const char *from, const char *to)
{
    return faulty('r') ? -1 : __real_rename(from, to);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

/* Opens the folder afresh, which must find nothing wrong and a profile of one piece. */
static int saved_runs(void)
{
    Diag opening = {0};
    Store *store = store_open(folder, &opening);
    struct Totals totals = store_profile(store)->totals;
    store_free(store);
    diag_print(&opening, stderr);
    assert_int_equal(opening.count, 0);
    assert_int_equal(totals.coins, 3 * totals.runs);
    return (int)totals.runs;
}

static void assert_no_temporary(const char *name)
{
    DIR *listing = opendir(in_folder(name));
    for (const struct dirent *entry = NULL; listing && (entry = readdir(listing));)
        assert_false(text_ends_with(entry->d_name, ".tmp"));
    if (listing)
        closedir(listing);
}

TEST(a_write_is_synced_before_its_rename_and_its_folder_after)
{
    Buffer log = {0};
    call_log = &log;
    put("file", "text");
    call_log = NULL;
    assert_string_equal(log.data, "owscrosc");
    buffer_free(&log);
}

TEST(a_failure_at_any_step_leaves_the_old_or_the_new_and_is_made_good)
{
    static const int errors[] = {EIO, ENOSPC};
    int runs = 0, kept_old = 0;
    Store *store = store_open(folder, &diag);
    finish(store, seed(1), ++runs);
    for (int step = 0, reached = true; reached; step++) {
        char *before = contents("profile.ini");
        diag_free(&diag);
        fault_error = errors[step % COUNT_OF(errors)];
        calls_until_fault = step;
        finish(store, seed(1), ++runs);
        reached = calls_until_fault < 0;
        calls_until_fault = -1;
        assert_no_temporary(".");
        assert_no_temporary("replays");
        if (saved_runs() != runs) {
            assert_holds("profile.ini", before);
            assert_reported(&diag, strerror(fault_error));
            kept_old++;
        }
        assert_true(store_save(store, &diag));
        assert_int_equal(saved_runs(), runs);
        free(before);
    }
    assert_true(kept_old >= 7); /* the lock, open, two writes or more, sync, close and rename */
    store_free(store);
}

TEST(a_disk_that_fills_keeps_the_old_profile)
{
    Store *store = store_open(folder, &diag);
    finish(store, seed(1), 10);
    char *before = contents("profile.ini");
    struct rlimit roomy;
    getrlimit(RLIMIT_FSIZE, &roomy);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, roomy.rlim_max});
    finish(store, seed(1), 20);
    setrlimit(RLIMIT_FSIZE, &roomy);
    assert_reported(&diag, "profile.ini: warning: cannot write the file");
    assert_holds("profile.ini", before);
    assert_true(store_save(store, &diag));
    assert_int_equal(saved_runs(), 2);
    free(before);
    store_free(store);
}

/* A second copy of the game. Each run that it has saved is a byte on `tell`, unless that is -1. */
static pid_t start_copy(int first_seed, int runs, int tell)
{
    pid_t child = fork();
    assert_true(child >= 0);
    if (child)
        return child;
    Store *store = store_open(folder, &diag);
    for (int i = 0; i < runs; i++) {
        store_add_mission_progress(store, "shared", 1);
        finish(store, seed(first_seed + i), first_seed + i);
        while (!store_save(store, &diag))
            continue;
        if (tell >= 0 && __real_write(tell, "", 1) != 1)
            break;
    }
    _exit(0);
}

static bool ended_by_itself(pid_t child)
{
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    return WIFEXITED(status);
}

TEST(a_kill_at_any_step_leaves_the_old_or_the_new)
{
    int runs = 0, step = 0;
    for (bool ended = false; !ended; step++) {
        calls_until_fault = step;
        fault_kills = true;
        pid_t child = start_copy(1000 + step, 1, -1);
        calls_until_fault = -1;
        fault_kills = false;
        ended = ended_by_itself(child);
        int now = saved_runs();
        assert_in_range(now, runs + ended, runs + 1);
        runs = now;
        assert_no_temporary(".");
        assert_no_temporary("replays");
    }
    assert_true(step > 30);
}

TEST(two_hundred_kills_lose_no_saved_run)
{
    Rng rng = rng_start(7, 0);
    int runs = 0;
    for (int i = 0; i < 200; i++) {
        int ends[2], told = 0;
        char byte = 0;
        assert_int_equal(pipe(ends), 0);
        pid_t child = start_copy(1, 1000, ends[1]);
        close(ends[1]);
        if (i % 4 == 0) /* so that on a busy machine too, some get as far as saving */
            told += (int)read(ends[0], &byte, 1);
        nanosleep(&(struct timespec){.tv_nsec = rng_below(&rng, 6000000)}, NULL);
        kill(child, SIGKILL);
        assert_false(ended_by_itself(child));
        while (read(ends[0], &byte, 1) == 1)
            told++;
        close(ends[0]);
        int now = saved_runs();
        assert_in_range(now, runs + told, runs + told + 1);
        runs = now;
    }
    assert_true(runs >= 50);
}

TEST(two_copies_at_once_lose_no_record)
{
    Store *store = store_open(folder, &diag); /* and a third, open all along */
    pid_t first = start_copy(100, 24, -1), second = start_copy(200, 24, -1);
    assert_true(ended_by_itself(first) && ended_by_itself(second));
    finish(store, seed(1), 150);
    assert_int_equal(saved_runs(), 49);
    assert_int_equal(store_mission_progress(store, "shared"), 48);
    for (int i = 0; i < 24; i++)
        assert_int_equal(store_course_best(store, seed(100 + i)) + store_course_best(store, seed(200 + i)),
                         300 + 2 * i);
    assert_holds("replays/best.replay", "223");
    store_free(store);
}

TEST(two_copies_keep_each_others_options)
{
    Store *first = store_open(folder, &diag), *second = store_open(folder, &diag);
    Settings quiet = *store_settings(first), assisted = *store_settings(second);
    quiet.music_percent = 5;
    assisted.assist = true;
    store_set_settings(first, quiet);
    store_set_settings(second, assisted);
    assert_true(store_save(first, &diag) && store_save(second, &diag));
    assert_true(store_settings(second)->music_percent == 5 && store_settings(second)->assist);
    store_free(first);
    store_free(second);
}

TEST(a_pipe_in_place_of_a_profile_is_not_opened)
{
    assert_int_equal(mkfifo(in_folder("profile.ini"), 0600), 0);
    store_free(store_open(folder, &diag));
    assert_reported(&diag, "it is not a plain file");
}

TEST(removing_a_folder_follows_no_link)
{
    put("outside.txt", "mine");
    assert_true(file_make_folder(in_folder("pack"), &diag));
    assert_int_equal(symlink(folder, in_folder("pack/link")), 0);
    assert_true(file_remove(in_folder("pack"), &diag));
    assert_false(file_exists(in_folder("pack")));
    assert_holds("outside.txt", "mine");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_write_is_synced_before_its_rename_and_its_folder_after),
        SCRATCH_TEST(a_failure_at_any_step_leaves_the_old_or_the_new_and_is_made_good),
        SCRATCH_TEST(a_disk_that_fills_keeps_the_old_profile),
        SCRATCH_TEST(a_kill_at_any_step_leaves_the_old_or_the_new),
        SCRATCH_TEST(two_hundred_kills_lose_no_saved_run),
        SCRATCH_TEST(two_copies_at_once_lose_no_record),
        SCRATCH_TEST(two_copies_keep_each_others_options),
        SCRATCH_TEST(a_pipe_in_place_of_a_profile_is_not_opened),
        SCRATCH_TEST(removing_a_folder_follows_no_link),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
