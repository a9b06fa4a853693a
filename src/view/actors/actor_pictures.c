#include "actor_pictures.h"

#include <stdlib.h>
#include <string.h>

#include "../scene/camera.h"
#include "boss_shots.h"
#include "crowd.h"
#include "hero_picture.h"
#include "heroes.h"
#include "wardrobe.h"

enum { MAX_ENEMY_PICTURES = 64, REACH_PX = 192 /* how far out of view an enemy may still show a part */ };

/* An enemy's rig, by the name of its folder. */
typedef struct EnemyRig {
    char name[NAME_SIZE];
    Figure figure;
    RigPose pose; /* to draw it as a shot */
    bool needed;  /* the game cannot do without it; any other that fails has a stand-in */
    bool tried;
} EnemyRig;

struct Actors {
    Canvas *canvas;
    Res res;
    Catalogue *catalogue;
    Heroes heroes;
    Wardrobe wardrobe;
    EnemyRig rigs[4 * MAX_ENEMY_KINDS]; /* shots have rigs too, and a replay brings enemies of its own */
    int rig_count;
    Diag unreported; /* of loading those that are needed */
    Figure stand_in; /* borrows the rig of another */
    HeroPicture hero, ghost;
    EnemyPicture enemies[MAX_ENEMY_PICTURES], model;
    bool shown[MAX_ENEMY_PICTURES];          /* in the last frame */
    EnemyPicture *order[MAX_ENEMY_PICTURES]; /* those shown, from back to front */
    int order_count;
};

/* NULL if there is no room for another. */
static EnemyRig *entry_for(Actors *actors, const char *name)
{
    EnemyRig *entry = actors->rigs, *end = entry + actors->rig_count;
    while (entry < end && strcmp(entry->name, name) != 0)
        entry++;
    if (entry == actors->rigs + COUNT_OF(actors->rigs))
        return NULL;
    if (entry == end) {
        actors->rig_count++;
        snprintf(entry->name, sizeof entry->name, "%s", name);
    }
    return entry;
}

/* Loads it when first asked. NULL if it cannot be had. */
static EnemyRig *enemy_rig(Actors *actors, const char *name)
{
    EnemyRig *entry = entry_for(actors, name);
    if (entry && !entry->tried) {
        entry->tried = true;
        if (figure_load(&entry->figure, actors->canvas, &actors->res, name,
                        entry->needed ? &actors->unreported : DIAG_IGNORED))
            entry->pose = rig_pose_new(entry->figure.rig);
    }
    return entry && entry->figure.rig ? entry : NULL;
}

/* A replay may name a rig that is not here, and an enemy must never be invisible. */
static const Figure *enemy_figure_or_any(Actors *actors, const char *name)
{
    const EnemyRig *entry = enemy_rig(actors, name);
    if (entry)
        return &entry->figure;
    entry = enemy_rig(actors, actors->rigs[0].name);
    actors->stand_in = entry ? entry->figure : *actors->hero.figure;
    actors->stand_in.stands_in = true;
    return &actors->stand_in;
}

/* A course that came in a link brings its enemies, but not their pictures. */
static void need_rig(Actors *actors, const char *rig, Diag *diag)
{
    char *folder = res_asset(&actors->res, "rigs/%s", rig);
    if (actors->res.pack_count && !file_is_folder(folder))
        diag_warning(diag, WHOLE_FILE(folder), "this rig is not in rigs/, so another stands in");
    else
        entry_for(actors, rig)->needed = true;
    free(folder);
}

bool actors_load_enemies(Actors *actors, Diag *diag)
{
    for (EnemyRig *entry = actors->rigs; entry < actors->rigs + actors->rig_count; entry++)
        if (entry->needed && !entry->tried && enemy_rig(actors, entry->name))
            atlas_unload(entry->figure.atlas);
    bool loaded = !actors->unreported.errors;
    diag_absorb(diag, &actors->unreported);
    diag_free(&actors->unreported);
    return loaded;
}

Actors *actors_new(Canvas *canvas, const Res *res, const Rules *rules, Diag *diag)
{
    int errors = diag->errors;
    Actors *actors = mem_alloc(1, sizeof *actors);
    actors->canvas = canvas;
    actors->res = *res;
    actors->wardrobe.heroes = &actors->heroes;
    actors->catalogue = catalogue_load(res, diag);
    if (actors->catalogue)
        heroes_load(&actors->heroes, canvas, &actors->res, actors->catalogue, diag);
    /* The rigs of a boss are large and seldom met, so they wait until it is near. */
    for (int i = 0; i < rules->enemy_count; i++)
        if (rules->enemies[i].behaviour != BEHAVIOUR_BOSS)
            need_rig(actors, rules->enemies[i].rig, diag);
    if (diag->errors > errors) {
        actors_free(actors);
        return NULL;
    }

    hero_picture_init(&actors->hero, actors->heroes.figures, false);
    hero_picture_init(&actors->ghost, actors->heroes.figures, true);
    return actors;
}

void actors_free(Actors *actors)
{
    if (!actors)
        return;
    hero_picture_free(&actors->hero);
    hero_picture_free(&actors->ghost);
    for (int i = 0; i < MAX_ENEMY_PICTURES; i++)
        animator_free(&actors->enemies[i].animator);
    animator_free(&actors->model.animator);
    for (int i = 0; i < actors->rig_count; i++) {
        rig_pose_free(&actors->rigs[i].pose);
        figure_free(&actors->rigs[i].figure);
    }
    diag_free(&actors->unreported);
    wardrobe_free(&actors->wardrobe);
    heroes_free(&actors->heroes);
    free(actors->catalogue);
    free(actors);
}

void actors_reset(Actors *actors)
{
    hero_picture_reset(&actors->hero);
    hero_picture_reset(&actors->ghost);
    memset(actors->shown, 0, sizeof actors->shown);
    actors->order_count = 0;
}

