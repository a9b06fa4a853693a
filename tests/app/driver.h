/* Drives the whole game on SDL's dummy display, with a clock of our own and pushed events. It plays from a scratch
 * resource folder that has the shipped rules and art, and only the chunks and levels that a test writes. */
#ifndef SCURRY_TEST_DRIVER_H
#define SCURRY_TEST_DRIVER_H

#include "app/app_state.h"
#include "scurry/hud.h"
#include "support.h"

#define FRAME_S (1.0 / 60)

/* Chunks. The rock comes about half a second in. */
#define FLAT_CHUNK "[map]\n########################################\n"
#define ROCK_CHUNK "[map]\n..o...R.................................\n########################################\n"

typedef struct Driver {
    char *folder, *res, *data, *chunk;
    AppOptions options; /* for the next driver_open() */
    App *app;
} Driver;

#define APP_TEST(name)                                                                                                 \
    static void name##_body(Driver *driver);                                                                           \
    static void name(void **state)                                                                                     \
    {                                                                                                                  \
        name##_body(*state);                                                                                           \
    }                                                                                                                  \
    static void name##_body(Driver *driver)
#define APP_CASE(name) cmocka_unit_test_setup_teardown(name, driver_setup, driver_teardown)

int driver_setup(void **state);
int driver_teardown(void **state);

/* A path in the scratch folder, which lasts for the next few calls. */
const char *driver_path(const Driver *driver, const char *name);
void driver_write(const Driver *driver, const char *name, const char *text); /* by renaming a new file over it */

/* Each closes the app that was open, and draws one frame of the new one. `chunk` becomes the only chunk. */
App *driver_open(Driver *driver, const char *chunk, const RunSpec *start);
App *driver_endless(Driver *driver, const char *chunk);
App *driver_practise(Driver *driver, const char *chunk);
App *driver_open_edition(Driver *driver); /* at the title, on the gameplay files of the latest release */
void driver_close(Driver *driver);

void frame(App *app);
void play_for(App *app, double seconds);
void play_until_over(App *app);

/* These queue events for the next frame. Fingers and the mouse are placed in pixels and in points. */
void key(SDL_Scancode code, bool down);
void key_repeat(SDL_Scancode code);
void finger(const App *app, Uint32 type, double x, double y);
void mouse(Uint32 type, Uint32 which, double x, double y);
void window_event(Uint8 what);

/* These take a frame or two. */
void press(App *app, SDL_Scancode code);
void tap(App *app, Rect units);
SDL_Joystick *pad_plug(App *app);
void pad_press(App *app, SDL_Joystick *pad, SDL_GameControllerButton button);
void pad_unplug(App *app, SDL_Joystick *pad);

/* These take a button of the page on top with no frame, so that no time passes. */
void take_button(App *app, int index);
void play_on(App *app); /* the one that has the focus */

Menu menu_on_top(const App *app);
bool is_on(const App *app, const char *page);
#define assert_page(app, page) assert_string_equal(pages_top(&(app)->pages)->name, page)

/* That of the run's page, which is the lowest and keeps it first in its state. */
Hud *hud_of(const App *app);

int count_events(const App *app, EventKind kind); /* in the last frame */
void assert_notice(const App *app, const char *text);

/* These draw the picture again, and look at what is in it. */
void assert_shown(App *app, const char *text); /* at the start of a line */
long icons_shown(App *app, Icon icon);

#endif
