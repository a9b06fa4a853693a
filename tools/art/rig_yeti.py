"""Frostjaw. Its attacks are timed to res/enemies/yeti.ini."""

from rig_boss import EYE, STARS, attack, moods, plus, slots, tempers, tremble
from rig_chipmunk import FAR
from rig_export import Rig, Slot
from rig_motion import Clip, Pose, keyed, pose, squash, wave


def arms(near: float, near_elbow: float, far: float, far_elbow: float) -> Pose:
    """In degrees forwards from hanging straight down."""
    return pose(arm_r=-near, fist_r=-near_elbow, far_arm_r=-far, far_fist_r=-far_elbow)


def idle(tick: float) -> Pose:
    c = tick / 170
    sway = 3 * wave(c - 0.2)
    return pose(arms(-8 + sway, 18, 14 - sway, 18), body_r=3, body_sy=0.02 * wave(c), jaw_y=1 + wave(c))


def walk(tick: float) -> Pose:
    c = tick / 64
    legs = pose(leg_r=26 * wave(c), far_leg_r=-26 * wave(c))
    lifts = pose(leg_y=-4 * max(0, -wave(c + 0.25)), far_leg_y=-4 * max(0, wave(c + 0.25)))
    return pose(arms(20 * wave(c), 22, 10 - 20 * wave(c), 22), legs, lifts, body_r=6, body_y=1.5 * wave(2 * c))


def drum(tick: float) -> Pose:
    return pose(fist_r=38 * wave(tick / 30), far_fist_r=-38 * wave(tick / 30), body_y=wave(tick / 15))


REST = idle(0)
RAISED = pose(arms(195, 25, 165, 30), squash(-0.06), body_r=-12, jaw_y=5)
SMASHED = pose(arms(82, 6, 74, 6), body_r=38, body_y=3, head_r=-22, jaw_y=3, leg_r=14, far_leg_r=-16)
SLAM = {
    0: REST,
    14: pose(REST, squash(0.08)),
    52: RAISED,
    86: pose(RAISED, body_r=-20, shiver=1),
    96: pose(SMASHED, squash(0.1)),
    140: SMASHED,
    186: REST,
}
SWUNG = pose(arms(-95, 10, 60, 30), body_r=22, head_r=-16, root_x=-5, leg_r=18, far_leg_r=-20)
BOWLED = pose(arms(105, 20, -35, 20), body_r=14, head_r=-8, root_x=7, jaw_y=4, leg_r=22, far_leg_r=-20)
BOWL = {0: REST, 36: SWUNG, 74: pose(SWUNG, arm_r=112, shiver=1), 88: BOWLED, 124: BOWLED, 174: REST}
HOWLING = pose(arms(-12, 92, 20, 80), body_r=-12, head_r=-22, jaw_y=8, mane_sx=0.12, mane_sy=0.12)
HUNCHED = pose(arms(20, 80, 30, 80), squash(0.12), body_r=18)
HOWL = {0: REST, 40: HUNCHED, 62: pose(HUNCHED, shiver=1), 74: HOWLING, 292: HOWLING, 352: REST}
COILED = pose(arms(-50, 20, -40, 20), squash(0.22), body_r=20, head_r=-14, shiver=0.7)
LEAP = {
    0: REST,
    22: COILED,
    48: COILED,
    60: pose(RAISED, squash(-0.14), leg_r=20, far_leg_r=10),
    150: pose(RAISED, leg_r=-35, far_leg_r=-50),
    170: pose(SMASHED, squash(0.18)),
    196: SMASHED,
    232: REST,
}
SLUMPED = pose(arms(16, 40, 40, 30), spin_y=13, body_r=14, head_r=8, jaw_y=5, leg_r=-78, far_leg_r=-84, leg_x=10)
FLOORED = pose(arms(150, 10, 170, 10), spin_r=82, spin_y=20, spin_x=-8, head_r=-55, jaw_y=4, leg_r=10)

YETI = Rig(
    "yeti",
    {
        "root": ("", 0, 0),
        "spin": ("root", 0, -46),
        "body": ("spin", -2, -26),
        "mane": ("body", -18, -70),
        "head": ("body", 14, -72),
        "jaw": ("head", 20, -66),
        "stars": ("head", 16, -108),
        "arm": ("body", -11, -68),
        "fist": ("arm", -11, -47),
        "far_arm": ("body", 18, -68),
        "far_fist": ("far_arm", 18, -47),
        "leg": ("spin", -10, -27),
        "far_leg": ("spin", 12, -27),
    },
    [
        *(Slot(f"far_{part}", f"far_{part}", [part], part, FAR) for part in ("arm", "fist", "leg")),
        *slots("mane", "leg", "body"),
        Slot("mouth", "head", ["mouth"]),
        *slots("head", "jaw"),
        EYE,
        *slots("arm", "fist"),
        STARS,
    ],
    [
        Clip("idle", 170, idle, loops=True),
        Clip("walk", 64, walk, loops=True, footsteps=(16, 48), stride=56),
        Clip("fall", 30, lambda _: RAISED, loops=True),
        attack("slam", 96, SLAM),
        attack("bowl", 84, BOWL),
        Clip("howl", 352, plus(keyed(HOWL), drum, 72, 296), attack=72),
        attack("leap", 170, LEAP),
        *moods(REST, HUNCHED, pose(HOWLING, arms(-75, -60, 115, 45)), SLUMPED, FLOORED),
    ],
    tremble,
    tempers("#fff7d0", ("#6fd4f5", "#dcf8ff"), ("#a56cf0", "#e9d8ff"), ("#ff4f6a", "#ffd0d0")),
    1024,
)
