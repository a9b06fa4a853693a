/* The driver, opened at the title with levels to pick from: 1 to 14 are flat, and 99 ends in a clearing. */
#ifndef SCURRY_TEST_VISIT_H
#define SCURRY_TEST_VISIT_H

#include <stdlib.h>

#include "driver.h"

static Driver *driver;
static App *app;
static Diag diag;

static inline int visit_setup(void **state)
{
    driver_setup(state);
    driver = *state;
    driver_write(driver, "res/chunks/flat.chunk", "[chunk]\ntier = 5\n[map]\n....ooo.....\n############\n");
    driver_write(driver, "res/clearings/glade.chunk",
                 "[chunk]\nkind = clearing\n[map]\n"
                 "..................w......w..............\n"
                 "########################################\n");
    driver_write(driver, "res/levels/99-fight.level", "[level]\nname = Fight\nspeed = 340\nchunks = flat glade\n");
    for (int i = 1; i <= 14; i++)
        driver_write(driver, caption("res/levels/%02d-hills.level", i).text,
                     "[level]\nname = Over the Hills\nspeed = 340\ncoin_goal = 30\nteaches = dash\nchunks = flat\n");
    app = driver_open(driver, "[map]\n..ooooo.........R.............\n##############################\n", NULL);
    return 0;
}

#define VISIT(name) cmocka_unit_test_setup_teardown(name, visit_setup, driver_teardown)

/* Leaves the run to itself until its result page takes presses. */
static inline void run_out(void)
{
    play_until_over(app);
    play_for(app, 0.6);
}

/* In units. */
static inline void touch(Uint32 type, double x, double y)
{
    finger(app, type, x * ui_scale(app->resources.assets.ui), y * ui_scale(app->resources.assets.ui));
    frame(app);
}

#endif
