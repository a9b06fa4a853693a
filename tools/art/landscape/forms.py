"""What more than one biome is built from: mountains, clouds, trees, plants and houses."""

import math
from random import Random

from .pen import (
    TURN,
    Point,
    Sheet,
    box,
    disc,
    ellipse,
    faint,
    halo,
    mix,
    path,
    placed,
    polygon,
    sprite,
    stroke,
    trace,
    within,
)

Tones = tuple[str, str]  # in the shade, and in the light


def ragged(rng: Random, start: Point, end: Point, steps: int, roughness: float) -> list[Point]:
    """A slope that is steep at `start` and flattens, with shoulders on the way."""
    points = [start]
    for i in range(1, steps):
        t = (i + rng.uniform(-0.25, 0.25)) / steps
        lift = roughness * rng.uniform(0.2, 1) * (1 if i % 2 == 0 else -0.6)
        points.append((start[0] + (end[0] - start[0]) * t, end[1] + (start[1] - end[1]) * (1 - t) ** 1.25 + lift))
    return [*points, end]


def mountain(rng: Random, height: float, reach: float, rock: Tones, snow: Tones, cap: float = 0.3) -> str:
    """Stands on the origin. The top share `cap` of it is under snow."""
    summit = (0.0, height)
    left = ragged(rng, summit, (-reach * rng.uniform(0.9, 1.2), 0), 9, height * 0.05)
    right = ragged(rng, summit, (reach * rng.uniform(0.9, 1.2), 0), 9, height * 0.05)
    spine = [summit] + [
        (reach * (rng.uniform(0.02, 0.07) * (-1) ** i * (1 + i / 4) - 0.012 * i), height * (1 - i / 7))
        for i in range(1, 8)
    ]

    def faces(tones: Tones) -> str:
        body = polygon([*spine, (reach * 2, 0), (reach * 2, height)], tones[1])
        for (x, y), tone in [(p, tones[0]) for p in right[2:7:2]] + [(p, mix(*tones, 0.45)) for p in left[2:7:2]]:
            u = height * 0.1
            body += polygon(
                [
                    (x, y),
                    (x - u * 1.1, y - u * 1.3),
                    (x - u * 0.7, y - u * 1.7),
                    (x - u * 1.6, y - u * 3.8),
                    (x + u * 0.15, y - u * 1.8),
                    (x - u * 0.2, y - u * 1.1),
                ]
                if x > 0
                else [
                    (x, y),
                    (x + u * 0.3, y - u * 1.2),
                    (x - u * 0.2, y - u * 1.8),
                    (x + u * 0.5, y - u * 3.6),
                    (x + u * 0.8, y - u * 1.9),
                    (x + u * 1.2, y - u * 1.1),
                ],
                tone,
            )
        return body

    snowline = [(reach * i / 13, height * (1 - cap + rng.uniform(0.01, 0.09) * (-1) ** i)) for i in range(-13, 14)]
    cover = within(polygon([*snowline, (reach, height), (-reach, height)], snow[0]), faces(snow)) if cap else ""
    return within(polygon([*reversed(left), *right], rock[0]), faces(rock) + cover)


def cumulus(rng: Random, width: float, tones: Tones) -> str:
    """Flat underneath, on the origin."""
    puffs = []
    for x, size in [(-0.42, 0.07), (-0.3, 0.105), (-0.14, 0.135), (0.06, 0.175), (0.25, 0.115), (0.39, 0.075)]:
        radius = width * size * rng.uniform(0.9, 1.15)
        puffs.append((width * x, radius * rng.uniform(0.3, 0.6), radius))
    shape = "".join(disc(x, y, r, tones[0]) for x, y, r in puffs)
    lit = "".join(disc(x + r * 0.2, y + r * 0.42 + width * 0.012, r * 0.86, tones[1]) for x, y, r in puffs)
    return within(box(-width, 0, 2 * width, width, "none"), within(shape, lit))


