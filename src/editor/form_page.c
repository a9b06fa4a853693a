/* The keys of a chunk, a level or a sign, with a row for each that its loader's table has. */
#include "desk.h"
#include "setting.h"

#include "scurry/layout.h"
#include "scurry/parts.h"
#include "scurry/workshop_pages.h"

#include <stdio.h>
#include <stdlib.h>

enum { MAX_ROWS = 24 + MAX_SIGNS, PER_SHEET = 8 };

typedef enum RowKind { ROW_SETTING, ROW_SIGN, ROW_NEW_SIGN } RowKind;

typedef struct Row {
    RowKind kind;
    Setting setting; /* of a sign, its text */
} Row;

typedef struct Form {
    Asker asker;
    Draft *draft;
    char sign[NAME_SIZE]; /* its section, if the form is a sign's */
    int column;           /* where a new sign stands, or 0 */
    Row rows[MAX_ROWS];
    int count;
    Appraisal appraisal; /* for its mistakes alone */
} Form;

static const Page sign_page;

/* What means nothing for a chunk of this kind is not offered, unless the file has it. */
static bool is_idle(const Form *form, const char *section, const char *key)
{
    static const char *const of_fights[] = {"crowd", "gentle", "boss", NULL}, *const of_trails[] = {
                                                                                  "min_speed", "max_speed", "breather",
                                                                                  "introduces", NULL};
    char *kind = draft_get(form->draft, section, "kind"), *value = draft_get(form->draft, section, key);
    bool idle = !value && text_find(span_of(key), kind && text_is(kind, "clearing") ? of_trails : of_fights) >= 0;
    free(value);
    free(kind);
    return idle;
}

static void add_keys(Form *form, const char *section, const Field *fields)
{
    for (const Field *field = fields; field->key; field++)
        if (field->kind != FIELD_FORMAT && field->kind != FIELD_CUSTOM && !text_is(field->key, "name") &&
            !is_idle(form, section, field->key))
            form->rows[form->count++] = (Row){ROW_SETTING, setting_of_key(form->draft, section, field)};
}

static void follow(const Context *context)
{
    Form *form = context->state;
    bool level = draft_is_level(form->draft);
    appraisal_follow(&form->appraisal, context->workshop, context->content, form->draft);
    form->count = 0;
    if (form->sign[0]) {
        add_keys(form, form->sign, level ? level_sign_keys : chunk_sign_keys);
        return;
    }
    int line = form->appraisal.mistake_line;
    if (line && span_size(draft_line(form->draft, line)) < SETTING_TEXT_SIZE)
        form->rows[form->count++] = (Row){ROW_SETTING, setting_of_line(form->draft, line)};
    form->rows[form->count++] = (Row){ROW_SETTING, setting_of_title(form->draft)};
    add_keys(form, level ? "level" : "chunk", level ? level_keys : chunk_keys);
    Lineup signs = lineup_signs(form->draft);
    for (int i = 0; i < signs.count && i < MAX_SIGNS; i++)
        form->rows[form->count++] = (Row){ROW_SIGN, setting_of_key(form->draft, signs.names[i], chunk_sign_keys)};
    if (signs.count < MAX_SIGNS)
        form->rows[form->count++] = (Row){ROW_NEW_SIGN, {.label = "Add a sign"}};
    lineup_free(&signs);
}

static void enter(const Context *context, const char *text)
{
    Form *form = context->state;
    form->draft = workshop_find(context->workshop, text);
    if (form->draft)
        follow(context);
}

static void enter_header(const Context *context, const char *text)
{
    (void)text;
    const Desk *desk = context->under;
    Form *form = context->state;
    form->draft = desk->draft;
    form->column = (int)fmin(desk->cursor.column + 1, desk->sketch.columns);
    follow(context);
}

static void enter_sign(const Context *context, const char *text)
{
    Form *form = context->state;
    form->draft = ((const Form *)context->under)->draft;
    snprintf(form->sign, sizeof form->sign, "%s", text);
    follow(context);
}

static void leave(void *state)
{
    appraisal_free(&((Form *)state)->appraisal);
}

static Request update(const Context *context)
{
    if (!((Form *)context->state)->draft) /* another window has deleted it */
        return (Request){REQUEST_BACK};
    follow(context);
    return (Request){0};
}

static void add_sign(Form *form)
{
    char *section = form->asker.setting.section, *taken = NULL;
    int number = 0;
    do {
        free(taken);
        snprintf(section, NAME_SIZE, "sign %d", ++number);
    } while ((taken = draft_get(form->draft, section, "text")));
    draft_begin(form->draft);
    draft_set(form->draft, section, "text", "Good luck!");
    if (form->column)
        draft_set(form->draft, section, "column", caption("%d", form->column).text);
    draft_end(form->draft);
}

