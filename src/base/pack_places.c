/* Where in a pack the game looks. */
#include <stdlib.h>
#include <string.h>

#include "pack_parts.h"
#include "scurry/name.h"

enum { ANY_DEPTH = -1, MAX_FOLDERS_ABOVE = 3 };

static const struct Home {
    const char *start, *ending;
    int subfolders;
    bool text;
} homes[] = {
    {"pack.ini", .text = true},
    {"tuning.ini", .text = true},
    {"moves.ini", .text = true},
    {"modes.ini", .text = true},
    {"input.ini", .text = true},
    {"skins.ini", .text = true},
    {"shop.ini", .text = true},
    {"missions.ini", .text = true},
    {"chunks/", ".chunk", 0, true},
    {"clearings/", ".chunk", 0, true},
    {"levels/", ".level", 0, true},
    {"enemies/", ".ini", 0, true},
    {"biomes/", ".ini", 0, true},
    {"shapes/", ".tsv", 0, true},
    {"rigs/", ".json", 1, true},
    {"rigs/", ".ini", 1, true},
    {"rigs/", ".png", 1},
    {"biomes/", ".png", ANY_DEPTH},
    {"art/", ".png", ANY_DEPTH},
    {"sound/", ".ogg", ANY_DEPTH},
    {"font.otf"},
    {"fonts/", ".otf"},
    {"fonts/", ".ttf"},
    {"fonts/", ".ttc"},
};

static const char *const notes[] = {"readme", "license", "licence", "copying", "credits", "changelog", "ofl", NULL};
static const char *const passed_over[] = {".md", ".bak", ".orig", "~", "#", NULL};

/* What files are made from. Each is fine beside the one that was made from it. */
static const struct {
    const char *wanted, *endings[10];
} exports[] = {
    {".png", {".svg", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".xcf", ".kra", ".aseprite"}},
    {".ogg", {".mp3", ".wav", ".flac", ".m4a", ".opus", ".score"}},
    {".chunk", {".tmx", ".tmj"}},
    {".ttf", {".woff", ".woff2"}},
};

static int slashes_in(const char *name)
{
    int count = 0;
    for (; *name; name++)
        count += *name == '/';
    return count;
}

static bool starts_as(const char *name, const char *start)
{
    return strlen(name) >= strlen(start) && span_is((Span){name, name + strlen(start)}, start);
}

static const struct Home *home_of(const char *name)
{
    for (const struct Home *home = homes; home < homes + COUNT_OF(homes); home++)
        if (!home->ending ? text_is(name, home->start)
                          : starts_as(name, home->start) && text_ends_with(name, home->ending) &&
                                (home->subfolders == ANY_DEPTH || slashes_in(name) == home->subfolders + 1))
            return home;
    return NULL;
}

bool place_is_read(const char *name)
{
    return home_of(name);
}

bool place_is_text(const char *name)
{
    const struct Home *home = home_of(name);
    return home && home->text;
}

bool place_is_part(const char *name)
{
    for (const struct Home *home = homes; home < homes + COUNT_OF(homes); home++)
        if (span_is((Span){home->start, home->start + strcspn(home->start, "/")}, name))
            return true;
    return false;
}

char *place_spelling(const char *name)
{
    char *spelt = name_in_form(span_of(name), NAME_COMPOSED);
    for (char *at = spelt; *at && *at != '/'; at++)
        if (*at >= 'A' && *at <= 'Z')
            *at = (char)(*at - 'A' + 'a');
    return spelt;
}

/* What is left of a name without its first folders, or NULL. */
static const char *below(const char *name, int folders)
{
    for (; name && folders > 0; folders--)
        name = strchr(name, '/') ? strchr(name, '/') + 1 : NULL;
    return name;
}

static bool ends_with_any(const char *name, const char *const *endings)
{
    while (*endings && !text_ends_with(name, *endings))
        endings++;
    return *endings;
}

/* Where a file of its ending would be read, as "chunks/ or clearings/", for the caller to free; or "". */
static char *homes_for(const char *name)
{
    Buffer list = {0};
    for (const struct Home *home = homes; home < homes + COUNT_OF(homes); home++)
        if (home->ending && text_ends_with(name, home->ending))
            buffer_format(&list, "%s%s%s", list.size ? " or " : "", home->start, home->subfolders == 1 ? "NAME/" : "");
    return buffer_take(&list);
}

static void report_empty(const PackEntries *entries, Diag *diag)
{
    if (!entries->count) {
        diag_error(diag, WHOLE_FILE(entries->path), "the pack is empty");
        return;
    }
    int shown = 0;
    while (shown < entries->count - 1 && !text_ends_with(entries->items[shown].name, ".chunk"))
        shown++;
    diag_error(
        diag, WHOLE_FILE(entries->path),
        "the game reads none of this pack's files, such as '%s'; arrange them as in res/, with chunks in chunks/ "
        "and levels in levels/",
        text_excerpt(span_of(entries->items[shown].name)).text);
}

char *places_find_root(const PackEntries *entries, Diag *diag)
{
    char *root = NULL;
    for (int above = 0; !root && above <= MAX_FOLDERS_ABOVE; above++)
        for (int i = 0; i < entries->count; i++) {
            const char *name = entries->items[i].name, *rest = below(name, above);
            if (!rest || !place_is_read(rest))
                continue;
            if (!root)
                root = mem_substring(name, (size_t)(rest - name));
            if (span_starts_with(span_of(name), root))
                continue;
            diag_error(diag, WHOLE_FILE(entries->path), "this holds two packs, '%s' and '%s'; give each on its own",
                       text_excerpt(span_of(root)).text, text_excerpt((Span){name, rest}).text);
            free(root);
            return NULL;
        }
    if (!root)
        report_empty(entries, diag);
    return root;
}

static bool is_note(const char *name)
{
    const char *own = path_name(name);
    return text_find((Span){own, own + strcspn(own, ".-_ ")}, notes) >= 0 || ends_with_any(name, passed_over);
}

static bool report_if_not_exported(const Pack *pack, const char *name, const char *path, Diag *diag)
{
    for (int i = 0; i < COUNT_OF(exports); i++) {
        if (!ends_with_any(name, exports[i].endings))
            continue;
        char *made = mem_format("%.*s%s", (int)(strrchr(name, '.') - name), name, exports[i].wanted);
        bool there = false;
        for (int k = 0; k < pack->file_count; k++)
            there |= text_is(pack->files[k].name, made);
        if (!there)
            diag_warning(diag, WHOLE_FILE(path), "this file is not read; export it as %s", path_name(made));
        free(made);
        return true;
    }
    return false;
}

void place_report_unread(const Pack *pack, const char *name, const char *path, Diag *diag)
{
    if (is_note(name) || report_if_not_exported(pack, name, path, diag))
        return;
    char *list = homes_for(name), *stem = mem_substring(name, strlen(name) - strlen(path_name(name)));
    char *plain = path_stem(name), *shorter = mem_format("%s%s", stem, plain);
    if (place_is_read(shorter))
        diag_warning(diag, WHOLE_FILE(path), "this file is not read; rename it %s", plain);
    else if (*list)
        diag_warning(diag, WHOLE_FILE(path), "this file is not read: in a pack, such files go straight in %s%s", list,
                     text_ends_with(name, ".ini") ? ", or have a name as in res/" : "");
    else
        diag_warning(diag, WHOLE_FILE(path), "this file is not read: the game takes none of its kind from a pack");
    free(shorter);
    free(plain);
    free(stem);
    free(list);
}
