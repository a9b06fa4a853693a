"""The chipmunk: its bones, skins and clips. Strikes are timed to res/moves.ini."""

from rig_export import Rig, Skin, Slot
from rig_motion import Clip, Motion, Pose, keyed, plant, pose, squash, step, wave

OPEN, SHUT, GLAD, KEEN, WIDE, OUCH, OUT = range(7)
SMILE, GRIN, GASP = range(3)
FAR = {"color": {"rM": 80, "gM": 74, "bM": 76}}
WALK_STRIDE, RUN_STRIDE = 40, 116

BONES: dict[str, tuple[str, float, float]] = {
    "root": ("", 0, 0),
    "spin": ("root", 0, -28),
    "hip": ("spin", -1, -16),
    "tail": ("hip", -6, -18),
    "torso": ("hip", -1, -16),
    "scarf": ("torso", -7.5, -30.5),
    "head": ("torso", 2, -33),
    "ear": ("head", -2, -52),
    "hat": ("head", 5, -52),
    "far_ear": ("head", 5.5, -52.5),
    "near_arm": ("torso", 1, -26.5),
    "near_paw": ("near_arm", 1, -21),
    "far_arm": ("torso", 3, -27),
    "far_paw": ("far_arm", 3, -21.5),
    "near_thigh": ("hip", -1, -16),
    "near_shin": ("near_thigh", -1, -9),
    "near_foot": ("near_shin", -1, -2.5),
    "far_thigh": ("hip", 1, -16),
    "far_shin": ("far_thigh", 1, -9),
    "far_foot": ("far_shin", 1, -2.5),
}
SLOTS = [
    Slot("tail", "tail", ["tail"]),
    *(
        Slot(f"far_{part}", f"far_{part}", [part], f"near_{part}", FAR)
        for part in ("arm", "paw", "shin", "foot", "thigh")
    ),
    Slot("far_ear", "far_ear", ["ear"], "ear", FAR),
    Slot("torso", "torso", ["torso"]),
    *(Slot(f"near_{part}", f"near_{part}", [part]) for part in ("shin", "foot", "thigh")),
    Slot("scarf", "torso", ["collar"], extra={"color": {"rM": 91, "gM": 20, "bM": 25}}),
    Slot("ear", "ear", ["ear"]),
    Slot("head", "head", ["head"]),
    Slot("hat", "hat", ["tuft"]),
    Slot("eye", "head", ["eye", "eye-shut", "eye-glad", "eye-keen", "eye-wide", "eye-ouch", "eye-out"]),
    Slot("mouth", "head", ["smile", "grin", "gasp"]),
    *(Slot(f"near_{part}", f"near_{part}", [part]) for part in ("arm", "paw")),
]


def coat(colours: str, hat: str) -> Skin:
    """Fur, its shade and its light, the belly and its shade, the stripes, and the iris."""
    own = "ee8a34 cf6a24 fbb05a fff1d2 f0d2a2 5a2a16 6b3a1c"
    return Skin(dict(zip(own.split(), colours.split())), {"tuft": hat})


SKINS = {
    "default": Skin(),
    "ember": coat("e2472b b52f24 ff7d4a ffe2a0 f7bd68 4a1418 e08a12", "flame"),
    "frost": coat("b9dcf2 8db7de e2f4ff ffffff d9e8f7 3a5c96 2f8fd8", "cap"),
    "shadow": coat("625c80 4a4566 857ea8 d6d0ea b0a8cf 262238 b06cff", "band"),
    "golden": coat("ffc62e e59a14 ffe680 fffbe2 f7e3a0 a3590c 1f9a62", "crown"),
}


def solve(p: Pose) -> None:
    for side in "near", "far":
        plant(p, side, 7, 6.5)
    p["far_ear_r"] = p["ear_r"] + 14


def arms(near: float, near_elbow: float, far: float, far_elbow: float) -> Pose:
    """Degrees forward from hanging straight down."""
    return pose(near_arm_r=-near, near_paw_r=-near_elbow, far_arm_r=-far, far_paw_r=-far_elbow)


def feet(near: tuple[float, float, float], far: tuple[float, float, float]) -> Pose:
    """Each is how far forward, how far up, and how far its toes point down."""
    return pose(near_x=near[0], near_y=-near[1], near_r=near[2], far_x=far[0], far_y=-far[1], far_r=far[2])


def body(x: float, y: float, lean: float, look: float, tail: float, ears: float = 0) -> Pose:
    """The hip's shift, the lean, the head's angle to the ground, and how far tail and ears are swept back."""
    return pose(hip_x=x, hip_y=y, torso_r=lean, head_r=look - lean, tail_r=-tail, ear_r=-ears)


