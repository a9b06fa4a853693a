/* What packs and their records are kept under. */
#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "scurry/hash.h"
#include "scurry/link.h"
#include "scurry/mission.h"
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

PackId shelf_id(const char *name)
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

static bool plays_as(Content *standard, const Content *plain)
{
    bool alike = standard && content_likeness(standard, plain) == PLAYS_ALIKE;
    content_free(standard);
    return alike;
}

static bool is_standard(const Res *res, const Content *plain)
{
    bool standard = plays_as(content_load(&(Res){res->built_in}, NULL, NULL, DIAG_IGNORED), plain);
    /* Only release 1.0 has bests of its own in the real records, since its scores have no multiplier. */
    if (standard || scores_are_multiplied(plain))
        return standard;
    Sources first = link_first_edition();
    return plays_as(content_build(&first, DIAG_IGNORED), plain);
}

PackId shelf_folder_id(const Res *res, const Content *plain)
{
    char *folder = path_real(res->folder), *built_in = path_real(res->built_in ? res->built_in : res->folder);
    PackId id = {0};
    if (strcmp(folder, built_in) != 0 && !is_standard(res, plain))
        snprintf(id.text, sizeof id.text, "%.*s.%08" PRIx32, MOST_LETTERS, shelf_id(path_name(folder)).text,
                 (uint32_t)hash_bytes(0, folder, strlen(folder)));
    free(built_in);
    free(folder);
    return id;
}

char *shelf_records_name(PackId folder, const Shelved *const *packs, int count)
{
    enum { LONGEST = 120 }; /* well inside what file systems allow */
    Buffer name = {0};
    if (folder.text[0])
        buffer_format(&name, "%s", folder.text);
    for (int i = 0; i < count; i++)
        buffer_format(&name, "%s%s", name.size ? "+" : "", packs[i]->id.text);
    if (name.size <= LONGEST)
        return name.data;
    char *cut = mem_format("%.*s.%016" PRIx64, LONGEST, name.data, hash_bytes(0, name.data, name.size));
    buffer_free(&name);
    return cut;
}
