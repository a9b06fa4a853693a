"""The chipmunk's clips for the terrain: sliding, soaring off a lip, swinging, letting go and gliding."""

import math

from rig_chipmunk import BONES, GLAD, GRIN, KEEN, OPEN, WIDE, acted, arms, body, face, feet
from rig_motion import Clip, Pose, pose, squash, wave

UPPER_ARM_PX, FOREARM_PX = 5.5, 6  # the forearm ends in the middle of the paw


def reach(p: Pose, side: str, x: float, y: float) -> Pose:
    """A straight arm, stretched until its paw is at that place in the setup pose's space."""
    _, hip_x, hip_y = BONES["hip"]
    _, arm_x, arm_y = BONES[f"{side}_arm"]
    turn = complex(math.cos(math.radians(p["torso_r"])), math.sin(math.radians(p["torso_r"])))
    shoulder = complex(hip_x + p["hip_x"], hip_y + p["hip_y"]) + complex(arm_x - hip_x, arm_y - hip_y) * turn
    span = (complex(x, y) - shoulder) / turn
    stretch = (abs(span) - FOREARM_PX) / (UPPER_ARM_PX + 1)  # the elbow gives a little too
    return {
        f"{side}_arm_r": math.degrees(math.atan2(-span.real, span.imag)),
        f"{side}_arm_sy": stretch - 1,
        f"{side}_paw_y": 1,
        f"{side}_paw_sy": 1 / stretch - 1,  # so that it stays round
        f"{side}_paw_r": 0,
    }


def slide(tick: float) -> Pose:
    """Feet first on its back, with the tail for a sledge, under the 32 px of one cell."""
    c = tick / 48
    judder = wave(3 * c)
    return pose(
        body(6, 10 + 0.4 * judder, -66 + 2 * wave(c), -14 + 2 * wave(c - 0.2), 84 + 3 * wave(2 * c), 52 + 7 * judder),
        arms(-35 + 6 * wave(2 * c), 30, 28 + 9 * wave(c), 22),
        feet((20, 2 + 0.5 * judder, -62), (19, 8 + 1.5 * wave(c), -78)),
        face(KEEN, GRIN),
        far_arm_sy=0.5,
        head_x=-2,
        head_y=2,
        hat_sy=-0.5,
        tail_x=-8,
        tail_y=-6,
        tail_sx=-0.45,
        tail_k=4 * wave(2 * c - 0.25),
        root_sy=-0.19,
        root_sx=0.02,
    )


ARROW = pose(body(-4, -3, 52, -6, 56, 60), arms(-48, 5, -30, 5), feet((-17, 8, 135), (-19, 12, 145)), face(KEEN, GRIN))
SWAN = pose(
    body(-2, -4, 26, -18, 18, 25),
    arms(-105, -20, 118, 20),
    feet((-14, 15, 160), (-11, 8, 115)),
    face(GLAD, GRIN),
    near_arm_sy=0.4,
    far_arm_sy=0.7,
)
SOAR = {
    0: pose(ARROW, root_sx=0.12),
    12: pose(ARROW, root_sx=0.18, root_sy=-0.06),
    28: pose(SWAN, squash(-0.06)),
    44: pose(SWAN, tail_r=-6, ear_r=-8, head_r=-48),
    72: pose(SWAN, face(OPEN, GRIN)),
}

SWING = acted(
    {
        0: pose(body(-9, -1, 2, -14, 50, 45), feet((-20, 7, 120), (-17, 3, 100)), face(WIDE, GRIN)),
        10: pose(body(-6, 2, -10, -20, 62, 50), feet((-15, 1, 95), (-9, -3, 70)), face(KEEN, GRIN)),
        26: pose(body(4, 0, -36, -20, 70, 40), feet((19, 4, -30), (16, -1, 10)), face(OPEN, GRIN)),
        42: pose(body(5, -3, -42, -16, 58, 20), feet((23, 19, -75), (23, 13, -50)), face(GLAD, GRIN)),
        64: pose(body(3, -2, -36, -12, 48, 10), feet((20, 13, -55), (20, 17, -65)), face(OPEN, GRIN)),
    }
)


def swing(tick: float) -> Pose:
    """The paws stay on the rope, one over the other, while the legs kick through."""
    p = SWING(tick)
    _, x, y = BONES["grip"]
    return pose(p, reach(p, "far", x, y - 2), reach(p, "near", x, y + 3))


TUCKED = pose(body(0, -4, 22, 26, -8, 40), arms(55, 80, 75, 70), feet((5, 12, 20), (7, 13, 20)), face(GLAD, GRIN))
STAR = pose(
    body(0, -2, 0, -10, 20, 10),
    arms(-110, -20, 115, 20),
    feet((-10, 5, 70), (11, 7, -20)),
    face(GLAD, GRIN),
    near_arm_sy=0.4,
    far_arm_sy=0.6,
)
FLIP = {  # backwards, the way that the swing was turning it
    0: pose(TUCKED, body(3, -3, -30, -24, 45, 20), feet((17, 16, -60), (17, 13, -50)), spin_r=-10),
    10: pose(TUCKED, spin_r=-85),
    22: pose(TUCKED, spin_r=-205),
    34: pose(TUCKED, spin_r=-310),
    44: pose(STAR, squash(-0.08), spin_r=-364),
    58: pose(STAR, spin_r=-360),
}


def glide(tick: float) -> Pose:
    """Belly to the wind, with a paw at each corner of the skin."""
    c = tick / 96
    billow = wave(3 * c)
    p = pose(body(0, 0, 0, -40 + 3 * wave(c - 0.2), 12 + 5 * wave(2 * c), -6 + 9 * billow))
    return pose(
        p,
        reach(p, "near", -22 - billow, -31),
        reach(p, "far", 25 + billow, -30),
        feet((-13, 1, 75), (14, 2, 5)),
        face(OPEN if tick < 60 else GLAD, GRIN),
        spin_r=42 + 5 * wave(c),
        spin_y=1.5 * wave(c + 0.25),
        tail_x=-3,
        tail_y=6,
        tail_r=-48 + 5 * wave(2 * c),
        tail_k=7 * wave(2 * c - 0.25),
        web_show=1,
        spread=1 + 0.06 * billow,
    )


RIDES = [
    Clip("slide", 48, slide, loops=True),
    Clip("soar", 72, acted(SOAR)),
    Clip("swing", 64, swing),
    Clip("flip", 58, acted(FLIP)),
    Clip("glide", 96, glide, loops=True),
]
