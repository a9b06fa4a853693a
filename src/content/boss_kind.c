/* An enemy file whose behaviour is `boss`, and a boss's place in a clearing. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "loaders.h"

#define ATTACK_MARK "attack "
#define STANDS_AT 0.6 /* of the way along its clearing */

const char *const behaviour_names[] = {"walker", "flyer", "heavy", "boss", NULL};
static const char *const move_names[] = {"stand", "charge", "leap", NULL};
static const char *const shot_names[] = {"none", "wave", "roll", "lob", "aimed", "rain", NULL};
static const char *const phase_names[MAX_BOSS_PHASES] = {"phase1", "phase2", "phase3", "phase4"};

#define OWNER EnemyKind
static const Field body_fields[] = {
    {KEY("format", FORMAT, format), 1, 1, .optional = true},
    {KEY("glyph", CUSTOM, glyph), .optional = true},
    {KEY("behaviour", WORD, behaviour), .words = behaviour_names},
    PICTURE_FIELDS,
    {KEY("life", WHOLE, life), 1, 200},
    {KEY("width", NUMBER, width_px), 8, 256, "px"},
    {KEY("height", NUMBER, height_px), 8, 256, "px"},
    {KEY("speed", NUMBER, speed_px_s), 10, 600, "px/s"},
    {KEY("hesitation", WHOLE, hesitation_ticks), 0, 1200, "ticks", .optional = true},
    {0},
};

static const Field boss_fields[] = {
    {KEY("title", TEXT, boss.title), 1, FIELD_NAME_SIZE},
    {KEY("hover", NUMBER, boss.hover_px), 0, 256, "px", .optional = true},
    {KEY("roar", WHOLE, boss.roar_ticks), 30, 600, "ticks", IF_ABSENT(180)},
    {KEY("defeat", WHOLE, boss.defeat_ticks), 30, 600, "ticks", IF_ABSENT(220)},
    {KEY("special_damage", WHOLE, boss.special_damage), 0, 200, IF_ABSENT(8)},
    {KEY("points", WHOLE, boss.points), 0, 100000, IF_ABSENT(500)},
    {0},
};
#undef OWNER

#define OWNER BossAttack
static const Field attack_fields[] = {
    {KEY("move", WORD, move), .words = move_names, .optional = true},
    {KEY("clip", TEXT, clip), 1, FIELD_NAME_SIZE, .optional = true},
    {KEY("range", NUMBER, range_px), 0, 400, "px"},
    {KEY("windup", WHOLE, swing.windup_ticks), TELL_TICKS, 600, "ticks"},
    {KEY("active", WHOLE, swing.active_ticks), 1, 600, "ticks"},
    {KEY("recovery", WHOLE, swing.recovery_ticks), 1, 600, "ticks"},
    {KEY("opening", WHOLE, opening_ticks), 0, 1200, "ticks", .optional = true},
    {KEY("damage", WHOLE, swing.damage), 1, 100, IF_ABSENT(1)},
    {KEY("hit_stop", WHOLE, swing.hit_stop_ticks), 0, 60, "ticks", IF_ABSENT(10)},
    {KEY("knockback", NUMBER, swing.knockback_px_s), 0, 1500, "px/s", IF_ABSENT(400)},
    {KEY("front", NUMBER, swing.front_px), 0, 400, "px", .optional = true},
    {KEY("behind", NUMBER, swing.behind_px), 0, 400, "px", .optional = true},
    {KEY("bottom", NUMBER, swing.bottom_px), -64, 256, "px", .optional = true},
    {KEY("top", NUMBER, swing.top_px), 1, 256, "px", IF_ABSENT(64)},
    {KEY("lunge", NUMBER, swing.lunge_px_s), 0, 1000, "px/s", .optional = true},
    {KEY("overrun", NUMBER, overrun_px), 0, 1000, "px", IF_ABSENT(100)},
    {KEY("height", NUMBER, height_px), 0, 256, "px", .optional = true},
    {KEY("leap_time", WHOLE, leap_ticks), 24, 240, "ticks", IF_ABSENT(96)},
    {KEY("quake", SWITCH, quakes), .optional = true},
    {KEY("shots", WORD, shots), .words = shot_names, .optional = true},
    {KEY("shot_count", WHOLE, shot_count), 1, 8, IF_ABSENT(1)},
    {KEY("shot_speed", NUMBER, shot_px_s), 50, 1000, "px/s", IF_ABSENT(360)},
    {KEY("shot_size", NUMBER, shot_px), 4, 96, "px", IF_ABSENT(24)},
    {KEY("shot_gap", NUMBER, shot_gap_px), 0, 400, "px", .optional = true},
    {KEY("shot_rig", TEXT, shot_rig), 1, FIELD_NAME_SIZE, .optional = true},
    {0},
};
#undef OWNER

