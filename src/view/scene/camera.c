#include "camera.h"

#include <math.h>

#define VIEW_HEIGHT_PX 480.0
#define VIEW_WIDTH_PX (VIEW_HEIGHT_PX * 16 / 9)

enum {
    SOIL_PX = 96,       /* shown under the base ground */
    LEAST_SOIL_PX = 64, /* while it comes down from a hill */
    SPARE_BELOW_PX = 8, /* beyond SIGHT_BELOW_PX, for the easing to use up */
    HEADROOM_PX = 44,
    DEAD_ZONE_PX = 56,
    WINGS_PX = 96, /* shown past the ends of a clearing */
    EDGE_PX = 40,  /* the hero stays this far inside the window */
    TELEPORT_PX = 48,
    UPRIGHT_LEAD_PX = 64, /* behind the hero: the most that leaves it 26 pixels high in a window 360 wide */
    UPRIGHT_EDGE_PX = 56, /* any less would cut off its tail */
    UPRIGHT_WIDTH_PX = UPRIGHT_LEAD_PX + SIGHT_AHEAD_PX,
};

/* Rates of easing, per second. */
#define TRAIL_RATE 5.0
#define CLEARING_RATE 4.5
#define RISE_RATE 8.0
#define LAZY_RISE_RATE 4.0
#define FALL_RATE 12.0
#define SHAKE_DECAY 11.0

/* It eases towards the lowest ground between these moments ahead, which makes up for the lag of the easing. */
#define CLIMB_AHEAD_S 0.17
#define DROP_AHEAD_S 0.36

static double clamp(double value, double low, double high)
{
    return fmax(low, fmin(value, high));
}

double camera_scale(Rect window)
{
    double width = fmax(window.width, 1), height = fmax(window.height, 1);
    return height > width ? width / UPRIGHT_WIDTH_PX : fmin(width / VIEW_WIDTH_PX, height / VIEW_HEIGHT_PX);
}

void camera_hero(const SceneFrame *frame, double *x, double *y)
{
    const Actor *from = &frame->previous->hero.actor, *to = &frame->state->hero.actor;
    double blend = fabs(to->x - from->x) + fabs(to->y - from->y) > 2 * TELEPORT_PX ? 1 : frame->blend;
    *x = from->x + (to->x - from->x) * blend;
    *y = from->y + (to->y - from->y) * blend;
}

/* How far in from the left edge the hero may be on the trail. */
static double furthest_lead(const Camera *camera)
{
    return camera->width - SIGHT_AHEAD_PX;
}

static double resting_lead(const Camera *camera)
{
    return fmin(camera->width / 5, furthest_lead(camera));
}

static double trail_lead(const Camera *camera, const SceneFrame *frame)
{
    const Actor *hero = &frame->state->hero.actor;
    double lead = resting_lead(camera);
    if (frame->reduced_motion)
        return lead;
    if (sim_over(frame->state))
        return lead + 70;
    return hero->action == ACTION_DODGE ? lead - 40 : hero->action == ACTION_DASH ? lead + 40 : lead;
}

/* It is the hero's place in the window that eases, so steady running has no lag at any speed, and a sudden change of
 * speed moves the hero in the window before it moves the window. A crash stops both at once. */
static void follow_trail(Camera *camera, const SceneFrame *frame, double x)
{
    const SimState *state = frame->state;
    bool stopped = sim_over(state) || state->hero.restart_ticks;
    double speed = stopped ? 0 : state->hero.actor.vx;
    Eased lead = {x - speed * frame->elapsed_s - camera->left.value, speed - camera->left.speed};
    if (stopped)
        lead = (Eased){camera->hero_x - camera->left.value, camera->hero_speed - camera->left.speed};
    eased_step(&lead, trail_lead(camera, frame), TRAIL_RATE, frame->elapsed_s);
    /* The flat ground after a clearing is where it catches up. */
    bool catching_up = state->stretches[STRETCH_HERE].chunk == NO_CHUNK && lead.value > furthest_lead(camera) &&
                       state->spec.mode == MODE_JOURNEY;
    eased_confine(&lead, camera->upright ? UPRIGHT_EDGE_PX : EDGE_PX,
                  sim_over(state) || catching_up ? camera->width - EDGE_PX : furthest_lead(camera));
    camera->hero_speed = speed;
    camera->left = (Eased){x - lead.value, camera->hero_speed - lead.speed};
    camera->wish_left = camera->left.value;
}

