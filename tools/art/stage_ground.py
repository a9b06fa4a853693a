"""The pictures that differ by biome: ground, ledges, plants, what lies buried, rocks and vines."""

import math
import random
from typing import NamedTuple

from stage_shapes import INK, Picture, blend, cuts, gradient, leaf, line, oval, path, placed, repeated, slab
from stage_shapes import through, wave


class Biome(NamedTuple):
    name: str
    shine: str
    turf: str
    under_turf: str
    soil: str
    deep: str
    stone: str
    wood: str
    vine: str
    bloom: str

    @property
    def ink(self) -> str:
        return blend(self.deep, INK, 0.4)


BIOMES = [
    Biome("meadow", "#c4f07a", "#8bd24a", "#4fa338", "#6b4431", "#1d1a1c", "#7b7494", "#a9713f", "#3f8f3a", "#ff8fb1"),
    Biome("autumn", "#ffd57a", "#f5a03a", "#c9602a", "#4f2c3a", "#1c1020", "#857496", "#96583a", "#8a5a2c", "#e2452f"),
    Biome("night", "#a8f5de", "#4fc7ae", "#25857f", "#282744", "#090a1a", "#8d8fbd", "#6e5a78", "#2c8f86", "#9be8ff"),
    Biome("snow", "#ffffff", "#f3f9ff", "#b4d2ee", "#4b5680", "#171c38", "#57506b", "#86644f", "#35695f", "#e5484d"),
]
TOP_PX, SOIL_PX, SOIL_ROWS_PX, WALL_PX, LEDGE_PX = 320, 416, 128, 128, 128

# How each biome's turf hangs: the mean width of a lobe, its depth, and the path that draws it.
LOBES = {
    "meadow": (15, 6, "c0,{d:.1f} {w:.1f},{d:.1f} {w:.1f},0"),
    "autumn": (11, 6, "q0,{h:.1f} {m:.1f},{d:.1f}q{m:.1f},-{h:.1f} {m:.1f},-{d:.1f}"),
    "night": (10, 8, "c{q:.1f},0 0,{d:.1f} {m:.1f},{d:.1f}s{q:.1f},-{d:.1f} {m:.1f},-{d:.1f}"),
    "snow": (30, 6, "c{q:.1f},0 {q:.1f},{d:.1f} {m:.1f},{d:.1f}s{q:.1f},-{d:.1f} {m:.1f},-{d:.1f}"),
}


def fringe(biome: Biome, rng: random.Random, period: int, y: float, size: float = 1) -> str:
    """A band from the surface down to lobes that hang from `y`."""
    mean, depth, lobe = LOBES[biome.name]
    edges = cuts(rng, period, mean * size)
    data = f"M{edges[0] - 2:g},0V{y}h2"
    for left, right in zip(edges, edges[1:]):
        w, d = right - left, depth * size * rng.uniform(0.55, 1.25)
        data += lobe.format(w=w, m=w / 2, q=w / 4, d=d, h=d / 2)
    return data + f"H{edges[-1] + 2:g}V0z"


def top(biome: Biome, rng: random.Random) -> Picture:
    half, low = TOP_PX / 2, fringe(biome, rng, TOP_PX, 14)
    body = placed(path(low, biome.deep, opacity=0.35), y=4)
    for x in cuts(rng, TOP_PX - 24, 26) if biome.name == "snow" else []:
        body += path(f"M{x - 3:.1f},13l3,{rng.uniform(9, 17):.1f}l3,-12z", "#d9efff")
    body += path(low, biome.under_turf) + path(fringe(biome, rng, TOP_PX, 7), biome.turf)
    for x in cuts(rng, TOP_PX - 20, 17):
        fleck = leaf(rng.choice([biome.bloom, biome.shine]), 7) if biome.name == "autumn" else ""
        body += placed(fleck or oval(0, 0, rng.uniform(1, 3), 0.8, biome.shine), x, rng.uniform(4, 7), 80 * bool(fleck))
    body += slab(-half, 0, TOP_PX, 3, biome.shine) + slab(-half, -1.5, TOP_PX, 2, biome.ink)
    return Picture(TOP_PX, 64, body)