Wardrobe *actors_wardrobe(Actors *actors)
{
    return &actors->wardrobe;
}

const Catalogue *actors_catalogue(const Actors *actors)
{
    return actors->catalogue;
}

/* The picture that showed this enemy in the last frame, or else a spare one. NULL if there are too many. */
static EnemyPicture *picture_of(Actors *actors, const Content *content, const Stretch *stretch, int slot)
{
    int spare = -1;
    for (int i = MAX_ENEMY_PICTURES - 1; i >= 0; i--) {
        if (!actors->shown[i])
            spare = i;
        else if (actors->enemies[i].serial == stretch->serial && actors->enemies[i].slot == slot)
            return &actors->enemies[i];
    }
    if (spare < 0)
        return NULL;
    actors->shown[spare] = true;
    const Figure *figure = enemy_figure_or_any(actors, content->rules.enemies[stretch->enemies[slot].kind].rig);
    enemy_picture_start(&actors->enemies[spare], figure, stretch, slot);
    return &actors->enemies[spare];
}

static void add_footstep(ActorNews *news, Footstep footstep)
{
    if (news->footstep_count < MAX_FOOTSTEPS)
        news->footsteps[news->footstep_count++] = footstep;
}

/* Lists the enemies in view from back to front. */
static void step_enemies(Actors *actors, const ActorContext *context, ActorNews *news)
{
    EnemyPicture **order = actors->order;
    Box bounds = viewport_bounds(context->view);
    int count = 0;
    for (int i = 0; i < context->sight->count; i++) {
        const Stretch *stretch = &context->sight->stretches[i];
        for (int slot = 0; slot < stretch->enemy_count; slot++) {
            double x = stretch->enemies[slot].actor.x;
            bool near = x > bounds.left - REACH_PX && x < bounds.right + REACH_PX && count < MAX_ENEMY_PICTURES;
            EnemyPicture *picture = near ? picture_of(actors, context->frame->content, stretch, slot) : NULL;
            if (!picture)
                continue;
            if (enemy_picture_step(picture, stretch, context))
                add_footstep(news, (Footstep){picture->x, picture->y, picture->enemy.actor.facing, false});
            order[count++] = picture;
        }
    }
    memset(actors->shown, 0, sizeof actors->shown);
    for (int i = 0; i < count; i++)
        actors->shown[order[i] - actors->enemies] = true;
    actors->order_count = count;
    crowd_arrange(order, count, context->frame);
}

ActorNews actors_update(Actors *actors, const ActorContext *context)
{
    const Figure *figure =
        heroes_figure(&actors->heroes, catalogue_choose(actors->catalogue, WARE_SKIN, context->frame->skin));
    if (figure != actors->hero.figure) {
        actors->hero.figure = actors->ghost.figure = figure;
        hero_picture_reset(&actors->hero);
        hero_picture_reset(&actors->ghost);
    }
    if (context->frame->ghost)
        hero_picture_step(&actors->ghost, context);
    else
        hero_picture_reset(&actors->ghost);
    bool stepped = hero_picture_step(&actors->hero, context);
    ActorNews news = {.hero_x = actors->hero.x, .hero_y = actors->hero.y};
    if (stepped)
        add_footstep(&news, (Footstep){news.hero_x, news.hero_y, context->frame->state->hero.actor.facing, true});
    step_enemies(actors, context, &news);
    return news;
}

static void draw_boss_shots(Actors *actors, const ActorContext *context)
{
    for (int i = 0; i < MAX_SHOTS; i++) {
        const Shot *shot = &context->frame->state->shots[i];
        const BossAttack *attack = shot->live ? sim_shot_attack(context->frame->content, shot) : NULL;
        EnemyRig *entry = attack ? enemy_rig(actors, attack->shot_rig) : NULL;
        entry = attack && !entry ? enemy_rig(actors, "slime") : entry; /* it must never be invisible */
        if (entry)
            boss_shot_draw(&entry->figure, &entry->pose, i, context);
    }
}

void actors_draw(Actors *actors, const ActorContext *context)
{
    const SceneFrame *frame = context->frame;
    if (frame->ghost)
        hero_picture_draw(&actors->ghost, context,
                          (FigureStyle){.tint = COLOUR_WHITE, .glow = 0x0060FFFF, .scarf = COLOUR_WHITE});
    for (int i = 0; i < actors->order_count; i++)
        enemy_picture_draw(actors->order[i], context);
    const Ware *skin = catalogue_choose(actors->catalogue, WARE_SKIN, frame->skin);
    const Ware *scarf = catalogue_choose(actors->catalogue, WARE_SCARF, frame->scarf);
    hero_picture_draw(&actors->hero, context,
                      figure_dressed(actors->hero.figure, skin, scarf, frame->state->tally.stage));
    for (int i = 0; i < actors->order_count; i++)
        enemy_signs_draw(actors->order[i], context);
    draw_boss_shots(actors, context);
}

void actors_draw_model(Actors *actors, const ActorContext *context, int kind, double x, double y)
{
    const EnemyKind *own = &context->frame->content->rules.enemies[kind];
    Stretch stretch = context->sight->stretches[0];
    stretch.enemies[0] =
        (Enemy){{x, y, .life = own->life, .facing = -1, .grounded = own->behaviour != BEHAVIOUR_FLYER}, .kind = kind};
    stretch.enemies[0].awake = own->behaviour == BEHAVIOUR_BOSS; /* or it would not be there yet */
    enemy_picture_start(&actors->model, enemy_figure_or_any(actors, own->rig), &stretch, 0);
    enemy_picture_step(&actors->model, &stretch, context);
    enemy_picture_draw(&actors->model, context);
}
