"""What carries the hero: vines and their trees, lifts, crumbling ledges and wind. All are pale and rounded, and those
that can be trusted wear the blue of a board."""

import math
import random

from stage_ground import Biome
from stage_hazards import shards
from stage_shapes import INK, Picture, blend, inside, leaf, line, oval, path, placed, slab, through

WHITE, CREAM, GOLD, BLUE, DEEP_BLUE = "#ffffff", "#fff4d6", "#ffc928", "#2fb4e8", "#17699c"
STRAW, BROWN, WIND_EDGE = "#ffe9a8", "#6b4420", "#238fc2"

# The haze that a biome's trees stand in, and their leaves from shade to light.
TREES = {
    "meadow": ("#4f8f7c", "#3d8a58", "#5aab58", "#8fd065"),
    "autumn": ("#7d4560", "#a8433a", "#d96f35", "#f5a544"),
    "night": ("#24466b", "#1d5a6b", "#27807f", "#49b3a0"),
    "snow": ("#7f97c4", "#55799a", "#b9d3ee", "#f6fbff"),
}


def rope() -> dict[str, Picture]:
    """Each hangs down, as it does at rest."""
    twist = path("M-3,-3.6Q1,-3 3,0.4V3.6Q-1,3 -3,-0.4z", STRAW) + line("M-3,-0.2Q-1,3.2 3,3.8", "#c9953f", 1)
    strands = "".join(placed(twist, 0, y) for y in (-5.4, 0, 5.4))
    tassel = path("M-3,0Q-9,9 -8,17L-3,14L0,19L3,14L8,17Q9,9 3,0z", STRAW, BROWN, 1.5)
    tassel += oval(0, 0, 7.5, 7, BLUE, DEEP_BLUE) + oval(2, -2.4, 2.6, 1.8, WHITE)
    grip = slab(-5, -8, 10, 16, BLUE, 4, DEEP_BLUE) + line("M-3,-3.6l6,2.4M-3,1.4l6,2.4", WHITE, 1.8)
    return {"rope-0": Picture(12, 24, strands), "rope-1": Picture(16, 24, grip), "rope-2": Picture(24, 44, tassel)}


def foliage(biome: Biome, rng: random.Random, clumps: list[tuple[float, float, float]]) -> str:
    body = ""
    for depth, colour in enumerate(TREES[biome.name][1:]):
        for x, y, size in clumps:
            x, y, size = x + depth * size * 0.08, y - depth * size * 0.17, size * (1 - 0.24 * depth)
            body += oval(x, y, size, size * 0.56, colour)
            for turn in (i * math.tau / 11 + rng.uniform(0, 0.3) for i in range(11)):
                lobe = size * rng.uniform(0.22, 0.32)
                body += oval(
                    x + math.cos(turn) * size * 0.86, y + math.sin(turn) * size * 0.46, lobe, lobe * 0.85, colour
                )
    return body


def tree(biome: Biome) -> dict[str, Picture]:
    """The vine is tied at the middle of the bough's picture, and the trunk is 96 to the left of that."""
    rng, (haze, _, green, _) = random.Random(biome.name), TREES[biome.name]
    bark = blend(biome.wood, haze, 0.7)
    dark, lit = blend(bark, INK, 0.22), blend(bark, WHITE, 0.13)
    trunk = slab(-13, -70, 26, 140, bark) + slab(-13, -70, 8, 140, dark) + slab(9, -70, 4, 140, lit)
    trunk += line("M0,-56q2,14 0,30M4,-8q-2,10 0,20M-1,30q2,10 0,24", dark, 1.6)
    limbs = path("M-109,64V10Q-110,-24 -126,-50H-108Q-100,-36 -96,-22Q-88,-44 -70,-58H-56Q-84,-28 -83,10V64z", bark)
    limbs += path("M-109,64V10Q-110,-24 -126,-50H-119Q-102,-22 -101,10V64z", dark) + slab(-87, 40, 4, 24, lit)
    limbs += path("M-86,18Q-62,-12 -10,-11Q36,-10 70,-30L72,-25Q40,3 -8,3Q-62,4 -84,44z", bark)
    limbs += line("M-82,39Q-60,2 -8,1Q36,1 68,-23", dark, 3) + line("M-34,-7Q-28,-28 -10,-42", bark, 7)
    crown: list[tuple[float, float, float]] = [
        (-116, -56, 42),
        (-62, -70, 48),
        (-6, -54, 42),
        (46, -44, 32),
        (80, -28, 21),
    ]
    turns = "".join(slab(x - 2.5, -14, 5, 20, STRAW, 2.5, BROWN) for x in (-5, 5, 0))
    sprig = placed(path("M0,0Q8,-9 0,-18Q-8,-9 0,0", blend(green, STRAW, 0.25)) + line("M0,0V-12", green, 1), turn=125)
    return {
        "trunk": Picture(32, 128, trunk),
        "bough": Picture(344, 232, limbs + foliage(biome, rng, crown) + turns + oval(0, 7, 5, 4.5, STRAW, BROWN)),
        "sprig": Picture(36, 28, sprig),
    }