static void follow_clearing(Camera *camera, const SceneFrame *frame, double x)
{
    const SimState *state = frame->state;
    const Stretch *here = &state->stretches[STRETCH_HERE];
    double gate_x = 0, middle = x - camera->width / 2;
    bool open = false;
    stretch_gate(frame->content, &state->spec, here, &gate_x, &open);
    double first = here->start - WINGS_PX, last = here->start + here->length + WINGS_PX - camera->width;
    if (last < first)
        first = last = (first + last) / 2;
    const Enemy *boss = sim_boss(frame->content, state);
    if (boss) /* both stay in the picture */
        middle += clamp((boss->actor.x - x) / 2, -camera->width / 4, camera->width / 4);
    if (open) { /* it leans towards the way out, and so arrives there framed much as the trail is */
        middle += clamp(1 - (gate_x - x) / camera->width, 0, 1) * (camera->width / 2 - resting_lead(camera));
        last = INFINITY;
    }
    camera->wish_left = clamp(clamp(camera->wish_left, middle - DEAD_ZONE_PX, middle + DEAD_ZONE_PX), first, last);
    eased_step(&camera->left, camera->wish_left, CLEARING_RATE, frame->elapsed_s);
    eased_confine(&camera->left, x + EDGE_PX - camera->width, x - EDGE_PX);
    camera->hero_speed = state->hero.actor.vx;
}

/* A window taller than 16:9 spends a third of the extra on soil, which is also where the thumbs go. */
static double extra_soil(const Camera *camera)
{
    if (camera->upright)
        return camera->height * UPRIGHT_GROUND_SHARE - SOIL_PX;
    return (camera->height - VIEW_HEIGHT_PX * camera->pull.size.value) / 3;
}

/* How far up the view the hero's head may go. A window that is nearly square has less to spare for the HUD. */
static double ceiling(const Camera *camera)
{
    double least = extra_soil(camera) + VIEW_HEIGHT_PX;
    return camera->upright ? fmax(camera->height * (1 - UPRIGHT_HUD_SHARE), least) : camera->height;
}

static double bottom_for(const Camera *camera, double y, double spare_px)
{
    return fmax(y - SIGHT_BELOW_PX - spare_px, -SOIL_PX * camera->pull.size.value) - extra_soil(camera);
}

/* Half of what a pull-back adds to the view is under the hero. */
static double spare_below(const Camera *camera)
{
    return SPARE_BELOW_PX + SIGHT_BELOW_PX * (camera->pull.size.value - 1);
}

/* Jumps do not move it: it follows what the hero stands on, and the hero only near the top of the window. */
static void follow_height(Camera *camera, const SceneFrame *frame, double y)
{
    const Actor *hero = &frame->state->hero.actor;
    const Tuning *tuning = &frame->content->rules.tuning;
    double head = y + tuning->hero.height_px * (hero->action == ACTION_SPECIAL ? tuning->special.size_factor : 1);
    if (hero->grounded || hero->action == ACTION_SPRINT || y < camera->footing)
        camera->footing = y;
    double soon = fmin(camera->footing, y + fmin(hero->vy, 0) * 2 / FALL_RATE);
    if (hero->grounded)
        soon = ground_ahead(frame, CLIMB_AHEAD_S, DROP_AHEAD_S).bottom;
    double climb =
        hero->grounded ? ground_ahead(frame, CLIMB_AHEAD_S, CLIMB_AHEAD_S).top - y : fmax(hero->vy, 0) / RISE_RATE;
    double target = fmax(bottom_for(camera, soon, spare_below(camera)), head + climb + HEADROOM_PX - ceiling(camera));
    double lowest = fmax(bottom_for(camera, y, 0), -LEAST_SOIL_PX), size = camera->pull.size.value;
    if (hero->action == ACTION_SPRINT) { /* there is nothing to land on, and gems above as well as below */
        double line = y - frame->state->sprint.offset;
        target = bottom_for(camera, line + fmin(hero->vy, 0) * 2 / FALL_RATE,
                            spare_below(camera) - SPARE_BELOW_PX - tuning->hero.height_px / 2);
        lowest = bottom_for(camera, y, -clamp(y - SOIL_PX, 0, SIGHT_BELOW_PX - EDGE_PX));
    }
    bool falling = target / size < camera->bottom.value;
    double rate = falling ? FALL_RATE : camera->lazy_s > 0 ? LAZY_RISE_RATE : RISE_RATE;
    eased_step(&camera->bottom, target / size, rate, frame->elapsed_s);
    eased_confine(&camera->bottom, (head + SPARE_BELOW_PX - ceiling(camera)) / size, lowest / size);
}

