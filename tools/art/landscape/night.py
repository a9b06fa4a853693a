"""A haunted wood by moonlight: crags and a tower, crooked trees, and bellflowers that glow."""

import math
from random import Random

from .forms import Tones, fern, foliage, high_clouds, spark, streak, sun, tuft
from .pen import (
    Sheet,
    box,
    disc,
    ellipse,
    faint,
    halo,
    land,
    mix,
    path,
    placed,
    polygon,
    sprite,
    stroke,
    trace,
    waves,
    within,
)

TOWER_X = 470


def heavens() -> None:
    sun("night", "#eef3ff", "#7f9be8")
    craters = "".join(
        disc(x, y, r, "#d3dcf7")
        for x, y, r in [(-9, 10, 6), (10, -6, 8), (-8, -14, 4), (12, 15, 3), (-19, -2, 2.6), (1, 21, 2)]
    )
    face = within(disc(0, 0, 30, "#cdd7f5"), disc(4, 3, 29, "#f3f6ff") + craters)
    sprite(
        "night/sun",
        104,
        104,
        faint(disc(0, 0, 50, "#c8d6ff"), 0.07) + faint(disc(0, 0, 39, "#c8d6ff"), 0.12) + face,
        zoom=4,
        colours=32,
    )
    sheet = Sheet("night/stars", 150, 640)
    for x in sheet.spread(420):
        y = sheet.between(155, 635)
        sheet.add(faint(disc(x, y, sheet.between(0.45, 1.1), "#dfe8ff"), min(sheet.between(0.3, 1), (y - 130) / 160)))
    sheet.save(12, 1.5)
    star = path("M0,7 Q.7,.7 7,0 Q.7,-.7 0,-7 Q-.7,-.7 -7,0 Q-.7,.7 0,7", "#f0f4ff")
    sprite("night/star", 16, 16, halo(0, 0, 7, "#b9c8ff", 0.6) + star)
    sheet = Sheet("night/clouds", 210, 350)
    for x, y, width in [(200, 290, 300), (660, 240, 340), (1050, 305, 260)]:
        sheet.add(placed(streak(sheet.random, width, ("#2c3c82", "#5068b0")), x, y))
    sheet.save(12)


def tower() -> str:
    def turret(x: float, y: float, half: float, height: float) -> str:
        wall = within(
            polygon([(-half, 0), (half, 0), (half * 0.8, height), (-half * 0.8, height)], "#19215a"),
            box(half * 0.45, 0, half, height, "#566fbd"),
        )
        top = height + half * 3.6
        roof = path(
            f"M{-half * 1.5},{height} Q{-half * .3},{height + half} {half * .3},{top}"
            f" Q{half * .4},{height + half} {half * 1.5},{height}Z",
            "#141a4c",
        )
        return placed(
            wall
            + within(roof, box(half * 0.4, height, half * 2, half * 4, "#566fbd"))
            + box(-1.7, height - 11, 3.4, 7, "#ffd98a", 1.7),
            x,
            y,
        )

    bridge = path("M-24,26 H0 V14 Q-10,26 -20,12Z", "#19215a") + polygon([(4, 30), (19, 44), (4, 46)], "#19215a")
    return (
        bridge
        + turret(-23, -14, 6, 50)
        + turret(15, 42, 4.5, 16)
        + turret(0, -8, 9, 76)
        + box(-2, 30, 3.4, 7, "#ffd98a", 1.7)
        + box(-3, 4, 6, 10, "#ffd98a", 3)
    )


def crag(sheet: Sheet, x: float, half: float, height: float, tones: Tones) -> None:
    """A stepped pillar of rock."""
    lean = sheet.between(-0.3, 0.3) * half
    left = [(-2.4, 0), (-1.4, 0.2), (-1.1, 0.45), (-1.05, 0.68), (-0.75, 0.72), (-0.65, 0.94), (-0.4, 1)]
    right = [(0.45, 1), (0.62, 0.9), (0.7, 0.64), (1, 0.57), (1.15, 0.3), (1.5, 0.15), (2.4, 0)]
    point = 1 if half > 45 else sheet.between(0.2, 0.7)  # only the widest has room on top
    corners = [(u * half * (point if v == 1 else 1) + lean * v, v * height) for u, v in left + right]
    outline = trace([(u, v * sheet.between(0.94, 1.04) if v < height else v) for u, v in corners]) + "Z"
    cracks = "".join(
        stroke(f"M{at},{height * sheet.between(.5, .75)} q-3,-14 0,{-height * .3}", mix(*tones, 0.4), 2)
        for at in sheet.spread(3, -half * 0.6, half * 0.6)
    )
    sheet.add(placed(within(path(outline, tones[1]), placed(path(outline, tones[0]), -half * 0.2, -3) + cracks), x, 66))


