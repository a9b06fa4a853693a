/* moves.ini: the dash, the dodge, the combo and the reactions to it. */
#include "loaders.h"

const char *const reaction_names[REACTION_COUNT + 1] = {"flinch", "stagger", "launch", "knockout", NULL};

#define OWNER Swing
const Field swing_fields[] = {
    {KEY("windup", WHOLE, windup_ticks), 1, 600, "ticks"},
    {KEY("active", WHOLE, active_ticks), 1, 600, "ticks"},
    {KEY("recovery", WHOLE, recovery_ticks), 1, 600, "ticks"},
    {KEY("window", WHOLE, window_ticks), 0, 600, "ticks", .optional = true},
    {KEY("cooldown", WHOLE, cooldown_ticks), 0, 1200, "ticks"},
    {KEY("damage", WHOLE, damage), 1, 100},
    {KEY("hit_stop", WHOLE, hit_stop_ticks), 0, 60, "ticks"},
    {KEY("reaction", WORD, reaction), .words = reaction_names, .optional = true},
    {KEY("front", NUMBER, front_px), 1, 256, "px"},
    {KEY("behind", NUMBER, behind_px), 0, 256, "px"},
    {KEY("bottom", NUMBER, bottom_px), -64, 0, "px"},
    {KEY("top", NUMBER, top_px), 1, 256, "px"},
    {KEY("lunge", NUMBER, lunge_px_s), 0, 1000, "px/s"},
    {KEY("knockback", NUMBER, knockback_px_s), 0, 1500, "px/s"},
    {0},
};
#undef OWNER

#define OWNER Burst
static const Field burst_fields[] = {
    {KEY("length", WHOLE, ticks), 1, 120, "ticks"},
    {KEY("cooldown", WHOLE, cooldown_ticks), 1, 1200, "ticks"},
    {KEY("trail_speed", NUMBER, trail_factor), 0.1, 3},
    {KEY("clearing_speed", NUMBER, clearing_px_s), 50, 1500, "px/s"},
    {0},
};
#undef OWNER

#define OWNER struct ReactionMoves
static const Field reaction_fields[] = {
    {KEY("length", WHOLE, ticks), 1, 600, "ticks"},
    {KEY("safe", WHOLE, safe_ticks), 0, 600, "ticks"},
    {KEY("lift", NUMBER, lift_px_s), 0, 1500, "px/s"},
    {0},
};
#undef OWNER

#define OWNER Moves
static const Field file_fields[] = {{KEY("format", FORMAT, format), 1, 1, .optional = true}, {0}};
static const Field combo_fields[] = {
    {KEY("buffer", WHOLE, combo.buffer_ticks), 1, 60, "ticks"},
    {KEY("drag", NUMBER, combo.drag_px_s2), 100, 20000, "px/s/s"},
    {0},
};

static const FieldGroup groups[] = {
    {"moves", file_fields},
    {"dash", burst_fields, offsetof(Moves, dash)},
    {"dodge", burst_fields, offsetof(Moves, dodge)},
    {"combo", combo_fields},
    {"strike1", swing_fields, offsetof(Moves, links[0])},
    {"strike2", swing_fields, offsetof(Moves, links[1])},
    {"strike3", swing_fields, offsetof(Moves, links[2])},
    {"strike4", swing_fields, offsetof(Moves, links[3])},
    {"flinch", reaction_fields, offsetof(Moves, reactions[REACTION_FLINCH])},
    {"stagger", reaction_fields, offsetof(Moves, reactions[REACTION_STAGGER])},
    {"launch", reaction_fields, offsetof(Moves, reactions[REACTION_LAUNCH])},
    {"knockout", reaction_fields, offsetof(Moves, reactions[REACTION_KNOCKOUT])},
    {0},
};

bool moves_load(const Ini *ini, Rules *rules, Diag *diag)
{
    return fields_read(ini, groups, FIELDS_ALL, &rules->moves, diag);
}
