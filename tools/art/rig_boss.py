"""What the bosses' rigs share, and their shots. A boss is drawn at two thirds of its size in the game.

Each has the bones `body`, `head`, `jaw` and `mane`. The channel `shiver` shakes it.
"""

from collections.abc import Callable

from rig_export import Rig, Skin, Slot
from rig_motion import Clip, Motion, Pose, keyed, pose, squash, wave

DAZED = pose(eye_show=1, stars_show=1)
EYE = Slot("eye", "head", ["eye", "eye-out"])
STARS = Slot("stars", "stars", ["stars"], extra={"displayIndex": -1})
ROAR_TICKS, DEFEAT_TICKS = 180, 220


def slots(*names: str) -> list[Slot]:
    """Each shows the part of its name, on the bone of its name."""
    return [Slot(name, name, [name]) for name in names]


def tempers(eye: str, mane: tuple[str, str], second: tuple[str, str], third: tuple[str, str]) -> dict[str, Skin]:
    """A skin for each phase: the mane's two colours change, and the eyes redden."""
    return {
        "default": Skin(),
        "phase2": Skin({eye: "#ffa53a", **dict(zip(mane, second))}),
        "phase3": Skin({eye: "#ff4a3a", **dict(zip(mane, third))}),
    }


def tremble(p: Pose) -> None:
    p["root_x"] += 1.3 * p["shiver"] * wave(p["t"] * 10)
    p["stars_r"] = 14 * wave(p["t"] * 1.5) * p["stars_show"]


def plus(motion: Motion, more: Callable[[float], Pose], start: int, end: int) -> Motion:
    """Adds a cycle to a motion between two ticks, easing it in and out."""

    def both(tick: float) -> Pose:
        result, share = motion(tick), max(0, min((tick - start) / 8, (end - tick) / 8, 1))
        for channel, value in more(tick - start).items():
            result[channel] += value * share
        return result

    return both


def attack(name: str, lands: int, keys: dict[int, Pose]) -> Clip:
    return Clip(name, max(keys), keyed(keys), attack=lands)


def moods(rest: Pose, crouched: Pose, bellowing: Pose, slumped: Pose, floored: Pose) -> list[Clip]:
    """The clips of every boss but those that move it about."""

    def reel(tick: float) -> Pose:
        c = tick / 120
        p = pose(slumped, DAZED)
        p["head_r"] += 6 * wave(c)
        p["body_r"] += 2 * wave(c + 0.25)
        p["body_sy"] += 0.025 * wave(2 * c)
        return p

    loud = pose(bellowing, shiver=1, mane_sx=0.12, mane_sy=0.2)
    roar = {0: crouched, 14: loud, 132: pose(loud, shiver=0.6), 160: pose(rest, squash(0.05)), ROAR_TICKS: rest}
    struck = pose(bellowing, eye_show=1, shiver=1.4)
    death = {
        0: pose(struck, squash(-0.1)),
        50: pose(slumped, eye_show=1, shiver=1.4),
        95: struck,
        140: pose(slumped, eye_show=1, shiver=1.4),
        190: pose(struck, squash(-0.12), spin_y=-10),
        DEFEAT_TICKS: pose(floored, DAZED, squash(0.18)),
        236: pose(floored, DAZED, squash(-0.05)),
        256: pose(floored, DAZED),
    }
    return [
        Clip("roar", ROAR_TICKS, keyed(roar)),
        Clip("stagger", 120, reel, loops=True),
        Clip("death", 256, keyed(death)),
    ]


def shot(name: str, ticks: int, motion: Motion) -> Rig:
    bones = {"root": ("", 0.0, 0.0), "foot": ("root", 0.0, 12.0)}
    clip = Clip("idle", ticks, motion, loops=True)
    return Rig(name, bones, [Slot(name, "foot", [name])], [clip], lambda _: None, atlas_width=256, svg="shots")


def surge(tick: float) -> Pose:
    return pose(foot_sy=0.1 * wave(tick / 24), foot_sx=-0.06 * wave(tick / 24))


SHOTS = [
    shot("shock", 24, surge),
    shot("frost", 24, surge),
    shot("slime", 30, lambda tick: pose(root_sx=0.1 * wave(tick / 30), root_sy=-0.1 * wave(tick / 30))),
    shot("quill", 24, lambda tick: pose(root_sy=0.15 * wave(tick / 24))),
    shot("whirl", 24, lambda tick: pose(foot_r=9 * wave(tick / 24), foot_sx=0.12 * wave(tick / 12))),
    shot("snowball", 48, lambda tick: pose(root_r=tick * 7.5)),
    shot("icicle", 24, lambda tick: pose(root_r=3 * wave(tick / 24))),
]