def crumbling(biome: Biome) -> dict[str, Picture]:
    """Loose, pale blocks with their tops on y = 0: three whole, and the same three as they split."""
    colour = {"snow": "#bfe6f7", "night": "#c9c4dd"}.get(biome.name, "#ecd2a0")
    edge, pictures = blend(colour, INK, 0.72), {}
    blocks = [
        ("M-14,0H-2L0,2L2,0H14L15,8L10,15L3,13L-3,19L-12,14L-15,6z", "M0,2L-3,7L2,10L3,13", "M-3,7L-10,8L-12,14"),
        ("M-14,0H5L7,3L9,0H14L14,11L7,18L0,14L-9,16L-15,9z", "M7,3L4,8L7,12M-9,16L-7,10L-10,6", "M4,8L-2,7L-7,10"),
        ("M-14,0H-8L-6,3L-4,0H14L15,6L11,14L4,17L-5,13L-13,15z", "M-6,3L-3,8L-5,13M11,14L7,9", "M-3,8L7,9L9,0"),
    ]
    for i, (outline, cracks, splits) in enumerate(blocks):
        shade = path("M-16,9L-4,11L5,9L16,10V20H-16z", blend(colour, biome.soil, 0.3)) + slab(-16, 0, 32, 3.4, CREAM)
        body = path(outline, colour) + inside(outline, shade) + line(outline, edge, 1.6)
        crumbs = placed(path("M-2,-1L2,-2L1,2z", colour, edge, 1), 9 - 9 * i, 22 + i % 2)
        pictures[f"brittle-{i}"] = Picture(36, 56, body + line(cracks, edge, 1.3) + crumbs)
        pictures[f"split-{i}"] = Picture(36, 56, body + line(cracks + splits, edge, 2.6))
    return pictures | shards("crumb", colour, edge)


def lift() -> dict[str, Picture]:
    """The deck's top is on y = 0. Its cogs climb toothed tracks, which stand on masts."""
    deck = slab(-20, -1.5, 40, 18, INK) + slab(-20, 0.5, 40, 14, BLUE) + slab(-20, 0.5, 40, 5, CREAM)
    deck += slab(-20, 12, 40, 2.5, DEEP_BLUE) + oval(-8, 9, 1.3, 1.3, WHITE) + oval(8, 9, 1.3, 1.3, WHITE)
    end = slab(-5, -1, 10, 18, GOLD, 4, INK) + line("M1,3V8", WHITE, 1.8)
    teeth = "".join(placed(slab(-3, -15, 6, 8, GOLD, 1.5, BROWN), turn=turn) for turn in range(0, 360, 45))
    holes = "".join(placed(oval(0, -6, 1.9, 1.9, BROWN), turn=turn) for turn in (0, 120, 240))
    track = slab(-4, -12, 8, 24, DEEP_BLUE) + "".join(slab(-2.5, y, 5, 4.5, "#c8f1ff", 1.5) for y in (-6, 2))
    return {
        "deck": Picture(32, 40, deck),
        "deck-end": Picture(16, 40, end),
        "cog": Picture(36, 36, teeth + oval(0, 0, 10.5, 10.5, GOLD, BROWN) + holes + oval(0, 0, 2.4, 2.4, CREAM)),
        "track": Picture(12, 16, track),
        "stop": Picture(24, 16, slab(-9, -4, 18, 8, "#c8f1ff", 4, DEEP_BLUE)),
        "mast": Picture(12, 32, slab(-3, -20, 6, 40, "#56688f") + slab(1, -20, 2, 40, "#8497bd")),
    }