def face(eye: int, mouth: int = SMILE) -> Pose:
    return pose(eye_show=eye, mouth_show=mouth)


def acted(keys: dict[int, Pose]) -> Motion:
    return keyed(keys, lag={"tail_r": 3, "tail_k": 4, "ear_r": 3})


STAND = pose(body(0, 1.2, 4, 0, 0), arms(10, 75, 35, 70), feet((-3, 0, 0), (3, 0, 0)))
GUARD = pose(body(0, 2.6, 12, 2, 8, 10), arms(25, 100, 60, 80), feet((-6, 0, 0), (5, 0, 0)), face(KEEN))


def idle(tick: float) -> Pose:
    breath = tick / 180
    glance = keyed({0: {}, 190: {}, 206: pose(head_r=-9), 262: pose(head_r=-7), 284: {}})(tick)["head_r"]
    twitch = keyed({0: {}, 120: {}, 126: pose(ear_r=-26), 134: pose(ear_r=7), 144: {}})(tick)["ear_r"]
    return pose(
        STAND,
        body(0, 1.4 + 0.7 * wave(breath), 4 + 2 * wave(breath - 0.1), 2 * wave(breath - 0.2) + glance, 0),
        arms(10 + 5 * wave(breath - 0.2), 75, 35 + 5 * wave(breath - 0.25), 70),
        face(SHUT if 70 <= tick < 82 or 288 <= tick < 300 else OPEN),
        ear_r=twitch,
        tail_r=5 * wave(breath - 0.25),
        tail_k=5 * wave(breath - 0.45),
    )


def walk(tick: float) -> Pose:
    c = tick / 64
    return pose(
        body(0, 2.6 + wave(2 * c + 0.2), 8, 2 * wave(2 * c), 8 + 5 * wave(2 * c - 0.1), 6 + 6 * wave(2 * c - 0.2)),
        arms(-34 * wave(c + 0.25), 45 - 15 * wave(c + 0.1), 34 * wave(c + 0.25), 45 + 15 * wave(c + 0.1)),
        step("near", c, WALK_STRIDE, 0.45, 3.5),
        step("far", c + 0.5, WALK_STRIDE, 0.45, 3.5),
        tail_k=5 * wave(2 * c - 0.3),
    )


def run(tick: float, lean: float = 22) -> Pose:
    c = tick / 48
    bounce = wave(2 * c + 0.12)
    return pose(
        body(1, -0.5 + 3 * bounce, lean + 3 * bounce, 3 + 3 * wave(2 * c - 0.1), 22 - 8 * wave(2 * c - 0.1)),
        arms(10 - 68 * wave(c + 0.35), 80 - 20 * wave(c + 0.2), 20 + 68 * wave(c + 0.35), 80 + 20 * wave(c + 0.2)),
        step("near", c, RUN_STRIDE, 0.14, 10),
        step("far", c + 0.5, RUN_STRIDE, 0.14, 10),
        spin_x=-4,
        ear_r=-20 + 12 * wave(2 * c - 0.15),
        tail_k=9 * wave(2 * c - 0.3),
        torso_sy=-0.04 * bounce,
    )


def special(tick: float) -> Pose:
    c = tick / 48
    fists = arms(-50 + 14 * wave(c), 50, 125 + 10 * wave(2 * c), 12)
    return pose(run(tick, 36), fists, face(KEEN, GRIN), tail_sx=0.15, tail_sy=0.08, ear_r=-42 + 8 * wave(2 * c))


def fall(tick: float) -> Pose:
    c = tick / 48
    return pose(
        body(0, -1, 10, 9, 2 + 4 * wave(c), -8 + 7 * wave(2 * c)),
        arms(-85 + 16 * wave(c), -25, 100 + 16 * wave(c + 0.4), 25),
        feet((-7 + 3 * wave(c), 6, 55), (9 - 3 * wave(c), 6, -12)),
        squash(-0.04),
        face(OPEN, GRIN),
        near_arm_sy=0.25,
        far_arm_sy=0.35,
        tail_k=-8 + 5 * wave(c - 0.2),
    )


def crouch(tick: float) -> Pose:
    """A slide on the belly, under the 32 px of one cell."""
    c = tick / 36
    return pose(
        body(-15, 5.5, 80, 4 + wave(c), 62 + 3 * wave(c), 62 + 5 * wave(2 * c)),
        arms(150, 20, 160, 15),
        feet((-27, 3 + wave(c), 150), (-28, 6 - wave(c), 165)),
        face(KEEN),
        head_x=4.5,
        hat_sy=-0.35,
        head_y=2,
        tail_sx=-0.25,
        tail_sy=-0.1,
        tail_x=5,
        tail_y=1,
        root_sy=-0.15,
        root_sx=0.04,
    )


