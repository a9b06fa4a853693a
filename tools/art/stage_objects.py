"""The pictures that every biome shares: coins, gems, boards, the clearing's props, and the shapes of effects."""

import math

from stage_shapes import INK, Picture, blend, gradient, inside, leaf, line, oval, path, placed, slab, star, through

WHITE, CREAM, GOLD, RED = "#ffffff", "#fff4d6", "#ffc928", "#e5484d"
WOOD, BARK, PALE_WOOD = "#a9713f", "#6f4630", "#d9a869"
COIN_FRAMES, GEM_FRAMES, FLAG_FRAMES, FLAME_FRAMES = 8, 6, 6, 4


def halo(colour: str, radius: float) -> str:
    return gradient(colour, [(0.45, 0.5), (1, 0)], True) + oval(0, 0, radius, radius, "url(#fade)")


def coin(frame: int) -> Picture:
    """Half a turn in all, stamped with a star."""
    turn = math.pi * frame / COIN_FRAMES
    turn -= 0.33 * math.sin(2 * turn)  # it lingers on its face
    wide, thick = max(abs(math.cos(turn)), 0.1), math.copysign(2 * math.sin(turn), math.cos(turn))

    def disc(grow: float, colour: str) -> str:
        faces = "".join(oval(x, 0, 10 * wide + grow, 10 + grow, colour) for x in (-thick, thick))
        return faces + slab(round(-abs(thick), 1), -10 - grow, round(2 * abs(thick), 1), 20 + 2 * grow, colour)

    stamp = path(star(5, 5.4, 2.5), "#e0950f")
    face = oval(0, 0, 10, 10, GOLD) + oval(0, 0, 7.6, 7.6, "#f0a818") + oval(-0.4, 0.4, 7, 7, "#ffde59") + stamp
    face += line("M2.5,-8.3A8.7,8.7 0 0 1 8.3,-2.5", WHITE, 1.5)
    return Picture(
        36, 36, halo("#fff0a0", 17) + disc(1.8, "#6b3a0c") + disc(0, "#d98a0b") + placed(face, thick, 0, 0, wide)
    )


def gem(frame: int) -> Picture:
    """A sixth of a turn of a six-sided stone."""
    outline, facets = "M-7.5,-11H7.5L13.5,-3L0,14L-13.5,-3z", ""
    for side in range(-3, 3):
        turns = [max(-1.57, min((side + edge + frame / GEM_FRAMES) * math.pi / 3, 1.57)) for edge in (0, 1)]
        a, b = (math.sin(turn) for turn in turns)
        light = (a + b + 2) / 4
        facets += path(through([(a * 14, -3), (b * 14, -3), (0, 15)]) + "z", blend("#d05cf0", "#ffc2f4", light))
        crown = through([(a * 14, -3), (b * 14, -3), (b * 8, -11), (a * 8, -11)]) + "z"
        facets += path(crown, blend("#f5a6f8", "#ffffff", light))
    return Picture(44, 44, halo("#ffc4f5", 21) + path(outline, "#c94fd9") + facets + line(outline, "#5c1f7d", 1.8))


def life() -> Picture:
    heart = "M0,15C-27,-3 -12,-22 0,-8C12,-22 27,-3 0,15"
    shine = placed(path(heart, "#ff8fa3"), 1.5, -2.5, 0, 0.86, 0.8) + line("M6,-9q4,-2 6,2", WHITE, 2.6)
    body = line(heart, WHITE, 7) + path(heart, "#ff4f6d") + inside(heart, shine) + line(heart, "#a3173c", 1.8)
    return Picture(60, 60, halo("#ffe3ea", 29) + body)


def cap(half: int, colour: str, marks: str) -> Picture:
    """A dome that the hero's feet meet at y = 0, a little under its crown."""
    w, lip = half + 3, 13 if half < 64 else 15
    dome = f"M{-w},{lip}C{-w},1 {-w * 0.55:g},-7 0,-7S{w},1 {w},{lip}"
    dome += f"Q{w},{lip + 4} {w - 7},{lip + 3}Q0,{lip - 2} {7 - w},{lip + 3}Q{-w},{lip + 4} {-w},{lip}z"
    gills = oval(0, lip + 2, w - 6, 5.5, "#e3c9a0", INK)
    gills += "".join(line(f"M{i * 2},{lip + 5}L{i * w / 4.4:.1f},{lip}", "#b08f68", 1) for i in range(-3, 4))
    shade = path(
        f"M{-w},-8H{-w * 0.5:g}Q{-w * 0.9:g},{lip - 3} 0,{lip - 2}T{w},{lip}V30H{-w}z", blend(colour, INK, 0.25)
    )
    gleam = line(f"M{w * 0.72:g},3q{w * 0.12:g},2 {w * 0.16:g},6", WHITE, 2, 0.7)
    return Picture(
        2 * half + 16, 56, gills + path(dome, colour) + inside(dome, shade + marks + gleam) + line(dome, INK, 2.2)
    )


