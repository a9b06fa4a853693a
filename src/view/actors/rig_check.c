/* Checks that each rig has the clips that the game plays, and that its attacks land when the rules' do. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "clips.h"
#include "heroes.h"
#include "scurry/actors.h"
#include "scurry/file.h"

/* A gameplay file, among those that may lay keys over it. */
typedef struct Origin {
    const Sources *all;
    const Source *file;
} Origin;

/* Where an author sets a swing's timing. */
typedef struct Timing {
    const Swing *swing;
    Origin source;
    const char *section;
    bool borrowed; /* the rig was made for another enemy, so its clip is stretched to fit */
} Timing;

/* It is always there: valid content has a source for its moves, and one for each enemy in their order. */
static Origin find_source(const Content *content, SourceKind kind, int index)
{
    const Source *source = content->sources.items;
    while (source->kind != kind || index-- > 0)
        source++;
    return (Origin){&content->sources, source};
}

static Place key_place(Origin source, const char *section, const char *key)
{
    Ini ini = sources_parse(source.all, source.file, DIAG_IGNORED);
    Place place = ini_place(&ini, section, key);
    ini_free(&ini);
    return place;
}

static void check_attack(const Rig *rig, ClipId id, Timing timing, Diag *diag)
{
    const RigClip *clip = clip_own(rig, id);
    if (!clip || rig->is_sheet) /* whose frames have no set time, and are stretched to fit */
        return;
    int first = timing.swing->windup_ticks, last = first + timing.swing->active_ticks - 1;
    if (!rig_find_event(clip, "attack"))
        diag_error(diag, WHOLE_FILE(rig->file),
                   "the clip '%s' has no 'attack' event; add one where it lands, from tick %d to %d", clip_name(id),
                   first, last);
    for (int i = 0; i < clip->event_count; i++) {
        double tick = floor(clip->events[i].time_s * TICKS_PER_SECOND + 1e-6);
        if (!strcmp(clip->events[i].name, "attack") && (tick < first || tick > last))
            (timing.borrowed ? diag_warning : diag_error)(
                diag, key_place(timing.source, timing.section, "windup"),
                "[%s] is active from tick %d to %d, but the 'attack' event of the clip '%s' in %s is at tick %.0f; %s",
                timing.section, first, last, clip_name(id), path_name(rig->file), tick,
                timing.borrowed ? "the clip will be stretched to fit"
                                : "change 'windup' or 'active', or move the event");
    }
}

/* Every rig needs the clips up to CLIP_DEATH, and this one those from `first` to `last` as well. */
static void check_clips(const Rig *rig, ClipId first, ClipId last, Diag *diag)
{
    ClipId moving = first == CLIP_RUN ? CLIP_RUN : CLIP_WALK;
    if (!clip_find(rig, moving)) {
        diag_error(diag, WHOLE_FILE(rig->file), "the rig needs a clip named 'idle', 'walk' or 'run'");
        return;
    }
    Buffer missing = {0};
    for (ClipId id = CLIP_IDLE; id <= last; id++)
        if ((id <= CLIP_DEATH || id >= first) && !clip_own(rig, id))
            buffer_format(&missing, "%s%s", missing.size ? ", " : "", clip_name(id));
    if (missing.size && !rig->is_sheet) /* a sheet is expected to have few */
        diag_warning(diag, WHOLE_FILE(rig->file), "other clips will stand in for these, which are missing: %s",
                     missing.data);
    buffer_free(&missing);
}

static void check_headings(const Rig *rig, Diag *diag)
{
    for (int i = 0; rig->is_sheet && i < rig->clip_count; i++) {
        const RigClip *clip = &rig->clips[i];
        const char *nearest = clip_nearest_name(clip->name);
        if (strcmp(nearest, clip->name) != 0)
            diag_warning(diag, (Place){rig->file, clip->line, 1}, "the game plays no clip '%s'; did you mean [%s]?",
                         text_excerpt(span_of(clip->name)).text, nearest);
    }
}

