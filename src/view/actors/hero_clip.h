/* Which clip shows what a hero is doing. */
#ifndef SCURRY_HERO_CLIP_H
#define SCURRY_HERO_CLIP_H

#include "animator.h"

/* `animator` is as the last frame left it, and `lean` is the tilt of the ground under the hero then. */
ClipId hero_clip(const Content *content, const Hero *hero, const Animator *animator, double lean);

#endif
