/* Measuring the page on top from what it lists and draws. A window's pixels stand for CSS pixels. */
#ifndef SCURRY_TEST_MEASURE_H
#define SCURRY_TEST_MEASURE_H

#include <math.h>

#include "app/platform.h"
#include "spy.h"
#include "visit.h"

enum { LEAST_TEXT_PX = 14, LEAST_TARGET_PX = 44 };

typedef struct Shape {
    int width, height;
    Insets notch; /* in pixels */
} Shape;

static const Shape shapes[] = {{1280, 720},
                               {1920, 1080},
                               {2560, 1080},
                               {640, 360},
                               {844, 390, {47, 0, 47, 21}},
                               {1024, 768},
                               {360, 740},
                               {360, 640},
                               {360, 740, {0, 47, 0, 34}},
                               {390, 844, {0, 47, 0, 34}},
                               {768, 1024}};

static struct {
    Rect areas[256];
    Caption texts[256];
    int count;
} lines;

static struct {
    const Page *pages[64];
    int count;
} measured;

static int faults;
static bool upright_only; /* for names so long that a wide window may cut them short */

/* A test goes on after one, so that a run lists them all. */
#define FAULT(...) (faults++, print_error("%s\n", caption(__VA_ARGS__).text))

static int measure_teardown(void **state)
{
    int found = faults;
    faults = 0;
    upright_only = false;
    return driver_teardown(state) || found;
}

#define MEASURE(name) cmocka_unit_test_setup_teardown(name, visit_setup, measure_teardown)