def sprint(tick: float) -> Pose:
    c = tick / 48
    return pose(
        body(-8, -8 + wave(c), 70, -4 + 2 * wave(c - 0.2), 50 + 5 * wave(2 * c), 55 + 8 * wave(3 * c)),
        arms(-8, 10, 165, 5),
        feet((-20, 15 + 2 * wave(2 * c), 140), (-20, 18 - 2 * wave(2 * c), 150)),
        face(KEEN, GRIN),
        tail_k=7 * wave(2 * c - 0.25),
        tail_sx=-0.15,
    )


LEAP = pose(body(0, -1, 8, -10, 52, 38), arms(-45, 20, 140, 20), feet((-9, 4, 75), (7, 8, 10)), face(OPEN, GRIN))
TUCK = pose(body(0, -1, 14, -2, 22, 10), arms(-60, 40, 95, 40), feet((-3, 7, 45), (7, 9, 0)), face(OPEN, GRIN))
RISE = {0: pose(LEAP, squash(-0.2)), 14: pose(LEAP, squash(-0.08)), 40: pose(TUCK, squash(0.03))}

IMPACT = pose(body(0, 5.5, 24, 10, 40, 25), arms(-30, 50, 60, 40), feet((-4, 0, 0), (5, 0, 0)))
LAND = {
    0: pose(IMPACT, squash(0.1)),
    4: pose(IMPACT, squash(0.2), face(SHUT)),
    14: pose(STAND, squash(-0.04)),
    22: STAND,
}

DART = pose(body(0, 0, 52, 6, 48, 58), arms(-55, 10, -40, 10), feet((-12, 8, 120), (7, 7, 30)), face(KEEN))
DASH = {0: pose(DART, squash(0.08)), 5: pose(DART, root_sx=0.26, root_sy=-0.1), 20: pose(DART, root_sx=0.05)}

SWAY = pose(body(-4, -3, -26, -14, 6, -22), arms(70, 60, 95, 40), feet((6, 7, -35), (9, 4, -25)), face(WIDE))
DODGE = {
    0: pose(GUARD, squash(0.12)),
    9: pose(SWAY, squash(-0.08)),
    26: pose(SWAY, spin_r=-8),
    38: pose(IMPACT, face(KEEN)),
    48: GUARD,
}

JOLT = pose(body(-3, -2, -24, -30, 12, -30), arms(-100, -30, 130, 30), feet((6, 5, -30), (9, 8, -40)), face(OUCH, GASP))
HURT = {
    0: pose(JOLT, squash(-0.14)),
    8: pose(JOLT, spin_r=-12),
    22: pose(IMPACT, face(OUCH, GASP)),
    36: pose(STAND, face(WIDE, GASP)),
}

SLUMP = pose(
    body(-2, 9.5, -12, 10, 18, 50), arms(-25, 5, 35, 10), feet((11, 1, -70), (13, 1, -55)), face(OUT, GASP), tail_y=-3
)
CURL = pose(body(0, -2, 20, 25, -5, 30), arms(80, 60, 110, 50), feet((6, 9, 0), (8, 11, 0)), face(OUCH, GASP))
DEATH = {
    0: pose(JOLT, squash(-0.18), face(WIDE, GASP)),
    10: JOLT,
    28: CURL,
    52: pose(JOLT, face(OUT, GASP)),
    70: pose(SLUMP, squash(0.16)),
    88: pose(SLUMP, squash(-0.04), head_r=-8, ear_r=0),
    116: pose(SLUMP, torso_r=6, head_r=18),
    150: SLUMP,
}

LUNGE = feet((-9, 0, 25), (10, 0, 0))
JAB = pose(body(6, 4, 32, 6, 42, 35), arms(122, 0, -40, 70), LUNGE, face(KEEN, GRIN), near_arm_y=-1, near_arm_x=3)
STRIKE1 = {
    0: GUARD,
    4: pose(GUARD, body(-3, 3.5, -6, 4, -6), arms(-60, 110, 70, 60), squash(0.06)),
    8: pose(JAB, near_arm_sy=0.7, near_arm_sx=0.35, root_sx=0.1),
    22: pose(JAB, near_arm_sy=0.35, near_arm_sx=0.2),
    38: GUARD,
}

