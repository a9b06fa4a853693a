/* tuning.ini, and the overlays that are laid on it. A key added after a release needs IF_ABSENT(), with the
 * value that plays as before. */
#include <string.h>

#include "loaders.h"

#define OWNER Tuning
static const Field file_fields[] = {
    {KEY("format", FORMAT, format), 1, 1, .optional = true},
    {KEY("rules", FORMAT, rules), 1, RULES_LATEST, IF_ABSENT(1)},
    {0},
};
static const Field run_fields[] = {
    {KEY("speeds", RISING, run.speeds_px_s), SPEED_MIN_PX_S, SPEED_MAX_PX_S, "px/s"},
    {KEY("step_time", SECONDS, run.step_ticks), 1, 600, "s"},
    {KEY("speed_times", RISING, run.speed_times_s), 1, 3600, "s", .optional = true},
    {KEY("safe_time", SECONDS, run.safe_ticks), 0.1, 30, "s"},
    {0},
};
static const Field course_fields[] = {
    {KEY("tier_time", SECONDS, course.tier_ticks), 1, 600, "s"},
    {KEY("no_repeat", WHOLE, course.no_repeat), 0, 16, "chunks"},
    {KEY("strain", WHOLE, course.strain), 1, 1000},
    {KEY("older_tiers", WHOLE, course.older_percent), 1, 100, "%"},
    {KEY("gate_inset", NUMBER, course.gate_inset_px), 32, 320, "px", IF_ABSENT(64)},
    {KEY("biomes", NAMES, course.biomes), .optional = true},
    {KEY("biome_time", SECONDS, course.biome_ticks), 1, 600, "s", IF_ABSENT(30)},
    {KEY("tier_times", RISING, course.tier_times_s), 1, 3600, "s", .optional = true},
    {KEY("older_tiers_late", WHOLE, course.late_percent), 1, 100, "%", .optional = true},
    {KEY("ramp_time", SECONDS, course.ramp_ticks), 1, 3600, "s", IF_ABSENT(240)},
    {0},
};
static const Field hero_fields[] = {
    {KEY("width", NUMBER, hero.width_px), 8, 48, "px"},
    {KEY("height", NUMBER, hero.height_px), 33, 63, "px"},
    {KEY("crouch_height", NUMBER, hero.crouch_height_px), 8, 31, "px"},
    {KEY("step_up", NUMBER, hero.step_up_px), 1, 16, "px"},
    {KEY("max_fall", NUMBER, hero.max_fall_px_s), 100, 3000, "px/s"},
    {KEY("pit_depth", NUMBER, hero.pit_depth_px), 16, 320, "px"},
    {0},
};
static const Field jump_fields[] = {
    {KEY("height", NUMBER, jump.height_px), 16, 320, "px"},
    {KEY("time_to_apex", NUMBER, jump.apex_s), 0.05, 2, "s"},
    {KEY("release_gravity", NUMBER, jump.release_gravity), 1, 10},
    {KEY("buffer", SECONDS, jump.buffer_ticks), 0, 0.5, "s"},
    {KEY("coyote_time", SECONDS, jump.coyote_ticks), 0, 0.5, "s"},
    {KEY("cooldown", SECONDS, jump.cooldown_ticks), 0, 5, "s"},
    {0},
};
static const Field crouch_fields[] = {
    {KEY("swipe_time", SECONDS, crouch.swipe_ticks), 0.1, 5, "s"},
    {KEY("min_time", SECONDS, crouch.min_ticks), 0.01, 5, "s"},
    {KEY("fixed_time", SECONDS, crouch.fixed_ticks), 0, 5, "s"},
    {KEY("max_time", SECONDS, crouch.most_ticks), 0, 60, "s", .optional = true},
    {KEY("fast_fall", NUMBER, crouch.fast_fall_px_s), 0, 3000, "px/s"},
    {0},
};
static const Field box_fields[] = {
    {KEY("rock_inset", NUMBER, boxes.rock_inset_px), 0, 12, "px"},
    {KEY("coin_size", NUMBER, boxes.coin_px), 4, 64, "px"},
    {KEY("gem_size", NUMBER, boxes.gem_px), 4, 64, "px"},
    {KEY("board_height", NUMBER, boxes.board_height_px), 8, 32, "px"},
    {0},
};
static const Field score_fields[] = {
    {KEY("metre", WHOLE, score.metre), 0, 1000, "points"},
    {KEY("coin", WHOLE, score.coin), 0, 10000, "points"},
    {KEY("gem", WHOLE, score.gem), 0, 10000, "points"},
    {KEY("smash", WHOLE, score.smash), 0, 10000, "points"},
    {KEY("enemy", WHOLE, score.enemy), 0, 10000, "points"},
    {KEY("board_point", WHOLE, score.board_point), 0, 10000, "points"},
    {KEY("chain_time", SECONDS, score.chain_ticks), 0, 10, "s"},
    {KEY("stages", RISING, score.stages), 10, 1e8, "points"},
    {0},
};
static const Field skill_fields[] = {
    {KEY("most", WHOLE, skill.most), 0, 99, .optional = true},
    {KEY("near_miss", WHOLE, skill.gains[FEAT_CLOSE]), 0, 1000, "%", IF_ABSENT(50)},
    {KEY("edge", WHOLE, skill.gains[FEAT_EDGE]), 0, 1000, "%", IF_ABSENT(50)},
    {KEY("coin_line", WHOLE, skill.gains[FEAT_LINE]), 0, 1000, "%", IF_ABSENT(15)},
    {KEY("centre", WHOLE, skill.gains[FEAT_CENTRE]), 0, 1000, "%", IF_ABSENT(35)},
    {KEY("long_slide", WHOLE, skill.gains[FEAT_SLIDE]), 0, 1000, "%", IF_ABSENT(70)},
    {KEY("vine", WHOLE, skill.gains[FEAT_VINE]), 0, 1000, "%", IF_ABSENT(70)},
    {KEY("points", WHOLE, skill.points), 0, 10000, "points", IF_ABSENT(20)},
    {KEY("calm_time", SECONDS, skill.calm_ticks), 0, 60, "s", IF_ABSENT(1)},
    {KEY("drain", WHOLE, skill.drain_percent_s), 0, 1000, "%/s", IF_ABSENT(30)},
    {KEY("near_time", NUMBER, skill.close_s), 0.01, 0.2, "s", IF_ABSENT(0.08)},
    {KEY("line_coins", WHOLE, skill.line_coins), 2, 100, "coins", IF_ABSENT(6)},
    {KEY("slide_time", SECONDS, skill.slide_ticks), 0.05, 5, "s", IF_ABSENT(0.25)},
    {KEY("vine_from", NUMBER, skill.vine_from), 0, 10, IF_ABSENT(0.6)},
    {KEY("vine_to", NUMBER, skill.vine_to), 0, 10, IF_ABSENT(1.2)},
    {0},
};

