/* Short texts, made to be drawn at once. */
#include <SDL_stdinc.h>
#include <ctype.h>
#include <inttypes.h>

#include "scurry/journey.h"
#include "scurry/parts.h"

Caption caption(const char *format, ...)
{
    Caption out;
    va_list arguments;
    va_start(arguments, format);
    char longer[sizeof out.text + 4];
    vsnprintf(longer, sizeof longer, format, arguments);
    va_end(arguments);
    SDL_utf8strlcpy(out.text, longer, sizeof out.text);
    return out;
}

Caption caption_clock(int64_t ticks)
{
    int64_t seconds = ticks / TICKS_PER_SECOND;
    if (seconds < 3600)
        return caption("%d:%02d", (int)(seconds / 60), (int)(seconds % 60));
    return caption("%" PRId64 ":%02d:%02d", seconds / 3600, (int)(seconds / 60 % 60), (int)(seconds % 60));
}

Caption caption_course(const Run *run)
{
    RunSpec spec = run->state.spec;
    if (spec.mode == MODE_JOURNEY && run->guest) /* it is on no map */
        return caption("%s", content_level(run->content, spec.level)->name);
    if (spec.mode == MODE_JOURNEY)
        return caption(
            "Level %s: %s",
            journey_label(content_whole(run->content), journey_index(content_whole(run->content), spec.level)).text,
            content_level(run->content, spec.level)->name);
    if (spec.mode == MODE_PRACTICE)
        return caption("%s", run->content->chunks[spec.chunk].name);
    if (spec.mode == MODE_DAILY)
        return caption("Daily %" PRIu64 "-%02d-%02d", spec.seed / 10000, (int)(spec.seed / 100 % 100),
                       (int)(spec.seed % 100));
    return caption("Seed %" PRIu64, spec.seed);
}

Caption caption_capitalised(const char *name)
{
    Caption out = caption("%s", name);
    if (out.text[0] >= 'a' && out.text[0] <= 'z')
        out.text[0] = (char)toupper(out.text[0]);
    return out;
}

Caption caption_skin(const Context *context, const char *id)
{
    const Ware *skin = catalogue_find(context->catalogue, WARE_SKIN, id);
    return skin ? caption("%s", skin->name) : caption_capitalised(id);
}

const char *caption_cause(int cause)
{
    static const char *const causes[CAUSE_COUNT] = {
        [CAUSE_NONE] = "Run over",        [CAUSE_ROCK] = "Hit a rock!",          [CAUSE_WALL] = "Ran into a wall!",
        [CAUSE_PIT] = "Fell into a pit!", [CAUSE_ENEMY] = "Caught by an enemy!",
    };
    return causes[cause];
}
