"""The sprite sheets of examples/moon-frog: pixel art, put together from parts typed as text."""

import math
from dataclasses import dataclass

from PIL import Image, ImageDraw

from common import RES, shrink

RIGS = RES.parent / "examples" / "moon-frog" / "rigs"
Point = tuple[int, int]
COLOURS = {
    "K": "#22263a",  # outline
    "G": "#5cc94a",
    "L": "#a4ec6b",
    "D": "#2f9150",
    "B": "#fdf0b8",
    "b": "#e6c886",
    "W": "#ffffff",
    "P": "#ff8fa3",
    "R": "#c9365a",
    "O": "#ffab3d",
    "o": "#d9722b",
    "V": "#8b4fc9",
    "v": "#5b3394",
    "U": "#c08cf0",
}

HEAD = """
...LLLL...LLLL...
..LWWWWG.LWWWWG..
..LWWKKG.LWWKKG..
..GWWKKGLGWWKKG..
.LGWWKKGGGWWKKGG.
LLGGWWGGGGGWWGGGG
LGGGGGGGGGGGGGGGG
GGPPGKGGGGGGGGGGK
DGPPGGKKKKKKKKKK.
DDGGGBBBBBBBBBBB.
.DDGGGBBBBBBBBb..
...DDDbbbbbbb....
"""
EYES = {
    "open": "",
    "shut": "\n.\n...GGGG...GGGG\n...GGGG...GGGG\n...KGGK...KGGK\n...GKKG...GKKG\n....GG.....GG",
    "glad": "\n.\n...GGGG...GGGG\n...GKKG...GKKG\n...KGGK...KGGK\n...GGGG...GGGG\n....GG.....GG",
    "dazed": "\n.\n...KWWK...KWWK\n...WKKW...WKKW\n...WKKW...WKKW\n...KWWK...KWWK",
}
GAPE = """
KKKKKKKKKK
.KRRRRRRK.
..KRPPPK..
...KKKK...
"""
BODY = """
..GGGGBBB..
.LGGGBBBBB.
LGGGGBBBBBB
GGDGGBBBBBB
GGGGGBBBBBb
DGGDGGBBBbb
.DGGGGbbbb.
..DDDDDbb..
"""
SHELL = """
.........W.........
...W....WW....W....
...WW...WWb..WW....
...WWbUUUUUVWWb....
....UUUUVVVVVb.....
...UUVVVVVVVVVV..WW
..UUVVVvvvvvVVVVWWb
..UVVVvUUUUVvVVVWb.
.UUVVvUVVVVVVvVVv..
.UVVVvVVvvvVVvVVv..
.UVVVvVvUVVVvVVVvWW
.VVVVvVVvvvvVVVvvWb
.VVVVVvVVVVVVVvvv..
..VVVVVvvVVVvvvv...
...vvvvvvvvvvvv....
"""
SNAIL_HEAD = """
WWW.WWW.
KKW.KKW.
KKW.KKW.
WWW.WWW.
.O...O..
.OOOOOO.
OOOOOOOo
KKKKOOOo
OWOWKOOo
.OOOOOOo
"""


def blank(size: Point) -> Image.Image:
    return Image.new("RGBA", size)


def stamp(layer: Image.Image, rows: str, x: int, y: int) -> Image.Image:
    pen = ImageDraw.Draw(layer)
    for v, row in enumerate(rows.strip("\n").split("\n")):
        for u, letter in enumerate(row):
            if letter != ".":
                pen.point((x + u, y + v), COLOURS[letter])
    return layer


def outlined(layers: list[Image.Image]) -> Image.Image:
    """The layers from back to front, each with a dark line round it."""
    frame = blank(layers[0].size)
    for layer in layers:
        for offset in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            frame.paste(COLOURS["K"], offset, layer)
        frame.alpha_composite(layer)
    return frame


@dataclass
class Frog:
    """Limbs are a knee and a foot, or a hand, from the middle of the ground, with y up."""

    near: tuple[Point, Point] = ((-1, 4), (-3, 1))
    far: tuple[Point, Point] = ((4, 4), (3, 1))
    hand: Point = (-3, 7)
    body: Point = (0, 13)
    head: Point = (1, 24)
    eyes: str = "open"
    gapes: bool = False
    tongue: int = 0


FROG_SIZE = (48, 32)


def at(point: Point) -> Point:
    return FROG_SIZE[0] // 2 + point[0], FROG_SIZE[1] - 1 - point[1]


def leg(hip: Point, joints: tuple[Point, Point], colour: str, foot: str) -> Image.Image:
    layer = blank(FROG_SIZE)
    pen = ImageDraw.Draw(layer)
    pen.line([at(hip), at(joints[0])], COLOURS[colour], 3)
    pen.line([at(joints[0]), at(joints[1])], COLOURS[colour], 2)
    x, y = at(joints[1])
    return stamp(layer, f"{foot * 3}\n{foot * 5}", x - 1, y - 1)


