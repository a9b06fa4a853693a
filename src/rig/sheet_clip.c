#include "sheet_clip.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "scurry/mem.h"
#include "scurry/number.h"
#include "timeline.h"

typedef struct Reel {
    int row, hit;
    bool loops;
    double rate, scarf_x, scarf_y;
    int frames[SHEET_MAX_FRAMES], count; /* from 0 */
} Reel;

#define OWNER Reel
static const Field fields[] = {
    {"frames", FIELD_CUSTOM},
    {KEY("row", WHOLE, row), 1, SHEET_MAX_FRAMES},
    {KEY("rate", NUMBER, rate), 0.1, 120, "fps"},
    {KEY("loop", SWITCH, loops)},
    {KEY("hit", WHOLE, hit), 1, SHEET_MAX_CLIP_FRAMES},
    {KEY("scarf_x", NUMBER, scarf_x), 0, RIG_MAX_IMAGE_PX, "px"},
    {KEY("scarf_y", NUMBER, scarf_y), 0, RIG_MAX_IMAGE_PX, "px"},
    {0},
};

static const char *const looping[] = {"idle",    "stand",  "walk",    "run", "fall",  "crouch", "squat",
                                      "special", "sprint", "victory", "win", "slide", "glide",  NULL};
static const char *const stepping[] = {"walk", "run", "special", NULL};

static bool take_number(Span *rest, int *number)
{
    Span digits = {rest->start, rest->start};
    while (digits.end < rest->end && *digits.end >= '0' && *digits.end <= '9')
        digits.end++;
    uint64_t value = 0;
    bool found = number_parse_whole(digits, INT32_MAX, &value);
    *number = (int)value;
    *rest = span_trim((Span){digits.end, rest->end});
    return found;
}

static bool take_dash(Span *rest)
{
    static const char *const dashes[] = {"-", "\xE2\x80\x93", "..", "to"};
    for (int i = 0; i < COUNT_OF(dashes); i++)
        if (span_starts_with(*rest, dashes[i])) {
            *rest = span_trim((Span){rest->start + strlen(dashes[i]), rest->end});
            return true;
        }
    return false;
}

/* Such as 1-4 6 6 5-2. */
static void read_frames(const IniEntry *entry, const SheetGrid *grid, Reel *reel, Diag *diag)
{
    int most = grid->columns * (reel->row ? 1 : grid->rows), before = reel->row ? (reel->row - 1) * grid->columns : 0;
    for (Span rest = entry->value, item; ini_next_item(&(Span){rest.start, rest.end}, &item);) {
        Place place = ini_place_within(entry, item.start);
        int first = 0;
        rest.start = item.start;
        bool read = take_number(&rest, &first);
        int last = first;
        if (!read || (take_dash(&rest) && !take_number(&rest, &last))) {
            diag_error(diag, place, "'frames' takes numbers and ranges, such as 1-4 6, not '%s'",
                       text_excerpt(item).text);
            return;
        }
        if (first < 1 || last < 1 || first > most || last > most) {
            diag_error(diag, place, "there is no frame %d: those of %s are 1 to %d",
                       first < 1 || first > most ? first : last, reel->row ? "a row" : "the sheet", most);
            return;
        }
        if (reel->count + abs(last - first) >= SHEET_MAX_CLIP_FRAMES) {
            diag_error(diag, place, "past the limit of %d frames in one clip", SHEET_MAX_CLIP_FRAMES);
            return;
        }
        for (int i = 0; i <= abs(last - first); i++)
            reel->frames[reel->count++] = before + first - 1 + (last < first ? -i : i);
    }
    if (!reel->count)
        diag_error(diag, entry->value_place, "'frames' has no value; give numbers and ranges, such as 1-4 6");
}

/* Rows of a sheet differ in length, so blank frames are passed over. */
static void take_drawn(const Rig *rig, int first, int count, Reel *reel)
{
    for (int i = first; i < first + count; i++)
        if (rig->regions[i].width)
            reel->frames[reel->count++] = i;
}