static bool overlap(Rect a, Rect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

static bool is_within(Rect area, Rect outer)
{
    outer = rect_inset(outer, -0.01);
    return rect_holds(outer, area.x, area.y) && rect_holds(outer, area.x + area.width, area.y + area.height);
}

static double pixels(double units)
{
    return units * ui_scale(app->resources.assets.ui) + 1e-6;
}

static void check_line(void *name, Rect area, const char *text, bool cut)
{
    const char *page = name;
    if (cut || !is_within(area, app->safe))
        FAULT("%s: '%s' is cut short or outside the safe area", page, text);
    if (rect_is_upright(app->safe) && pixels(spy_text_size) < LEAST_TEXT_PX)
        FAULT("%s: '%s' is only %.1f px", page, text, pixels(spy_text_size));
    for (int i = 0; i < lines.count; i++)
        if (overlap(area, lines.areas[i]))
            FAULT("%s: '%s' runs into '%s'", page, text, lines.texts[i].text);
    lines.areas[lines.count] = area;
    lines.texts[lines.count++] = caption("%s", text);
}

static bool drew(const char *text)
{
    for (int i = 0; i < lines.count; i++)
        if (strcmp(lines.texts[i].text, text) == 0)
            return true;
    return false;
}

static void save_picture(const char *name)
{
    const char *pictures = getenv("SCURRY_PICTURES");
    assert_true(!pictures || canvas_save(app->window.canvas, caption("%s/%s.png", pictures, name).text, &diag));
}

/* The main button is in the lower half, and words lie on a button or beside it. A key's picture may be pinned to one.
 */
static void check_upright_entry(const char *page, const Entry *entry)
{
    bool leads = (entry->preferred || entry->look.icon == ICON_PLAY) && !entry->paint;
    if (leads && !is_on(app, "packs") /* where each row has its own */ && entry->area.y < rect_mid_y(app->safe))
        FAULT("%s: '%s' is out of the thumb's reach", page, entry->look.label);
    for (int i = 0; i < lines.count; i++)
        if (overlap(lines.areas[i], entry->area) && !is_within(lines.areas[i], entry->area) &&
            !(pages_top(&app->pages)->at_edge && text_is(lines.texts[i].text, "A")))
            FAULT("%s: '%s' crosses the edge of a button", page, lines.texts[i].text);
}

static void check_entries(const char *page, Context context)
{
    Menu menu = pages_menu(&app->pages, context);
    if (pages_top(&app->pages)->plays) {
        menu_add(&menu, hud_meter_area(app->safe), (Entry){0});
        menu_add(&menu, hud_pause_area(app->safe), (Entry){0});
    }
    for (int i = 0; i < menu.count; i++) {
        Rect area = menu.entries[i].area;
        if (pixels(fmin(area.width, area.height)) < LEAST_TARGET_PX || !is_within(area, app->safe))
            FAULT("%s: entry %d is too small for a thumb, or outside the safe area", page, i);
        for (int other = 0; other < i; other++)
            if (overlap(area, menu.entries[other].area))
                FAULT("%s: entries %d and %d overlap", page, other, i);
        if (menu.upright && !pages_top(&app->pages)->plays)
            check_upright_entry(page, &menu.entries[i]);
    }
}

/* With what the game draws over a run of an author's. Drawing changes nothing. */
static void draw_page_in(Context context)
{
    const OpenPage *open = &app->pages.open[app->pages.count - 1];
    uint64_t before = hash_bytes(0, open->state, open->page->state_size);
    practice_draw(&app->practice, &context, open->page->plays);
    pages_draw(&app->pages, context);
    if (open->page->plays || open->page == &pause_page)
        judge_draw(&app->judge, &context, open->page->plays);
    assert_int_equal(hash_bytes(0, open->state, open->page->state_size), before);
}

static void draw_page(void)
{
    draw_page_in(app_context(app));
}

static void take_shape(Shape shape)
{
    Rect window = {0, 0, shape.width, shape.height};
    Rect safe = {shape.notch.left, shape.notch.top, shape.width - shape.notch.left - shape.notch.right,
                 shape.height - shape.notch.top - shape.notch.bottom};
    app->safe = ui_begin(app->resources.assets.ui, window, safe);
    app->view = (Viewport){window,
                           app->run.state.hero.actor.x,
                           0,
                           window.width / 5,
                           window.height * (shape.height > shape.width ? 0.55 : 0.8),
                           fmin(window.height / 480, window.width / 854)};
}

static void draw_scene(Shape shape)
{
    if (pages_hide_run(&app->pages))
        pages_draw_scene(&app->pages, app_context(app));
    else
        picture_draw_scene(app, (Rect){0, 0, shape.width, shape.height});
}

/* One with a notch is a phone's browser. Unless a picture is wanted, the scene is left out: fitting it is slow. */
static void check_shape(const char *name, Shape shape)
{
    static const Device devices[] = {DEVICE_PAD, DEVICE_KEYS, DEVICE_TOUCH};
    const char *pictures = getenv("SCURRY_PICTURES");
    bool phone = shape.notch.bottom;
    Caption page = caption("%s-%dx%d%s", name, shape.width, shape.height, phone ? "-notch" : "");
    Image *picture = image_target(app->window.canvas, pictures ? shape.width : 1, pictures ? shape.height : 1);
    canvas_target(app->window.canvas, picture);
    for (int d = phone ? COUNT_OF(devices) - 1 : 0; d < COUNT_OF(devices); d++) {
        bool pictured = pictures && devices[d] == (phone ? DEVICE_TOUCH : DEVICE_KEYS);
        input_assume_device(app->resources.input, devices[d]);
        take_shape(shape);
        if (pictured)
            draw_scene(shape);
        Context context = app_context(app);
        context.in_browser = phone;
        lines.count = 0;
        spy_on_text(check_line, page.text);
        spy_skips_pictures = !pictured && shape.width != 360;
        draw_page_in(context);
        spy_skips_pictures = false;
        spy_on_text(NULL, NULL);
        assert_true(lines.count > 0);
        check_entries(page.text, context);
        if (pictured)
            save_picture(page.text);
    }
    canvas_target(app->window.canvas, NULL);
    image_free(picture);
}

static void check_page(const char *name)
{
    const char *wanted = getenv("SCURRY_SHAPES");
    app->pages.open[app->pages.count - 1].top_s = 5;
    for (const Shape *shape = shapes; shape < shapes + COUNT_OF(shapes); shape++)
        if ((!upright_only || shape->height > shape->width) &&
            (!wanted || strstr(wanted, caption("%dx%d", shape->width, shape->height).text)))
            check_shape(name, *shape);
    input_assume_device(app->resources.input, DEVICE_KEYS);
    for (int i = 0; i < measured.count; i++)
        if (measured.pages[i] == pages_top(&app->pages))
            return;
    measured.pages[measured.count++] = pages_top(&app->pages);
}

/* For a page that tells of what has the focus. In the smallest upright window, with keys. */
static void check_each_focus(const char *name)
{
    OpenPage *open = &app->pages.open[app->pages.count - 1];
    int before = open->focus;
    take_shape((Shape){360, 640});
    spy_skips_pictures = true;
    for (open->focus = menu_on_top(app).count - 1; open->focus >= 0; open->focus--) {
        lines.count = 0;
        Caption page = caption("%s, on entry %d", name, open->focus);
        spy_on_text(check_line, page.text);
        draw_page();
    }
    spy_on_text(NULL, NULL);
    spy_skips_pictures = false;
    open->focus = before;
}

#endif