static void place(Camera *camera, const SceneFrame *frame, double x, double y)
{
    const Actor *hero = &frame->state->hero.actor;
    camera->placed = true;
    camera->hero_x = x;
    camera->hero_speed = frame->state->hero.restart_ticks ? 0 : hero->vx;
    camera->footing = y;
    camera->left = (Eased){x - resting_lead(camera), camera->hero_speed};
    camera->wish_left = camera->left.value;
    camera->bottom = (Eased){bottom_for(camera, y, spare_below(camera)) / camera->pull.size.value, 0};
}

static void listen(Camera *camera, const SceneFrame *frame)
{
    camera->lazy_s = fmax(camera->lazy_s - frame->elapsed_s, 0);
    for (int i = 0; frame->events && i < frame->events->count; i++) {
        const Event *event = &frame->events->items[i];
        if (event->kind == EVENT_SPRING)
            camera->lazy_s = 1.2;
        if (event->kind == EVENT_RESTART)
            camera->placed = false;
    }
}

void camera_shake(Camera *camera, double size_px)
{
    camera->shake_px = fmax(camera->shake_px, size_px);
}

/* It moves the picture left and up only, so that nothing ahead or below is hidden by it. */
static void shake(Camera *camera, const SceneFrame *frame, Viewport *view)
{
    camera->shake_s += frame->elapsed_s;
    camera->shake_px *= exp(-SHAKE_DECAY * frame->elapsed_s);
    if (frame->reduced_motion || camera->shake_px < 0.2)
        camera->shake_px = 0;
    view->world_x += camera->shake_px * (1 + sin(camera->shake_s * 71)) / 2;
    view->world_y -= camera->shake_px * (1 + sin(camera->shake_s * 93 + 1)) / 2;
}

/* Sizes the view. Returns whether the camera must start afresh. */
static bool pull_back(Camera *camera, Rect window, const SceneFrame *frame)
{
    camera->upright = window.height > window.width;
    double scale = camera_scale(window), before = camera->pull.size.value;
    double width = camera->upright ? UPRIGHT_WIDTH_PX : fmax(window.width / scale, VIEW_WIDTH_PX);
    double height = fmax(window.height / scale, VIEW_HEIGHT_PX);
    double tallness = fmin(height / VIEW_HEIGHT_PX - 1, 1);
    bool afresh = !camera->placed || width * before != camera->width || height * before != camera->height;
    if (camera->upright) {
        camera->pull = (Pull){{1}, 1};
    } else if (afresh) {
        camera->pull = pull_start(frame, tallness);
    } else {
        pull_follow(&camera->pull, frame, tallness);
        double growth = scale / camera->pull.size.value - scale / before;
        camera->slip_x += (camera->left.value + camera->width / 2) * growth;
        camera->slip_y -= camera->footing * growth;
    }
    camera->width = width * camera->pull.size.value;
    camera->height = height * camera->pull.size.value;
    return afresh;
}

Viewport camera_follow(Camera *camera, Rect window, const SceneFrame *frame)
{
    double x = 0, y = 0;
    camera_hero(frame, &x, &y);
    listen(camera, frame);
    if (pull_back(camera, window, frame))
        place(camera, frame, x, y);
    (sim_in_clearing(frame->content, frame->state) ? follow_clearing : follow_trail)(camera, frame, x);
    follow_height(camera, frame, y);
    camera->hero_x = x;

    double size = camera->pull.size.value;
    Viewport view = {window,         camera->left.value,       camera->bottom.value * size,
                     window.x,       window.y + window.height, camera_scale(window) / size,
                     camera->upright};
    const SceneFocus *focus = &frame->focus;
    view.world_x += focus->share * (viewport_x(&view, focus->world_x) - focus->window_x) / view.scale;
    view.world_y -= focus->share * (viewport_y(&view, focus->world_y) - focus->window_y) / view.scale;
    shake(camera, frame, &view);
    return view;
}

Viewport camera_far_view(const Camera *camera, Viewport view)
{
    double size = camera->pull.size.value;
    view.world_x += (camera->width - camera->width / size) / 5;
    view.world_y /= size;
    view.scale = camera_scale(view.window);
    return view;
}

Box viewport_bounds(const Viewport *view)
{
    double left = view->world_x + (view->window.x - view->origin_x) / view->scale;
    double top = view->world_y + (view->origin_y - view->window.y) / view->scale;
    return (Box){left, top - view->window.height / view->scale, left + view->window.width / view->scale, top};
}