def rocket() -> Picture:
    """The sprint board. The hero's feet meet its back at y = 0."""
    hull = "M-31,-1Q-10,-7 18,-5Q34,-3 44,6Q34,15 18,17Q-10,19 -31,13z"
    fins = path("M-14,-3L-29,-15H-38L-30,2zM-14,15L-29,25H-38L-30,10z", RED, INK, 2)
    nozzle = path("M-30,1L-38,-1V13L-30,11z", GOLD, INK, 2)
    paint = (
        slab(23, -10, 30, 30, RED) + slab(20, -10, 3, 30, GOLD) + path("M-40,11Q0,17 46,8V30H-40z", INK, opacity=0.16)
    )
    paint += "".join(placed(path("M-6,-5h6l5,5l-5,5h-6l5,-5z", "#ff8a1c"), x, 7.5) for x in (-16, -4, 8))
    body = path(hull, WHITE) + inside(hull, paint + line("M27,0q6,1 9,4", WHITE, 1.8, 0.8)) + line(hull, INK, 2.2)
    return Picture(96, 56, fins + nozzle + body)


def centre(half: int, drop: float) -> Picture:
    """A pale patch on the crown, as wide as the part that scores double."""
    patch = f"M{-half},{drop:g}Q0,{-11.8 - drop:g} {half},{drop:g}Q0,{5 - drop:g} {-half},{drop:g}"
    return Picture(2 * half + 8, 20, path(patch, CREAM) + oval(0, -3, half / 4, 1.8, GOLD))


def boards() -> dict[str, Picture]:
    """Each has a mark of its own as well as a colour."""

    def spots(places: list[tuple[float, float, float]]) -> str:
        return "".join(oval(x, y, r, r * 0.7, CREAM) for x, y, r in places)

    up = line("M-6,2.5l6,-5l6,5", WHITE, 2.8)
    springs = "".join(placed(up, x, y, 0, 0.8, 0.8) for x in (-14, 0, 14) for y in (5, 9.5))
    giant = spots([(-54, 10, 5), (-37, 7, 5.5), (-19, 8, 4), (20, 8, 4.5), (38, 8, 5)])
    stalk = slab(-7.5, -16, 15, 32, "#8a6a55") + slab(-6, -16, 12, 32, CREAM) + slab(-6, -16, 4, 32, "#e3c9a0")
    turns = range(-24, 25, 8)
    coil = "".join(line(f"M-9,{y + 4}L9,{y}", "#7d6f96", 3.6) for y in turns)
    coil += "".join(line(f"M-9,{y - 4}L9,{y}", "#5c4f78", 5.4) + line(f"M-9,{y - 4}L9,{y}", CREAM, 3) for y in turns)
    caps = [
        cap(32, "#2fb4e8", spots([(-22, 8, 3.5), (17, 8, 3)]) + placed(up, 0, 7)),
        cap(64, RED, giant + placed(up, 0, 8)),
        cap(32, "#9a5cf0", springs),
        rocket(),
    ]
    stems = [
        stalk,
        placed(stalk, scale_x=2),
        coil,
        line("M-11,-16L11,0L-11,16", BARK, 3) + "".join(line(f"M{x},-20V20", PALE_WOOD, 4) for x in (-11, 11)),
    ]
    result = {f"cap-{i}": picture for i, picture in enumerate(caps)}
    result |= {f"centre-{i}": centre(44, -0.5) if i == 1 else centre(20, -1.8) for i in range(len(caps))}
    result["centre-3"] = Picture(48, 20, path("M-20,-3Q0,-7.4 20,-4.6L19,-1Q0,-3 -19,0.5z", GOLD))
    return result | {f"stem-{i}": Picture(32, 32, stem) for i, stem in enumerate(stems)}


