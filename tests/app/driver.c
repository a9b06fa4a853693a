#include "driver.h"

#include "scurry/link.h"

#include <ftw.h>
#include <math.h>
#include <stdlib.h>
#include <unistd.h>

#include "scurry/file.h"
#include "spy.h"

const char *driver_path(const Driver *driver, const char *name)
{
    static char paths[8][4096];
    static int next;
    char *path = paths[next++ % 8];
    snprintf(path, sizeof paths[0], "%s/%s", driver->folder, name);
    return path;
}

void driver_write(const Driver *driver, const char *name, const char *text)
{
    Diag diag = {0};
    char *folder = path_folder(driver_path(driver, name));
    assert_true(file_make_folder(folder, &diag));
    assert_true(file_write(driver_path(driver, "new"), text, strlen(text), &diag));
    assert_int_equal(rename(driver_path(driver, "new"), driver_path(driver, name)), 0);
    free(folder);
}

static void link_resources(const Driver *driver)
{
    static const char *const left_out[] = {"chunks", "clearings", "levels", NULL};
    Diag diag = {0};
    FileList shipped = {0};
    char *res = realpath(source_path("res"), NULL);
    assert_true(res && file_list(res, "", &shipped, &diag) && file_make_folder(driver->res, &diag));
    for (int i = 0; i < shipped.count; i++) {
        char *link = path_join(driver->res, path_name(shipped.paths[i]));
        if (text_find(span_of(path_name(link)), left_out) < 0)
            assert_int_equal(symlink(shipped.paths[i], link), 0);
        free(link);
    }
    file_list_free(&shipped);
    free(res);
}

int driver_setup(void **state)
{
    static char font[4096];
    const char *build = getenv("SCURRY_BUILD"), *scratch = getenv("TMPDIR");
    snprintf(font, sizeof font, "%s/font.otf", build ? build : "build");
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);

    Driver *driver = mem_alloc(1, sizeof *driver);
    driver->folder = path_join(scratch ? scratch : "/tmp", "scurry-test-XXXXXX");
    assert_non_null(mkdtemp(driver->folder));
    driver->res = path_join(driver->folder, "res");
    driver->data = path_join(driver->folder, "data");
    driver->chunk = path_join(driver->res, "chunks/only.chunk");
    driver->options =
        (AppOptions){.res = {driver->res}, .font = font, .data = driver->data, .width = 320, .height = 180};
    link_resources(driver);
    *state = driver;
    return 0;
}

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *walk)
{
    (void)about, (void)kind, (void)walk;
    return remove(path);
}

int driver_teardown(void **state)
{
    Driver *driver = *state;
    driver_close(driver);
    SDL_Quit();
    int status = nftw(driver->folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    free(driver->folder);
    free(driver->res);
    free(driver->data);
    free(driver->chunk);
    free(driver);
    return status;
}

void driver_close(Driver *driver)
{
    Diag diag = {0};
    if (driver->app)
        app_close(driver->app, &diag);
    driver->app = NULL;
    assert_int_equal(diag.count, 0);
}

static App *open_app(Driver *driver, const RunSpec *start)
{
    Diag diag = {0};
    AppOptions options = driver->options;
    options.start = start;
    options.content = content_load(&options.res, options.tuning, options.chunk, &diag);
    driver->app = options.content ? app_open(&options, &diag) : NULL;
    diag_print(&diag, stderr);
    diag_free(&diag);
    assert_non_null(driver->app);
    if (driver->app->window.canvas) /* SDL would sleep out a refresh after each frame */
        canvas_set_vsync(driver->app->window.canvas, false);
    assert_true(app_frame(driver->app, 0));
    return driver->app;
}

App *driver_open(Driver *driver, const char *chunk, const RunSpec *start)
{
    driver_close(driver);
    driver_write(driver, "res/chunks/only.chunk", chunk);
    return open_app(driver, start);
}

App *driver_open_edition(Driver *driver)
{
    Sources edition = link_latest_edition();
    driver_close(driver);
    unlink(driver_path(driver, "res/enemies")); /* a link, the first time */
    Bundle files = {0};
    for (int i = 0; i < edition.count; i++)
        source_put_in_bundle(&edition.items[i], &files);
    for (const TextFile *file = files.files; file < files.files + files.count; file++) {
        bool clearing = strstr(file->text, "kind = clearing");
        char *path = mem_format("%s/%s%s", driver->res, clearing ? "clearings/" : "",
                                clearing ? path_name(file->name) : file->name);
        char *folder = path_folder(path);
        assert_true(file_make_folder(folder, DIAG_IGNORED));
        unlink(path);
        FILE *out = fopen(path, "w"); /* driver_write() would wait for the disk, a few hundred times */
        assert_true(out && fputs(file->text, out) >= 0 && fclose(out) == 0);
        free(folder);
        free(path);
    }
    bundle_free(&files);
    sources_free(&edition);
    return open_app(driver, NULL);
}

App *driver_endless(Driver *driver, const char *chunk)
{
    return driver_open(driver, chunk, &(RunSpec){.seed = 7});
}

App *driver_practise(Driver *driver, const char *chunk)
{
    driver->options.chunk = driver->chunk;
    return driver_open(driver, chunk, &(RunSpec){.mode = MODE_PRACTICE, .speed_px_s = 340, .loop = true});
}

void frame(App *app)
{
    assert_true(app_frame(app, FRAME_S));
}

void play_for(App *app, double seconds)
{
    enum { FRAMES_PER_SECOND = 20 };
    for (long i = lround(seconds * FRAMES_PER_SECOND); i > 0; i--)
        assert_true(app_frame(app, 1.0 / FRAMES_PER_SECOND));
}

void play_until_over(App *app)
{
    for (int i = 0; i < 600 && !sim_over(&app->run.state); i++)
        assert_true(app_frame(app, 0.1));
    assert_page(app, "result");
}

static void push(SDL_Event event)
{
    assert_int_equal(SDL_PushEvent(&event), 1);
}

void key(SDL_Scancode code, bool down)
{
    push((SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {.scancode = code}}});
}

