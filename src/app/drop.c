/* Files that were dropped on the window, or picked: packs, replays, and loose chunks and levels. */
#include <stdlib.h>

#include "app_state.h"
#include "scurry/link.h"

extern const Page seed_page;

/* A card is shared with its replay, so it may come along. The first replay is the one that is raced. */
static Replay *read_replay(App *app, const FileList *files)
{
    Diag diag = {0}, of_cards = {0};
    Replay *replay = NULL;
    for (int i = 0; i < files->count; i++) {
        const char *path = files->paths[i];
        bool card = text_ends_with(path, ".png");
        if (!replay)
            replay = replay_read(path, card ? &of_cards : &diag);
        else if (!card)
            diag_warning(&diag, WHOLE_FILE(path), "left out: one replay is raced at a time");
    }
    if (!replay && of_cards.count)
        diag_warning(&diag, WHOLE_FILE(of_cards.items[0].file),
                     "this is a picture; the run is in the " REPLAY_SUFFIX " file that was shared with it");
    diag_free(&of_cards);
    app_report(app, &diag);
    return replay;
}

/* Whether it is a chunk or a level, readable or not. */
static bool take_for_editor(App *app, const char *path, Bundle *course)
{
    bool level = text_ends_with(path, ".level");
    if (!level && !text_ends_with(path, ".chunk"))
        return false;
    Diag diag = {0};
    char *name = path_join(level ? "levels" : "chunks", path_name(path));
    char *text = text_read(path, CONTENT_MAX_FILE_BYTES, &diag);
    if (text && bundle_text(course, name))
        diag_warning(&diag, WHOLE_FILE(path), "left out: another file of this name came with it");
    else if (text)
        bundle_put(course, name, text);
    app_report(app, &diag);
    free(text);
    free(name);
    return true;
}

void drop_files(App *app, const FileList *files)
{
    FileList others = {0};
    Bundle course = {0};
    PackId installed = {0};
    for (int i = 0; i < files->count; i++) {
        const char *path = files->paths[i];
        PackId id = {0};
        if (file_is_folder(path) || pack_is_at(path))
            id = packs_install(app, path);
        else if (!take_for_editor(app, path, &course) && !links_open_file(app, path))
            *MEM_PUSH(others.paths, others.count) = mem_string(path);
        if (id.text[0]) {
            installed = id;
            flow_leave(app); /* which puts it on the shelf, before the next is compared with it */
        }
    }
    if (installed.text[0] && pages_top(&app->pages) == &title_page)
        app_open_page(app, &packs_page, installed.text);
    char *name = course.count ? path_stem(course.files[course.count - 1].name) : NULL;
    if (name)
        editing_open(app, name, &course);
    Replay *replay = read_replay(app, &others);
    if (replay)
        links_open_replay(app, replay);
    free(name);
    bundle_free(&course);
    file_list_free(&others);
}

void drop_argument(App *app, const char *text)
{
    FileList files = {0};
    *MEM_PUSH(files.paths, files.count) = mem_string(text);
    if (file_exists(text))
        drop_files(app, &files);
    else if (link_is_in(text))
        links_open(app, text);
    else
        app_open_page(app, &seed_page, text);
    file_list_free(&files);
}
