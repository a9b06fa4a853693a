"""A polar twilight: an aurora over jagged peaks, a village of cabins, and firs under snow."""

import math
from random import Random

from .forms import Tones, high_clouds, house, mountain, spire, tuft
from .pen import (
    TURN,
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
    waves,
    within,
)

CABINS = [(300, 0.95), (372, 0.7), (560, 0.8), (1010, 0.9), (1075, 0.62)]


def aurora() -> None:
    """Curtains of thin rays. It is soft, so it is kept small."""
    sheet = Sheet("snow/aurora", 220, 470)
    stops = [
        (0, "#8dffd0", 0),
        (0.07, "#a5ffdc", 0.85),
        (0.3, "#4fe8c0", 0.45),
        (0.65, "#6fa8f0", 0.2),
        (1, "#c080f0", 0),
    ]
    ramp = "".join(
        f'<stop offset="{at}" stop-color="{colour}" stop-opacity="{opacity}"/>' for at, colour, opacity in stops
    )
    sheet.add(f'<linearGradient id="ray" x2="0" y2="1">{ramp}</linearGradient>')
    rays = waves(1, (23, 0.1, 0), (41, 0.08, 1), (67, 0.06, 2))
    curtains = [
        (waves(278, (2, 28, 0.5), (5, 13, 2), (11, 4, 0)), waves(0.6, (2, 0.4, 2.2))),
        (waves(325, (3, 22, 3), (7, 8, 1)), waves(0.3, (3, 0.3, 0))),
    ]
    for hem, strength in curtains:
        sheet.add(
            "".join(
                faint(box(x, hem(x), 2, 92 * rays(x), "url(#ray)"), strength(x) * rays(x)) for x in range(0, 1280, 2)
            )
        )
    sheet.save(255, 0.5)


def peaks() -> None:
    sheet = Sheet("snow/peaks", 76, 310)
    for x in sheet.spread(13):
        height = sheet.between(95, 150)
        sheet.add(
            placed(
                mountain(sheet.random, height, height * 0.75, ("#9ea3dc", "#bfb4e2"), ("#b4b8e8", "#f0d9ec"), 0.5),
                x,
                72,
            )
        )
    for x, height in [(90, 170), (215, 215), (560, 160), (655, 228), (760, 150), (1040, 195), (1130, 140)]:
        sheet.add(
            placed(
                mountain(sheet.random, height, height * 0.66, ("#6671b8", "#9490cf"), ("#a3b0e8", "#ffeef2"), 0.52),
                x,
                72,
            )
        )
    sheet.add(land(waves(86, (3, 4, 0)), "#b4b8e8"))
    sheet.save(40)


def fir(rng: Random, height: float, needles: str, snow: Tones) -> str:
    """Each tier carries a rounded load of snow."""
    tiers = 3 if height < 45 else 5 if height < 130 else 7
    body = box(-height * 0.025, -20, height * 0.05, height * 0.5 + 20, needles)
    for i in range(tiers):
        y, top = height * (0.12 + 0.8 * i / tiers), height * min(0.12 + 0.8 * (i + 1.9) / tiers, 1.02)
        w, rise = height * (0.26 - 0.21 * i / tiers) * rng.uniform(0.92, 1.08), height * 0.8 / tiers
        teeth = [(w * k / 4, y - rise * (0.2 if k % 2 == 0 else -0.05) + abs(k) * rise * 0.03) for k in range(-4, 5)]
        body += polygon([*teeth, (0, top - rise * 0.2)], needles)
        hem, sag = y + rise * 0.22, rise * 0.42
        lobes = "".join(
            f" Q{w * (.68 - .46 * k)},{hem - sag * rng.uniform(.4, 1.2)}"
            f" {w * (.46 - .46 * k)},{hem + (sag * .35 if k < 3 else 0)}"
            for k in range(4)
        )
        load = path(
            f"M0,{top} C{w * .3},{top - rise * .9} {w * .95},{hem + sag} {w * .92},{hem}{lobes}"
            f" C{-w * .95},{hem + sag} {-w * .3},{top - rise * .9} 0,{top}",
            snow[0],
        )
        body += within(load, ellipse(w * 0.62, top - rise * 0.6, w * 0.78, rise * 1.5, snow[1]))
    return body


def slopes() -> None:
    sheet = Sheet("snow/slopes", 50, 140)
    for level, phase, trees, ground in [(92, 0.4, "#8890cf", "#c6c8ee"), (72, 2.6, "#7580c4", "#d3d3f3")]:
        ridge = waves(level, (2, 12, phase), (5, 7, phase * 3))
        for x in sheet.spread(190):
            if math.sin(TURN * 4 * x / 1280 + phase) > -0.45:
                sheet.add(placed(spire(sheet.between(11, 23), trees), x, ridge(x) - 2))
        sheet.add(land(ridge, ground))
    sheet.save(16)