def frog(pose: Frog) -> Image.Image:
    x, y = pose.body
    head_x, head_y = at((pose.head[0] - 8, pose.head[1]))
    head = stamp(stamp(blank(FROG_SIZE), HEAD, head_x, head_y), EYES[pose.eyes], head_x, head_y)
    if pose.gapes or pose.tongue:
        stamp(head, GAPE, head_x + 6, head_y + 7)
    arm = blank(FROG_SIZE)
    ImageDraw.Draw(arm).line([at((x - 1, y - 2)), at(pose.hand)], COLOURS["L"], 2)
    stamp(arm, "OO\nOO", *at(pose.hand))
    body = stamp(blank(FROG_SIZE), BODY, *at((x - 5, y)))
    body.alpha_composite(leg((x - 2, y - 6), pose.near, "G", "O"))
    layers = [leg((x + 2, y - 6), pose.far, "D", "o"), body, arm, head]
    if pose.tongue:
        tip = "." * pose.tongue + "PP."
        layers.append(stamp(blank(FROG_SIZE), f"{tip}\n{'P' * pose.tongue}PWP\n{tip}", head_x + 12, head_y + 7))
    return outlined(layers)


def frog_rows() -> list[list[Frog]]:
    stride = [((4, 6), (7, 3)), ((2, 4), (2, 1)), ((-3, 4), (-6, 1)), ((-5, 6), (-10, 6)), ((-1, 5), (-6, 6))]
    stride.append(((4, 7), (2, 4)))
    hands = [(-7, 10), (-4, 8), (2, 8), (5, 11), (2, 8), (-4, 8)]
    run = [
        Frog(stride[i], stride[(i + 3) % 6], hands[i], (0, 14 + bob), (2, 25 + bob))
        for i, bob in enumerate([1, -1, 0, 1, -1, 0])
    ]
    sunk = Frog(hand=(-3, 6), body=(0, 12), head=(1, 23))
    idle = [Frog(), Frog(), sunk, sunk, Frog(), Frog(eyes="shut")]
    rise = Frog(((-4, 5), (-7, 1)), ((0, 5), (-2, 1)), (-7, 10), (0, 15), (2, 26))
    fall = Frog(((-5, 7), (-6, 3)), ((6, 8), (7, 4)), (-9, 14), (0, 14), (1, 25), gapes=True)
    crouch = [Frog(((-9, 5), (-12 + i, 1)), ((-3, 3), (-i, 1)), (-2, 2), (-6, 8), (4, 12)) for i in (0, 3)]
    wide = ((-3, 4), (-6, 1)), ((5, 4), (5, 1))
    attack = [
        Frog(*wide, (-7, 9), (-1, 13), (-2, 23), "shut"),
        Frog(*wide, (-7, 9), (1, 13), (3, 23), tongue=12),
        Frog(*wide, (-6, 8), (1, 13), (2, 23), tongue=6),
    ]
    hurt = Frog(((2, 5), (4, 3)), ((5, 7), (8, 5)), (4, 11), (-1, 14), (-3, 24), "dazed", True)
    dead = Frog(((3, 3), (7, 2)), ((6, 4), (10, 3)), (-6, 2), (-1, 8), (-1, 18), "dazed")
    cheer = [Frog(hand=(-10, 14), body=(0, 12), head=(1, 23), eyes="glad")]
    cheer.append(Frog(((-5, 7), (-7, 4)), ((6, 7), (7, 4)), (-11, 19), (0, 17), (1, 28), "glad", True))
    return [idle, run, [rise, fall, *crouch, *cheer], [*attack, hurt, dead]]


SNAIL_SIZE = (36, 24)


def snail(reach: int, rear: int, phase: float) -> Image.Image:
    """It faces left."""
    foot = blank(SNAIL_SIZE)
    pen = ImageDraw.Draw(foot)
    x, y = 6 - reach, 8 - rear
    pen.polygon([(x + 1, y + 9), (x + 7, y + 7), (15, 17), (28, 19), (32 + reach // 2, 22), (x + 3, 22)], COLOURS["O"])
    for u in range(x + 3, 32):
        pen.line([(u, 21 + (math.sin(u * 0.9 + phase) > 0)), (u, 22)], COLOURS["o"])
    shell = stamp(blank(SNAIL_SIZE), SHELL, 12, 4 + (reach > 0))
    return outlined([stamp(foot, SNAIL_HEAD, x, y), shell])


def save(name: str, rows: list[list[Image.Image]]) -> None:
    width, height = rows[0][0].size
    sheet = blank((width * max(map(len, rows)), height * len(rows)))
    for v, row in enumerate(rows):
        for u, frame in enumerate(row):
            sheet.paste(frame, (u * width, v * height))
    path = RIGS / name / f"{name}.png"
    path.parent.mkdir(parents=True, exist_ok=True)
    sheet.save(path)
    shrink(path, 0)


if __name__ == "__main__":
    save("frog", [[frog(pose) for pose in row] for row in frog_rows()])
    crawl = [snail(reach, 0, i * math.pi / 2) for i, reach in enumerate([0, 1, 2, 1])]
    save("snail", [crawl, [snail(-1, 2, 0), snail(-2, 4, 0), snail(5, -2, 0), snail(2, -1, 0)]])
