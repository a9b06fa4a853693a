"""The beetle, the wasp and the badger. Attacks are timed to res/enemies/, and reactions to res/moves.ini."""

from rig_chipmunk import FAR, arms, feet
from rig_export import RIM, Rig, Slot
from rig_motion import Clip, Pose, keyed, plant, pose, squash, step, wave

OUCH, OUT = pose(eye_show=1), pose(eye_show=2)
DIZZY = pose(OUT, stars_show=1)
FACE = [
    Slot("head", "head", ["head"]),
    Slot("eye", "head", ["eye", "eye-ouch", "eye-out"]),
]
STARS = Slot("stars", "stars", ["stars"], extra={"displayIndex": -1})


def rims(**bones: str) -> list[Slot]:
    """A pale edge behind each of these parts, which is on that bone."""
    return [Slot(part + RIM, bone, [part + RIM]) for part, bone in bones.items()]


def enlarge(p: Pose, factor: float) -> None:
    for channel in "root_sx", "root_sy":
        p[channel] = (1 + p[channel]) * factor - 1


def reactions(rest: Pose, reel: Pose, floored: Pose, weight: float) -> list[Clip]:
    """`reel` is the pose of taking a hit, and `floored` that of lying down. `flail` shakes the limbs."""

    def tipped(degrees: float, *more: Pose) -> Pose:
        return pose(reel, OUCH, *more, spin_r=degrees / weight, flail=1)

    def flat(*more: Pose) -> Pose:
        return pose(floored, DIZZY, *more)

    over = floored["spin_r"]
    flinch = {
        0: tipped(-14, squash(-0.16 / weight)),
        6: tipped(-20),
        17: pose(rest, OUCH, squash(0.1 / weight)),
        30: rest,
    }
    stagger = {
        0: tipped(-20, squash(-0.2 / weight)),
        9: tipped(-42),
        21: pose(rest, OUCH, squash(0.12 / weight), spin_r=14 / weight),
        32: pose(rest, OUCH, spin_r=-8 / weight),
        44: rest,
    }
    launch = {
        0: tipped(-20, squash(-0.24 / weight)),
        26: pose(tipped(0), spin_r=-190),
        54: pose(reel, OUCH, spin_r=-360),
        61: pose(rest, OUCH, squash(0.18), spin_r=-360),
        66: pose(rest, spin_r=-360),
    }
    felled = {
        0: tipped(-24, squash(-0.22 / weight)),
        22: pose(tipped(0), OUT, spin_r=over * 0.7),
        42: flat({"flail": 1}),
        48: flat(squash(0.2), {"flail": 0.8}),
        58: flat(squash(-0.05), {"flail": 0.6}),
    }
    knockout = {
        **felled,
        84: flat({"flail": 0.4}),
        97: pose(tipped(-30), spin_y=-5),
        104: pose(rest, squash(0.14)),
        110: rest,
    }
    death = {**felled, 70: flat({"flail": 0.3}), 96: flat()}
    named = {"flinch": flinch, "stagger": stagger, "launch": launch, "knockout": knockout, "death": death}
    return [Clip(name, max(keys), keyed(keys)) for name, keys in named.items()]


def sway_stars(p: Pose) -> None:
    if p["stars_show"]:
        p["stars_r"] = 20 * wave(p["t"] * 2.5)
        p["stars_x"], p["stars_y"] = p["halo_x"], p["halo_y"]


# The beetle walks on two tripods: the front and back legs of one side with the middle one of the other.
BEETLE_LEGS = {
    f"{side}{i}": (x + i * 9.0, (i + n) % 2)
    for n, (side, x) in enumerate([("far", -8), ("near", -12)])
    for i in range(3)
}
BEETLE_STRIDE, BEETLE_SIZE = 18, 1.1


def solve_beetle(p: Pose) -> None:
    sway_stars(p)
    enlarge(p, BEETLE_SIZE)
    for leg, (_, tripod) in BEETLE_LEGS.items():
        foot = step("foot", p["gait"] + tripod / 2, BEETLE_STRIDE, 0.5, 2.5)
        p[f"{leg}_x"], p[f"{leg}_y"] = foot["foot_x"] * p["walking"] * 0.4, foot["foot_y"] * p["walking"]
        p[f"{leg}_r"] = -foot["foot_x"] * 5.3 * p["walking"] + 38 * p["flail"] * wave(p["t"] * 5 + tripod / 2)


def beetle_idle(tick: float) -> Pose:
    c = tick / 120
    return pose(body_y=0.6 * wave(c), body_sy=0.03 * wave(c + 0.4), head_r=5 * wave(c - 0.15))


def beetle_walk(tick: float) -> Pose:
    c = tick / 36
    return pose(gait=c, walking=1, body_y=0.7 * wave(2 * c), body_r=2 * wave(c), head_r=5 * wave(2 * c - 0.2))