static const Field meter_fields[] = {
    {KEY("full", WHOLE, meter.full), 1, 10000},
    {KEY("per_coin", WHOLE, meter.coin), 0, 10000},
    {KEY("per_gem", WHOLE, meter.gem), 0, 10000},
    {KEY("per_streak", WHOLE, meter.streak), 0, 10000},
    {KEY("dearer", WHOLE, meter.dearer_percent), 0, 1000, "%", .optional = true},
    {0},
};
static const Field special_fields[] = {
    {KEY("min_time", SECONDS, special.min_ticks), 0.5, 30, "s"},
    {KEY("warning_time", SECONDS, special.warning_ticks), 0.1, 5, "s"},
    {KEY("speed", NUMBER, special.speed_factor), 1, 2},
    {KEY("size", NUMBER, special.size_factor), 1, 2},
    {KEY("climb", NUMBER, special.climb_px_s), 200, 2000, "px/s"},
    {0},
};
static const Field sprint_fields[] = {
    {KEY("min_time", SECONDS, sprint.min_ticks), 2, 30, "s"},
    {KEY("climb_time", SECONDS, sprint.climb_ticks), 0.2, 1, "s"},
    {KEY("speed", NUMBER, sprint.speed_factor), 1, 2},
    {KEY("altitude", NUMBER, sprint.altitude_px), 64, 1000, "px"},
    {KEY("range", NUMBER, sprint.range_px), 0, 200, "px"},
    {KEY("steer", NUMBER, sprint.steer_px_s), 50, 2000, "px/s"},
    {KEY("gem_time", SECONDS, sprint.gem_ticks), 0.05, 2, "s"},
    {KEY("gems_per_bend", WHOLE, sprint.gems_per_bend), 1, 64, "gems", IF_ABSENT(5)},
    {0},
};
static const Field slide_fields[] = {
    {KEY("most", NUMBER, slide.most_px_s), 0, 1000, "px/s", IF_ABSENT(300)},
    {KEY("top_speed", NUMBER, slide.top_px_s), SPEED_MIN_PX_S, SPEED_MAX_PX_S, "px/s", IF_ABSENT(840)},
    {KEY("decay", NUMBER, slide.decay_px_s2), 100, 2000, "px/s/s", IF_ABSENT(450)},
    {KEY("throw", NUMBER, slide.throw_factor), 0, 1, IF_ABSENT(0.7)},
    {0},
};

