/* The bests that were made with no multiplier, as in release 1.0. Taking one plays its replay. */
#include <inttypes.h>
#include <stdlib.h>

#include "scurry/page.h"

enum { FOOTER_HEIGHT = 46, GAP = 6 };

typedef struct OldRecord {
    Icon icon;
    Caption label, value;
    KeptReplay replay; /* REPLAY_OF_THIS_RUN for one that has none */
    Course course;
} OldRecord;

typedef struct OldRecords {
    OldRecord *items;
    int count;
} OldRecords;

static void add(OldRecords *records, OldRecord record, int64_t best, const char *unit)
{
    record.label = caption("%s%s", record.label.text, record.course.assist ? ", assist" : "");
    record.value = caption("%s%s", ui_count(best).text, unit);
    if (best > 0)
        *MEM_PUSH(records->items, records->count) = record;
}

static OldRecord of_course(Course course)
{
    uint64_t number = course.number;
    OldRecord record = {ICON_SEED, caption("Seed %" PRIu64, number), .replay = REPLAY_OF_COURSE, course};
    if (course.kind == COURSE_LEVEL) {
        record.icon = ICON_MAP;
        record.label = caption("Level %" PRIu64, number);
    } else if (course.kind == COURSE_DAY) {
        record.icon = ICON_CALENDAR;
        record.label =
            caption("Daily %d-%02d-%02d", (int)(number / 10000), (int)(number / 100 % 100), (int)(number % 100));
    }
    return record;
}

static void enter(const Context *context, const char *text)
{
    (void)text;
    OldRecords *records = context->state;
    for (int assist = 0; assist < 2; assist++) {
        const Bests *bests = &store_profile(context->store)->bests[false][assist];
        Course like = {.assist = assist};
        add(records, (OldRecord){ICON_TROPHY, {"Best score"}, .replay = REPLAY_BEST_LIKE, like}, bests->endless_score,
            "");
        add(records, (OldRecord){ICON_FLAG, {"Furthest"}, .course = like}, bests->distance_m, " m");
        add(records, (OldRecord){ICON_STAR, {"Best Daily"}, .course = like}, bests->daily_score, "");
    }
    int count = 0;
    Course *courses = store_courses(context->store, false, &count);
    for (int kind = COURSE_KIND_COUNT - 1; kind >= 0; kind--)
        for (int i = 0; i < count; i++)
            if ((int)courses[i].kind == kind)
                add(records, of_course(courses[i]), store_course_best(context->store, courses[i]), "");
    free(courses);
}

static void leave(void *state)
{
    free(((OldRecords *)state)->items);
}

static const OldRecord *record_at(const Context *context, int index)
{
    return &((const OldRecords *)context->state)->items[index];
}

static Request watch(const Context *context, const Entry *entry)
{
    const OldRecord *record = record_at(context, entry->value);
    return (Request){record->replay ? REQUEST_WATCH : REQUEST_STAY, (int)record->replay, .course = record->course};
}

static void paint(const Context *context, const Entry *entry)
{
    const OldRecord *record = record_at(context, entry->value);
    Rect area = entry->area;
    double y = rect_mid_y(area), apart = rect_is_upright(context->safe) ? 3 : 0;
    draw_card(context, area, entry->look);
    draw_icon(context, record->icon, area.x + 21, y - 1, 26);
    ui_text(context->ui, area.x + 40, y - 11, style_within(style_note(10.5, ALIGN_LEFT), area.width - 45),
            record->label.text);
    ui_text(context->ui, area.x + 40, y + 5 + apart, style_within(style_ink(18, ALIGN_LEFT), area.width - 72),
            record->value.text);
    if (record->replay)
        draw_badge(context, ICON_FILM, area.x + area.width - 16, y + 6, 11, UI_BLUE);
}

static void list(const Context *context, Menu *menu)
{
    const OldRecords *records = context->state;
    Grid grid = {menu->upright ? 1 : 3, menu->upright ? 8 : 4, GAP, GAP};
    int per_sheet = grid.columns * grid.rows, first = menu_first_on_sheet(menu, 0, per_sheet);
    Rect body = menu->body, footer = cut_bottom(&body, menu->upright ? 70 : FOOTER_HEIGHT, GAP);
    for (int i = first; i < first + per_sheet && i < records->count; i++)
        menu_add(menu, grid_cell(body, grid, i - first),
                 (Entry){{.colour = UI_SAND}, .act = watch, i, paint, .preferred = i == first});
    menu->body = menu_add_sheets(menu, footer, first, records->count, per_sheet);
}

static void draw(const Context *context, const Menu *menu)
{
    draw_wrapped(context, menu->body, style_note(13, ALIGN_CENTRE),
                 "These were scored without the multiplier, so they stand apart.");
}

const Page old_records_page = {"old-records",  "Bests of 1.0", UI_ORANGE,    sizeof(OldRecords), enter,
                               .leave = leave, .list = list,   .draw = draw, .shade = 0.35};