KICK = pose(body(7, -3, -30, -4, 5, -10), arms(-70, 30, 60, 80), feet((22, 19, -85), (3, 0, 30)), face(KEEN, GRIN))
STRIKE2 = {
    0: GUARD,
    4: pose(GUARD, body(-1, 2, 20, 6, 20), feet((-7, 7, 70), (3, 0, 0)), squash(0.08)),
    8: pose(KICK, near_thigh_sy=0.35, near_thigh_sx=0.25, root_sx=0.12),
    19: pose(KICK, near_thigh_sy=0.15, near_thigh_sx=0.1),
    27: pose(GUARD, feet((4, 6, 10), (3, 0, 0))),
    36: GUARD,
}

UPPERCUT = pose(
    body(6, -9, -10, -26, 48, 45),
    arms(104, 30, -50, 40),
    feet((0, 9, 80), (13, 19, 20)),
    face(KEEN, GRIN),
    near_arm_x=8,
)
STRIKE3 = {
    0: GUARD,
    7: pose(GUARD, body(-1, 7, 40, 12, -8), arms(-30, 90, 70, 70), squash(0.16)),
    12: pose(UPPERCUT, squash(-0.16), near_arm_sy=0.7, near_arm_sx=0.4),
    23: pose(UPPERCUT, spin_y=-7, near_arm_sy=0.4, near_arm_sx=0.25),
    35: pose(GUARD, squash(0.12)),
    44: GUARD,
}

BALL = pose(body(0, -3, 25, 30, 20, 40), arms(60, 90, 80, 80), feet((4, 11, 20), (6, 12, 20)), face(KEEN))
STRIKE4 = {  # a somersault that brings the tail down like a hammer
    0: GUARD,
    6: pose(GUARD, body(-2, 7, -8, -8, 30), arms(-70, 20, -50, 20), squash(0.2)),
    12: pose(BALL, spin_r=90, spin_y=-16, spin_x=4, tail_sx=0.2, tail_sy=0.2),
    18: pose(BALL, spin_r=206, spin_y=-16, spin_x=12, tail_r=-48, tail_sx=0.55, tail_sy=0.55),
    30: pose(BALL, spin_r=256, spin_y=-18, spin_x=12, tail_r=-58, tail_sx=0.3, tail_sy=0.3),
    36: pose(BALL, spin_r=322, spin_y=-12, spin_x=9, tail_r=-5),
    44: pose(IMPACT, squash(0.18), face(KEEN, GRIN), spin_r=360, spin_x=4),
    54: pose(GUARD, squash(-0.04), spin_r=360),
    66: pose(GUARD, spin_r=360),
}

READY = pose(STAND, body(0, 5, 16, 6, 14), arms(-25, 80, 10, 90), squash(0.1), face(GLAD))
CHEER = pose(
    body(0, -1, -8, -16, 22, 20),
    arms(-100, -40, 92, 38),
    feet((-6, 5, 70), (7, 7, 10)),
    face(GLAD, GRIN),
    far_arm_sy=0.6,
    far_arm_x=7,
)
VICTORY = {
    0: READY,
    12: pose(CHEER, squash(-0.14), spin_y=-9),
    30: pose(CHEER, spin_y=-19, tail_r=4),
    48: pose(CHEER, squash(-0.06), feet((-3, 0, 25), (4, 0, 15)), spin_y=-3, tail_r=12, ear_r=12),
    56: pose(READY, squash(0.18), face(GLAD, GRIN)),
    72: pose(STAND, face(GLAD, GRIN)),
    88: READY,
}

CLIPS = [
    Clip("idle", 360, idle, loops=True),
    Clip("walk", 64, walk, loops=True, footsteps=(0, 32), stride=WALK_STRIDE),
    Clip("run", 48, run, loops=True, footsteps=(0, 24), stride=RUN_STRIDE),
    Clip("special", 48, special, loops=True, footsteps=(0, 24), stride=RUN_STRIDE),
    Clip("rise", 40, acted(RISE)),
    Clip("fall", 48, fall, loops=True),
    Clip("land", 22, acted(LAND)),
    Clip("crouch", 36, crouch, loops=True),
    Clip("sprint", 48, sprint, loops=True),
    Clip("dash", 20, acted(DASH)),
    Clip("dodge", 48, acted(DODGE)),
    Clip("hurt", 36, acted(HURT)),
    Clip("death", 156, acted(DEATH)),
    Clip("strike1", 38, acted(STRIKE1), attack=8),
    Clip("strike2", 36, acted(STRIKE2), attack=8),
    Clip("strike3", 44, acted(STRIKE3), attack=12),
    Clip("strike4", 66, keyed(STRIKE4), attack=18),
    Clip("victory", 88, keyed(VICTORY), loops=True),
]

HERO = Rig("hero", BONES, SLOTS, CLIPS, solve, SKINS, atlas_width=768)
