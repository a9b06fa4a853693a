"""What hurts, in each biome: rocks, hanging rocks and boulders. All are dark and spiky, with a heavy outline."""

import math
import random

from stage_ground import Biome
from stage_shapes import INK, Picture, blend, inside, line, oval, path, placed, repeated, through

SHAFT_PX, VINE_PX = 64, 96
OUTLINE, THORN, SNOW = "#150e1c", "#ff6b57", "#f3f9ff"


def tones(biome: Biome) -> tuple[str, str, str]:
    """Of stone in shadow, in half light, and in full light."""
    night = 0.18 * (biome.name == "night")
    return (
        blend(biome.stone, INK, 0.7 + night),
        blend(biome.stone, INK, 0.42 + night),
        blend(biome.stone, "#ffffff", 0.36),
    )


def moonlit(biome: Biome, outline: str, width: float = 3) -> str:
    """A pale edge outside a dark outline, where the sky is as dark as stone."""
    return line(outline, "#b9c8ff", width + 2.6, 0.85) if biome.name == "night" else ""


def stone(biome: Biome, outline: str, shade: str, light: str, more: str = "", closed: bool = True) -> str:
    """Faceted, and lit from the upper right."""
    dark, middle, pale = tones(biome)
    facets = path(shade, dark) + path(light, blend(middle, pale, 0.3)) + more
    facets += "" if biome.name == "night" else line(outline, pale, 5.4)
    edge = outline + "z" * closed
    return moonlit(biome, edge) + path(outline + "z", middle) + inside(outline + "z", facets) + line(edge, OUTLINE, 3)


def shards(name: str, colour: str, edge: str) -> dict[str, Picture]:
    """In the two outlines that the game's falling pieces have."""
    lit = path("M0,-9L9,-9V9L1,2z", blend(colour, "#ffffff", 0.3))
    return {
        f"{name}-{i}": Picture(20, 20, path(shard, colour) + inside(shard, lit) + line(shard, edge, 1.2))
        for i, shard in enumerate(("M-8,5L-6,-6L4,-8L8,2L2,8z", "M-8,6L0,-8L8,6z"))
    }


def rocks(biome: Biome) -> dict[str, Picture]:
    """Peak, tips and shaft meet at x = -16, -6, 7 and 16, so that they join into a rock of any height."""
    crags = [
        (
            "M-17,17L-16,4L-19,-12L-9,-6L-1,-22L7,-8L16,-15L16,-2L20,4L16,17",
            "M-22,20V-22H-2L-3,0L-6,20z",
            "M15,-12H22V20H9L11,2z",
        ),
        ("M-17,17L-15,-18L-6,-9L3,-22L10,-6L20,-10L16,4L17,17", "M-22,20V-20H-15L-7,4L-8,20z", "M5,-21H22V20H8L3,0z"),
        (
            "M-17,17L-21,-6L-13,-6L-11,-16L-6,-10L0,-20L6,-11L14,-19L18,17",
            "M-22,20V-20H-9L-5,3L0,20z",
            "M13,-20H22V20H10L7,0z",
        ),
    ]
    pictures = {
        f"rock-{i}": Picture(52, 52, stone(biome, *shape, line("M3,17l-2,-6l3,-4", OUTLINE, 1.2)))
        for i, shape in enumerate(crags)
    }
    peak = ("M-16,17V8L-17,-12L-9,-5L-1,-21L6,-6L15,-16L16,-2V17", "M-20,20V-22H-1L-4,0L-6,20z", "M15,-16H20V20H7L9,2z")
    pictures["peak"] = Picture(52, 52, stone(biome, *peak, "", False))
    left, right = (
        "-16,-40 -16,-30 -19,-18 -15,-13 -15,-6 -19,2 -16,7 -17,20 -16,30 -16,40",
        "16,40 16,30 19.5,16 15,11 15,4 19,-8 16,-13 17,-22 16,-30 16,-40",
    )
    cracks = line("M-15,-6l9,3l6,-3M15,8l-8,4l-4,6M17,-22l-7,2", OUTLINE, 1.3)
    shade, light = "M-20,-34H-6V-30L-3,-16L-7,-3L-9,14L-6,30V34H-20z", "M20,-34H7V-30L10,-18L5,-2L7,12L9,22L7,30V34H20z"
    pictures["shaft"] = Picture(52, SHAFT_PX, stone(biome, f"M{left} {right}", shade, light, cracks, False))
    foot = ("M-20,1L-22,-12L-12,-7L-7,-13L0,-6L8,-11L12,-7L22,-13L20,1", "M-24,2V-14H-7L-6,2z", "M8,-11H24V2H10z")
    pictures["foot"] = Picture(56, 36, stone(biome, *foot))
    return pictures | shards("shard", tones(biome)[1], OUTLINE)