REARED = pose(spin_r=-38, spin_x=-7, spin_y=-5, head_r=-16, flail=1)
CHARGE = pose(spin_r=9, spin_x=9, spin_y=-2, head_r=42, head_x=2, flail=1, root_sx=0.2, root_sy=-0.1)
BEETLE_ATTACK = {
    0: pose(),
    10: squash(0.16),
    28: REARED,
    53: pose(REARED, squash(-0.08), spin_r=-46, spin_x=-10),
    60: CHARGE,
    76: pose(CHARGE, root_sx=0.08),
    86: pose(squash(0.1), spin_r=-7, head_r=-24),
    98: pose(head_r=10),
    114: pose(),
}
BEETLE = Rig(
    "beetle",
    {
        "root": ("", 0, 0),
        "stars": ("root", 8, -38),
        "spin": ("root", 0, -15),
        "body": ("spin", -3, -9),
        "head": ("body", 9, -12),
        **{leg: ("spin", x, -8) for leg, (x, _) in BEETLE_LEGS.items()},
    },
    [
        *rims(shell="body", head="head"),
        *(Slot(leg, leg, ["leg"], "near1", FAR if "far" in leg else {}) for leg in BEETLE_LEGS),
        Slot("shell", "body", ["shell"]),
        *FACE,
        STARS,
    ],
    [
        Clip("idle", 120, beetle_idle, loops=True),
        Clip("walk", 36, beetle_walk, loops=True, footsteps=(0,), stride=BEETLE_STRIDE * BEETLE_SIZE),
        Clip("attack", 114, keyed(BEETLE_ATTACK), attack=60),
        *reactions(pose(), pose(head_r=-25, head_x=-2), pose(spin_r=-180, spin_y=-2, head_r=45, halo_x=-16), 1),
    ],
    solve_beetle,
    atlas_width=320,
)


def solve_wasp(p: Pose) -> None:
    sway_stars(p)
    enlarge(p, 1.35)  # well over the size of a coin
    beat = abs(p["t"] * 10 % 1 - 0.5) * 4 - 1  # straight lines need the fewest keys
    for wing, middle in ("wing", -8), ("far_wing", 24):
        p[f"{wing}_r"] = middle + 30 * beat * (1 - p["limp"]) - 75 * p["limp"]


def hover(tick: float, lean: float = 0) -> Pose:
    c = tick / 72
    sway = pose(
        abdomen_r=lean + 9 * wave(c - 0.2), legs_r=2 * lean + 12 * wave(c - 0.3), feelers_r=9 * wave(c - 0.35) - lean
    )
    return pose(sway, spin_y=1.2 * wave(c), spin_r=lean + 3 * wave(c - 0.1), head_r=-0.6 * lean)


COCKED = pose(spin_x=-8, spin_y=-6, spin_r=14, abdomen_r=52, abdomen_sx=0.2, abdomen_sy=0.2, head_r=-6, legs_r=30)
STING = pose(
    spin_x=12, spin_r=-52, abdomen_r=-78, abdomen_sx=0.2, abdomen_sy=0.25, head_r=48, feelers_r=-35, legs_r=-30
)
WASP_ATTACK = {
    0: pose(),
    28: COCKED,
    52: pose(COCKED, spin_x=-11, abdomen_r=64, abdomen_sx=0.35, abdomen_sy=0.35),
    60: STING,
    76: pose(STING, abdomen_sx=0, abdomen_sy=0),
    100: pose(spin_r=8, abdomen_r=18, feelers_r=15),
    126: pose(),
}
WASP = Rig(
    "wasp",
    {
        "root": ("", 0, 0),
        "stars": ("root", 8, -38),
        "spin": ("root", 2, -16),
        "wing": ("spin", 1, -20),
        "far_wing": ("spin", 3, -20),
        "abdomen": ("spin", -1, -15),
        "legs": ("spin", 4, -12),
        "head": ("spin", 7, -17),
        "feelers": ("head", 11, -24),
    },
    [
        *rims(abdomen="abdomen", thorax="spin", head="head", feelers="feelers", legs="legs"),
        Slot("far_wing", "far_wing", ["wing"], "wing", FAR),
        *(Slot(part, part, [part]) for part in ("legs", "abdomen", "wing")),
        Slot("thorax", "spin", ["thorax"]),
        Slot("feelers", "feelers", ["feelers"]),
        *FACE,
        STARS,
    ],
    [
        Clip("idle", 72, hover, loops=True),
        Clip("walk", 72, lambda tick: hover(tick, 12), loops=True),
        Clip("attack", 126, keyed(WASP_ATTACK), attack=60),
        *reactions(
            pose(),
            pose(head_r=-20, spin_y=-3, abdomen_r=20, feelers_r=35, legs_r=-35),
            pose(spin_r=-165, spin_y=2, limp=1, abdomen_r=25, feelers_r=-70, halo_x=-12, halo_y=8),
            1,
        ),
    ],
    solve_wasp,
    atlas_width=320,
)

BADGER_STRIDE = 52


def solve_badger(p: Pose) -> None:
    """`club` is its angle to the ground, 0 pointing ahead."""
    sway_stars(p)
    for side, offset in ("near", 0), ("far", 0.5):
        shake = p["flail"] * wave(p["t"] * 3.5 + offset)
        p[f"{side}_arm_r"] += 14 * shake
        p[f"{side}_x"] += 3 * shake
        plant(p, side, 10, 9)
    p["club_r"] = p["club"] - p["torso_r"] - p["near_arm_r"] - p["near_paw_r"]


