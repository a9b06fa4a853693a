"""Duchess Hush. Its attacks are timed to res/enemies/owl.ini. The channel `wings` raises both, in degrees."""

from rig_boss import EYE, STARS, attack, moods, plus, slots, tempers, tremble
from rig_chipmunk import FAR
from rig_export import RIM, Rig, Slot
from rig_motion import Clip, Pose, keyed, pose, squash, wave


def solve(p: Pose) -> None:
    tremble(p)
    p["wing_r"] += p["wings"]
    p["far_wing_r"] -= p["wings"]
    p["far_wing_sx"] = -1.85 - p["wing_sx"]  # the near one's mirror image, a little foreshortened


def flap(tick: float, period: int = 64) -> Pose:
    c = tick / period
    beat = pose(wings=36 * wave(c), wing_sx=-0.1 - 0.1 * wave(c + 0.25), spin_y=3 * wave(c - 0.1))
    return pose(beat, tail_r=7 * wave(c - 0.2), leg_r=8 * wave(c - 0.3), head_y=-wave(c - 0.1))


def fan(tick: float) -> Pose:
    return pose(wings=-55 * wave(tick / 50 + 0.2), spin_r=7 * wave(tick / 50 + 0.2))


SPREAD = pose(wings=58, spin_r=-14, spin_x=-7, leg_r=-30, far_leg_r=-30, jaw_y=3, mane_sy=0.15)
GLIDE = pose(spin_r=68, spin_y=9, head_r=-58, wing_r=-38, far_wing_r=-150, leg_r=25, far_leg_r=25, tail_r=-35)
SWOOP = {0: pose(), 30: SPREAD, 86: pose(SPREAD, shiver=1), 100: GLIDE, 338: GLIDE, 356: SPREAD, 390: pose()}
TALONS = pose(wings=74, leg_y=5, far_leg_y=5, leg_sx=0.4, leg_sy=0.4, far_leg_sx=0.4, far_leg_sy=0.4, jaw_y=3)
POUNCE = {
    0: pose(),
    24: SPREAD,
    50: pose(SPREAD, shiver=1),
    62: pose(squash(-0.1), wings=-55),
    100: TALONS,
    146: pose(TALONS, squash(-0.12)),
    153: pose(squash(0.24), wings=-12),
    212: pose(),
}
WRAPPED = pose(squash(0.06), wings=-75, wing_sx=-0.25, head_y=3, mane_sy=0.2)
VOLLEY = {0: pose(), 30: WRAPPED, 68: pose(WRAPPED, shiver=1), 80: pose(jaw_y=3), 230: pose(jaw_y=3), 280: pose()}
GUST = {0: pose(), 30: SPREAD, 70: pose(SPREAD, shiver=1), 82: pose(spin_r=-16), 300: pose(spin_r=-16), 350: pose()}
SLUMPED = pose(squash(0.08), body_y=3, wings=-38, wing_sx=-0.15, head_r=12, head_y=3, jaw_y=2, mane_sy=-0.3)
FLOORED = pose(SLUMPED, spin_r=-84, spin_y=12, wings=-92, wing_sx=-0.35, leg_r=-20, stars_r=84)

OWL = Rig(
    "owl",
    {
        "root": ("", 0, 0),
        "spin": ("root", 0, -36),
        "body": ("spin", 0, -10),
        "tail": ("body", -14, -16),
        "head": ("body", 3, -46),
        "mane": ("head", 4, -70),
        "jaw": ("head", 8, -49),
        "stars": ("body", 4, -88),
        "wing": ("body", -14, -44),
        "far_wing": ("body", 15, -44),
        "leg": ("spin", -4, -14),
        "far_leg": ("spin", 10, -14),
    },
    [
        Slot("far_wing" + RIM, "far_wing", ["wing" + RIM], "wing"),
        *(Slot(part + RIM, part, [part + RIM]) for part in ("wing", "tail", "body", "mane", "head")),
        Slot("far_wing", "far_wing", ["wing"], "wing", FAR),
        *slots("tail", "wing"),
        Slot("far_leg", "far_leg", ["leg"], "leg"),
        *slots("body", "leg", "mane", "head", "jaw"),
        EYE,
        Slot("beak", "head", ["beak"]),
        STARS,
    ],
    [
        Clip("idle", 64, flap, loops=True),
        Clip("walk", 48, lambda tick: pose(flap(tick, 48), spin_r=7), loops=True),
        Clip("fall", 48, lambda tick: pose(TALONS, wings=50 + 10 * wave(tick / 48)), loops=True),
        attack("swoop", 100, SWOOP),
        attack("pounce", 150, POUNCE),
        Clip("volley", 280, plus(keyed(VOLLEY), fan, 74, 280), attack=80),
        Clip("gust", 350, plus(keyed(GUST), fan, 74, 350), attack=80),
        *moods(pose(), WRAPPED, pose(SPREAD, wings=34, wing_sx=0.12, head_r=-8, jaw_y=5), SLUMPED, FLOORED),
    ],
    solve,
    tempers("#ffe45c", ("#4b3c85", "#b9aaf0"), ("#d1489c", "#ffc0e6"), ("#ff5a3a", "#ffe07a")),
    1024,
)
