"""What the pictures of the stage are drawn with.

Units are world pixels, y is down, and (0, 0) is the middle of the picture, which is the point that the game places.
"""

import math
import random
from typing import Callable, Iterable, NamedTuple

Point = tuple[float, float]
Curve = Callable[[float], float]
INK = "#241a2b"


class Picture(NamedTuple):
    """Sizes are multiples of 4, so that they are whole pixels at 1080p."""

    width: int
    height: int
    body: str

    def svg(self) -> str:
        box = f"{-self.width / 2:g} {-self.height / 2:g} {self.width} {self.height}"
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{self.width}" height="{self.height}" viewBox="{box}" '
            f'stroke-linejoin="round" stroke-linecap="round">\n{self.body}</svg>\n'
        )


def blend(first: str, second: str, part: float) -> str:
    channels = (int(first[i:][:2], 16) * (1 - part) + int(second[i:][:2], 16) * part for i in (1, 3, 5))
    return "#" + "".join(f"{round(channel):02x}" for channel in channels)


def paint(fill: str, stroke: str, width: float, opacity: float) -> str:
    line = f' stroke="{stroke}" stroke-width="{width:g}"' if stroke else ""
    return f'fill="{fill}"{line}' + (f' opacity="{opacity:g}"' if opacity < 1 else "")


def path(data: str, fill: str, stroke: str = "", width: float = 2, opacity: float = 1) -> str:
    return f'<path d="{data}" {paint(fill, stroke, width, opacity)}/>\n'


def line(data: str, colour: str, width: float, opacity: float = 1) -> str:
    return path(data, "none", colour, width, opacity)


def oval(x: float, y: float, rx: float, ry: float, fill: str, stroke: str = "", opacity: float = 1) -> str:
    return f'<ellipse cx="{x:.1f}" cy="{y:.1f}" rx="{rx:.1f}" ry="{ry:.1f}" {paint(fill, stroke, 2, opacity)}/>\n'


def slab(x: float, y: float, width: float, height: float, fill: str, radius: float = 0, stroke: str = "") -> str:
    size = f'x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="{radius:g}"'
    return f"<rect {size} {paint(fill, stroke, 2, 1)}/>\n"


def through(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def placed(body: str, x: float = 0, y: float = 0, turn: float = 0, scale_x: float = 1, scale_y: float = 1) -> str:
    transform = f"translate({x:.1f} {y:.1f}) rotate({turn:.0f}) scale({scale_x:.2f} {scale_y:.2f})"
    return f'<g transform="{transform}">\n{body}</g>\n'


def inside(data: str, body: str) -> str:
    """`body`, cut to a path. A picture can have one."""
    return f'<clipPath id="cut"><path d="{data}"/></clipPath><g clip-path="url(#cut)">\n{body}</g>\n'


def gradient(colour: str, stops: list[Point], radial: bool = False) -> str:
    """Defines url(#fade) from (offset, opacity) pairs. A linear one runs downwards."""
    body = "".join(f'<stop offset="{at:g}" stop-color="{colour}" stop-opacity="{alpha:g}"/>' for at, alpha in stops)
    if radial:
        return f'<radialGradient id="fade">{body}</radialGradient>\n'
    return f'<linearGradient id="fade" x2="0" y2="1">{body}</linearGradient>\n'


def repeated(body: str, step_x: float, step_y: float = 0) -> str:
    """With a copy on either side, so that what leaves a tile comes in at its other edge."""
    name = "across" if step_x else "down"
    copies = "".join(f'<use href="#{name}" x="{step_x * side:g}" y="{step_y * side:g}"/>' for side in (-1, 1))
    return f'<g id="{name}">\n{body}</g>{copies}\n'


def wave(rng: random.Random, period: float, size: float, harmonics: Iterable[int]) -> Curve:
    """A wobble of about `size` that repeats every `period`."""
    parts = [(count, rng.uniform(0, math.tau)) for count in harmonics]
    return lambda t: sum(math.sin(t * count * math.tau / period + phase) for count, phase in parts) * size / len(parts)


def cuts(rng: random.Random, period: float, mean: float) -> list[float]:
    """Uneven steps from one edge of a tile to the other."""
    steps = [rng.uniform(0.65, 1.35) for _ in range(round(period / mean))]
    return [period * (sum(steps[:i]) / sum(steps) - 0.5) for i in range(len(steps) + 1)]


def star(points: int, outer: float, inner: float) -> str:
    turns = (i * math.pi / points for i in range(2 * points))
    radii = [outer, inner] * points
    return through((math.sin(turn) * radius, -math.cos(turn) * radius) for turn, radius in zip(turns, radii)) + "z"


def leaf(colour: str, length: float = 12) -> str:
    """From (0, 0) upwards."""
    return path(
        f"M0,0q{length * 0.45:g},{-length / 2:g} 0,{-length:g}q{-length * 0.45:g},{length / 2:g} 0,{length:g}", colour
    )