def log(x: float, top: float, width: float, stroke: str = "") -> str:
    body = slab(x - width / 2, top, width, 4 - top, WOOD, 3, stroke)
    return (
        body
        + slab(x - width / 2 + 1, top + 2, width / 3, -top, BARK)
        + line(f"M{x + width / 4},{top + 8}v{-top / 3:.0f}", PALE_WOOD, 1.4)
    )


def gate() -> dict[str, Picture]:
    """The arch and its door stand on y = 64."""
    roof = "M-58,-118Q-30,-124 0,-146Q30,-124 58,-118L54,-109H-54z"
    arch = log(-33, -116, 14) + log(33, -116, 14) + slab(-46, -112, 92, 14, BARK, 3)
    arch += path(roof, "#b8453f") + inside(
        roof, path("M0,-150H60V-100H8z", "#dd6250") + slab(-60, -114, 120, 6, "#8a3038")
    )
    arch += "".join(slab(x - 10, -12, 20, 15, "#8d87a3", 4) + slab(x, -11, 9, 5, "#b5b0c7", 2) for x in (-33, 33))
    door = "".join(
        path(f"M{x - 6},-104V-6l6,7l6,-7V-104z", WOOD, INK) + line(f"M{x + 2},-100V-9", PALE_WOOD, 1.6)
        for x in (-19, -6.3, 6.3, 19)
    )
    for y in (-84, -30):
        door += slab(-26, y, 52, 8, "#6d6684", 2, INK) + "".join(
            oval(x, y + 4, 1.3, 1.3, CREAM) for x in (-19, -6, 6, 19)
        )
    door += (
        line("M-5,-58v-4a5,5 0 0 1 10,0v4", INK, 3) + slab(-9, -58, 18, 15, GOLD, 3, INK) + line("M0,-53v5", INK, 2.6)
    )
    chequers = "".join(slab(-30 + 7.5 * i, -8 + 8 * (i % 2), 7.5, 8, "#3a3350") for i in range(8))
    arrow = oval(0, 0, 13, 13, CREAM) + oval(0, 0, 11, 11, "#3fae4f") + line("M-6,0H6m-5,-5l5,5l-5,5", WHITE, 3)
    return {
        "arch": Picture(120, 168, placed(arch, y=64)),
        "door": Picture(64, 136, placed(door, y=64)),
        "way-on": Picture(44, 44, placed(arrow, scale_x=1.5, scale_y=1.5)),
        "finish": Picture(64, 20, slab(-30, -8, 60, 16, WHITE) + chequers),
    }


def clearing() -> dict[str, Picture]:
    """Props stand on y = 0, but for the torch, whose middle is 56 above its foot."""
    sword = line("M0,9V-10", CREAM, 2.6) + line("M-4,4h8", CREAM, 2)
    sign = log(0, -40, 7) + slab(-20, -56, 40, 30, BARK, 5) + slab(-17.5, -53.5, 35, 25, "#b8453f", 3)
    sign += placed(sword, 0, -41, 42) + placed(sword, 0, -41, -42)
    fence = slab(-38, -23, 76, 4, BARK, 2) + slab(-38, -12, 76, 4, BARK, 2)
    fence += "".join(
        path(f"M{x - 3.5},2V{y}l3.5,-4l3.5,4V2z", blend(WOOD, BARK, 0.45))
        for x, y in ((-30, -27), (-10, -29), (10, -26), (30, -28))
    )
    stump = path("M-19,2q6,-4 6,-18h26q0,14 7,18z", BARK) + oval(0, -16, 13, 4, PALE_WOOD) + oval(0, -16, 7, 2, WOOD)
    pile = "".join(
        oval(x, y, 7.5, 7.5, BARK) + oval(x, y, 5.5, 5.5, PALE_WOOD) + oval(x, y, 2.5, 2.5, WOOD)
        for x, y in ((-14, -6), (0, -6), (14, -6), (-7, -18), (7, -18))
    )
    torch = placed(log(0, -104, 6) + path("M-9,-112h18l-4,10h-10z", "#5c5670") + slab(-4, -98, 8, 5, CREAM, 2), y=56)
    bunting = line("M-96,-16Q0,20 96,-16", "#8a6a55", 1.3)
    for i in range(9):
        x = (i - 4) * 19.5
        pennant = path("M-6,0H6L0,13z", [RED, CREAM, "#2fb4e8", GOLD][i % 4])
        bunting += placed(pennant, x, 2 - 18 * (x / 96) ** 2, -x * 0.22)
    return {
        "sign": Picture(48, 120, sign),
        "prop-0": Picture(80, 72, fence),
        "prop-1": Picture(48, 48, stump),
        "prop-2": Picture(48, 56, pile),
        "torch": Picture(24, 120, torch),
        "bunting": Picture(192, 40, bunting),
    }


