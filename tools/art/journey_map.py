"""The pieces of the Journey's map and its ending, for each land. Each stands on the bottom edge of its picture."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from common import RES, document, render
from journey_bosses import FACES
from landscape.autumn import mesa
from landscape.forms import Tones, broadleaf, cumulus, foliage, house, mountain, pine, spire, streak, tuft
from landscape.meadow import windmill
from landscape.night import bellflower, tower
from landscape.pen import TURN, Sheet, box, disc, ellipse, faint, halo, land, mix, path, placed, polygon, stroke
from landscape.pen import waves, within
from landscape.snow import fir

Tree = Callable[[Random, float], str]


@dataclass
class Land:
    name: str
    ground: str  # as src/menus/lands.c fills it
    light: str
    shade: str
    leaves: Tones
    rock: Tones
    water: Tones
    petals: list[str]
    hills: Tones  # near and far
    tree: Tree
    tall_tree: Tree


# fmt: off
LANDS = [
    Land("meadow", "#8fd05c", "#a6dd6c", "#3f8a45", ("#3f9a4c", "#68bf55"), ("#8791a3", "#bcc4cf"),
         ("#3fa9dc", "#8fdcf5"), ["#ffffff", "#ffd94a", "#ff8fb0"], ("#72bf68", "#62b08e"),
         lambda rng, h: broadleaf(rng, h, ("#3a944c", "#6cc455"), "#74492e"),
         lambda rng, h: pine(rng, h, ("#1f7355", "#379a62"), "#5d3d2b")),
    Land("autumn", "#dba648", "#e8bb5a", "#8a4a2c", ("#b5502c", "#e07f34"), ("#7d5a66", "#b08a86"),
         ("#5a6fb0", "#f7b99a"), ["#c9382c", "#f4dc72", "#a8482a"], ("#c47c42", "#a2545a"),
         lambda rng, h: broadleaf(rng, h, ("#b8332c", "#ee6a35"), "#55302c"),
         lambda rng, h: pine(rng, h, ("#5c3050", "#8a4458"), "#46242e")),
    Land("night", "#245a72", "#2b6b80", "#0c2042", ("#17405e", "#2b8088"), ("#2c3a70", "#5a6cae"),
         ("#1b9cb8", "#8ff5e6"), ["#8ff5e6", "#d9a6ff", "#ffe9a0"], ("#1d4668", "#1f3470"),
         lambda rng, h: broadleaf(rng, h, ("#33307e", "#6252b4"), "#16193f"),
         lambda rng, h: pine(rng, h, ("#0f2c4c", "#1c5570"), "#0c1a36")),
    Land("snow", "#e4eefb", "#f8fbff", "#7d97cc", ("#b4c9ec", "#ffffff"), ("#65719c", "#97a4c8"),
         ("#84c4ec", "#d9f4ff"), ["#9fb7e2", "#ffffff", "#b9cdee"], ("#cddcf4", "#a6bbe4"),
         lambda rng, h: fir(rng, h * 0.85, "#3a7080", ("#c6d8f4", "#ffffff")),
         lambda rng, h: fir(rng, h, "#2b5273", ("#c6d8f4", "#ffffff"))),
]
# fmt: on


def save(place: Land, name: str, width: float, height: float, body: str, zoom: float = 2.2, colours: int = 32) -> None:
    upright = f'<g transform="translate({width / 2} {height}) scale(1 -1)">{body}</g>'
    render(document(width, height, upright), RES / f"art/map/{place.name}/{name}.png", zoom, colours)


def planted(place: Land, body: str, reach: float) -> str:
    """Cut off at the ground, over its shadow."""
    shadow = faint(ellipse(-reach * 0.1, 0, reach, min(reach * 0.26, 7.5), place.shade), 0.35)
    return placed(shadow + within(box(-200, 0, 400, 400, "none"), body), 0, 8)


def heavens(place: Land, sheet: Sheet) -> None:
    rng = sheet.random
    face = {"autumn": "#ffe9a8", "night": "#eef4ff"}.get(place.name, "#fffbe0")
    y = 128 if place.name == "autumn" else 176
    sheet.add(*(faint(disc(905, y, radius, face), 0.16) for radius in (42, 56)), disc(905, y, 30, face))
    if place.name == "night":
        sheet.add(*(disc(905 + dx, y + dy, r, "#cfdaf5") for dx, dy, r in [(-9, 8, 7), (11, -6, 5), (-4, -14, 4)]))
        sheet.add(*(disc(x, rng.uniform(90, 295), rng.uniform(0.9, 2.2), "#dfe8ff") for x in sheet.spread(90)))
        return
    for x, y, width in [(90, 200, 170), (400, 172, 130), (640, 250, 150), (1060, 205, 190), (300, 262, 100)]:
        dusk = place.name == "autumn"
        cloud = (
            streak(rng, width * 1.7, ("#d9738a", "#ffc79a")) if dusk else cumulus(rng, width, ("#d9ecf8", "#ffffff"))
        )
        sheet.add(placed(cloud, x, y))


def horizon(place: Land) -> None:
    sheet = Sheet(place.name, 0, 300)
    rng = sheet.random
    heavens(place, sheet)
    rock, cap, tall = {
        "meadow": (("#78a8cc", "#9ac5dd"), ("#c4def1", "#ffffff"), 0.85),
        "night": (("#222c6c", "#34458e"), ("#4b5fae", "#8296dc"), 0.9),
    }.get(place.name, (("#7484bd", "#9aabd8"), ("#cbd9f5", "#ffffff"), 1.1))
    for x, height in [(40, 115), (330, 120), (640, 110), (1000, 105), (180, 160), (500, 170), (770, 135), (1150, 165)]:
        if place.name == "autumn":
            mesa(sheet, x, rng.uniform(35, 60), height * 0.85, ("#b0587a", "#dc8480"))
        else:
            sheet.add(placed(mountain(rng, height * tall, height * 1.25, rock, cap, 0.35 * tall), x, 24))
    for level, fill, phase in [(54, place.hills[1], 0.0), (30, place.hills[0], 2.0)]:
        ridge = waves(level, (3, 9, phase), (7, 4, 1 + phase))
        trees = mix(fill, place.shade, 0.35)
        groves = [x for x in sheet.spread(170) if math.sin(x * TURN / 256 + phase) > -0.2]
        sheet.add(*(placed(spire(rng.uniform(14, 26), trees), x, ridge(x) - 3) for x in groves), land(ridge, fill))
    sheet.add(land(waves(10, (4, 5, 1), (9, 2, 0)), place.ground))
    save(place, "horizon", 1280, 300, placed("".join(sheet.shapes), -640, 0), 1.25, 64)


def pond(place: Land, rng: Random) -> str:
    def pool(grown: float, fill: str) -> str:
        lobes = [(-14, 24, 36, 15), (20, 29, 30, 13), (8, 18, 28, 11)]
        return "".join(ellipse(x, y, rx + grown, ry + grown * 0.7, fill) for x, y, rx, ry in lobes)

    glints = "".join(
        stroke(f"M{x},{y} h{w}", place.water[1], 1.8) for x, y, w in [(-30, 24, 16), (4, 15, 20), (16, 29, 14)]
    )
    water = within(pool(0, mix(place.water[0], place.shade, 0.45)), placed(pool(0, place.water[0]), 0, -3.5) + glints)
    reeds = "".join(placed(tuft(rng, 12, place.leaves[0], 7), x, y) for x, y in [(-44, 16), (38, 13), (44, 36)])
    return pool(5, mix(place.light, "#fff5df", 0.25)) + water + reeds


def flowers(place: Land, rng: Random) -> str:
    body = ""
    for (x, y), petal in zip([(-10, 5), (2, 10), (10, 4)], place.petals):
        body += placed(tuft(rng, 6, mix(place.ground, place.shade, 0.45), 5), x, y)
        if place.name == "night":
            body += faint(disc(x, y + 7, 4, petal), 0.25)
        if place.name != "snow":
            body += disc(x, y + 7, 2, petal)
    return body


def rock(place: Land) -> str:
    def stone(size: float, x: float) -> str:
        shape = polygon([(-13, 0), (-11, 10), (-3, 17), (7, 15), (13, 6), (13, 0)], place.rock[0])
        lit = polygon([(-3, 17), (-1, 8), (6, 0), (14, 0), (14, 18)], place.rock[1])
        return placed(
            within(shape, lit + (ellipse(0, 17, 13, 6, "#ffffff") if place.name == "snow" else "")), x, 0, size
        )

    return stone(1, -3) + stone(0.5, 11)


def landmark(place: Land, rng: Random) -> str:
    if place.name == "meadow":
        sail = (
            box(-1, 0, 2, 34, "#74492e") + box(1, 9, 9, 25, "#fffaf0", 1) + stroke("M1,17 h9 M1,26 h9", "#c9ab8a", 0.8)
        )
        sails = "".join(placed(sail, 0, 50, 1, 25 + 90 * i) for i in range(4))
        return windmill() + sails + disc(0, 50, 3, "#74492e")
    if place.name == "night":
        glow = halo(0, 40, 44, "#8ff5e6", 0.35)
        bell = bellflower(rng, 30, "#2b8088", ("#9a6be0", "#d9a6ff"), "#d9a6ff")
        return glow + placed(tower(), 0, 0, 0.72) + placed(bell, 28, 0)
    if place.name == "snow":
        smoke = "".join(faint(disc(-12 + 4 * i, 58 + 8 * i, 3 + i, "#aebfe2"), 0.7) for i in range(3))
        return smoke + placed(house(("#7c4c3c", "#a86c48"), ("#ffffff", "#c6d8f4"), "#ffd98a"), 0, 2, 1.45)
    pumpkins = "".join(
        box(x - 1, r * 1.5, 2, 4, "#4d6a2c")
        + ellipse(x, r * 0.8, r * 1.2, r * 0.9, "#d9571e")
        + ellipse(x + 1, r * 0.8, r * 0.6, r * 0.85, "#f98f27")
        for x, r in [(-32, 6), (34, 5)]
    )
    return placed(house(("#d9bd9a", "#fbe9c9"), ("#8e3434", "#6c2630"), "#74492e"), 0, 2, 1.45) + pumpkins


def build(place: Land) -> None:
    rng = Random(place.name)
    horizon(place)
    blob = "M-68,20 C-66,36 -30,34 -12,39 S52,44 64,28 S40,8 14,6 S-70,2 -68,20Z"
    save(place, "patch", 140, 44, path(blob, place.light), 1.6, 8)
    save(place, "pond", 116, 52, pond(place, rng))
    save(place, "flowers", 32, 22, flowers(place, rng), colours=64)
    bush = "".join(placed(foliage(rng, r, r * 0.8, place.leaves), x, r * 0.45) for x, r in [(-5, 13), (9, 9)])
    save(place, "bush", 44, 28, planted(place, bush, 19))
    save(place, "rock", 44, 28, planted(place, rock(place), 18))
    save(place, "tree", 84, 88, planted(place, place.tree(rng, 74), 25))
    save(place, "tall-tree", 56, 96, planted(place, place.tall_tree(rng, 80), 20))
    save(place, "landmark", 96, 100, planted(place, landmark(place, rng), 40), colours=48)
    face = f'<g transform="translate(0 34) scale(1 -1)">{FACES[place.name]}</g>'
    save(place, "boss", 80, 76, face, 2.6)


if __name__ == "__main__":
    for each in LANDS:
        build(each)
