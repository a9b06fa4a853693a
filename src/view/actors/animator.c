#include "animator.h"

#include <math.h>

#define TURN_S 0.08
#define UPRIGHT 0.55 /* the share of a slope that the torso leans against */
#define NARROWEST 0.4
#define MOST_CYCLES_PER_S 7.0 /* any faster and legs strobe at 60 frames a second */

void animator_start(Animator *animator, const Rig *rig)
{
    if (animator->rig != rig) {
        animator_free(animator);
        *animator = (Animator){rig, rig_pose_new(rig), rig_pose_new(rig), rig_find_bone(rig, "torso")};
    }
    animator->playing = false;
}

void animator_free(Animator *animator)
{
    rig_pose_free(&animator->pose);
    rig_pose_free(&animator->faded);
    *animator = (Animator){0};
}

static void begin(Animator *animator, ClipRequest request, const RigClip *clip)
{
    const RigClip *before = animator->playing ? animator->clip : NULL;
    bool in_stride = before && clip && before->frames && !before->plays && !clip->plays &&
                     (before == clip || (rig_find_event(before, "footstep") && rig_find_event(clip, "footstep")));
    rig_pose_copy(animator->rig, &animator->faded, &animator->pose);
    animator->time_s = in_stride ? fmod(animator->time_s / before->duration_s, 1) * clip->duration_s : 0;
    animator->age_s = animator->playing ? 0 : clip_fade_s(request.id);
    animator->facing = animator->playing ? animator->facing : request.actor->facing;
    animator->id = request.id;
    animator->clip = clip;
    animator->playing = true;
}

/* The clip is stretched over the action, with its `attack` event on the first active tick. */
static double action_time_s(const RigClip *clip, ClipRequest request, double blend)
{
    const Actor *actor = request.actor;
    bool moved_on = request.before->action == actor->action && request.before->action_ticks + 1 == actor->action_ticks;
    double ticks = actor->action_ticks - (moved_on ? 1 - blend : 0);
    const RigEvent *attack = request.swing ? rig_find_event(clip, "attack") : NULL;
    double split_s = attack ? attack->time_s : 0, split = attack ? request.swing->windup_ticks : 0;
    if (ticks < split)
        return split_s * ticks / split;
    return split_s + (clip->duration_s - split_s) * fmin((ticks - split) / fmax(actor->action_length - split, 1), 1);
}

/* A `footstep` event may carry the speed at which the clip's feet do not slip. */
static double pace(const RigClip *clip, ClipRequest request)
{
    const RigEvent *footstep = rig_find_event(clip, "footstep");
    if (!footstep || footstep->value <= 0 || !request.actor->grounded)
        return 1;
    double speed_px_s = fabs(request.actor->vx) / cos(request.lean);
    return fmin(speed_px_s / (footstep->value * request.size), MOST_CYCLES_PER_S * clip->duration_s);
}

/* The legs follow the ground, and the body above them keeps its balance. */
static void balance(Animator *animator, ClipRequest request)
{
    if (animator->torso_bone < 0 || fabs(request.lean) < 1e-3 || request.id == CLIP_CROUCH || request.id == CLIP_SLIDE)
        return;
    animator->pose.bones[animator->torso_bone].offset.rotation += UPRIGHT * request.lean;
    rig_mix(animator->rig, &animator->pose, &animator->pose, 0); /* works out the matrices again */
}

bool animator_step(Animator *animator, ClipRequest request, const SceneFrame *frame)
{
    const Actor *actor = request.actor;
    bool again = actor->action_length > 0 && actor->action_ticks < animator->action_ticks;
    const RigClip *clip = request.own ? request.own : clip_find(animator->rig, request.id);
    if (!animator->playing || request.id != animator->id || clip != animator->clip || again)
        begin(animator, request, clip);
    animator->action_ticks = actor->action_ticks;
    animator->age_s += frame->elapsed_s;
    double turn = 2 * frame->elapsed_s / TURN_S;
    animator->facing += fmin(fmax(actor->facing - animator->facing, -turn), turn);

    double from_s = animator->time_s;
    bool timed = actor->action_length > 0 && actor->action != ACTION_SPECIAL && actor->action != ACTION_SPRINT;
    bool frozen = frame->state->hero.hit_stop_ticks && !sim_over(frame->state);
    frozen |= request.id == CLIP_DEATH && animator->rig->is_sheet && clip && !clip->plays &&
              !clip_own(animator->rig, CLIP_DEATH);
    if (clip && timed && (clip->plays || request.swing))
        animator->time_s = action_time_s(clip, request, frame->blend);
    else if (clip && !frozen)
        animator->time_s += frame->elapsed_s * pace(clip, request);
    rig_sample(animator->rig, clip, animator->time_s, &animator->pose);
    balance(animator, request);
    if (animator->age_s < clip_fade_s(request.id)) {
        double left = 1 - animator->age_s / clip_fade_s(request.id);
        rig_mix(animator->rig, &animator->pose, &animator->faded, left * left * (3 - 2 * left));
    }
    return clip && actor->grounded && rig_count_events(clip, "footstep", from_s, animator->time_s) > 0;
}

double animator_width(const Animator *animator)
{
    return copysign(fmax(fabs(animator->facing), NARROWEST), animator->facing);
}
