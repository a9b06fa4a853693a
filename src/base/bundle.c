#include "scurry/bundle.h"

#include <stdlib.h>
#include <string.h>

#include "scurry/mem.h"

/* Where the file is, or belongs. */
static int place_of(const Bundle *bundle, const char *name)
{
    int at = bundle->count;
    while (at > 0 && strcmp(bundle->files[at - 1].name, name) >= 0)
        at--;
    return at;
}

const char *bundle_text(const Bundle *bundle, const char *name)
{
    int at = place_of(bundle, name);
    return at < bundle->count && strcmp(bundle->files[at].name, name) == 0 ? bundle->files[at].text : NULL;
}

void bundle_put(Bundle *bundle, const char *name, const char *text)
{
    int at = place_of(bundle, name);
    char *copy = mem_string(text);
    if (bundle_text(bundle, name)) {
        free(bundle->files[at].text);
        bundle->files[at].text = copy;
        return;
    }
    (void)MEM_PUSH(bundle->files, bundle->count);
    memmove(bundle->files + at + 1, bundle->files + at, (size_t)(bundle->count - 1 - at) * sizeof *bundle->files);
    bundle->files[at] = (TextFile){mem_string(name), copy};
}

Bundle bundle_copy(const Bundle *bundle)
{
    Bundle copy = {0};
    for (int i = 0; i < bundle->count; i++)
        bundle_put(&copy, bundle->files[i].name, bundle->files[i].text);
    return copy;
}

void bundle_free(Bundle *bundle)
{
    for (int i = 0; i < bundle->count; i++) {
        free(bundle->files[i].name);
        free(bundle->files[i].text);
    }
    free(bundle->files);
    *bundle = (Bundle){0};
}