static Request take_row(const Context *context, const Entry *entry)
{
    Form *form = context->state;
    const Row *row = &form->rows[entry->value];
    form->asker.setting = row->setting;
    if (row->kind == ROW_NEW_SIGN)
        add_sign(form);
    if (row->kind != ROW_SETTING)
        return (Request){REQUEST_OPEN, .page = &sign_page, form->asker.setting.section};
    return setting_request(context, &form->asker.setting);
}

static Request remove_sign(const Context *context, const Entry *entry)
{
    (void)entry;
    Form *form = context->state;
    lineup_remove_sign(form->draft, form->sign);
    return (Request){REQUEST_BACK};
}

static Request undo(const Context *context, const Entry *entry)
{
    (void)entry;
    draft_undo(((Form *)context->state)->draft);
    return (Request){REQUEST_STAY};
}

static void paint_row(const Context *context, const Entry *entry)
{
    const Row *row = &((const Form *)context->state)->rows[entry->value];
    const Setting *setting = &row->setting;
    Rect area = rect_padded(entry->area, 12, 0);
    double y = rect_mid_y(area) - 1;
    draw_card(context, entry->area, entry->look);
    cut_left(&area, ui_text(context->ui, area.x, y, style_ink(16, ALIGN_LEFT), entry->look.label), 10);
    if (row->kind == ROW_NEW_SIGN) {
        draw_badge(context, ICON_PLUS, area.x + area.width - 12, y, 13, UI_GREEN);
    } else if (setting->field && setting->field->kind == FIELD_SWITCH) {
        ui_toggle(context->ui, rect_centred(cut_right(&area, 52, 0), 52, 28), setting_is_on(setting));
    } else {
        Caption value = setting_value(setting);
        ui_icon(context->ui, ICON_RIGHT, rect_mid_x(cut_right(&area, 12, 6)), y, (IconStyle){14, UI_WOOD});
        TextStyle style = {16, setting->line ? MISTAKE_INK : value.text[0] ? 0x15709FFFU : UI_BARK, ALIGN_RIGHT};
        ui_text_in(context->ui, (Rect){area.x, area.y, area.width, area.height - 2}, style,
                   value.text[0]     ? value.text
                   : setting->absent ? setting->absent
                                     : "missing");
    }
}

static void list(const Context *context, Menu *menu)
{
    const Form *form = context->state;
    int first = menu_first_on_sheet(menu, 0, PER_SHEET);
    Rect rows = menu->body, footer = cut_bottom(&rows, 46, 4);
    Rect words = menu->upright ? cut_bottom(&rows, 64, 4) : footer;
    Grid grid = {menu->upright ? 1 : 2, menu->upright ? 8 : 4, GALLERY_GAP, 5, true};
    for (int i = first; i < form->count && i < first + PER_SHEET; i++) {
        const char *label = form->rows[i].kind == ROW_SIGN ? "Sign" : form->rows[i].setting.label;
        menu_add(menu, grid_cell(rows, grid, i - first),
                 (Entry){{label, .colour = UI_SAND}, .act = take_row, i, paint_row, i == first});
    }
    footer = menu_add_sheets(menu, footer, first, form->count, PER_SHEET);
    if (form->sign[0])
        menu_add(menu, cut_right(&footer, 150, GALLERY_GAP), (Entry){{"Remove", ICON_BIN, UI_RED}, .act = remove_sign});
    else if (form->draft)
        menu_add(menu, menu_corner(menu, 50),
                 (Entry){{NULL, ICON_UNDO, draft_can_undo(form->draft) ? UI_BLUE : UI_STONE}, .act = undo});
    menu->body = menu->upright ? words : footer;
}

static void draw(const Context *context, const Menu *menu)
{
    const Appraisal *appraisal = &((const Form *)context->state)->appraisal;
    if (appraisal->mistake)
        draw_wrapped(context, menu->body, (TextStyle){14, MISTAKE_INK, ALIGN_CENTRE}, appraisal->mistake);
}

const Page form_page = {"form",           "Settings", UI_BLUE, sizeof(Form),      enter,        follow, leave,
                        .update = update, list,       draw,    .flow = FLOW_LIST, .shade = 0.35};
const Page header_page = {"form", "Header",         UI_BLUE, sizeof(Form), enter_header,      follow,
                          leave,  .update = update, list,    draw,         .flow = FLOW_LIST, .shade = 0.35};

static const Page sign_page = {"sign", "Sign",           UI_WOOD, sizeof(Form), enter_sign,        follow,
                               leave,  .update = update, list,    draw,         .flow = FLOW_LIST, .shade = 0.35};
