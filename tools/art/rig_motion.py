"""Describing motion. A pose maps channels to numbers, and a channel that it leaves out is 0.

BONE_x and BONE_y move a bone, BONE_r turns it clockwise and BONE_k skews it, in degrees; BONE_sx and BONE_sy are added
to a scale of 1; SLOT_show picks a display. `t` is the time in seconds. Any other channel is the rig's own.
"""

import math
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

Pose = dict[str, float]
Motion = Callable[[float], Pose]  # from a tick of 1/120 s

TICKS_PER_SECOND = 120


@dataclass
class Clip:
    name: str
    ticks: int
    motion: Motion
    loops: bool = False
    attack: int | None = None
    footsteps: tuple[int, ...] = ()
    stride: float = 0  # the ground that one cycle covers without a foot slipping


def pose(*bases: Pose, **channels: float) -> Pose:
    """Later channels replace earlier ones."""
    merged: Pose = defaultdict(float)
    for base in (*bases, channels):
        merged.update(base)
    return merged


def wave(turns: float) -> float:
    return math.sin(turns * math.tau)


def squash(amount: float) -> Pose:
    """Lower and wider; a negative amount stretches."""
    return pose(root_sx=amount * 0.8, root_sy=-amount)


def _slope(points: list[tuple[float, float]], i: int) -> float:
    """Flat at a turning point, so that motion flows through its keys and never overshoots them."""
    if i in (0, len(points) - 1):
        return 0
    before, after = ((b[1] - a[1]) / (b[0] - a[0]) for a, b in (points[i - 1 : i + 1], points[i : i + 2]))
    return 2 * before * after / (before + after) if before * after > 0 else 0


def spline(points: list[tuple[float, float]], at: float) -> float:
    at = min(max(at, points[0][0]), points[-1][0])
    i = max(k for k in range(len(points) - 1) if points[k][0] <= at)
    (start, low), (end, high) = points[i : i + 2]
    t = (at - start) / (end - start)
    bend = (end - start) * t * (1 - t) * (_slope(points, i) * (1 - t) - _slope(points, i + 1) * t)
    return low + (high - low) * t * t * (3 - 2 * t) + bend


def keyed(keys: dict[int, Pose], lag: dict[str, int] | None = None) -> Motion:
    """Motion through poses at given ticks. The channels in `lag` follow that many ticks late."""
    channels = sorted({channel for key in keys.values() for channel in key})

    def motion(tick: float) -> Pose:
        result = pose()
        for channel in channels:
            points = [(float(at), key.get(channel, 0)) for at, key in keys.items()]
            if channel.endswith("_show"):
                result[channel] = [value for at, value in points if at <= tick][-1]
            else:
                result[channel] = spline(points, tick - (lag or {}).get(channel, 0))
        return result

    return motion


def plant(p: Pose, side: str, thigh: float, shin: float) -> None:
    """Bends a leg so that its ankle is SIDE_x, SIDE_y from where it stands, and its foot at the angle SIDE_r."""
    dx, dy = p[f"{side}_x"] - p["hip_x"], thigh + shin + p[f"{side}_y"] - p["hip_y"]
    reach = min(max(math.hypot(dx, dy), abs(thigh - shin) + 2), thigh + shin - 0.01)
    at_hip = math.acos((thigh**2 + reach**2 - shin**2) / (2 * thigh * reach))
    at_knee = math.acos((thigh**2 + shin**2 - reach**2) / (2 * thigh * shin))
    p[f"{side}_thigh_r"] = math.degrees(math.atan2(-dx, dy) - at_hip)
    p[f"{side}_shin_r"] = 180 - math.degrees(at_knee)
    p[f"{side}_shin_y"] = p[f"{side}_foot_y"] = min(max(math.hypot(dx, dy) - thigh - shin, 0) / 2, 1.5)  # a stretch
    p[f"{side}_foot_r"] = p[f"{side}_r"] - p[f"{side}_thigh_r"] - p[f"{side}_shin_r"]


def step(side: str, phase: float, stride: float, stance: float, lift: float) -> Pose:
    """A foot that is on the ground for the first `stance` of each cycle, and swings forward for the rest."""
    phase %= 1
    half = stride * stance / 2
    if phase <= stance:
        return {f"{side}_x": half - stride * phase, f"{side}_y": 0, f"{side}_r": 0}
    swing = (phase - stance) / (1 - stance)
    return {
        f"{side}_x": spline([(0, -half), (0.24, -half - lift * 0.9), (0.78, half + lift * 0.8), (1, half)], swing),
        f"{side}_y": -lift * spline([(0, 0), (0.1, 0.75), (0.3, 1), (0.52, 0.75), (0.76, 1), (1, 0)], swing),
        f"{side}_r": min(lift * lift / 9, 11) * spline([(0, 0), (0.06, 2), (0.3, 10), (0.8, -4), (1, 0)], swing),
    }