void key_repeat(SDL_Scancode code)
{
    push((SDL_Event){.key = {.type = SDL_KEYDOWN, .repeat = 1, .keysym = {.scancode = code}}});
}

void finger(const App *app, Uint32 type, double x, double y)
{
    Rect window = app->window.area;
    push((SDL_Event){.tfinger = {.type = type,
                                 .touchId = 1,
                                 .fingerId = 5,
                                 .x = (float)(x / window.width),
                                 .y = (float)(y / window.height)}});
}

void mouse(Uint32 type, Uint32 which, double x, double y)
{
    if (type == SDL_MOUSEMOTION)
        push((SDL_Event){.motion = {.type = type, .which = which, .x = (int)x, .y = (int)y}});
    else
        push(
            (SDL_Event){.button = {.type = type, .which = which, .button = SDL_BUTTON_LEFT, .x = (int)x, .y = (int)y}});
}

void window_event(Uint8 what)
{
    push((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = what}});
}

void press(App *app, SDL_Scancode code)
{
    key(code, true);
    key(code, false);
    frame(app);
}

void tap(App *app, Rect units)
{
    double x = (units.x + units.width / 2) * ui_scale(app->resources.assets.ui),
           y = (units.y + units.height / 2) * ui_scale(app->resources.assets.ui);
    finger(app, SDL_FINGERDOWN, x, y);
    frame(app);
    finger(app, SDL_FINGERUP, x, y);
    frame(app);
}

SDL_Joystick *pad_plug(App *app)
{
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_RIGHTY + 1,
                                          SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0);
    assert_true(index >= 0);
    frame(app);
    SDL_Joystick *pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    assert_non_null(pad); /* the game has opened it */
    return pad;
}

void pad_press(App *app, SDL_Joystick *pad, SDL_GameControllerButton button)
{
    SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED);
    frame(app);
    SDL_JoystickSetVirtualButton(pad, button, SDL_RELEASED);
    frame(app);
}

void pad_unplug(App *app, SDL_Joystick *pad)
{
    for (int index = 0; index < SDL_NumJoysticks(); index++)
        if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(pad))
            assert_int_equal(SDL_JoystickDetachVirtual(index), 0);
    frame(app);
}

int count_events(const App *app, EventKind kind)
{
    int count = 0;
    for (int i = 0; i < app->run.events.count; i++)
        count += app->run.events.items[i].kind == kind;
    return count;
}

void assert_notice(const App *app, const char *text)
{
    for (int i = 0; i < app->notices.count; i++)
        if (strstr(app->notices.items[i].text, text))
            return;
    fail_msg("no notice says \"%s\"", text);
}

static void look_for(void *wanted, Rect area, const char *text, bool cut)
{
    const char **start = wanted;
    (void)area;
    if (*start && !cut && strncmp(text, *start, strlen(*start)) == 0)
        *start = NULL;
}

void assert_shown(App *app, const char *text)
{
    spy_on_text(look_for, (void *)&text);
    app_measure(app);
    picture_draw(app);
    spy_on_text(NULL, NULL);
    if (text)
        fail_msg("no line starts with \"%s\"", text);
}

long icons_shown(App *app, Icon icon)
{
    long before = spy_icons_drawn[icon];
    app_measure(app);
    picture_draw(app);
    return spy_icons_drawn[icon] - before;
}

Menu menu_on_top(const App *app)
{
    return pages_menu(&app->pages, app_context(app));
}

bool is_on(const App *app, const char *page)
{
    return strcmp(pages_top(&app->pages)->name, page) == 0;
}

Hud *hud_of(const App *app)
{
    return app->pages.open[0].state;
}

void take_button(App *app, int index)
{
    Context context = app_context(app);
    context.state = app->pages.open[app->pages.count - 1].state;
    Entry entry = menu_on_top(app).entries[index];
    app_grant(app, entry_request(&entry, &context));
}

void play_on(App *app)
{
    take_button(app, menu_on_top(app).focus);
}
