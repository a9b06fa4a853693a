#include "scurry/name.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "scurry/file.h"

char *name_in_form(Span name, NameForm form)
{
    static const utf8proc_option_t options[] = {
        [NAME_COMPOSED] = UTF8PROC_COMPOSE,
        [NAME_DECOMPOSED] = UTF8PROC_DECOMPOSE,
        [NAME_FOLDED] = UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD,
    };
    utf8proc_uint8_t *mapped = NULL;
    utf8proc_map((const utf8proc_uint8_t *)name.start, (utf8proc_ssize_t)span_size(name), &mapped, options[form]);
    return mapped ? (char *)mapped : span_copy(name);
}

bool name_is(const char *name, const char *other)
{

    char *a = name_in_form(span_of(name), NAME_FOLDED), *b = name_in_form(span_of(other), NAME_FOLDED);
    bool same = strcmp(a, b) == 0;
    free(a);
    free(b);
    return same;
}

static char *folded_stem(const char *path)
{
    char *stem = path_stem(path), *folded = name_in_form(span_of(stem), NAME_FOLDED);
    free(stem);
    return folded;
}

static bool is_small_letter(char character)
{
    return character >= 'a' && character <= 'z';
}

bool name_is_copy(const char *path, const char *original)
{
    char *whole = folded_stem(path), *part = folded_stem(original);
    const char *at = strlen(whole) > strlen(part) ? strstr(whole, part) : NULL;
    bool copy = at && (at == whole || !is_small_letter(at[-1])) && !is_small_letter(at[strlen(part)]);
    free(whole);
    free(part);
    return copy;
}

void name_compose(char *text)
{
    char *composed = name_in_form(span_of(text), NAME_COMPOSED);
    if (strlen(composed) <= strlen(text))
        memcpy(text, composed, strlen(composed) + 1);
    free(composed);
}

char *name_find(const char *folder, const char *name)
{
    char *path = path_join(folder, name);
    FileList list = {0};
    if (!file_exists(path))
        file_list(folder, "", &list, DIAG_IGNORED);
    for (int i = 0; i < list.count; i++)
        if (name_is(path_name(list.paths[i]), name)) {
            free(path);
            path = mem_string(list.paths[i]);
        }
    file_list_free(&list);
    return path;
}