def gust(spine: list[tuple[float, float]], width: float) -> str:
    """A stroke of wind that thins to both its ends."""
    widths = [width * math.sin(math.pi * (i / len(spine)) ** 1.3) for i in range(len(spine))]
    return "".join(
        line(through([spine[i - 1], spine[i]]), colour, round(widths[i] * scale, 1))
        for colour, scale in ((WIND_EDGE, 1.7), (WHITE, 1))
        for i in range(1, len(spine))
    )


def wisps() -> list[Picture]:
    """Two waves, a loop, and an arrow."""

    def wave(x: float, top: int, bottom: int, bend: float) -> list[tuple[float, float]]:
        return [(x + bend * math.sin(y / 12), y) for y in range(bottom, top, -3)]

    loop = [
        (10 * math.exp(-t * t) * (1 + math.cos(2 * t)) - 8, 15 * math.sin(2 * t) * math.exp(-t * t / 1.5) - 11 * t)
        for t in (i / 10 for i in range(-36, 32))
    ]
    head = "".join(line("M-8,-20l8,-9l8,9", colour, width) for colour, width in ((WIND_EDGE, 5.4), (WHITE, 3.2)))
    bodies = [
        gust(wave(-4, -40, 30, 4), 3) + gust(wave(6, -16, 40, 4), 2),
        gust(loop, 2.6),
        gust(wave(0, -34, 36, 0), 3) + head,
    ]
    return [Picture(40, 88, body) for body in bodies]


def kicked_up(biome: Biome) -> dict[str, Picture]:
    """What a slide or a boulder throws up: bits of the turf, and a cloud."""
    blades = ((biome.under_turf, -4, 4, -50, 10), (biome.shine, 0, 5, 10, 13), (biome.turf, 3, 5, 75, 8))
    bits = "".join(placed(leaf(colour, size), x, y, turn) for colour, x, y, turn, size in blades)
    if biome.name == "snow":
        bits = "".join(oval(x, y, r, r, WHITE) for x, y, r in ((-4, 2, 3.4), (4, -3, 2.4), (4, 5, 1.6)))
    puffs, pale = ((-5, 2, 7), (4, 3, 7.5), (0, -4, 7.5)), blend(biome.shine, WHITE, 0.6)
    cloud = "".join(oval(x, y, r, r, blend(biome.under_turf, pale, 0.65)) for x, y, r in puffs)
    cloud += "".join(oval(x + 0.6, y - 1.2, r - 1.4, r - 1.4, pale) for x, y, r in puffs)
    return {"spray": Picture(24, 24, bits), "dust": Picture(28, 28, cloud)}


def shared_pictures() -> dict[str, Picture]:
    shade = path("M-13,-13A18.5,18.5 0 1 0 13,13A24,24 0 0 1 -13,-13", "#1a1640", opacity=0.34)
    light = Picture(48, 48, shade + line("M3,-14A14,14 0 0 1 13,-5", WHITE, 2.6, 0.55))
    wind = {f"wisp-{i}": picture for i, picture in enumerate(wisps())}
    return rope() | lift() | wind | {"boulder-light": light}


def pictures(biome: Biome) -> dict[str, Picture]:
    vein = TREES[biome.name][1]
    blown = path("M0,8Q9,0 0,-9Q-9,0 0,8", biome.shine, vein, 1) + line("M0,10V-4", vein, 1)
    return tree(biome) | crumbling(biome) | kicked_up(biome) | {"blown": Picture(16, 24, blown)}