def streak(rng: Random, width: float, tones: Tones) -> str:
    """A long low cloud that frays into wisps, lit from beneath."""
    shape = ""
    for x, y, reach in [(0, 0, 0.5), (rng.uniform(0.2, 0.3), -0.03, 0.26), (rng.uniform(-0.4, -0.25), -0.05, 0.15)]:
        x, y, half = x * width, y * width, reach * width
        shape += path(
            f"M{x - half},{y} Q{x},{y + half * .11} {x + half},{y} Q{x},{y - half * .05} {x - half},{y}", "FILL"
        )
    for i in range(7):
        rise = width * (0.012 + 0.026 * math.sin(math.pi * (i + 0.5) / 7) ** 2) * rng.uniform(0.75, 1.2)
        x, half = width * (i - 3.4) * 0.075, rise * 1.3 + width * 0.035
        shape += path(f"M{x - half},0 A{half},{rise * 1.8} 0 0 0 {x + half},0Z", "FILL")
    return within(
        shape.replace("FILL", tones[1]), placed(shape.replace("FILL", tones[0]), -width * 0.03, width * 0.008)
    )


def high_clouds(name: str, tones: Tones) -> None:
    """Passed only in flight."""
    sheet = Sheet(name, 440, 700)
    for i, x in enumerate(sorted(sheet.spread(5))):
        sheet.add(placed(cumulus(sheet.random, sheet.between(150, 250), tones), x, 445 + i * 2 % 5 * 42))
    sheet.save(12, 1.5)


def pine(rng: Random, height: float, tones: Tones, trunk: str) -> str:
    """Tiers of drooping boughs."""
    tiers = 4 if height < 50 else 6 if height < 150 else 8
    body = polygon([(-height * 0.03, -20), (height * 0.03, -20), (0, height * 0.9)], trunk)
    for i in range(tiers):
        y, top = height * (0.13 + 0.8 * i / tiers), height * min(0.13 + 0.8 * (i + 2.1) / tiers, 1.06)
        w = height * (0.235 - 0.19 * i / tiers) * rng.uniform(0.9, 1.1)
        notch, waist = height * 0.022, y + (top - y) * 0.3
        hem = f"L{w * .6},{y + notch * .4} {w * .5},{y - notch} {w * .2},{y + notch * .2}"
        rest = f"L0,{y - notch * 1.4} {-w * .25},{y} {-w * .55},{y - notch} {-w * .62},{y + notch * .4} {-w},{y}"
        side = f"M0,{top} Q{w * .35},{waist} {w},{y} {hem}"
        body += path(f"{side} {rest} Q{-w * .35},{waist} 0,{top}", tones[0])
        body += path(f"{side} Q{w * .02},{waist} 0,{top}", tones[1])
    return body


def spire(height: float, fill: str) -> str:
    """A conifer too far off to have boughs."""
    w = height * 0.3
    side = [
        (w, -4),
        (w * 0.45, height * 0.33),
        (w * 0.72, height * 0.3),
        (w * 0.22, height * 0.66),
        (w * 0.42, height * 0.63),
    ]
    return polygon([*side, (0, height), *((-x, y) for x, y in reversed(side))], fill)


def foliage(rng: Random, rx: float, ry: float, tones: Tones) -> str:
    """A scalloped mass of leaves around the origin."""

    def clump(x: float, y: float, size: float, fill: str) -> str:
        count = 11 if rx > 14 else 7
        angles = [TURN * (i + rng.uniform(-0.2, 0.2)) / count for i in range(count)]
        bump = (rx + ry) * size * 1.65 / count
        return ellipse(x, y, rx * size * 0.8, ry * size * 0.8, fill) + "".join(
            disc(
                x + rx * size * 0.74 * math.cos(a),
                y + ry * size * 0.7 * math.sin(a),
                bump * rng.uniform(0.8, 1.15),
                fill,
            )
            for a in angles
        )

    return within(clump(0, 0, 1, tones[0]), clump(rx * 0.24, ry * 0.36, 0.84, tones[1]))


