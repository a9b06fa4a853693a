"""Old Tusker. Its attacks are timed to res/enemies/boar.ini."""

from rig_boss import EYE, STARS, attack, moods, plus, slots, tempers, tremble
from rig_chipmunk import FAR
from rig_export import Rig, Slot
from rig_motion import Clip, Pose, keyed, pose, squash, wave


def idle(tick: float) -> Pose:
    c = tick / 150
    return pose(body_sy=0.025 * wave(c), head_r=3 * wave(c - 0.15), tail_r=16 * wave(2 * c), jaw_r=3 + 3 * wave(c))


def trot(c: float, swing: float) -> Pose:
    legs = {"leg": 0, "far_leg": 0.5, "haunch": 0.55, "far_haunch": 0.05}
    turns = {f"{leg}_r": swing * wave(c + lag) for leg, lag in legs.items()}
    lifts = {f"{leg}_y": -3 * max(0, -wave(c + lag + 0.25)) for leg, lag in legs.items()}
    return pose(turns, lifts, body_y=1.2 * wave(2 * c), head_r=3 * wave(2 * c - 0.2), tail_r=14 * wave(c))


def gallop(tick: float) -> Pose:
    c = tick / 32
    front = pose(leg_r=50 * wave(c), far_leg_r=50 * wave(c + 0.12))
    return pose(front, haunch_r=-42 * wave(c), far_haunch_r=-42 * wave(c + 0.12), spin_r=4 * wave(c + 0.25))


def paw(tick: float) -> Pose:
    return pose(leg_r=10 + 42 * wave(tick / 36), leg_y=-2)


LOW = pose(squash(0.1), body_r=7, head_r=16, head_y=3, tail_r=40, mane_sy=0.2)
RUSH = pose(squash(0.2), body_r=3, head_r=12, head_y=4, tail_r=-40, mane_r=-5)
SKID = pose(spin_r=-7, spin_y=-2, leg_r=-38, far_leg_r=-30, haunch_r=-25, head_r=-8)
REARED = pose(spin_r=-36, spin_y=-15, spin_x=-8, haunch_r=32, far_haunch_r=36, leg_r=-35, far_leg_r=-60, jaw_r=22)
CHARGE = {0: pose(), 18: LOW, 88: pose(LOW, root_x=-7, shiver=0.6), 100: RUSH, 336: RUSH, 352: SKID, 390: pose()}
DIPPED = pose(LOW, root_x=-8, head_r=34, body_r=11)
TOSSED = pose(spin_r=-16, spin_y=-6, root_x=12, head_r=-40, jaw_r=20, leg_r=-30, haunch_r=22, far_haunch_r=22)
STAMPED = pose(squash(0.16), head_r=12, leg_r=-14, far_leg_r=-22)
SLUMPED = pose(body_y=6, body_r=5, head_r=12, jaw_r=16, leg_r=-58, leg_y=9, far_leg_r=-66, far_leg_y=9, tail_r=-50)
FLOORED = pose(SLUMPED, body_y=10, body_r=1, haunch_r=70, haunch_y=16, far_haunch_r=76, far_haunch_y=16, head_r=6)

BOAR = Rig(
    "boar",
    {
        "root": ("", 0, 0),
        "spin": ("root", 0, -30),
        "body": ("spin", -10, -24),
        "mane": ("body", -6, -46),
        "tail": ("body", -42, -36),
        "head": ("body", 20, -36),
        "jaw": ("head", 27, -22),
        "stars": ("body", 28, -70),
        "leg": ("spin", 14, -25),
        "far_leg": ("spin", 23, -25),
        "haunch": ("spin", -28, -28),
        "far_haunch": ("spin", -19, -28),
    },
    [
        *(Slot(f"far_{part}", f"far_{part}", [part], part, FAR) for part in ("leg", "haunch")),
        *slots("tail", "mane", "body", "haunch", "leg", "jaw", "head"),
        EYE,
        STARS,
    ],
    [
        Clip("idle", 150, idle, loops=True),
        Clip("walk", 56, lambda tick: trot(tick / 56, 28), loops=True, footsteps=(0, 28), stride=56),
        Clip("fall", 30, lambda _: pose(squash(-0.1), leg_r=-35, haunch_r=30, tail_r=50, jaw_r=15), loops=True),
        Clip("charge", 390, plus(plus(keyed(CHARGE), paw, 12, 92), gallop, 96, 344), attack=100),
        attack("toss", 90, {0: pose(), 30: DIPPED, 82: pose(DIPPED, shiver=1), 92: TOSSED, 112: TOSSED, 156: pose()}),
        attack(
            "stamp",
            96,
            {0: pose(), 14: squash(0.1), 50: REARED, 86: pose(REARED, spin_r=-44), 96: STAMPED, 130: LOW, 176: pose()},
        ),
        *moods(pose(), squash(0.18), pose(body_r=-10, head_r=-26, jaw_r=34, tail_r=45), SLUMPED, FLOORED),
    ],
    tremble,
    tempers("#fff7d0", ("#35283a", "#6b5a74"), ("#b5521f", "#f0a03c"), ("#e8352a", "#ffd83d")),
    1024,
)