def village() -> None:
    sheet = Sheet("snow/village", 20, 140)
    ground, front = waves(54, (2, 5, 5.2), (5, 4, 1)), waves(35, (3, 6, 2), (7, 2, 0))
    for x in sheet.spread(34):
        if all(abs(x - at) > 30 for at, _ in [*CABINS, (465, 1)]):
            sheet.add(
                placed(fir(sheet.random, sheet.between(26, 52), "#5f6fb4", ("#b4bfec", "#eeeafa")), x, ground(x) - 3)
            )
    belfry = (
        within(box(-8, -6, 16, 52, "#6a5f9e"), box(2, -6, 8, 52, "#8d76a8"))
        + box(-2.5, 30, 5, 9, "#ffd98a", 2.5)
        + disc(0, 19, 3.2, "#ffd98a")
    )
    sheet.add(
        placed(
            belfry + within(path("M-12,44 Q-3,54 0,78 Q3,54 12,44Z", "#c3caf0"), box(0, 40, 14, 40, "#fbf6ff")), 465, 54
        )
    )
    for x, size in CABINS:
        sheet.add(placed(house(("#6a5f9e", "#8d76a8"), ("#dfe0f8", "#fbf6ff"), "#ffd98a"), x, 58, size))
    sheet.add(land(ground, "#e9e6fa"), land(ground, "#c9cdf1", 5), land(front, "#dcdcf7"), land(front, "#b3bce9", 4))
    sheet.save()
    frames = []
    for i in range(16):
        ages = [(k + i / 16) / 4 for k in range(4)]
        frames.append(
            "".join(
                faint(disc(5 - 12 * t * t + 2 * math.sin(7 * t), 34 * t - 19, 1.8 + 4.5 * t, "#f6f2ff"), 0.85 * (1 - t))
                for t in ages
            )
        )
    sprite("snow/smoke", 28, 44, *frames, zoom=2, colours=24)


def firs() -> None:
    sheet = Sheet("snow/firs", 0, 150)
    ground = waves(20, (3, 5, 1), (7, 3, 0))
    for left, right in [(0, 170), (620, 830), (1090, 1200)]:
        for x in sheet.spread((right - left) // 34, left, right):
            sheet.add(
                placed(fir(sheet.random, sheet.between(62, 120), "#5a6db4", ("#9cabe2", "#d0d5f4")), x, ground(x) - 4)
            )
    sheet.add(land(ground, "#b9c2ec"), land(ground, "#8d9cd8", 3))
    sheet.save(32)


def near() -> None:
    sheet = Sheet("snow/near", -10, 270)
    for x, height in [(210, 250), (290, 150), (900, 205)]:
        sheet.add(placed(fir(sheet.random, height, "#3f5298", ("#7f91d4", "#b4bfec")), x, 2))
    for i in range(6):
        post = box(-2.5, -6, 5, 30, "#4a5a9c", 1) + ellipse(0, 25, 4.5, 3, "#c3cbf0")
        sheet.add(
            stroke(f"M{520 + i * 28},20 q14,-7 28,0", "#4a5a9c", 1.4) if i < 5 else "",
            placed(post, 520 + i * 28, 2, 1, sheet.between(-7, 7)),
        )
    ground = waves(8, (5, 3, 0), (11, 2, 1))
    sheet.add(
        *(placed(tuft(sheet.random, sheet.between(10, 17), "#4a5a9c", 5), x, ground(x)) for x in sheet.spread(14))
    )
    sheet.add(land(ground, "#8294d4"), land(ground, "#6477bd", 2.5))
    sheet.save(24)


def fringe() -> None:
    sheet = Sheet("snow/fringe", 0, 60)
    for x in sheet.spread(6):
        for shift, height in [(0, sheet.between(48, 62)), (28, 38)]:
            sheet.add(
                placed(
                    fir(sheet.random, height, "#161c44", ("#39457f", mix("#39457f", "#c3cbf0", 0.25))), x + shift, -10
                )
            )
        sheet.add(placed(tuft(sheet.random, 24, "#161c44", 6), x - 50, 0))
    sheet.add(land(waves(1, (6, 6, 0), (13, 3, 1)), "#39457f"))
    sheet.save(16)


def build() -> None:
    high_clouds("snow/high", ("#4a57a8", "#8088cc"))
    sprite("snow/glow", 96, 96, halo(0, 0, 48, "#ffe6d8", 0.9), zoom=1, colours=0)
    sprite("snow/speck", 8, 8, faint(disc(0, 0, 3.4, "#ffffff"), 0.4) + disc(0, 0, 2.4, "#ffffff"), colours=16)
    arm = stroke("M0,0 V6.5 M-1.9,5.4 L0,3.6 1.9,5.4", "#ffffff", 1.1)
    sprite("snow/flake", 16, 16, "".join(placed(arm, 0, 0, 1, 60 * i) for i in range(6)), colours=16)
    for draw in (aurora, peaks, slopes, village, firs, near, fringe):
        draw()