static void check_hero(const Res *res, const char *name, const Content *content, Diag *diag)
{
    Figure figure;
    if (!figure_load(&figure, NULL, res, name, diag))
        return;
    check_clips(figure.rig, CLIP_RUN, CLIP_STRIKE4, diag);
    check_headings(figure.rig, diag);
    for (unsigned link = 0; content && link < COMBO_LINKS; link++) {
        ClipId id = (ClipId)(CLIP_STRIKE1 + link);
        Timing timing = {&content->rules.moves.links[link], find_source(content, SOURCE_MOVES, 0), clip_name(id)};
        check_attack(figure.rig, id, timing, diag);
    }
    figure_free(&figure);
}

static void check_heroes(const Res *res, const Content *content, Diag *diag)
{
    Catalogue *catalogue = catalogue_load(res, diag);
    if (!catalogue)
        check_hero(res, HERO_RIG, content, diag);
    for (int i = 0; catalogue && i < catalogue->counts[WARE_SKIN]; i++)
        if (heroes_first_with_rig(catalogue, &catalogue->wares[WARE_SKIN][i]) == i)
            check_hero(res, catalogue->wares[WARE_SKIN][i].rig, content, diag);
    free(catalogue);
}

/* Its attacks' clips are stretched to fit, so their events may be anywhere. */
static void check_boss_clips(const Rig *rig, const EnemyKind *kind, Origin source, Diag *diag)
{
    check_clips(rig, CLIP_STAGGER, CLIP_STAGGER, diag);
    for (const BossAttack *attack = kind->boss.attacks; attack < kind->boss.attacks + kind->boss.attack_count;
         attack++) {
        const RigClip *clip = rig_find_clip(rig, attack->clip);
        if (!clip || !rig_find_event(clip, "attack"))
            diag_warning(diag, key_place(source, attack->section, "clip"),
                         "the rig '%s' has no clip '%s' with an 'attack' event; name one as 'clip'", kind->rig,
                         attack->clip);
    }
}

static void check_shot(const Res *res, const BossAttack *attack, Origin source, Diag *diag)
{
    char *folder = res_asset(res, "rigs/%s", attack->shot_rig);
    Figure figure;
    if (attack->shots && !file_is_folder(folder))
        diag_flaw(diag, key_place(source, attack->section, "shot_rig"),
                  "there is no rig '%s'; 'shot_rig' names a folder of %s/rigs", attack->shot_rig, res->folder);
    else if (attack->shots && figure_load(&figure, NULL, res, attack->shot_rig, diag))
        figure_free(&figure);
    free(folder);
}

static void check_enemy(const Res *res, const Content *content, int index, Diag *diag)
{
    const EnemyKind *kind = &content->rules.enemies[index];
    Origin source = find_source(content, SOURCE_ENEMY, index);
    char *folder = res_asset(res, "rigs/%s", kind->rig);
    bool there = file_is_folder(folder), first_use = true;
    if (!there)
        diag_flaw(diag, key_place(source, "enemy", "rig"), "there is no rig '%s'; 'rig' names a folder of %s/rigs",
                  text_excerpt(span_of(kind->rig)).text, res->folder);
    free(folder);
    for (int i = 0; i < index; i++)
        first_use = first_use && strcmp(content->rules.enemies[i].rig, kind->rig) != 0;
    Diag *of_rig = first_use ? diag : DIAG_IGNORED;
    Figure figure;
    if (there && figure_load(&figure, NULL, res, kind->rig, of_rig)) {
        if (kind->behaviour == BEHAVIOUR_BOSS) {
            check_boss_clips(figure.rig, kind, source, diag);
        } else {
            check_clips(figure.rig, CLIP_ATTACK, CLIP_KNOCKOUT, of_rig);
            check_headings(figure.rig, of_rig);
            check_attack(figure.rig, CLIP_ATTACK,
                         (Timing){&kind->attack, source, "attack", !text_is(kind->name, kind->rig)}, diag);
        }
        figure_free(&figure);
    }
    for (int i = 0; i < kind->boss.attack_count; i++)
        check_shot(res, &kind->boss.attacks[i], source, diag);
}

void actors_check(const Res *res, const Content *content, Diag *diag)
{
    check_heroes(res, content, diag);
    for (int i = 0; content && i < content->rules.enemy_count; i++)
        check_enemy(res, content, i, diag);
}