def crags() -> None:
    sheet = Sheet("night/crags", 70, 300)
    for x in sheet.spread(15):
        crag(sheet, x, sheet.between(22, 36), sheet.between(70, 125), ("#2f4a92", "#3f5ea8"))
    sheet.add(placed(tower(), TOWER_X, 186))
    for x, half, height in [
        (130, 30, 150),
        (190, 22, 104),
        (TOWER_X - 8, 62, 120),
        (550, 24, 84),
        (900, 27, 135),
        (965, 34, 175),
        (1180, 26, 100),
    ]:
        crag(sheet, x, half, height, ("#1f2a68", "#4a66b2"))
    sheet.add(land(waves(80, (3, 4, 0)), "#34498c"))
    sheet.save(32)


def bough(rng: Random, x: float, y: float, heading: float, length: float, width: float, fill: str) -> str:
    """A limb that wanders, forks, and ends in a curl."""
    body, bend = "", rng.choice([-1, 1])
    last = width < 2.2
    for i in range(7 if last else 4):
        heading += bend * (0.25 + 0.2 * i if last else rng.uniform(0.15, 0.5) * (1 if i % 4 in (0, 3) else -1))
        step = length / 4 * (0.8**i if last else 1)
        to_x, to_y = x + step * math.cos(heading), y + step * math.sin(heading)
        body += stroke(f"M{x:.1f},{y:.1f} L{to_x:.1f},{to_y:.1f}", fill, width)
        x, y, width = to_x, to_y, width * 0.92
    for turn in () if last else (rng.uniform(0.4, 0.9), -rng.uniform(0.4, 0.9)):
        body += bough(
            rng,
            x,
            y,
            heading * 0.8 + 0.31 + turn,
            length * rng.uniform(0.58, 0.78),
            width * rng.uniform(0.66, 0.85),
            fill,
        )
    return body


def crooked(sheet: Sheet, x: float, y: float, height: float, tones: Tones) -> None:
    seed, width = sheet.random.random(), height * 0.085
    for shift, fill in [(height / 170, tones[1]), (0, tones[0])]:
        roots = path(
            f"M{-width * 1.8},-6 Q{-width * .5},0 {-width * .4},{width * 1.6}"
            f" H{width * .4} Q{width * .5},0 {width * 1.8},-6Z",
            fill,
        )
        sheet.add(
            placed(roots + bough(Random(seed), 0, 0, math.pi / 2, height * 0.4, width, fill), x + shift, y + shift / 2)
        )


def bellflower(rng: Random, height: float, stalk: str, petals: Tones, light: str) -> str:
    """An arching stem hung with narrow bells. Nothing on it is flat, so it cannot pass for a board."""

    def along(t: float) -> tuple[float, float]:
        weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
        return sum(w * x for w, x in zip(weights, (-16, -26, -26, 26))), sum(
            w * y for w, y in zip(weights, (-20, 60, 128, 96))
        )

    bell = path("M0,0 C-6,-1 -4,-9 -7.5,-15 Q-4,-15 -3,-12.5 L0,-17 L3,-12.5 Q4,-15 7.5,-15 C4,-9 6,-1 0,0", petals[0])
    lit = ellipse(3, -10, 5, 9, petals[1]) + ellipse(1, -16, 8, 4.5, mix(petals[1], light, 0.7))
    body = stroke("M-16,-20 C-26,60 -26,128 26,96", stalk, 2.4)
    for turn, length in ((16, 52), (-20, 64), (-42, 38)):
        body += placed(path(f"M0,0 Q9,{length / 2} -3,{length} Q-6,{length / 2} 0,0", stalk), -18, -4, 1, turn)
    for t, size, reach in ((0.47, 0.7, -10), (0.6, 0.85, 9), (0.72, 0.75, -11), (0.87, 1.05, 1), (1, 0.9, 3)):
        x, y = along(t)
        body += stroke(f"M{x:.1f},{y:.1f} q{reach},3 {reach},-5", stalk, 1)
        body += placed(within(bell, lit), x + reach, y - 4, size, rng.uniform(-9, 9))
    return placed(body, 0, 0, height / 106)


