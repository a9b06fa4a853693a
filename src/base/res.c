#include "scurry/res.h"

#include <limits.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "scurry/name.h"

/* Assets are loaded on several threads. `list` may be NULL. */
static void note_once(FileList *list, const char *name)
{
    static atomic_flag busy = ATOMIC_FLAG_INIT;
    if (!list)
        return;
    while (atomic_flag_test_and_set(&busy)) {
    }
    int index = 0;
    while (index < list->count && strcmp(list->paths[index], name) != 0)
        index++;
    if (index == list->count)
        *MEM_PUSH(list->paths, list->count) = mem_string(name);
    atomic_flag_clear(&busy);
}

/* Takes over `own`, and gives it back if the built-in folder has nothing of that name. */
static char *borrow(const Res *res, const char *name, char *own)
{
    char *path = res->built_in ? path_join(res->built_in, name) : NULL;
    if (!path || !file_exists(path)) {
        free(path);
        return own;
    }
    free(own);
    note_once(res->borrowed, name);
    return path;
}

/* The path of `name` in `folder`, with its accents spelt as the file's are. */
static char *find(const char *folder, const char *name)
{
    char *path = path_join(folder, name);
    for (int form = NAME_COMPOSED; form <= NAME_DECOMPOSED && !file_exists(path); form++) {
        char *spelt = name_in_form(span_of(name), (NameForm)form), *other = path_join(folder, spelt);
        bool found = file_exists(other);
        free(found ? path : other);
        path = found ? other : path;
        free(spelt);
    }
    return path;
}

/* The path in the last pack that has it, or NULL. A name that leads outside gets a path that is nowhere. */
static char *find_in_packs(const Res *res, const char *name)
{
    char *tidy = path_tidy(name), *found = tidy ? NULL : mem_string("<a path that leads outside the pack>");
    for (int i = 0; tidy && i < res->pack_count; i++) {
        char *path = pack_find(res->packs[i], tidy);
        if (!path)
            continue;
        note_once(res->asked, path);
        free(found);
        found = path;
    }
    free(tidy);
    return found;
}

char *res_asset(const Res *res, const char *format, ...)
{
    char name[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name, sizeof name, format, arguments);
    va_end(arguments);
    char *own = find(res->folder, name), *packed = res->pack_count ? find_in_packs(res, name) : NULL;
    note_once(res->asked, own);
    if (!packed)
        return file_exists(own) ? own : borrow(res, name, own);
    free(own);
    return packed;
}

static void list_pack(const Pack *pack, const char *name, const char *suffix, FileList *out, int first)
{
    for (const PackFile *file = pack->files; file < pack->files + pack->file_count; file++) {
        char *folder = path_folder(file->name);
        bool listed = text_ends_with(file->name, suffix) && name_is(folder, name);
        free(folder);
        if (!listed)
            continue;
        int at = first;
        while (at < out->count && !name_is(path_name(out->paths[at]), path_name(file->name)))
            at++;
        if (at == out->count)
            *MEM_PUSH(out->paths, out->count) = mem_string(file->path);
    }
}

bool res_list(const Res *res, const char *name, const char *suffix, FileList *out, Diag *diag)
{
    char *folder = path_join(res->folder, name);
    int before = out->count;
    bool ok = !file_exists(folder) || file_list(folder, suffix, out, diag);
    if (ok && out->count == before) {
        folder = borrow(res, name, folder);
        ok = file_list(folder, suffix, out, diag);
    }
    free(folder);
    for (int i = 0; i < res->pack_count; i++)
        list_pack(res->packs[i], name, suffix, out, before);
    return ok;
}

int res_list_fonts(const Res *res, const char *own, FileList *out, Diag *diag)
{
    char *packed = find_in_packs(res, "font.otf"), *folder = path_join(res->folder, "fonts");
    if (packed)
        *MEM_PUSH(out->paths, out->count) = packed;
    int index = out->count;
    *MEM_PUSH(out->paths, out->count) = mem_string(own);
    for (int i = res->pack_count - 1; i >= 0; i--)
        list_pack(res->packs[i], "fonts", "", out, out->count);
    static const char *const endings[] = {".otf", ".ttf", ".ttc"};
    for (int i = 0; i < COUNT_OF(endings) && file_is_folder(folder); i++)
        file_list(folder, endings[i], out, diag);
    for (int i = index + 1; i < out->count; i++)
        note_once(res->asked, out->paths[i]);
    free(folder);
    return index;
}

Res res_quiet(const Res *res)
{
    Res quiet = *res;
    quiet.borrowed = quiet.asked = NULL;
    return quiet;
}

Res res_bare(const Res *res)
{
    Res bare = *res;
    bare.pack_count = 0;
    return bare;
}

void res_warn_of_borrowed(const char *folder, const FileList *borrowed, Diag *diag)
{
    enum { MOST_NAMED = 5 };
    Buffer names = {0};
    for (int i = 0; i < borrowed->count && i < MOST_NAMED; i++)
        buffer_format(&names, "%s%s", i ? ", " : "", borrowed->paths[i]);
    if (borrowed->count > MOST_NAMED)
        buffer_format(&names, " and %d more", borrowed->count - MOST_NAMED);
    if (borrowed->count)
        diag_warning(diag, WHOLE_FILE(folder), "this folder lacks %d asset%s, which the built-in one supplies: %s",
                     borrowed->count, borrowed->count == 1 ? "" : "s", names.data);
    buffer_free(&names);
}