static bool is_blank(const Rig *rig, const Reel *reel)
{
    for (int i = 0; i < reel->count; i++)
        if (rig->regions[reel->frames[i]].width)
            return false;
    return true;
}

static bool read_reel(const IniSection *section, const SheetGrid *grid, const Rig *rig, Reel *reel, Diag *diag)
{
    int errors = diag->errors;
    if (!fields_read_section(section, fields, FIELDS_ANY, reel, diag))
        return false;
    if (reel->row > grid->rows)
        diag_error(diag, ini_entry(section, "row")->value_place, "there is no row %d: those of the sheet are 1 to %d",
                   reel->row, grid->rows);
    else if (ini_entry(section, "frames"))
        read_frames(ini_entry(section, "frames"), grid, reel, diag);
    else if (!reel->row)
        diag_error(diag, section->place, "[%s] lacks the key 'frames' or 'row'; add one",
                   text_excerpt(section->name).text);
    else
        take_drawn(rig, (reel->row - 1) * grid->columns, grid->columns, reel);
    if (diag->errors == errors && reel->hit > reel->count)
        diag_error(diag, ini_entry(section, "hit")->value_place,
                   "'hit' counts the frames of this clip, so it must be 1 to %d", reel->count);
    if (isnan(grid->scarf_x) && !(isnan(reel->scarf_x) && isnan(reel->scarf_y)))
        diag_error(diag, section->place,
                   "this clip moves the scarf, but [sheet] has no 'scarf_x' and 'scarf_y'; add them");
    return diag->errors == errors;
}

static RigKey *add_timeline(RigClip *clip, Channel channel, int target, int key_count)
{
    RigKey *keys = mem_alloc((size_t)key_count, sizeof *keys);
    *MEM_PUSH(clip->timelines, clip->timeline_count) = (RigTimeline){channel, target, 1, 0, keys, key_count};
    return keys;
}

static void add_event(RigClip *clip, const char *name, int frame)
{
    *MEM_PUSH(clip->events, clip->event_count) = (RigEvent){mem_string(name), frame / clip->frame_rate};
}

void sheet_read_clip(const IniSection *section, const SheetGrid *grid, Rig *rig, Diag *diag)
{
    Span name = section ? section->name : span_of("idle");
    Reel reel = {.loops = text_find(name, looping) >= 0, grid->rate, grid->scarf_x, grid->scarf_y};
    if (!section)
        take_drawn(rig, 0, rig->region_count, &reel);
    else if (!read_reel(section, grid, rig, &reel, diag))
        return;
    if (is_blank(rig, &reel)) {
        diag_error(diag, section ? section->place : WHOLE_FILE(rig->image_file), "every frame of this %s is blank",
                   section ? "clip" : "picture");
        return;
    }
    RigClip *clip = MEM_PUSH(rig->clips, rig->clip_count);
    *clip = (RigClip){span_copy(name),
                      reel.count,
                      !reel.loops,
                      reel.rate,
                      reel.count / reel.rate,
                      .line = section ? section->place.line : 0};
    for (char *letter = clip->name; *letter; letter++)
        *letter = (char)(*letter >= 'A' && *letter <= 'Z' ? *letter - 'A' + 'a' : *letter);
    RigKey *keys = add_timeline(clip, CHANNEL_DISPLAY, 0, reel.count);
    for (int i = 0; i < reel.count; i++)
        keys[i] = (RigKey){i, 1, .values = {reel.frames[i]}};
    if (!isnan(grid->scarf_x))
        *add_timeline(clip, CHANNEL_TRANSLATE, SHEET_SCARF_BONE, 1) =
            (RigKey){0, reel.count, .values = {reel.scarf_x - grid->scarf_x, reel.scarf_y - grid->scarf_y}};
    if (reel.hit || !reel.loops)
        add_event(clip, "attack", reel.hit ? reel.hit - 1 : reel.count / 2);
    for (int foot = 0; foot < 2 && foot < reel.count / 2 && text_find(name, stepping) >= 0; foot++)
        add_event(clip, "footstep", foot * reel.count / 2);
}
