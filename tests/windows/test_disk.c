/* What only Windows asks of paths and saves. With arguments, this program is a second copy of the game that saves runs.
 */
#include "../store/scratch.h"
#include "base/os/wide.h"

static int save_runs(int first_seed, int runs)
{
    Store *store = store_open(folder, &diag);
    for (int i = 0; i < runs; i++) {
        finish(store, seed(first_seed + i), first_seed + i);
        while (!store_save(store, &diag))
            continue;
        putchar('.');
        fflush(stdout);
    }
    return 0;
}

/* Each run that it has saved is a byte on its pipe. */
typedef struct Copy {
    HANDLE process, pipe;
} Copy;

static Copy start_copy(int first_seed, int runs)
{
    wchar_t program[MAX_PATH];
    GetModuleFileNameW(NULL, program, MAX_PATH);
    char *line = mem_format("copy \"%s\" %d %d", folder, first_seed, runs);
    wchar_t *wide = wide_text(line);
    Copy copy;
    STARTUPINFOW start = {sizeof start, .dwFlags = STARTF_USESTDHANDLES};
    PROCESS_INFORMATION started;
    assert_true(
        CreatePipe(&copy.pipe, &start.hStdOutput, &(SECURITY_ATTRIBUTES){sizeof(SECURITY_ATTRIBUTES), NULL, TRUE}, 0));
    assert_true(CreateProcessW(program, wide, NULL, NULL, TRUE, DETACHED_PROCESS, NULL, NULL, &start, &started));
    CloseHandle(start.hStdOutput);
    CloseHandle(started.hThread);
    copy.process = started.hProcess;
    free(wide);
    free(line);
    return copy;
}

static bool hear(Copy copy)
{
    DWORD size = 0;
    return ReadFile(copy.pipe, &(char){0}, 1, &size, NULL) && size;
}

/* How many more runs it saved before it ended. */
static int hear_out(Copy copy)
{
    int runs = 0;
    while (hear(copy))
        runs++;
    WaitForSingleObject(copy.process, INFINITE);
    CloseHandle(copy.pipe);
    CloseHandle(copy.process);
    return runs;
}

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

TEST(kills_lose_no_saved_run)
{
    Rng rng = rng_start(7, 0);
    for (int i = 0, runs = 0; i < 20; i++) {
        Copy copy = start_copy(1, 100000);
        assert_true(hear(copy));
        process_sleep_ms((int)rng_below(&rng, 20));
        assert_true(TerminateProcess(copy.process, 1));
        int told = 1 + hear_out(copy), now = saved_runs();
        assert_in_range(now, runs + told, runs + told + 1);
        runs = now;
    }
}

TEST(two_copies_at_once_lose_no_record)
{
    Copy first = start_copy(100, 40), second = start_copy(200, 40);
    assert_int_equal(hear_out(first) + hear_out(second), 80);
    assert_int_equal(saved_runs(), 80);
    assert_holds("replays/best.replay", "239");
}

/* A lock of Windows belongs to its handle, so one process can play both parts. */
TEST(a_locked_folder_is_not_written_until_it_is_free)
{
    Store *store = store_open(folder, &diag);
    int lock = file_lock(folder, &diag);
    finish(store, seed(1), 10);
    assert_reported(&diag, "another copy of the game holds it");
    assert_false(file_exists(in_folder("profile.ini")));
    file_unlock(lock);
    assert_true(store_save(store, &diag));
    assert_int_equal(saved_runs(), 1);
    store_free(store);
}

static HANDLE hold(const char *name, DWORD sharing)
{
    wchar_t *wide = wide_path(in_folder(name));
    HANDLE file = CreateFileW(wide, GENERIC_READ, sharing, NULL, OPEN_EXISTING, 0, NULL);
    assert_true(file != INVALID_HANDLE_VALUE);
    free(wide);
    return file;
}

static HANDLE holder_started;

static DWORD WINAPI let_go(void *file)
{
    SetEvent(holder_started);
    Sleep(WIDE_RETRY_MS);
    return (DWORD)CloseHandle(file);
}

/* A thread can take longer to start than the game waits. */
static void let_go_soon(HANDLE file)
{
    holder_started = CreateEventW(NULL, FALSE, FALSE, NULL);
    CloseHandle(CreateThread(NULL, 0, let_go, file, 0, NULL));
    WaitForSingleObject(holder_started, INFINITE);
    CloseHandle(holder_started);
}

TEST(a_file_that_a_scanner_holds_is_waited_for_or_left_whole)
{
    put("file", "old");
    HANDLE held = hold("file", FILE_SHARE_READ);
    assert_false(file_write(in_folder("file"), "new", 3, &diag));
    assert_reported(&diag, "cannot write the file");
    assert_holds("file", "old");
    let_go_soon(held);
    put("file", "new");
    let_go_soon(hold("file", 0));
    assert_holds("file", "new");
}

TEST(only_the_temporary_files_of_ended_processes_are_swept)
{
    char *own = mem_format(".scurry-%d.tmp", process_id());
    put(".scurry-999996.tmp", "");
    put("other", "");
    char *other = mem_string(in_folder("other"));
    assert_int_equal(file_rename(other, in_folder(own)), 0);
    file_sweep(folder);
    assert_true(file_exists(in_folder(own)));
    assert_false(file_exists(in_folder(".scurry-999996.tmp")));
    free(other);
    free(own);
}

TEST(a_path_ends_at_its_drive_or_its_share)
{
    static const char *const cases[][3] = {
        {"C:/a/b", "C:/a", "b"},
        {"C:/a", "C:/", "a"},
        {"C:/", "C:/", ""},
        {"C:a", "C:", "a"},
        {"//host/share/a", "//host/share/", "a"},
        {"//host/share", "//host/share", ""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(path_folder(cases[i][0]), cases[i][1]);
        assert_string_equal(path_name(cases[i][0]), cases[i][2]);
    }
    assert_string_equal(path_from_system("C:\\a\\b"), "C:/a/b");
    put("file", "");
    char *real = path_real(in_folder("none/../file"));
    assert_string_equal(real, in_folder("file"));
}

TEST(a_long_path_works_and_the_name_of_a_device_is_refused)
{
    char *deep = mem_format("%0200d/%0200d", 1, 2), *name = path_join(deep, "é.ini");
    FileList list = {0};
    assert_true(file_make_folder(in_folder(deep), &diag));
    put(name, "far");
    assert_holds(name, "far");
    assert_true(file_list(in_folder(deep), ".ini", &list, &diag) && list.count == 1);
    assert_string_equal(list.paths[0], in_folder(name));

    assert_false(file_write(in_folder("nul.chunk"), "lost", 4, &diag));
    assert_true(file_write("NUL", "meant", 5, &diag));
}

int main(int argc, char **argv)
{
    process_start(&argc, &argv);
    if (argc == 4) {
        snprintf(folder, sizeof folder, "%s", argv[1]);
        return save_runs(atoi(argv[2]), atoi(argv[3]));
    }
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(kills_lose_no_saved_run),
        SCRATCH_TEST(two_copies_at_once_lose_no_record),
        SCRATCH_TEST(a_locked_folder_is_not_written_until_it_is_free),
        SCRATCH_TEST(a_file_that_a_scanner_holds_is_waited_for_or_left_whole),
        SCRATCH_TEST(only_the_temporary_files_of_ended_processes_are_swept),
        SCRATCH_TEST(a_path_ends_at_its_drive_or_its_share),
        SCRATCH_TEST(a_long_path_works_and_the_name_of_a_device_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
