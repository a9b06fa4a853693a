"""Shapes as SVG text, and the sheets that they are drawn on."""

import math
import random
import zlib
from collections.abc import Callable, Iterator, Sequence

from common import RES, document, render

Point = tuple[float, float]
Profile = Callable[[float], float]

TILE = 1280
TURN = 2 * math.pi


def mix(one: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]))
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def path(data: str, fill: str) -> str:
    return f'<path d="{data}" fill="{fill}"/>'


def stroke(data: str, colour: str, width: float) -> str:
    style = f'stroke="{colour}" stroke-width="{width:.2f}" stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{data}" fill="none" {style}/>'


def trace(points: Sequence[Point]) -> str:
    return "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def polygon(points: Sequence[Point], fill: str) -> str:
    return path(trace(points) + "Z", fill)


def ellipse(x: float, y: float, rx: float, ry: float, fill: str) -> str:
    return f'<ellipse cx="{x:.1f}" cy="{y:.1f}" rx="{rx:.2f}" ry="{ry:.2f}" fill="{fill}"/>'


def disc(x: float, y: float, radius: float, fill: str) -> str:
    return ellipse(x, y, radius, radius, fill)


def box(x: float, y: float, width: float, height: float, fill: str, corner: float = 0) -> str:
    return f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" rx="{corner:.1f}" fill="{fill}"/>'


def placed(body: str, x: float, y: float, size: float = 1, degrees: float = 0) -> str:
    return f'<g transform="translate({x:.1f} {y:.1f}) rotate({degrees:.1f}) scale({size:.3f})">{body}</g>'


def faint(body: str, opacity: float) -> str:
    return f'<g opacity="{opacity:.2f}">{body}</g>'


def within(shape: str, body: str) -> str:
    """The plain shapes in `shape`, with `body` painted on them and nowhere else."""
    name = f"c{zlib.crc32(shape.encode()):x}"
    return f'{shape}<clipPath id="{name}">{shape}</clipPath><g clip-path="url(#{name})">{body}</g>'


def halo(x: float, y: float, radius: float, colour: str, opacity: float) -> str:
    name = f"h{colour[1:]}{opacity * 100:.0f}"
    stops = "".join(
        f'<stop offset="{i / 8}" stop-color="{colour}" stop-opacity="{opacity * (1 - i / 8) ** 2:.3f}"/>'
        for i in range(9)
    )
    return f'<radialGradient id="{name}">{stops}</radialGradient>' + disc(x, y, radius, f"url(#{name})")


def waves(level: float, *terms: tuple[int, float, float]) -> Profile:
    """A rolling line that joins itself across a tile. Each term is (waves in a tile, height, phase)."""
    return lambda x: level + sum(height * math.sin(TURN * n * x / TILE + phase) for n, height, phase in terms)


def land(profile: Profile, fill: str, drop: float = 0) -> str:
    return polygon([(-8, -200), *((x, profile(x) - drop) for x in range(-8, TILE + 9, 4)), (TILE + 8, -200)], fill)


class Sheet:
    """One tile of a layer, from `bottom` to `top`. What crosses one side comes back in on the other."""

    def __init__(self, name: str, bottom: float, top: float) -> None:
        self.name, self.bottom, self.top = name, bottom, top
        self.random = random.Random(name)
        self.shapes: list[str] = []

    def add(self, *shapes: str) -> None:
        for shape in shapes:
            name = f"s{len(self.shapes)}"
            copies = "".join(f'<use href="#{name}" x="{x}"/>' for x in (-TILE, TILE))
            self.shapes.append(f'<g id="{name}">{shape}</g>{copies}')

    def between(self, low: float, high: float) -> float:
        return self.random.uniform(low, high)

    def spread(self, count: int, left: float = 0, right: float = TILE) -> Iterator[float]:
        """Places that are uneven but never bunched, in no order."""
        for i in self.random.sample(range(count), count):
            yield left + (right - left) * (i + self.between(0.1, 0.9)) / count

    def save(self, colours: int = 40, zoom: float = 2) -> None:
        body = f'<g transform="translate(0 {self.top}) scale(1 -1)">{"".join(self.shapes)}</g>'
        render(document(TILE, self.top - self.bottom, body), RES / f"biomes/{self.name}.png", zoom, colours)


def sprite(name: str, width: float, height: float, *frames: str, zoom: float = 3, colours: int = 64) -> None:
    """Saves frames side by side. Each is drawn around its own middle."""
    cell = box(-width / 2, -height / 2, width, height, "none")
    body = "".join(
        f'<g transform="translate({(i + 0.5) * width} {height / 2}) scale(1 -1)">{within(cell, frame)}</g>'
        for i, frame in enumerate(frames)
    )
    render(document(width * len(frames), height, body), RES / f"biomes/{name}.png", zoom, colours)
