"""Dusk in autumn: mesas against a low sun, a ruined aqueduct, and maples."""

from .forms import birds, broadleaf, fern, foliage, high_clouds, streak, sun, tuft
from .pen import Sheet, box, disc, ellipse, land, mix, path, placed, polygon, sprite, stroke, waves, within

MAPLE = "M0,-7 L.5,-3 5,-4 4,-2 7,1 4.5,1.4 5,4 2.2,2.6 2.4,5.4 1.2,5 0,7.4 -1.2,5 -2.4,5.4"
MAPLE += " -2.2,2.6 -5,4 -4.5,1.4 -7,1 -4,-2 -5,-4 -.5,-3Z"


def clouds() -> None:
    sheet = Sheet("autumn/clouds", 190, 384)
    for x, y, width in [
        (140, 322, 340),
        (520, 345, 260),
        (900, 330, 380),
        (330, 262, 260),
        (700, 240, 300),
        (1130, 255, 280),
        (60, 215, 180),
    ]:
        height = (y - 210) / 140
        tones = (mix("#ee8478", "#a85c96", height), mix("#ffdc9c", "#f58f86", height))
        sheet.add(placed(streak(sheet.random, width, tones), x, y))
    sheet.save(32)


def mesa(sheet: Sheet, x: float, half: float, height: float, tones: tuple[str, str]) -> None:
    """Sheer walls on a skirt of scree."""
    knee, skirt = height * 0.48, height * 0.85
    notch = sheet.between(-0.4, 0.3) * half
    outline = [
        (-half - skirt, 0),
        (-half - skirt * 0.4, knee * 0.55),
        (-half - 7, knee),
        (-half - 4, height - 20),
        (-half, height - 17),
        (-half + 1, height - 6),
        (notch, height - 5),
        (notch + 3, height),
        (half - 3, height),
        (half, height - 4),
        (half + 2, height - 26),
        (half + 6, height - 29),
        (half + 8, knee),
        (half + skirt * 0.4, knee * 0.55),
        (half + skirt, 0),
    ]
    body = polygon(
        [
            (half * 0.55, height),
            (half * 0.45, knee + 16),
            (half * 0.7, knee),
            (half * 0.5 + skirt * 0.3, 0),
            (half + skirt, 0),
            (half + skirt, height),
        ],
        tones[1],
    )
    for at in sheet.spread(int(half) // 9 + 1, -half, half * 0.45):
        top, width = height - sheet.between(8, 26), sheet.between(2, 6)
        body += polygon(
            [(at, top), (at + width, top - 3), (at + width, knee + 2), (at * 1.5 + width, 4), (at + 1, knee)],
            mix(*tones, 0.35),
        )
    bands = "".join(
        box(-half - skirt, y, 2 * (half + skirt), thick, tones[0] + "70")
        for y, thick in [(height - 14, 2), (knee, 3), (knee * 0.7, 2)]
    )
    sheet.add(placed(within(polygon(outline, tones[0]), body + bands), x, 68))


def mesas() -> None:
    sheet = Sheet("autumn/mesas", 70, 260)
    for x, half, height in [(30, 70, 84), (400, 60, 78), (560, 10, 76), (800, 80, 70), (1120, 40, 96)]:
        mesa(sheet, x, half, height, ("#e8937d", "#f5ac80"))
    for x, half, height in [(215, 62, 165), (325, 9, 140), (490, 22, 112), (930, 46, 180), (1015, 7, 132)]:
        mesa(sheet, x, half, height, ("#bd6577", "#ee936f"))
    sheet.add(land(waves(80, (3, 4, 0)), "#d98079"))
    sheet.save()


def arcade(sheet: Sheet, spans: int, span: float, height: float, fill: str) -> str:
    """A row of arches with both ends broken off."""
    end, radius = spans * span, span * 0.34
    data = f"M0,0 V{height * .7} h-5 v8 h-7 v7 h5 V{height - 5} h9 V{height}"
    data += f" H{end - 14} v-6 h12 v-7 h14 v-6 h-8 v-7 H{end} V0"
    for i in reversed(range(spans)):
        middle = (i + 0.5) * span
        data += f" H{middle + radius} V{height - radius - 9} a{radius},{radius} 0 0 1 {-2 * radius},0 V0"
    outline = data + "Z"
    stones = "".join(box(x, height - sheet.between(5, 12), 6, 2, "#b3647a") for x in sheet.spread(spans * 2, 0, end))
    ledges = "".join(
        box(i * span - span * 0.2, height - radius - 12, span * 0.4, 2.5, "#7c4070") for i in range(spans + 1)
    )
    return within(path(outline, "#f09a74"), placed(path(outline, fill), -2.5, -1.5) + stones + ledges)


def aqueduct() -> None:
    sheet = Sheet("autumn/aqueduct", 40, 180)
    ridge = waves(76, (2, 9, 2.4), (5, 5, 1))
    sheet.add(*(placed(foliage(sheet.random, 10, 8, ("#b8647a", "#cf7678")), x, ridge(x)) for x in sheet.spread(70)))
    sheet.add(land(ridge, "#b8647a"))
    for x, spans, upper in [(170, 5, 7), (520, 2, 2), (1000, 3, 0)]:
        if upper:
            sheet.add(placed(arcade(sheet, upper, 26, 34, "#96507a"), x + 28, 122))
        sheet.add(placed(arcade(sheet, spans, 52, 84, "#8f4a76"), x, 40))
        for at in sheet.spread(spans, x, x + spans * 52):
            sheet.add(stroke(f"M{at},124 v{-sheet.between(10, 24)} m4,4 V124", "#c75f5f", 2.6))
            sheet.add(placed(foliage(sheet.random, 9, 5, ("#c75f5f", "#ec8a5c")), at, 125))
    for x, height in [(478, 96), (680, 108), (730, 88)]:
        stump = polygon([(0, 40), (0, height), (6, height + 5), (9, height - 3), (16, height - 6), (16, 40)], "#8f4a76")
        sheet.add(placed(within(stump, box(13.5, 40, 3, 90, "#f09a74")), x, 0))
    front = waves(52, (3, 5, 0), (8, 2, 1))
    sheet.add(land(front, "#a35577"))
    sheet.save()


def grove() -> None:
    sheet = Sheet("autumn/grove", 18, 110)
    ground = waves(40, (2, 8, 0.4), (5, 5, 2))
    tones = [("#b5546a", "#dc7462"), ("#c8695f", "#ee9a5e"), ("#9a4a70", "#bf5c6b")]
    for x in sheet.spread(9):
        poplar = within(ellipse(0, 26, 7, 28, "#c8695f"), ellipse(4, 30, 6, 26, "#f2a862"))
        sheet.add(placed(poplar, x, ground(x), sheet.between(0.7, 1)), placed(poplar, x + 15, ground(x), 0.65))
    for x in sheet.spread(48):
        sheet.add(
            placed(
                broadleaf(sheet.random, sheet.between(24, 42), sheet.random.choice(tones), "#7d4070"), x, ground(x) - 7
            )
        )
    sheet.add(land(ground, "#a9566e"), land(ground, "#8d4870", 2.5))
    sheet.save()


def maples() -> None:
    sheet = Sheet("autumn/maples", 0, 140)
    ground = waves(18, (3, 4, 2), (7, 2, 0))
    tones = [("#96405f", "#c4555a"), ("#a84f58", "#d97a52"), ("#7e3a66", "#a84863")]
    for i, x in enumerate([40, 125, 190, 440, 520, 790, 865, 950, 1150]):
        sheet.add(placed(broadleaf(sheet.random, sheet.between(72, 112), tones[i % 3], "#5c2f5e"), x, ground(x) - 3))
    for x in (310, 650, 690, 1060):
        stack = within(path("M-15,-4 Q-15,16 0,25 Q15,16 15,-4Z", "#8d4a66"), ellipse(9, 12, 12, 20, "#b5625f"))
        sheet.add(placed(stroke("M0,20 V31", "#5c2f5e", 1.5) + stack, x, ground(x), sheet.between(0.8, 1.1)))
    sheet.add(*(placed(foliage(sheet.random, 15, 9, ("#6c3563", "#8a3f63")), x, ground(x)) for x in sheet.spread(26)))
    sheet.add(land(ground, "#6c3563"))
    sheet.save(32)


def near() -> None:
    sheet = Sheet("autumn/near", -10, 260)
    for x, height, tones in [(150, 240, ("#7a2c50", "#ad3e4e")), (810, 200, ("#86364e", "#bf5a45"))]:
        sheet.add(placed(broadleaf(sheet.random, height, tones, "#43234d"), x, 2))
    ground = waves(5, (5, 2, 0), (11, 1.5, 1))
    sheet.add(*(placed(tuft(sheet.random, sheet.between(9, 18), "#4d2652", 6), x, ground(x)) for x in sheet.spread(40)))
    sheet.add(land(ground, "#4d2652"))
    sheet.save(24)


def fringe() -> None:
    sheet = Sheet("autumn/fringe", 0, 60)
    for x in sheet.spread(6):
        sheet.add(placed(fern(sheet.random, sheet.between(28, 40), "#3d172e"), x + 44, -2))
        for lean in (-16, 3, 20):
            reed = stroke("M0,0 V52", "#200f24", 1.5) + box(-2.6, 32, 5.2, 15, "#200f24", 2.6)
            sheet.add(placed(reed, x, 0, sheet.between(0.7, 1.05), lean))
        sheet.add(placed(tuft(sheet.random, 32, "#200f24"), x, 0))
    for x in sheet.spread(22):
        sheet.add(
            placed(
                path(MAPLE, sheet.random.choice(["#200f24", "#4d1a2e"])),
                x,
                4,
                sheet.between(1, 1.8),
                sheet.between(-60, 60),
            )
        )
    sheet.save(16)


def leaves(name: str, tones: tuple[str, str]) -> None:
    """It turns over as it falls."""
    blade = within(path(MAPLE, tones[0]), box(0, -8, 8, 16, tones[1])) + disc(0, -6.5, 0.6, tones[0])
    sprite(
        name,
        17,
        17,
        *(f'<g transform="scale({w} 1)">{blade}</g>' for w in (1, 0.9, 0.65, 0.35, 0.2, 0.35, 0.65, 0.9)),
        colours=24,
    )


def build() -> None:
    sun("autumn", "#fff3c4", "#ffe2a0")
    high_clouds("autumn/high", ("#7c5099", "#c9739a"))
    birds("autumn/bird", "#63356b")
    leaves("autumn/red", ("#c23b3b", "#e5553f"))
    leaves("autumn/amber", ("#dd7330", "#f2953c"))
    for draw in (clouds, mesas, aqueduct, grove, maples, near, fringe):
        draw()