#define OWNER BossPhase
static const Field phase_fields[] = {
    {KEY("life", WHOLE, life), 1, 200, .optional = true},
    {KEY("rest", WHOLE, rest_ticks), 0, 1200, "ticks"},
    {KEY("attacks", CUSTOM, attacks)},
    {0},
};

typedef struct Reading {
    const Ini *ini;
    EnemyKind *kind;
    Diag *diag;
    const char *attacks[MAX_BOSS_ATTACKS + 1]; /* their names, which are the ends of their headings */
} Reading;

/* False past a limit. An attack's clip has its name, unless a key says otherwise. */
static bool find_attacks(Reading *reading)
{
    BossKind *boss = &reading->kind->boss;
    size_t mark = strlen(ATTACK_MARK);
    for (int i = 0; i < reading->ini->section_count; i++) {
        const IniSection *section = &reading->ini->sections[i];
        Span name = section->name;
        if (span_size(name) <= mark || !span_is((Span){name.start, name.start + mark}, ATTACK_MARK))
            continue;
        if (boss->attack_count == MAX_BOSS_ATTACKS || span_size(name) >= mark + FIELD_NAME_SIZE) {
            diag_error(reading->diag, section->place, "a boss has at most %d attacks, with names of at most %d bytes",
                       MAX_BOSS_ATTACKS, FIELD_NAME_SIZE - 1);
            return false;
        }
        char *text = memcpy(boss->attacks[boss->attack_count].section, name.start, span_size(name));
        const char *own = reading->attacks[boss->attack_count] = text + mark + strspn(text + mark, " ");
        memcpy(boss->attacks[boss->attack_count++].clip, own, strlen(own));
    }
    if (!boss->attack_count)
        diag_error(reading->diag, ini_place(reading->ini, "enemy", "behaviour"),
                   "a boss needs an attack; add a section such as [attack charge]");
    return boss->attack_count;
}

static void check_attack(const Reading *reading, int index)
{
    const BossAttack *attack = &reading->kind->boss.attacks[index];
    const struct {
        bool wrong;
        const char *key, *message;
    } checks[] = {
        {attack->move == MOVE_LEAP && attack->leap_ticks >= attack->swing.windup_ticks, "windup",
         "a leap is the end of the wind-up, so 'windup' must be above 'leap_time'"},
        {attack->move == MOVE_CHARGE && attack->swing.lunge_px_s == 0, "move", "a charge needs its speed as 'lunge'"},
        {attack->swing.bottom_px >= attack->swing.top_px, "bottom", "'bottom' must be under 'top'"},
        {!attack->shots && attack->swing.front_px == 0, "front",
         "this attack hits nothing; give it 'front' or 'shots'"},
        {attack->shots && !attack->shot_rig[0], "shots", "shots need a picture; name a folder of rigs/ as 'shot_rig'"},
        {strchr(attack->shot_rig, '/') || attack->shot_rig[0] == '.', "shot_rig",
         "'shot_rig' must be the plain name of a folder in rigs/"},
    };
    for (int i = 0; i < COUNT_OF(checks); i++)
        if (checks[i].wrong)
            diag_error(reading->diag, ini_place(reading->ini, attack->section, checks[i].key), "%s", checks[i].message);
}

