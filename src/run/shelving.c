/* Putting packs on the shelf, and taking them off. */
#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "scurry/file.h"
#include "scurry/hash.h"
#include "scurry/name.h"
#include "scurry/shelf.h"

enum { MOST_LETTERS = SHELF_ID_SIZE - 16 }; /* which leaves room for a hash and a number */

/* Without ".zip", and without the " (2)" of a second download. */
static Span bare_name(const char *name)
{
    Span bare = span_of(name);
    bare.end -= text_ends_with(name, ".zip") ? strlen(".zip") : 0;
    const char *bracket = strrchr(name, '(');
    if (bracket && bracket > name && bracket[1 + strspn(bracket + 1, "0123456789")] == ')' &&
        strchr(bracket, ')') + 1 == bare.end)
        bare.end = bracket;
    return span_trim(bare);
}

static PackId id_of_name(const char *name)
{
    char *folded = name_in_form(bare_name(name), NAME_FOLDED);
    PackId id = {0};
    bool lossy = !*folded || strlen(folded) > MOST_LETTERS;
    int length = 0;
    for (; folded[length] && length < MOST_LETTERS; length++) {
        unsigned char letter = (unsigned char)folded[length];
        lossy |= letter > 127;
        id.text[length] = (char)(letter < 128 && (isalnum(letter) || letter == '_') ? letter : '-');
    }
    if (lossy || !path_stays_inside(id.text))
        snprintf(id.text + length, sizeof id.text - (size_t)length, "-%08" PRIx32,
                 (uint32_t)hash_bytes(0, folded, strlen(folded)));
    free(folded);
    return id;
}

PackId shelf_id(const char *path)
{
    char *real = path_real(path); /* "." and "caves/" have names too */
    bool named = *path_name(path) && *path_name(path) != '.';
    PackId id = id_of_name(path_name(named ? path : real));
    free(real);
    return id;
}

/* The path of the installed pack that has this id, to free, or NULL. */
static char *find_installed(const Store *store, PackId id)
{
    char *folder = store_path(store, "packs"), *found = NULL;
    FileList list = {0};
    if (folder)
        file_list(folder, "", &list, DIAG_IGNORED);
    for (int i = 0; i < list.count && !found; i++)
        found = text_is(shelf_id(list.paths[i]).text, id.text) ? mem_string(list.paths[i]) : NULL;
    file_list_free(&list);
    free(folder);
    return found;
}

static bool holds(const char *folder, const Bundle *files)
{
    bool same = true;
    for (const TextFile *file = files->files; same && file < files->files + files->count; file++) {
        char *path = path_join(folder, file->name), *text = text_read(path, CONTENT_MAX_FILE_BYTES, DIAG_IGNORED);
        same = text && strcmp(text, file->text) == 0;
        free(text);
        free(path);
    }
    return same;
}

static PackId numbered(PackId id, int number)
{
    size_t length = strlen(id.text);
    if (number > 1)
        snprintf(id.text + length, sizeof id.text - length, "-%d", number);
    return id;
}

static bool put_bundle(Store *store, PackId id, const Bundle *files, Diag *diag)
{
    bool ok = true;
    for (const TextFile *file = files->files; ok && file < files->files + files->count; file++) {
        char *name = mem_format("packs/%s/%s", id.text, file->name);
        ok = store_put_file(store, name, file->text, strlen(file->text), diag);
        free(name);
    }
    return ok;
}

PackId shelf_keep(Store *store, const char *name, const Bundle *files, Diag *diag)
{
    for (int number = 1;; number++) {
        PackId id = numbered(id_of_name(name), number);
        char *path = find_installed(store, id);
        bool taken = path, kept = taken && holds(path, files);
        free(path);
        if (kept || !taken)
            return kept || put_bundle(store, id, files, diag) ? id : (PackId){0};
    }
}
