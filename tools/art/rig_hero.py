"""The chipmunk's clips for running and fighting. Strikes are timed to res/moves.ini."""

from rig_chipmunk import BONES, GASP, GLAD, GRIN, KEEN, OPEN, OUCH, OUT, SHUT, SKINS, SLOTS, WIDE
from rig_chipmunk import acted, arms, body, face, feet, solve
from rig_export import Rig
from rig_motion import Clip, Pose, keyed, pose, squash, step, wave
from rig_rides import RIDES

WALK_STRIDE, RUN_STRIDE = 40, 116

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

HERO = Rig("hero", BONES, SLOTS, CLIPS + RIDES, solve, SKINS, atlas_width=768)