def hulk(x: float, y: float, lean: float, look: float, club: float) -> Pose:
    return pose(hip_x=x, hip_y=y, torso_r=lean, head_r=look - lean, club=club)


LOOM = pose(hulk(0, 2, 3, 3, -18), arms(-4, 42, 30, 50), feet((-5, 0, 0), (5, 0, 0)))


def badger_idle(tick: float) -> Pose:
    c = tick / 180
    breath = hulk(0, 2.2 + wave(c), 3 + 2 * wave(c - 0.1), 3 + 3 * wave(c - 0.25), -18 + 5 * wave(c - 0.3))
    return pose(LOOM, breath, torso_sx=0.025 * wave(c), tail_r=8 * wave(c - 0.3))


def badger_walk(tick: float) -> Pose:
    c = tick / 84
    return pose(
        hulk(0, 4.2 + 1.6 * wave(2 * c + 0.1), 8 + 3 * wave(c), 5 + 4 * wave(2 * c - 0.1), -22 + 7 * wave(2 * c - 0.2)),
        arms(-18 * wave(c + 0.25), 45, 20 + 30 * wave(c + 0.25), 45),
        step("near", c, BADGER_STRIDE, 0.5, 5),
        step("far", c + 0.5, BADGER_STRIDE, 0.5, 5),
        tail_r=14 * wave(2 * c - 0.3),
    )


BRACED = feet((-10, 0, 0), (11, 0, 0))
RAISED = pose(hulk(-5, 2, -16, -6, -165), arms(175, 30, 70, 50), BRACED, squash(-0.05))
SMASH = pose(hulk(7, 7, 36, 14, 20), arms(104, 4, -30, 50), BRACED)
BADGER_ATTACK = {
    0: LOOM,
    12: pose(LOOM, hulk(2, 6, 14, 10, 4), squash(0.05)),
    44: RAISED,
    69: pose(RAISED, hulk(-7, 3, -24, -4, -205), arms(185, 38, 85, 50), squash(-0.08)),
    74: pose(RAISED, hulk(0, 2, 4, 2, -95), arms(160, 10, 30, 50)),
    78: pose(SMASH, squash(0.08), club_sx=0.08),
    86: pose(SMASH, club=12),
    94: SMASH,
    132: pose(SMASH, hulk(5, 6, 31, 20, 19), arms(94, 4, -10, 40)),
    156: pose(LOOM, hulk(-2, 2, -5, -3, -40)),
    176: LOOM,
}
LIMBS = "arm", "paw", "shin", "foot", "thigh"
BADGER = Rig(
    "badger",
    {
        "root": ("", 0, 0),
        "stars": ("root", 12, -97),
        "spin": ("root", 0, -40),
        "hip": ("spin", -2, -23),
        "tail": ("torso", -22, -28),
        "torso": ("hip", -2, -23),
        "head": ("torso", 8, -64),
        "near_arm": ("torso", -4, -58),
        "near_paw": ("near_arm", -4, -43),
        "club": ("near_paw", -4, -29),
        "far_arm": ("torso", 12, -57),
        "far_paw": ("far_arm", 12, -42),
        "near_thigh": ("hip", -2, -23),
        "near_shin": ("near_thigh", -2, -13),
        "near_foot": ("near_shin", -2, -4),
        "far_thigh": ("hip", 4, -23),
        "far_shin": ("far_thigh", 4, -13),
        "far_foot": ("far_shin", 4, -4),
    },
    [
        Slot("tail", "tail", ["tail"]),
        *(Slot(f"far_{part}", f"far_{part}", [part], f"near_{part}", FAR) for part in LIMBS),
        *(Slot(f"near_{part}", f"near_{part}", [part]) for part in LIMBS[2:]),
        Slot("torso", "torso", ["torso"]),
        *FACE,
        Slot("near_arm", "near_arm", ["arm"]),
        Slot("club", "club", ["club"]),
        Slot("near_paw", "near_paw", ["paw"]),
        STARS,
    ],
    [
        Clip("idle", 180, badger_idle, loops=True),
        Clip("walk", 84, badger_walk, loops=True, footsteps=(0, 42), stride=BADGER_STRIDE),
        Clip("attack", 176, keyed(BADGER_ATTACK), attack=78),
        *reactions(
            LOOM,
            pose(hulk(-3, 2, -12, -26, -32), arms(35, 50, 85, 40), feet((-5, 0, 0), (10, 5, -30))),
            pose(
                hulk(0, 0, 0, -12, 84),
                arms(-10, 10, 70, 30),
                feet((9, 3, -10), (12, 6, -20)),
                spin_r=-90,
                spin_y=13,
                tail_r=-80,
                tail_x=8,
                halo_x=-42,
                halo_y=22,
            ),
            1.8,
        ),
    ],
    solve_badger,
)

ENEMIES = [BEETLE, WASP, BADGER]
