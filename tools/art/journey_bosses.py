"""The faces that mark the bosses on the Journey's map. Each is about 70 across, round the origin, with y down."""

from landscape.pen import disc, ellipse, path, stroke

INK = "#3a2013"


def inked(data: str, fill: str) -> str:
    return stroke(data + "Z", INK, 5) + path(data, fill)


def both(half: str) -> str:
    return f'{half}<g transform="scale(-1 1)">{half}</g>'


def glare(x: float, y: float, radius: float, iris: str, lid: str) -> str:
    """The right eye, under a brow that slopes down to the nose."""
    inner, outer = f"{x - radius - 2},{y - radius * 0.2}", f"{x + radius + 2},{y - radius * 1.1}"
    eye = disc(x, y, radius + 1.6, INK) + disc(x, y, radius, iris) + disc(x - 1, y + 1, radius * 0.45, INK)
    return eye + path(f"M{inner} L{outer} v-2 H{x - radius - 2}Z", lid) + stroke(f"M{inner} L{outer}", INK, 3)


BOAR = (
    both(inked("M14,-22 Q26,-36 35,-31 Q36,-18 26,-10", "#6e4632") + path("M22,-20 L31,-27 28,-15Z", "#e09a8c"))
    + inked("M0,-26 C22,-26 33,-6 32,10 C30,26 14,30 0,30 C-14,30 -30,26 -32,10 C-33,-6 -22,-26 0,-26", "#94603f")
    + inked("M-10,-24 L-8,-35 -3,-30 1,-39 5,-30 10,-34 10,-24 0,-14", "#4d3026")
    + both(glare(13, -4, 5, "#ffe27a", "#94603f"))
    + inked("M0,4 C18,4 18,24 0,24 C-18,24 -18,4 0,4", "#eba596")
    + both(ellipse(5, 14, 2.4, 3.6, INK) + inked("M16,24 Q31,22 29,2 Q24,14 17,16", "#fff5df"))
)
TOAD = (
    inked("M-11,-16 L-14,-35 -6,-28 0,-38 6,-28 14,-35 11,-16", "#ffce32")
    + both(inked("M8,-12 C8,-32 34,-30 31,-6", "#6f9c3c"))
    + inked("M0,-17 C24,-17 36,-2 36,12 C34,28 14,30 0,30 C-14,30 -34,28 -36,12 C-36,-2 -24,-17 0,-17", "#6f9c3c")
    + path("M-32,15 Q0,0 32,15 C26,30 -26,34 -32,15", "#e9dc94")
    + stroke("M-31,16 Q0,0 31,16", INK, 3)
    + both(glare(20, -13, 6.5, "#ffb13a", "#6f9c3c") + disc(4, -2, 1.4, INK) + disc(27, 3, 2.4, "#52792e"))
)
OWL = (
    inked(
        "M0,-24 Q14,-24 33,-36 Q30,-22 31,-12 C40,18 20,31 0,31 C-20,31 -40,18 -31,-12 Q-30,-22 -33,-36 Q-14,-24 0,-24",
        "#7a62b8",
    )
    + both(ellipse(13, 3, 16, 18, "#e6dcf8"))
    + both(glare(14, 1, 8.5, "#ffce32", "#e6dcf8"))
    + inked("M0,6 L5,11 0,23 -5,11", "#f98f27")
)
YETI = (
    both(inked("M18,-20 Q36,-20 33,-38 Q27,-28 14,-28", "#8fa2cc"))
    + inked(
        "M0,-33 L7,-27 16,-29 20,-21 29,-17 28,-8 35,0 30,7 34,17 25,20 22,29 10,28 0,32"
        " -10,28 -22,29 -25,20 -34,17 -30,7 -35,0 -28,-8 -29,-17 -20,-21 -16,-29 -7,-27",
        "#f4f9ff",
    )
    + path("M0,-11 C26,-24 26,2 21,10 C22,30 -22,30 -21,10 C-26,2 -26,-24 0,-11", "#74aede")
    + both(glare(10, -4, 4.5, "#ffffff", "#74aede"))
    + path("M-15,19 C-16,3 16,3 15,19 Q0,24 -15,19", INK)
    + both(path("M5,21 L9,10 13,19Z", "#ffffff"))
)

FACES = {"meadow": BOAR, "autumn": TOAD, "night": OWL, "snow": YETI}
