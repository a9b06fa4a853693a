/* The ways that begin at what the hero can reach in a strip: floors, boards, slopes, lifts, vines and updrafts. */
#ifndef SCURRY_SOLVE_LAUNCH_H
#define SCURRY_SOLVE_LAUNCH_H

#include "leap.h"

void launch_all(const Strip *strip, Launches *launches, Ways *ways);

#endif