static const Field vine_fields[] = {
    {KEY("grip", NUMBER, vine.grip_px), 16, 64, "px", IF_ABSENT(48)},
    {KEY("least_speed", NUMBER, vine.least_px_s), 200, 1000, "px/s", IF_ABSENT(520)},
    {KEY("let_go", NUMBER, vine.let_go_px_s), 10, 180, "px/s", IF_ABSENT(100)},
    {KEY("jump", NUMBER, vine.jump_share), 0.1, 2, IF_ABSENT(0.8)},
    {0},
};

static const Field boulder_fields[] = {
    {KEY("size", NUMBER, boulder.size_px), 28, 60, "px", IF_ABSENT(44)},
    {KEY("speed", NUMBER, boulder.speed_px_s), 20, 600, "px/s", IF_ABSENT(130)},
    {KEY("top_speed", NUMBER, boulder.top_px_s), 20, 1000, "px/s", IF_ABSENT(400)},
    {KEY("bounce", NUMBER, boulder.bounce), 0, 0.95, IF_ABSENT(0.8)},
    {KEY("wake", NUMBER, boulder.wake_px), 100, 2000, "px", IF_ABSENT(1100)},
    {0},
};

static const Field lift_fields[] = {
    {KEY("rise", NUMBER, lift.rise_px), 16, 256, "px", IF_ABSENT(96)},
    {KEY("round_time", SECONDS, lift.round_ticks), 1, 20, "s", IF_ABSENT(1.8)},
    {KEY("lead_time", SECONDS, lift.lead_ticks), 0, 20, "s", IF_ABSENT(0.1)},
    {KEY("throw", NUMBER, lift.throw_factor), 0, 5, IF_ABSENT(1)},
    {0},
};

static const Field crumble_fields[] = {{KEY("time", SECONDS, crumble.ticks), 0.05, 2, "s", IF_ABSENT(0.25)}, {0}};

static const Field updraft_fields[] = {
    {KEY("speed", NUMBER, updraft.speed_px_s), 50, 1000, "px/s", IF_ABSENT(520)},
    {KEY("acceleration", NUMBER, updraft.acceleration_px_s2), 1000, 20000, "px/s/s", IF_ABSENT(3600)},
    {0},
};

static const Field heart_fields[] = {
    {KEY("size", NUMBER, heart.size_px), 4, 64, "px", IF_ABSENT(36)},
    {KEY("spare", WHOLE, heart.spare), 0, 9, "hearts", IF_ABSENT(1)},
    {KEY("points", WHOLE, heart.points), 0, 10000, "points", IF_ABSENT(50)},
    {0},
};