def flame(frame: int) -> Picture:
    lean = 3 * math.sin(frame * math.tau / FLAME_FRAMES)
    tongue = (
        f"M0,8C-10,8 -8,-3 {lean - 2:.1f},-8Q{lean:.1f},-11 {lean:.1f},{-16 + frame % 2 * 2}C{lean + 5:.1f},-7 13,8 0,8"
    )
    return Picture(
        48, 48, halo("#ffc66b", 23) + path(tongue, "#ff7a2f") + placed(path(tongue, "#ffe066"), 0, 3, 0, 0.6, 0.6)
    )


def flag(frame: int) -> Picture:
    """Its foot is 48 below its middle."""

    def ripple(x: float) -> float:
        return math.sin(x / 8 - frame * math.tau / FLAG_FRAMES) * x / 14

    xs = range(0, 43, 3)
    cloth = through(
        [*((x, -42 + ripple(x)) for x in xs), (34, -29 + ripple(34)), *((x, -16 + ripple(x)) for x in reversed(xs))]
    )
    badge = placed(path(star(5, 8, 3.6), CREAM), 17, -28.5 + ripple(17))
    pole = slab(-2, -44, 4, 94, CREAM, 2) + slab(-2, -44, 1.5, 94, "#c9b28a") + oval(0, -46, 4, 4, GOLD)
    return Picture(96, 104, path(cloth + "z", RED) + badge + pole)


def effects() -> dict[str, Picture]:
    """White, so that the game can tint them."""
    puff = "".join(oval(x, y, r, r, WHITE) for x, y, r in ((-5, 2, 7), (4, 3, 7.5), (0, -4, 7.5)))
    slash = "M-8,-44C52,-38 58,34 -22,44C34,24 32,-24 -8,-44"
    heart = "M0,11C-20,-2 -9,-17 0,-6C9,-17 20,-2 0,11"
    sting = path("M13,0L-2,-6.5A6.5,6.5 0 1 0 -2,6.5z", "#c6f03a", INK) + oval(-3, -2, 2.5, 1.6, WHITE)
    return {
        "puff": Picture(28, 28, puff),
        "spark": Picture(24, 24, path("M0,-12Q1.5,-1.5 12,0Q1.5,1.5 0,12Q-1.5,1.5 -12,0Q-1.5,-1.5 0,-12", WHITE)),
        "star": Picture(24, 24, path(star(5, 10.5, 5), WHITE, WHITE, 1.5)),
        "burst": Picture(56, 56, path(star(9, 27, 12), WHITE)),
        "ring": Picture(64, 64, line("M-29,0a29,29 0 1 0 58,0a29,29 0 1 0 -58,0", WHITE, 3.5)),
        "streak": Picture(48, 4, path("M-24,0L14,-2L24,0L14,2z", WHITE)),
        "slash": Picture(
            96, 96, path(slash, WHITE, opacity=0.55) + path("M-8,-44C52,-38 58,34 -22,44C48,28 44,-32 -8,-44", WHITE)
        ),
        "paper": Picture(12, 8, slab(-5, -3, 10, 6, WHITE, 1)),
        "leaf": Picture(12, 16, placed(leaf(WHITE, 14), y=7)),
        "chevron": Picture(24, 32, line("M-6,-12L6,0L-6,12", WHITE, 6)),
        "heart": Picture(32, 32, path(heart, RED, WHITE, 1.6) + line("M0,-6l-3,5l5,3l-2,8", WHITE, 1.8)),
        "glow": Picture(152, 152, halo(WHITE, 76)),
        "shadow": Picture(48, 12, oval(0, 0, 22, 4.5, INK)),
        "shot": Picture(36, 24, sting),
    }


def pictures() -> dict[str, Picture]:
    frames = (
        ("coin", coin, COIN_FRAMES),
        ("gem", gem, GEM_FRAMES),
        ("flag", flag, FLAG_FRAMES),
        ("flame", flame, FLAME_FRAMES),
    )
    animated = {f"{name}-{i}": draw(i) for name, draw, count in frames for i in range(count)}
    return animated | {"life": life()} | boards() | gate() | clearing() | effects()
