#include "scurry/res.h"

#include <limits.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "scurry/name.h"

/* Takes over `own`, and gives it back if the built-in folder has nothing of that name. */
static char *borrow(const Res *res, const char *name, char *own)
{
    char *path = res->built_in ? path_join(res->built_in, name) : NULL;
    if (!path || !file_exists(path)) {
        free(path);
        return own;
    }
    free(own);
    FileList *list = res->borrowed;
    for (int i = 0; list && i < list->count; i++)
        if (strcmp(list->paths[i], name) == 0)
            return path;
    if (list)
        *MEM_PUSH(list->paths, list->count) = mem_string(name);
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

char *res_asset(const Res *res, const char *format, ...)
{
    char name[PATH_MAX];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name, sizeof name, format, arguments);
    va_end(arguments);
    char *own = find(res->folder, name);
    if (res->asked)
        *MEM_PUSH(res->asked->paths, res->asked->count) = mem_string(own);
    return file_exists(own) ? own : borrow(res, name, own);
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
    return ok;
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
