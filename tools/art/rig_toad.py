"""King Bogwart. Its attacks are timed to res/enemies/toad.ini."""

from rig_boss import EYE, STARS, attack, moods, plus, slots, tempers, tremble
from rig_chipmunk import FAR
from rig_export import Rig, Slot
from rig_motion import Clip, Pose, keyed, pose, squash, wave


def puffed(amount: float) -> Pose:
    return pose(throat_sx=amount * 0.7, throat_sy=amount, throat_x=4 * amount, throat_y=3 * amount)


def idle(tick: float) -> Pose:
    c = tick / 140
    return pose(puffed(0.18 + 0.18 * wave(2 * c)), body_sy=0.02 * wave(c), head_r=1.5 * wave(c), crown_r=3 * wave(c))


def hop(tick: float) -> Pose:
    c = tick / 48
    up = max(0, wave(c))
    return pose(squash(-0.08 * wave(c)), spin_y=-8 * up, foot_r=35 * up, leg_r=-20 * up, crown_y=-3 * up)


def heave(tick: float) -> Pose:
    out = max(0, wave(tick / 40 + 0.25))
    return pose(head_r=-20 * out, jaw_r=14 * out, root_sy=0.06 * out, crown_y=-3 * out)


AGAPE = pose(head_r=-22, jaw_r=12, crown_r=-12)
COILED = pose(squash(0.26), head_r=5, haunch_r=-10, shiver=0.7)
SPRUNG = pose(squash(-0.16), spin_r=-18, haunch_r=-50, haunch_y=6, foot_r=75, foot_y=6, leg_r=25, crown_y=-2)
DROPPING = pose(squash(-0.06), spin_r=8, foot_r=-15, leg_r=-50, far_leg_r=-70, crown_y=-11, crown_r=-18, mane_r=16)
LEAP = {
    0: pose(),
    24: COILED,
    54: pose(COILED, squash(0.32)),
    64: SPRUNG,
    104: pose(SPRUNG, squash(0), spin_r=-6),
    140: DROPPING,
    166: DROPPING,
    172: pose(squash(0.34), puffed(0.5)),
    196: squash(-0.05),
    232: pose(),
}
DRAWN = pose(puffed(0.9), body_r=-9, root_x=-5, head_r=-4, tongue_sx=-0.95)
LASHED = pose(AGAPE, tongue_show=1)
TONGUE = {
    0: pose(tongue_sx=-0.95),
    40: DRAWN,
    84: pose(DRAWN, shiver=1),
    90: pose(LASHED, tongue_sx=-0.95),
    96: LASHED,
    130: pose(LASHED, tongue_sx=-0.03),
    142: pose(AGAPE, tongue_sx=-0.95),
    182: pose(tongue_sx=-0.95),
}
GORGED = pose(puffed(1.2), body_r=-14)
SPIT = {0: pose(), 50: GORGED, 66: pose(GORGED, shiver=1), 170: pose(puffed(0.2), body_r=-14), 210: pose(), 262: pose()}
SLUMPED = pose(squash(0.12), head_r=-5, jaw_r=10, crown_r=-32, crown_x=-7, crown_y=3, leg_r=-35, leg_y=3)
FLOORED = pose(SLUMPED, body_sy=-0.26, body_sx=0.12, leg_r=-75, leg_y=14, crown_x=54, crown_y=62, crown_r=100)

TOAD = Rig(
    "toad",
    {
        "root": ("", 0, 0),
        "spin": ("root", 0, -28),
        "body": ("spin", -10, -4),
        "mane": ("body", -4, -52),
        "head": ("body", 2, -36),
        "mouth": ("body", 4, -36),
        "jaw": ("body", 4, -36),
        "throat": ("body", 26, -28),
        "tongue": ("body", 20, -32),
        "crown": ("head", 10, -67),
        "stars": ("body", 16, -82),
        "haunch": ("spin", -14, -22),
        "foot": ("spin", -32, -6),
        "leg": ("spin", 6, -25),
        "far_leg": ("spin", 24, -25),
    },
    [
        Slot("far_leg", "far_leg", ["leg"], "leg", FAR),
        *slots("body", "mane", "foot", "haunch", "throat", "mouth"),
        Slot("tongue", "tongue", ["tongue"], extra={"displayIndex": -1}),
        *slots("jaw", "leg", "head", "crown"),
        EYE,
        STARS,
    ],
    [
        Clip("idle", 140, idle, loops=True),
        Clip("walk", 48, hop, loops=True, footsteps=(24,), stride=40),
        Clip("fall", 30, lambda _: DROPPING, loops=True),
        attack("leap", 170, LEAP),
        attack("tongue", 96, TONGUE),
        Clip("spit", 262, plus(keyed(SPIT), heave, 68, 176), attack=72),
        *moods(pose(), squash(0.25), pose(AGAPE, puffed(0.9), body_r=-8, crown_y=-5), SLUMPED, FLOORED),
    ],
    tremble,
    tempers("#fff7d0", ("#c9452b", "#f08a3c"), ("#8a3cb8", "#d79af5"), ("#33203f", "#ff4a3a")),
    1024,
)