def top_end(biome: Biome, side: int) -> Picture:
    rim = "M12,-0.5H2Q-5,-0.5 -5,7V17Q-5,25 1,24.5"
    body = path(rim + "Q7,25 8,18Q12,19 12,14L5,10z", biome.under_turf)
    body += path("M12,0H2Q-5,0 -5,7V10Q-4,16 2,15Q8,15 12,7z", biome.turf)
    body += path("M12,0H2Q-4,0 -5,7Q-3,3 2,3H12z", biome.shine) + line(rim, biome.ink, 2)
    return Picture(32, 64, placed(body, scale_x=-side))


def nook(biome: Biome, side: int) -> Picture:
    """Where turf meets a wall, it runs on a little way into the soil."""
    body = path("M6,13L0,0Q-9,-1 -11,6Q-13,15 -6,16Q-5,24 1,23Q6,23 6,13", biome.under_turf)
    body += path("M7,3L1,0Q-8,-1 -9,4Q-9,10 -3,10Q0,16 4,12z", biome.turf) + path(
        "M3,0.5H-3Q-7,0.5 -8,3H3z", biome.shine
    )
    return Picture(32, 56, placed(body, scale_x=-side))


def pebble(biome: Biome, x: float, y: float, size: float) -> str:
    colour = blend(biome.soil, biome.stone, 0.3)
    return (
        oval(x - size * 0.1, y + size * 0.22, size, size * 0.62, blend(biome.soil, biome.deep, 0.35))
        + oval(x, y, size, size * 0.62, colour)
        + oval(x + size * 0.25, y - size * 0.2, size * 0.5, size * 0.24, blend(colour, "#ffffff", 0.1))
    )