def hanging_rocks(biome: Biome) -> dict[str, Picture]:
    """Each ends in one of the tips, and is bound by one of the knots."""
    tips = {
        "tip": ("L-15,13L-7,7L1,20L8,7L15,10", "L-15,14L-7,7"),
        "fang-0": ("L-14,7L-4,20L5,8L10,13L14,6", "L-4,20L-7,0"),
        "fang-1": ("L-18,9L-8,6L4,20L14,7", "L-3,14L-5,0"),
        "fang-2": ("L-14,18L-6,7L0,15L6,6L14,18", "L-14,18L-8,-2"),
        "fang-3": ("L-14,6L-9,8L0,21L9,7L17,11", "L0,19L-3,0"),
    }
    pictures = {
        name: Picture(
            52,
            48,
            stone(biome, f"M-16,-20V-8{edge}L16,-8V-20", f"M-20,-22V20{shade}L-6,-22z", "M9,20H20V-22H7z", "", False),
        )
        for name, (edge, shade) in tips.items()
    }
    knots = {
        "knot": ("L-19,-9L-10,-7L-4,-14L9,-9L19,-12", ("M-18,1Q0,7 18,0", "M-18,7Q0,13 18,6")),
        "lashing-0": ("L-16,-16L-6,-8L8,-8L18,-4", ("M-18,-1Q0,8 18,13", "M-18,13Q0,8 18,-1")),
        "lashing-1": ("L-19,-3L-8,-9L6,-8L15,-18", ("M-18,6Q0,7 18,-1",)),
    }
    for name, (edge, bands) in knots.items():
        head = stone(biome, f"M-16,4{edge}L16,4", "M-22,6V-20H-9L-6,6z", "M9,-20H22V6H7z")
        for band in bands:
            head += line(band, OUTLINE, 7.5) + line(band, blend(biome.vine, INK, 0.3), 3.6)
        thorn = path("M0,-3.5L9,0L0,3.5z", THORN, OUTLINE, 1.5)
        pictures[name] = Picture(64, 48, placed(thorn, 18, 0, -20) + placed(thorn, -18, 6, 170) + head)
    return pictures


def vine(biome: Biome) -> Picture:
    def sway(y: float, side: int) -> float:
        return side * 7 * math.sin(y * math.tau / VINE_PX + 0.9)

    body = ""
    for side in (1, -1):
        for y in range(-VINE_PX // 2 + 3 * side + 4, VINE_PX // 2 + 4, 12):
            out = 1 if sway(y, side) > 0 else -1
            body += placed(path("M0,-4L11,-3L0,4z", "#ff6b57", INK, 1.5), sway(y, side), y, 0, out)
    body = repeated(body, 0, VINE_PX)
    for side, colour in ((1, blend(biome.vine, INK, 0.62)), (-1, blend(biome.vine, INK, 0.42))):
        stem = through((sway(y, side), y) for y in range(-56, 57, 4))
        body += moonlit(biome, stem, 7) + line(stem, INK, 7.5) + line(stem, colour, 4)
    return Picture(44, VINE_PX, body)


def boulder(biome: Biome) -> dict[str, Picture]:
    """It is 44 across, and has no light of its own, since it turns. In snow it is a snowball full of stones."""
    rng, (dark, middle, pale) = random.Random(biome.name), tones(biome)
    snowy = biome.name == "snow"
    spike = (
        moonlit(biome, "M-6,-17L0,-27.5L6,-17", 2.6)
        + path("M-6,-17L0,-27.5L6,-17z", dark)
        + path("M0,-17V-27L6,-17z", THORN)
    )
    spike += line("M-6,-17L0,-27.5L6,-17", OUTLINE, 2.6)
    body = "".join(placed(spike, turn=i * 40 + rng.uniform(-6, 6)) for i in range(9))
    turns = [i * math.tau / 18 for i in range(18)]
    rim = through((math.cos(t) * r, math.sin(t) * r) for t in turns for r in [20 + rng.uniform(-0.8, 0.8)]) + "z"
    if snowy:
        marks = line(
            through((math.cos(t / 4) * t * 0.36, math.sin(t / 4) * t * 0.36) for t in range(52)), "#8fb0d6", 2.4
        )
        marks += line(rim, "#a9c4e4", 9)
        for x, y, turn in ((-10, -8, 0), (12, -3, 100), (-2, 12, 200)):
            marks += placed(path("M-2.5,2L0,-3L3,1.5z", dark), x, y, turn)
    else:
        marks = path("M-22,-6L-6,-3L-2,9L-9,22H-22z", dark) + path(
            "M2,-22L4,-8L14,-1L22,-4V-22z", blend(middle, pale, 0.4)
        )
        marks += line("M-22,-6L-6,-3L4,-8L2,-22M-6,-3L-2,9L-9,22M-2,9L10,10L14,-1L4,-8M10,10L16,17", OUTLINE, 1.6)
        marks += oval(-9, -13, 5, 3, biome.under_turf) + line(rim, pale, 6)
    body += path(rim, SNOW if snowy else middle) + inside(rim, marks) + line(rim, OUTLINE, 3.2)
    pieces = shards("lump", "#dcebfa", "#6f8fb8") if snowy else shards("lump", middle, OUTLINE)
    return {"boulder": Picture(64, 64, body)} | pieces


def pictures(biome: Biome) -> dict[str, Picture]:
    return rocks(biome) | hanging_rocks(biome) | boulder(biome) | {"vine": vine(biome)}