def thicket() -> None:
    sheet = Sheet("night/thicket", 36, 170)
    ground = waves(66, (2, 9, 0.5), (5, 6, 2))
    for x in sheet.spread(13):
        crooked(sheet, x, ground(x), sheet.between(48, 80), ("#25407c", "#25407c"))
    for x in sheet.spread(18):
        sheet.add(
            placed(
                bellflower(sheet.random, sheet.between(22, 46), "#25407c", ("#2b5590", "#33699f"), "#62bfd6"),
                x,
                ground(x),
            )
        )
    sheet.add(*(placed(foliage(sheet.random, 13, 8, ("#25407c", "#2b4c88")), x, ground(x)) for x in sheet.spread(50)))
    sheet.add(land(ground, "#25407c"))
    sheet.save(24)


def glade() -> None:
    sheet = Sheet("night/mushrooms", 6, 264)  # authors' biomes may list it by this name
    ground = waves(28, (3, 6, 1), (7, 3, 0))
    teal, violet = (("#2a7ca0", "#3aa0b4"), "#8af0e4"), (("#5548a8", "#7a5cc4"), "#e0b0fa")
    dark = (("#1b3870", "#21467e"), "#2f7fa0")  # those at the height of a jump stay unlit, so as not to pass for gems
    lit = [(250, 225, teal), (640, 200, violet), (1060, 215, teal)]
    for x, height, (cap, light) in [*lit, (160, 100, dark), (335, 66, dark), (725, 82, dark), (1150, 98, dark)]:
        sheet.add(placed(bellflower(sheet.random, height, "#1d3169", cap, light), x, ground(x)))
    for x in (40, 470, 850):
        crooked(sheet, x, ground(x), sheet.between(100, 125), ("#1a2b60", "#33549a"))
    sheet.add(
        *(placed(fern(sheet.random, sheet.between(14, 24), "#1a2f64"), x, ground(x) - 2) for x in sheet.spread(22))
    )
    sheet.add(land(ground, "#1a2f64"))
    sheet.save(56)
    sprite("night/teal", 48, 48, halo(0, 0, 24, "#2fd8d0", 0.5), zoom=1, colours=0)
    sprite("night/violet", 48, 48, halo(0, 0, 24, "#b060f0", 0.5), zoom=1, colours=0)


def near() -> None:
    sheet = Sheet("night/near", -10, 300)
    for at, height in [(130, 265), (800, 225)]:
        crooked(sheet, at, 4, height, ("#1b2c60", "#34549a"))
    ground = waves(6, (5, 2, 0), (11, 1.5, 1))
    sheet.add(*(placed(fern(sheet.random, sheet.between(14, 22), "#13214e"), x, 2) for x in sheet.spread(12)))
    sheet.add(land(ground, "#13214e"))
    sheet.save(24)


def fringe() -> None:
    sheet = Sheet("night/fringe", 0, 60)
    for x in sheet.spread(6):
        sheet.add(bough(sheet.random, x, -4, sheet.between(1.1, 2), 24, 3.6, "#05081c"))
        sheet.add(placed(tuft(sheet.random, 30, "#05081c"), x + 10, 0))
        for shift, height in [(52, 30), (68, 19)]:
            sheet.add(
                placed(bellflower(sheet.random, height, "#05081c", ("#0c2440", "#103652"), "#2fa0a8"), x + shift, 0)
            )
    sheet.add(*(placed(tuft(sheet.random, sheet.between(12, 22), "#05081c", 7), x, 0) for x in sheet.spread(16)))
    sheet.save(16)


def build() -> None:
    high_clouds("night/high", ("#1a2258", "#303f82"))
    spark("night/firefly", "#f4ffc8", "#a8f060")
    for draw in (heavens, crags, thicket, glade, near, fringe):
        draw()