def soil(biome: Biome, rng: random.Random) -> Picture:
    body, xs = "", range(-SOIL_PX // 2 - 8, SOIL_PX // 2 + 9, 8)
    for y, tone in ((-48, 0.16), (-4, 0.22), (34, 0.12)):
        upper, lower = wave(rng, SOIL_PX, 9, (1, 3, 5)), wave(rng, SOIL_PX, 9, (2, 3, 7))
        edge = [(x, y + upper(x)) for x in xs] + [(x, y + 17 + lower(x)) for x in reversed(xs)]
        body += path(through(edge) + "z", blend(biome.soil, biome.deep, tone))
    stones = ""
    for i, x in enumerate(cuts(rng, SOIL_PX, 13)[1:]):
        depth = (i * 0.618 % 1 - 0.5) * (SOIL_ROWS_PX - 14)
        stones += pebble(biome, x, depth, rng.choice([2, 2.5, 3, 4, 6.5]))
        stones += oval(x + rng.uniform(9, 30), -depth, 1.2, 0.9, blend(biome.soil, biome.shine, 0.14))
    return Picture(SOIL_PX, SOIL_ROWS_PX, slab(-300, -70, 600, 140, biome.soil) + body + repeated(stones, SOIL_PX))


def crust(biome: Biome, rng: random.Random, light: float) -> str:
    """A lumpy edge along x = 0, with the ground on its right."""
    tone = blend(biome.soil, "#ffe9c4" if light > 0 else biome.deep, abs(light))
    edges = cuts(rng, WALL_PX, 21)
    outer, inner = f"M-0.5,{edges[0]:g}", f"M4,{edges[0]:g}"
    for start, end in zip(edges, edges[1:]):
        step, bulge, reach = end - start, rng.uniform(2, 5), rng.uniform(4, 11)
        outer += f"c{-bulge:.1f},{step * 0.2:.1f} {-bulge:.1f},{step * 0.8:.1f} 0,{step:.2f}"
        inner += f"c{reach:.1f},{step * 0.1:.1f} {reach:.1f},{step * 0.8:.1f} 0,{step:.2f}"
    close = f"V{edges[0]:g}z"
    return repeated(
        path(outer + "H5" + close, tone) + path(inner + close, tone) + line(outer, biome.ink, 2), 0, WALL_PX
    )


def underside(biome: Biome, rng: random.Random) -> Picture:
    body = ""
    for x in cuts(rng, WALL_PX - 20, 20):
        drop = rng.uniform(5, 9)
        root = line(f"M{x:.1f},0q3,{drop / 2:.1f} -1,{drop:.1f}", blend(biome.wood, biome.soil, 0.4), 1.6)
        body += (
            path(f"M{x - 2.5:.1f},0l2.5,{drop + 1:.1f}l2.5,{-drop - 1:.1f}z", "#d9efff")
            if biome.name == "snow"
            else root
        )
    return Picture(WALL_PX, 32, body + placed(crust(biome, rng, -0.4), turn=-90))


def corner(biome: Biome, side: int) -> Picture:
    rim = "M-1,-14Q-6,-7 -4,0Q-2,5 4,4Q10,5 14,1"
    body = path(rim + "Q13,-11 -1,-14z", blend(biome.soil, biome.deep, 0.3)) + line(rim, biome.ink, 2)
    return Picture(32, 32, placed(body, scale_x=-side))


def ledge(biome: Biome, rng: random.Random) -> Picture:
    half, dark = LEDGE_PX / 2, blend(biome.wood, INK, 0.35)
    body = slab(-half, -1.5, LEDGE_PX, 18, INK) + slab(-half, 0.5, LEDGE_PX, 14, biome.wood)
    body += slab(-half, 11, LEDGE_PX, 3.5, dark)
    for i, x in enumerate(cuts(rng, LEDGE_PX - 26, 22)):
        body += line(f"M{x - 7:.1f},{7.5 + i % 2 * 2}h{rng.uniform(7, 16):.1f}", dark, 1.1)
    body += path(fringe(biome, rng, LEDGE_PX, 3.5, 0.55), biome.turf) + slab(-half, -1.5, LEDGE_PX, 2, INK)
    return Picture(LEDGE_PX, 40, body)


def ledge_end(biome: Biome, side: int) -> Picture:
    pale = blend(biome.wood, "#ffe9c4", 0.6)
    body = oval(3, 7.5, 5.5, 8, pale, INK) + oval(3, 7.5, 2.8, 4.6, biome.wood) + oval(3, 7.5, 1.6, 3, pale)
    return Picture(24, 40, placed(body, scale_x=-side))


def blades(rng: random.Random, colours: list[str], count: int, height: float) -> str:
    fan = [(i - (count - 1) / 2) for i in range(count)]
    return "".join(
        placed(leaf(colours[i % len(colours)], height * rng.uniform(0.7, 1) - abs(at)), at * 2.2, 2, at * 15, 0.6)
        for i, at in enumerate(fan)
    )


def plants(biome: Biome, rng: random.Random) -> list[str]:
    """The commonest first. None has an outline, is as tall as a rock, or is as round as a coin or a beetle."""
    greens = [biome.under_turf, biome.turf]
    stalk = line("M0,1q-2,-7 0,-13", biome.under_turf, 1.5) + placed(leaf(biome.turf, 7), -1, -3, 55)

    def flower(colour: str) -> str:
        petals = "".join(placed(oval(0, -2.8, 2, 2.4, colour), 0, -14, turn) for turn in range(0, 360, 72))
        return stalk + petals + oval(0, -14, 1.6, 1.6, "#ffd94a")

    def pair(body: str) -> str:
        return placed(body, -4) + placed(body, 5, 0, 14, 0.7, 0.7)

    fronds = "".join(
        placed(leaf(greens[i % 2], 15 - abs(at) / 9), 0, 2, at, 0.55) for i, at in enumerate((-68, 66, -40, 36, -8))
    )
    berries = "".join(oval(x, y, 1.3, 1.3, biome.bloom) for x, y in ((-8, -8), (-2, -13), (7, -9)))
    heap = "".join(placed(leaf(rng.choice([*greens, biome.bloom]), 10), x, 1, x * 8) for x in (-8, 7, -4, 3, 0))
    wheat = line("M0,1q-1,-8 2,-14", biome.under_turf, 1.2) + placed(leaf(biome.shine, 9), 1.5, -11, 20, 0.7)
    lamp = gradient(biome.bloom, [(0, 0.5), (1, 0)], True) + oval(0, -11, 13, 12, "url(#fade)")
    bell = line("M-2,1q-2,-17 5,-15", biome.under_turf, 1.4) + path("M3,-14q4,1 4,7h-8q0,-6 4,-7", biome.bloom)
    drift = path("M-16,2Q-8,-8 0,-5Q8,-9 16,2z", biome.under_turf) + path("M-11,2Q-6,-6 0,-5Q8,-9 16,2z", biome.turf)
    fir = path("M0,-20l6,9h-3l6,9h-8v4h-2v-4h-8l6,-9h-3z", "#5b8c95") + path("M0,-20l5,7.5l-4,-1.5l-5,1z", biome.turf)
    twig = line("M0,1v-13m0,8l-5,-5m5,2l5,-6", "#7d7f9f", 1.3)
    grass = [blades(rng, greens, 3, 12), blades(rng, greens, 5, 16)]
    return {
        "meadow": [*grass, pair(flower("#ffffff")), flower(biome.bloom), fronds + berries],
        "autumn": [grass[0], heap, pair(wheat), grass[1], fronds + berries],
        "night": [*grass, lamp + pair(bell), lamp + bell, fronds + berries],
        "snow": [drift, blades(rng, ["#8fa9cc", biome.under_turf], 3, 12), pair(twig), fir, fronds + berries],
    }[biome.name]


def buried(biome: Biome) -> list[str]:
    bone, root = blend(biome.soil, "#ffe9c4", 0.3), blend(biome.soil, biome.wood, 0.5)
    gleam = blend(biome.soil, biome.bloom if biome.name == "night" else biome.under_turf, 0.6)
    spiral = through((math.cos(t / 3) * t * 0.2, math.sin(t / 3) * t * 0.2) for t in range(46))
    crystal = path("M-3,6V-5l3,-5l3,5V6z", gleam) + path("M0,6V-10l3,5V6z", blend(gleam, "#ffffff", 0.3))
    acorn = path("M-5,-1q0,8 5,10q5,-2 5,-10z", bone) + path("M-7,0q0,-7 7,-7t7,7z", root) + line("M0,-7l1,-3", root, 2)
    hoard = placed(acorn, -6, 1, -25) + placed(acorn, 8, 2, 35, 0.8, 0.8)
    cluster = placed(crystal, -5, 2, -30, 0.7, 0.7) + placed(crystal, 6, 2, 35, 0.8, 0.8) + crystal
    return [
        pebble(biome, -4, 0, 12) + pebble(biome, 11, 5, 6),
        line("M-16,-9q10,1 13,7t17,6m-17,-6q-4,6 -1,12m9,-7q5,-6 10,-5", root, 2.2),
        line(spiral, bone, 2),
        cluster if biome.name in ("night", "snow") else hoard,
    ]


def pictures(biome: Biome) -> dict[str, Picture]:
    rng = random.Random(biome.name)
    result = {
        "top": top(biome, rng),
        "soil": soil(biome, rng),
        "wall-0": Picture(32, WALL_PX, crust(biome, rng, -0.35)),
        "wall-1": Picture(32, WALL_PX, placed(crust(biome, rng, 0.14), scale_x=-1)),
        "underside": underside(biome, rng),
        "ledge": ledge(biome, rng),
        "deep": Picture(4, 4, slab(-2, -2, 4, 4, biome.deep)),
    }
    for i, side in enumerate((-1, 1)):
        result |= {f"top-end-{i}": top_end(biome, side), f"corner-{i}": corner(biome, side)}
        result |= {f"ledge-end-{i}": ledge_end(biome, side), f"nook-{i}": nook(biome, side)}
    result |= {f"plant-{i}": Picture(40, 48, body) for i, body in enumerate(plants(biome, rng))}
    return result | {f"buried-{i}": Picture(40, 28, body) for i, body in enumerate(buried(biome))}
