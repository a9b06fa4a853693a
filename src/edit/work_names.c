/* The names of the workshop's files, and the titles that stand for them. */
#include "work.h"

#include "scurry/file.h"
#include "scurry/name.h"
#include "scurry/number.h"

#include <stdlib.h>
#include <string.h>

/* Signs and spaces could end a name in a level's list, or mean something to a file system. */
static bool is_letter(uint32_t character)
{
    if (character < 0xC0)
        return (character >= 'a' && character <= 'z') || (character >= '0' && character <= '9') || character == '_';
    return (character < 0x2000 || character > 0x206F) && character != 0x3000 && character != 0xFFFD;
}

char *title_slug(const char *title)
{
    char *folded = name_in_form(span_of(title), NAME_FOLDED);
    Buffer slug = {0};
    bool gap = false;
    for (Span rest = span_of(folded); rest.start < rest.end;) {
        const char *start = rest.start;
        uint32_t character = text_next_character(&rest.start, rest.end);
        if (character == '\'' || character == 0x2019)
            continue;
        if (slug.size + gap + (size_t)(rest.start - start) > WORKSHOP_NAME_BYTES)
            break;
        if (is_letter(character))
            buffer_format(&slug, "%s%.*s", gap ? "-" : "", (int)(rest.start - start), start);
        gap = !is_letter(character) && slug.size;
    }
    free(folded);
    return buffer_take(&slug);
}

char *draft_title(const Draft *draft)
{
    char *title = draft_is_level(draft) ? draft_get(draft, "level", "name") : NULL;
    if (title && *title)
        return title;
    free(title);
    char *stem = path_stem(draft->name);
    title = chunk_title(stem);
    free(stem);
    return title;
}

char *chunk_title(const char *name)
{
    char *title = mem_string(name);
    for (char *dash = title; (dash = strchr(dash, '-'));)
        *dash = ' ';
    if (*title >= 'a' && *title <= 'z')
        *title = (char)(*title - 'a' + 'A');
    return title;
}

/* 0 if it has none. */
static int level_number(const char *name)
{
    const char *file = path_name(name);
    uint64_t number = 0;
    if (text_ends_with(file, ".level"))
        number_parse_whole((Span){file, file + strspn(file, DIGITS)}, LEVEL_MAX_NUMBER, &number);
    return (int)number;
}

char *work_name(const Draft *draft, const char *title)
{
    char *slug = title_slug(title), *folder = path_folder(draft->name);
    char *name = draft_is_level(draft)
                     ? mem_format("levels/%02d-%s.level", level_number(draft->name), *slug ? slug : "level")
                     : mem_format("%s/%s.chunk", folder, slug);
    free(folder);
    free(slug);
    return name;
}

/* Levels are told apart by their numbers. */
static bool clash(const char *name, const char *other)
{
    return level_number(name) ? level_number(name) == level_number(other) : name_is(path_name(name), path_name(other));
}

bool name_is_taken(const Workshop *workshop, const Content *content, const char *name, const Draft *except)
{
    bool taken = false;
    for (int i = 0; i < workshop->count && !taken; i++) {
        const Work *work = workshop->works[i];
        taken = !work->gone && work->draft != except && clash(name, work->draft->name);
    }
    for (int i = 0; i < workshop->refused.count && !taken; i++)
        taken = clash(name, workshop->refused.files[i].name);
    char *stem = path_stem(name);
    taken |= content && !level_number(name) && content_find_chunk(content, span_of(stem)) >= 0;
    free(stem);
    return taken;
}

static char *unused_level_name(const Workshop *workshop, const char *name)
{
    const char *words = path_name(name) + strspn(path_name(name), DIGITS);
    int number = 0;
    for (int i = 0; i < workshop->count; i++)
        if (!workshop->works[i]->gone && level_number(workshop->works[i]->draft->name) > number)
            number = level_number(workshop->works[i]->draft->name);
    for (;;) { /* there are more numbers than files */
        number = number % LEVEL_MAX_NUMBER + 1;
        char *unused = mem_format("levels/%02d%s%s", number, *words == '-' || *words == '.' ? "" : "-", words);
        if (!name_is_taken(workshop, NULL, unused, NULL))
            return unused;
        free(unused);
    }
}

char *unused_name(const Workshop *workshop, const Content *content, const char *name)
{
    if (text_ends_with(name, ".level"))
        return unused_level_name(workshop, name);
    char *unused = mem_string(name), *folder = path_folder(name), *stem = path_stem(name), *dash = strrchr(stem, '-');
    if (dash && dash > stem && !dash[1 + strspn(dash + 1, DIGITS)])
        *dash = '\0';
    for (int number = 2; name_is_taken(workshop, content, unused, NULL); number++) {
        free(unused);
        unused = mem_format("%s/%s-%d.chunk", folder, stem, number);
    }
    free(folder);
    free(stem);
    return unused;
}

const char *workshop_name_fault(const Workshop *workshop, const Content *content, const Draft *draft, const char *title)
{
    if (draft_is_level(draft))
        return !span_size(span_trim(span_of(title))) ? "A level needs a name."
               : strlen(title) >= NAME_SIZE          ? "That name is too long."
                                                     : NULL;
    char *slug = title_slug(title), *name = work_name(draft, title);
    const char *fault = NULL;
    if (workshop_is_outside(workshop, draft))
        fault = "This file is not in the workshop, so rename it where it is.";
    else if (!*slug)
        fault = "A name needs a letter or a digit.";
    else if (name_is_taken(workshop, NULL, name, draft))
        fault = "You have a chunk of that name already.";
    else if (!name_is(name, draft->name) && name_is_taken(workshop, content, name, draft))
        fault = "One of the game's own chunks has that name.";
    free(name);
    free(slug);
    return fault;
}