def broadleaf(rng: Random, height: float, tones: Tones, trunk: str) -> str:
    """A forked trunk under a round crown. A large one has several."""
    bark = path(
        "M-7,-20 L-6,0 Q-2,14 -3,30 Q-10,42 -24,52 L-22,54 Q-9,48 -2,39"
        " L-1,66 3,66 3,42 Q12,48 20,58 L22,56 Q14,42 4,32 Q3,12 7,0 L8,-20Z",
        trunk,
    )
    body = placed(bark, 0, 0, height / 100)
    dark = (mix(tones[0], trunk, 0.35), tones[0])
    if height < 70:
        return body + placed(foliage(rng, height * 0.4, height * 0.34, tones), 0, height * 0.62)
    for x, y, r, shades in [
        (-0.1, 0.66, 0.27, dark),
        (0.16, 0.66, 0.22, dark),
        (-0.3, 0.57, 0.18, tones),
        (0.02, 0.82, 0.25, tones),
        (-0.19, 0.73, 0.16, tones),
        (0.28, 0.63, 0.2, tones),
    ]:
        body += placed(
            foliage(rng, height * r, height * r * 0.74, shades), height * (x + rng.uniform(-0.02, 0.02)), height * y
        )
    return body


def tuft(rng: Random, height: float, fill: str, blades: int = 9) -> str:
    body = ""
    for i in range(blades):
        lean = (i / (blades - 1) - 0.5) * 2 + rng.uniform(-0.1, 0.1)
        x, y, w = lean * height * 0.8, height * (1 - 0.5 * lean * lean) * rng.uniform(0.75, 1), height * 0.07
        body += path(f"M{x * .2 - w},-3 Q{x * .3 - w},{y * .7} {x},{y} Q{x * .35 + w},{y * .55} {x * .2 + w},-3", fill)
    return body


def leaf(length: float, fill: str) -> str:
    return path(f"M0,0 Q{length * .32},{length * .4} 0,{length} Q{-length * .32},{length * .4} 0,0", fill)


def fern(rng: Random, height: float, fill: str) -> str:
    body = ""
    for lean in (-1.1, -0.5, 0.25, 1):
        reach, rise = lean * height * rng.uniform(0.85, 1.1), height * (1.1 - 0.45 * abs(lean))
        spine = [(reach * t * (0.3 + 0.7 * t), rise * t * (1.7 - 0.8 * t)) for t in (i / 11 for i in range(12))]
        body += stroke(trace(spine), fill, height * 0.025)
        for i, ((x, y), (to_x, to_y)) in enumerate(zip(spine[2:], spine[3:])):
            blade = leaf(height * (0.2 - 0.015 * i), fill)
            heading = math.degrees(math.atan2(to_y - y, to_x - x)) - 90
            body += "".join(placed(blade, to_x, to_y, 1, heading + turn) for turn in (-62, 62))
    return body


def house(wall: Tones, roof: Tones, window: str) -> str:
    """About 44 wide and 32 tall, with the top of its chimney at (-8, 36)."""
    return (
        box(-11, 22, 6, 14, wall[0])
        + box(-20, -8, 24, 24, wall[0])
        + polygon([(2, -8), (22, -8), (22, 16), (12, 28), (2, 16)], wall[1])
        + path("M-24,14 Q-24,12 -21,12 L1,13 12,28 12,32 -12,31 Q-15,31 -24,14", roof[0])
        + stroke("M0,14 L12,30 25,14", roof[1], 3.4)
        + "".join(box(x, y, 5, 6, window, 1) for x, y in [(-16, 3), (-7, 3), (9.5, 15)])
        + box(8.5, -1, 7, 11, window, 1.5)
    )


def sun(biome: str, face: str, light: str) -> None:
    rings = "".join(faint(disc(0, 0, radius, face), 0.16) for radius in (39, 50))
    sprite(f"{biome}/sun", 104, 104, rings + disc(0, 0, 30, face), zoom=3, colours=24)
    sprite(f"{biome}/glow", 96, 96, halo(0, 0, 48, light, 0.85), zoom=1, colours=0)


def birds(name: str, fill: str) -> None:
    flaps = [4.5 * math.cos(TURN * i / 6) for i in range(6)]
    wings = [
        f"M-7,{y} Q-3,{y * .5 + 2.5} 0,0 Q3,{y * .5 + 2.5} 7,{y} Q3,{y * .5 - .2} 0,-2.4 Q-3,{y * .5 - .2} -7,{y}"
        for y in flaps
    ]
    sprite(name, 16, 12, *(path(wing, fill) for wing in wings), colours=16)


def spark(name: str, core: str, light: str) -> None:
    sprite(name, 16, 16, halo(0, 0, 8, light, 0.9) + disc(0, 0, 1.7, core), zoom=3, colours=0)