static void read_phase(const Reading *reading, int index)
{
    BossKind *boss = &reading->kind->boss;
    BossPhase *phase = &boss->phases[index];
    const IniEntry *entry = ini_entry(ini_section(reading->ini, phase_names[index]), "attacks");
    Place life_place = ini_place(reading->ini, phase_names[index], "life");
    if (!index && phase->life && phase->life != reading->kind->life)
        diag_error(reading->diag, life_place, "the first phase begins at the boss's whole life; leave 'life' out");
    else if (!index)
        phase->life = reading->kind->life;
    else if (!phase->life || phase->life >= phase[-1].life)
        diag_error(reading->diag, life_place, "[%s] needs a 'life' under %d, at which it begins", phase_names[index],
                   phase[-1].life);
    bool opens = false, fits = true;
    int errors = reading->diag->errors;
    for (Span rest = entry->value, item; ini_next_item(&rest, &item) && (fits = phase->count < FIELD_MAX_NAMES);) {
        int attack = phase->attacks[phase->count++] = text_find(item, reading->attacks);
        opens |= attack >= 0 && boss->attacks[attack].opening_ticks;
        if (attack < 0)
            diag_error(reading->diag, ini_place_within(entry, item.start),
                       "there is no [attack %s]; did you mean '%s'?", text_excerpt(item).text,
                       text_nearest(item, reading->attacks));
    }
    if (!fits)
        diag_error(reading->diag, entry->value_place, "a phase lists at most %d attacks", FIELD_MAX_NAMES);
    else if (!opens && reading->diag->errors == errors)
        diag_error(reading->diag, entry->value_place, "this phase cannot be won; list an attack that has an 'opening'");
}

void boss_read(const Ini *ini, EnemyKind *kind, Diag *diag)
{
    Reading reading = {ini, kind, diag};
    BossKind *boss = &kind->boss;
    kind->behaviour = BEHAVIOUR_BOSS;
    if (!find_attacks(&reading))
        return;
    FieldGroup groups[3 + MAX_BOSS_ATTACKS + MAX_BOSS_PHASES] = {{"enemy", body_fields}, {"boss", boss_fields}};
    FieldGroup *group = groups + 2;
    for (int i = 0; i < MAX_BOSS_PHASES; i++)
        boss->phase_count = !i || ini_section(ini, phase_names[i]) ? i + 1 : boss->phase_count;
    for (int i = 0; i < boss->attack_count; i++)
        *group++ =
            (FieldGroup){boss->attacks[i].section, attack_fields, (size_t)((char *)&boss->attacks[i] - (char *)kind)};
    for (int i = 0; i < boss->phase_count; i++)
        *group++ = (FieldGroup){phase_names[i], phase_fields, (size_t)((char *)&boss->phases[i] - (char *)kind)};
    bool whole = fields_read(ini, groups, FIELDS_ALL, kind, diag);
    if (kind->behaviour != BEHAVIOUR_BOSS)
        diag_error(diag, ini_place(ini, "enemy", "behaviour"), "a file with [boss] must have 'behaviour = boss'");
    if (ini_entry(ini_section(ini, "enemy"), "glyph"))
        diag_error(diag, ini_place(ini, "enemy", "glyph"), "a boss has no glyph; name it in a clearing, as 'boss = %s'",
                   kind->name);
    for (int i = 0; whole && i < boss->attack_count; i++)
        check_attack(&reading, i);
    for (int i = 0; whole && i < boss->phase_count; i++)
        read_phase(&reading, i);
}

void boss_place(const Ini *ini, const Rules *rules, Chunk *chunk, Diag *diag)
{
    if (!chunk->boss[0])
        return;
    int kind = -1, column = (int)floor(chunk->columns * STANDS_AT);
    for (int i = 0; i < rules->enemy_count; i++)
        kind = rules->enemies[i].behaviour == BEHAVIOUR_BOSS && text_is(chunk->boss, rules->enemies[i].name) ? i : kind;
    Place place = ini_place(ini, "chunk", "boss");
    Footing footing = chunk_footing(chunk, (column + 0.5) * CELL_PX, (double)chunk->rows * CELL_PX);
    if (kind < 0)
        diag_error(diag, place,
                   "there is no boss '%s'; name a file of enemies/ that has 'behaviour = boss', without .ini",
                   text_excerpt(span_of(chunk->boss)).text);
    else if (chunk->kind != CHUNK_CLEARING)
        diag_error(diag, place, "only a clearing can have a boss; add 'kind = clearing'");
    else if (!footing.found)
        diag_error(diag, place, "the boss comes down in column %d, which has no ground", column + 1);
    else if (chunk->spawn_count == CHUNK_MAX_ENEMIES)
        diag_error(diag, place, "past the limit of %d enemies in one chunk, with the boss", CHUNK_MAX_ENEMIES);
    else
        chunk->spawns[chunk->spawn_count++] =
            (Spawn){kind, column, footing.row + 1, (double)footing.row * CELL_PX - footing.y};
}