static const Field walk_fields[] = {
    {KEY("speed", NUMBER, walk.speed_px_s), 50, 1000, "px/s"},
    {KEY("run_from", NUMBER, walk.run_from_px_s), 10, 1000, "px/s"},
    {KEY("acceleration", NUMBER, walk.acceleration_px_s2), 100, 20000, "px/s/s"},
    {KEY("braking", NUMBER, walk.braking_px_s2), 100, 20000, "px/s/s"},
    {KEY("handover_time", SECONDS, walk.handover_ticks), 0.1, 3, "s"},
    {0},
};
static const Field hurt_fields[] = {
    {KEY("stun_time", SECONDS, hurt.stun_ticks), 0.05, 2, "s"},
    {KEY("safe_time", SECONDS, hurt.safe_ticks), 0.1, 10, "s"},
    {KEY("restart_time", SECONDS, hurt.restart_ticks), 0.1, 5, "s"},
    {0},
};
static const Field fair_fields[] = {
    {KEY("window", SECONDS, fair.window_ticks), 0.01, 0.6, "s"},
    {KEY("first_tier_window", SECONDS, fair.first_window_ticks), 0.01, 0.6, "s"},
    {KEY("gap", SECONDS, fair.gap_ticks), 0.05, 1, "s"},
    {KEY("lead_in", WHOLE, fair.lead_in_columns), 0, 32, "columns"},
    {0},
};
static const FieldGroup own_groups[] = {
    {"run", run_fields},         {"tuning", file_fields},     {"course", course_fields}, {"hero", hero_fields},
    {"jump", jump_fields},       {"crouch", crouch_fields},   {"boxes", box_fields},     {"score", score_fields},
    {"meter", meter_fields},     {"special", special_fields}, {"sprint", sprint_fields}, {"walk", walk_fields},
    {"hurt", hurt_fields},       {"fair", fair_fields},       {"skill", skill_fields},   {"slide", slide_fields},
    {"vine", vine_fields},       {"boulder", boulder_fields}, {"lift", lift_fields},     {"crumble", crumble_fields},
    {"updraft", updraft_fields}, {"heart", heart_fields},
};

/* An overlay that sets even steps means them, whatever timetable lies under it. */
static void let_even_steps_win(const Source *overlay, Tuning *tuning)
{
    Ini ini = ini_parse(overlay->path, overlay->text, NULL, DIAG_IGNORED);
    if (ini_entry(ini_section(&ini, "run"), "step_time"))
        tuning->run.speed_times_s = (NumberList){0};
    if (ini_entry(ini_section(&ini, "course"), "tier_time"))
        tuning->course.tier_times_s = (NumberList){0};
    ini_free(&ini);
}

void tuning_groups(FieldGroup groups[TUNING_MAX_GROUPS])
{
    _Static_assert(COUNT_OF(own_groups) + ITEM_KIND_COUNT < TUNING_MAX_GROUPS, "there is room for every section");
    FieldGroup *next = groups + COUNT_OF(own_groups);
    memcpy(groups, own_groups, sizeof own_groups);
    for (size_t kind = 0; kind < ITEM_KIND_COUNT; kind++)
        if (item_types[kind].section)
            *next++ = (FieldGroup){item_types[kind].section, item_types[kind].keys,
                                   offsetof(Tuning, items) + kind * sizeof(ItemTuning)};
    *next = (FieldGroup){0};
}

bool tuning_load(const Source *source, Rules *rules, Diag *diag)
{
    FieldGroup groups[TUNING_MAX_GROUPS];
    tuning_groups(groups);
    if (source->kind == SOURCE_OVERLAY)
        let_even_steps_win(source, &rules->tuning);
    return source_read_fields(source, groups, &rules->tuning, diag);
}
