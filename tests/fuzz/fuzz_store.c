/* Each input is both the profile and the settings. Whatever it is, a run and an option must then be saved and be
 * there on the next start, and a file that was warned of must be as it was. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "scurry/file.h"
#include "scurry/store.h"

static const char *const names[] = {"profile.ini", "settings.ini", "profile-2.ini", "settings-2.ini", ".lock"};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require_untouched(const char *path, const uint8_t *data, size_t size)
{
    Diag diag = {0};
    Buffer bytes = {0};
    if (!file_read(path, size, &bytes, &diag) || bytes.size != size || memcmp(bytes.data, data, size) != 0)
        abort();
    buffer_free(&bytes);
}

static bool play(const char *folder, Diag *opening)
{
    Diag diag = {0};
    Store *store = store_open(folder, opening);
    Settings settings = *store_settings(store);
    settings.music_percent = 37;
    store_set_settings(store, settings);
    store_set_binding(store, "jump", "; and #");
    store_add_mission_progress(store, "first", 3);
    store_finish_run(store, &(RunRecord){{COURSE_SEED, 7}, .score = 500, .coins = 3}, NULL, &diag);
    bool saved = store_save(store, &diag);
    store_free(store);
    diag_free(&diag);
    return saved;
}

static void require_remembered(const char *folder)
{
    Diag diag = {0};
    Store *store = store_open(folder, &diag);
    const char *binding = store_binding(store, "jump");
    if (store_profile(store)->bests[0][0].endless_score < 500 || store_mission_progress(store, "first") < 3 ||
        store_settings(store)->music_percent != 37 || !binding || strcmp(binding, "; and #") != 0)
        abort();
    store_free(store);
    diag_free(&diag);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *folder = mem_format("%s/scurry-fuzz-XXXXXX", file_is_folder("/dev/shm") ? "/dev/shm" : "/tmp");
    char *paths[COUNT_OF(names)];
    Diag diag = {0};
    if (!mkdtemp(folder))
        abort();
    for (int i = 0; i < COUNT_OF(names); i++)
        paths[i] = path_join(folder, names[i]);
    file_write(paths[0], data, size, &diag);
    file_write(paths[1], data, size, &diag);
    if (!play(folder, &diag))
        abort();
    require_remembered(folder);
    for (int i = 0; i < diag.count; i++)
        require_untouched(diag.items[i].file, data, size);
    for (int i = 0; i < COUNT_OF(names); i++) {
        remove(paths[i]);
        free(paths[i]);
    }
    rmdir(folder);
    free(folder);
    diag_free(&diag);
    return 0;
}
