/* input.ini, and the shapes that it binds to the special. */
#include <stdlib.h>

#include "path.h"
#include "scurry/field.h"
#include "scurry/file.h"
#include "scurry/input.h"

enum { MAX_FILE_BYTES = 1 << 20 };

#define OWNER InputTuning
static const Field file_fields[] = {{KEY("format", FORMAT, format), 1, 1, .optional = true}, {0}};
static const Field tap_fields[] = {{KEY("slop", NUMBER, gesture.tap.slop_mm), 0.5, 20, "mm"}, {0}};
static const Field swipe_fields[] = {
    {KEY("eager", NUMBER, gesture.swipe.eager_mm), 1, 50, "mm"},
    {KEY("short", NUMBER, gesture.swipe.short_mm), 1, 100, "mm"},
    {KEY("short_straightness", NUMBER, gesture.swipe.short_straightness), 0.5, 1},
    {KEY("long", NUMBER, gesture.swipe.long_mm), 1, 200, "mm"},
    {KEY("long_straightness", NUMBER, gesture.swipe.long_straightness), 0.5, 1},
    {KEY("long_radius", NUMBER, gesture.swipe.long_radius_mm), 1, 500, "mm"},
    {KEY("lift", NUMBER, gesture.swipe.lift_mm), 1, 50, "mm"},
    {KEY("lift_straightness", NUMBER, gesture.swipe.lift_straightness), 0.5, 1},
    {KEY("step", NUMBER, gesture.swipe.step_mm), 0.1, 5, "mm"},
    {KEY("leap", NUMBER, gesture.swipe.leap_mm), 1, 200, "mm"},
    {0},
};
static const Field circle_fields[] = {
    {KEY("min_size", NUMBER, gesture.circle.min_mm), 1, 100, "mm"},
    {KEY("sweep", NUMBER, gesture.circle.sweep_degrees), 180, 720, "degrees"},
    {KEY("corners", NUMBER, gesture.circle.max_corners), 1, 1.3},
    {KEY("flatness", NUMBER, gesture.circle.min_axis_ratio), 0.05, 1},
    {KEY("rim", NUMBER, gesture.circle.rim), 0.1, 1},
    {KEY("on_rim", NUMBER, gesture.circle.rim_percent), 0, 100, "%"},
    {0},
};
static const Field special_fields[] = {
    {KEY("shapes", TEXT, gesture.special.file), 0, SHAPE_PATH_SIZE, .optional = true},
    {KEY("min_score", NUMBER, gesture.special.min_score), 0.5, 1},
    {KEY("max_turn", NUMBER, gesture.special.max_turn_degrees), 0, 180, "degrees"},
    {KEY("circle", SWITCH, gesture.special.circle_too)},
    {0},
};
static const Field clock_fields[] = {
    {KEY("factor", NUMBER, clock.factor), 0.05, 1},
    {KEY("max_time", NUMBER, clock.max_s), 0, 10, "s"},
    {0},
};
static const Field stick_fields[] = {
    {KEY("radius", NUMBER, stick.radius_mm), 4, 50, "mm"},
    {KEY("zone", NUMBER, stick.zone_percent), 10, 90, "%"},
    {KEY("dead_zone", NUMBER, stick.dead_percent), 0, 90, "%"},
    {KEY("spring_time", NUMBER, stick.spring_s), 0.01, 1, "s"},
    {KEY("steer", NUMBER, stick.steer_mm), 1, 50, "mm"},
    {0},
};
static const Field pad_fields[] = {
    {KEY("dead_zone", NUMBER, pad.dead_percent), 0, 90, "%"},
    {KEY("press", NUMBER, pad.press_percent), 10, 95, "%"},
    {0},
};
static const Field key_fields[] = {{KEY("double_tap", NUMBER, keys.double_tap_s), 0, 1, "s"}, {0}};
static const Field screen_fields[] = {
    {KEY("min_dpi", NUMBER, screen.min_dpi), 1, 5000, "dpi"},
    {KEY("max_dpi", NUMBER, screen.max_dpi), 1, 5000, "dpi"},
    {KEY("fallback", NUMBER, screen.fallback_mm), 20, 1000, "mm"},
    {0},
};

static const FieldGroup groups[] = {
    {"input", file_fields},
    {"tap", tap_fields},
    {"swipe", swipe_fields},
    {"circle", circle_fields},
    {"special", special_fields},
    {"clock", clock_fields},
    {"stick", stick_fields},
    {"pad", pad_fields},
    {"keys", key_fields},
    {"screen", screen_fields},
    {0},
};

static void load_shapes(const Res *res, Place named_at, GestureTuning *tuning, Diag *diag)
{
    char *path = res_asset(res, "%s", tuning->special.file);
    if (!file_exists(path))
        diag_error(diag, named_at, "there is no file '%s'; name one inside the resource folder, or none", path);
    else
        templates_load(path, &tuning->shapes, diag);
    for (int i = 0; i < tuning->shapes.count; i++) {
        const Template *shape = &tuning->shapes.items[i];
        if (path_is_straight((Path){shape->points, SHAPE_POINTS}, &tuning->swipe))
            diag_error(diag, (Place){path, shape->line, 1},
                       "'%s' is so straight that it would be taken for a swipe; give it a corner or a loop",
                       shape->name);
    }
    free(path);
}

static void check_relations(const Ini *ini, const InputTuning *tuning, Diag *diag)
{
    if (tuning->gesture.tap.slop_mm > tuning->gesture.swipe.eager_mm)
        diag_error(diag, ini_place(ini, "tap", "slop"), "'slop' must not be above 'eager' in [swipe]");
    if (tuning->screen.min_dpi > tuning->screen.max_dpi)
        diag_error(diag, ini_place(ini, "screen", "min_dpi"), "'min_dpi' must not be above 'max_dpi'");
}

InputTuning *input_tuning_load(const Res *res, Diag *diag)
{
    int errors = diag->errors;
    InputTuning *tuning = mem_alloc(1, sizeof *tuning);
    ResIni file = {0};
    if (res_ini_read(res, "input.ini", (ResIniRule){MAX_FILE_BYTES}, &file, diag) &&
        fields_read(&file.ini, groups, FIELDS_ALL, tuning, diag)) {
        check_relations(&file.ini, tuning, diag);
        if (*tuning->gesture.special.file)
            load_shapes(res, ini_place(&file.ini, "special", "shapes"), &tuning->gesture, diag);
    }
    res_ini_free(&file);
    if (diag->errors == errors)
        return tuning;
    input_tuning_free(tuning);
    return NULL;
}

void input_tuning_free(InputTuning *tuning)
{
    if (tuning)
        templates_free(&tuning->gesture.shapes);
    free(tuning);
}
