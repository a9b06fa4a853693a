"""The recipe of every effect. Tuned ones keep to C, D, E, G and A, which lie in the key of all the music."""

import numpy as np

from .instruments import (
    Instrument,
    bell,
    block,
    flute,
    harp,
    hiss,
    horn,
    kalimba,
    marimba,
    ocarina,
    spark,
    thump,
    trumpet,
)
from .signal import RATE, TAU, Wave, chance, clock, glide, hertz, key_of, layer, modes, noise, shape, tone, wind

SOFT = (1, 0.25, 0.08)
REEDY = (1, 0.6, 0.45, 0.25, 0.16, 0.08, 0.04)


def tune(instrument: Instrument, notes: str, step: float, last: float = 0.1) -> Wave:
    """A note every `step` seconds. A dot is a rest, and notes joined by + sound together."""
    slots = notes.split()
    parts = [
        (i * step, instrument(hertz(key_of(name)), last if i == len(slots) - 1 else step * 0.85) / len(chord) ** 0.5)
        for i, chord in enumerate(slot.split("+") for slot in slots)
        for name in chord
        if name != "."
    ]
    return layer(*parts)


def chirp(seconds: float, *points: float, harmonics: tuple[float, ...] = SOFT) -> Wave:
    return shape(tone(glide(seconds, *points), harmonics), 0.007, seconds * 0.6)


def whoosh(seconds: float, *centres: float, peak: float = 0.35) -> Wave:
    return shape(wind(seconds, *centres), seconds * peak, seconds * (1 - peak))


def boing(seconds: float, low: float, high: float, rate: float) -> Wave:
    t = clock(seconds)
    frequency = (high + (low - high) * np.exp(-6 * t / seconds)) * (
        1 + 0.13 * np.sin(TAU * rate * t) * (1 - t / seconds)
    )
    return shape(tone(frequency, (1, 0.4, 0.18, 0.06)), 0.004, seconds / 3, seconds / 2)


def growl(seconds: float, rate: float, *points: float) -> Wave:
    flutter = 0.65 + 0.35 * np.sin(TAU * rate * clock(seconds))
    return shape(tone(glide(seconds, *points), REEDY) * flutter, seconds / 4, seconds / 3)


def ping(hz: float, ring: float) -> Wave:
    return shape(modes(hz, ring * 4.5, [(1, 1, ring), (2, 0.3, ring / 2), (3, 0.1, ring / 3)]), 0.002, ring)


def sparkle(seconds: float, count: int) -> Wave:
    dice = chance("sparkle", seconds)
    keys = dice.choice([91, 93, 96, 98, 100, 103], count)
    return layer(*[(seconds * i / count, (1 - 0.7 * i / count) * ping(hertz(key), 0.04)) for i, key in enumerate(keys)])


def rubble(seconds: float, count: int) -> Wave:
    dice = chance("rubble", seconds)
    times = np.sort(dice.uniform(0, seconds, count))
    return layer(*[(float(at), (1 - 0.85 * at / seconds) * block(dice.uniform(350, 1500))) for at in times])


def knock(high: float, low: float) -> Wave:
    return layer(thump(high, low, 0.2), 0.5 * hiss(0.07, 500, 2800), 0.5 * block(high * 1.5))


def swell(wave: Wave) -> Wave:
    """For a sound that the game keeps up by playing it again and again: copies that overlap add up evenly."""
    return np.asarray(wave * np.sin(np.linspace(0, np.pi, len(wave))))


def grains(seconds: float, count: int, low: float, high: float) -> Wave:
    """Tiny ticks, at even density."""
    dice = chance("grains", seconds, count)
    ticks = [(dice.uniform(0, seconds - 0.02), dice.uniform(0.3, 1), dice.uniform(low, high)) for _ in range(count)]
    return layer(np.zeros(len(clock(seconds))), *[(at, level * hiss(0.018, hz, hz * 1.6)) for at, level, hz in ticks])


def creak(seconds: float, *rates: float) -> Wave:
    """Fibres that stick and slip so many times a second, and ring the wood each time."""
    slips = np.diff(np.floor(np.cumsum(glide(seconds, *rates)) / RATE), prepend=0)
    slips *= chance("creak", seconds).uniform(0.5, 1, len(slips))
    wood = modes(520, 0.03, [(1, 1, 0.005), (1.9, 0.6, 0.004), (3.3, 0.3, 0.002)])
    return shape(np.convolve(slips, wood), seconds / 4, seconds / 2)


def recipes() -> dict[str, tuple[float, float, Wave]]:
    """By the stem of its file: its loudness in dB, its share of reverberation, and the dry sound."""
    return {
        # Moving.
        "step": (-33, 0, layer(thump(260, 150, 0.06), 0.45 * hiss(0.07, 700, 2600, 0.005))),
        "jump": (-19, 0, layer(chirp(0.17, 290, 480, 620, 680), 0.16 * whoosh(0.14, 900, 2200))),
        "land": (-22, 0, layer(thump(240, 105, 0.14), 0.4 * hiss(0.13, 350, 1900, 0.004))),
        "bump": (-20, 0, layer(block(330), 0.8 * thump(280, 160, 0.13))),
        "crouch": (-22, 0, layer(whoosh(0.24, 2000, 1000, 650, peak=0.15), 0.7 * chirp(0.1, 360, 220))),
        "fast-fall": (-21, 0, layer(whoosh(0.2, 2600, 600), 0.6 * chirp(0.18, 820, 300))),
        "clear": (-31, 0, whoosh(0.16, 1500, 750)),
        "dash": (-18, 0, layer(whoosh(0.28, 600, 2400, 1500, peak=0.18), 0.6 * chirp(0.14, 200, 440))),
        "dodge": (-20, 0, layer(whoosh(0.15, 1700, 800), (0.1, 0.8 * whoosh(0.19, 700, 1600)))),
        "evade": (-20, 0.3, layer(0.4 * whoosh(0.2, 2000, 4000), ping(1568, 0.05), (0.05, ping(2349, 0.08)))),
        # Collecting.
        "coin": (-20, 0.12, layer(0.6 * ping(hertz(67), 0.025), (0.045, ping(hertz(72), 0.085)), 0.1 * block(2100))),
        "gem": (-18, 0.3, layer(*[(0.035 * i, ping(hertz(key), 0.09)) for i, key in enumerate((72, 79, 84, 91))])),
        "meter-full": (-16, 0.3, layer(tune(kalimba, "G4 C5 E5 G5 C6+E6", 0.055), (0.22, 0.25 * sparkle(0.3, 6)))),
        # Boards and rushes.
        "board": (-17, 0, layer(boing(0.28, 150, 262, 21), 0.6 * thump(200, 100, 0.1))),
        "spring": (-16, 0.1, layer(boing(0.55, 150, 523, 15), 0.6 * thump(200, 100, 0.1))),
        "streak": (-20, 0.25, layer((0.06, tune(marimba, "C5 G5 C6", 0.05)))),
        "feat": (-18, 0.25, layer(tune(spark, "G4 C5", 0.055, 0.15), 0.2 * whoosh(0.16, 900, 2400))),
        "multiplier": (-17, 0.3, layer((0.11, tune(trumpet, "C4 E4 G4+C5", 0.06, 0.22)))),
        "multiplier-lost": (-20, 0.2, layer((0.2, tune(trumpet, "G4 E4 C4", 0.1)), (0.42, growl(0.4, 11, 247, 150)))),
        "sprint": (-15, 0.2, layer(whoosh(0.95, 300, 1500, 3200), 0.6 * tune(harp, "C4 E4 G4 C5 E5 G5 C6", 0.06))),
        "sprint-end": (-19, 0.2, layer(0.5 * whoosh(0.55, 2400, 500), tune(harp, "C6 G5 E5 C5", 0.07))),
        "special": (
            -14,
            0.2,
            layer(1.3 * thump(190, 60, 0.4), 0.6 * whoosh(0.6, 350, 3000), tune(horn, "C4 G4 C4+G4+C5+E5", 0.08, 0.45)),
        ),
        "special-warning": (-17, 0.1, tune(marimba, "A5+E5 . A5+E5 . A5+E5", 0.1)),
        "special-end": (-19, 0.1, layer(chirp(0.42, 660, 520, 330, 196), 0.4 * whoosh(0.4, 1800, 400))),
        "smash": (-15, 0.1, layer(1.2 * thump(200, 65, 0.26), hiss(0.3, 250, 2400), (0.03, 0.6 * rubble(0.32, 11)))),
        # The course.
        "speed-up": (-17, 0.2, layer(tune(marimba, "C5 D5 E5 G5 A5 C6", 0.05), 0.35 * whoosh(0.45, 600, 3000))),
        "stage": (-18, 0.4, layer(tune(harp, "C4 G4 C5 D5 E5 G5 A5 D6", 0.06), (0.48, 0.5 * tune(bell, "E6", 0.1)))),
        "clearing": (
            -15,
            0.25,
            layer(thump(170, 82, 0.3), (0.14, thump(170, 82, 0.3)), tune(horn, "A3 A3 . A3+D4+A4", 0.14, 0.4)),
        ),
        "gate-open": (-16, 0.3, layer(0.5 * rubble(0.2, 6), knock(220, 110), (0.2, tune(bell, "G4 D5 G5", 0.1)))),
        "trail": (-17, 0.2, tune(flute, "G4 C5 E5 G5", 0.075, 0.22)),
        "restart": (-19, 0.2, layer(chirp(0.1, 260, 520), (0.09, tune(kalimba, "C5 G5", 0.08)))),
        "finish": (
            -14,
            0.3,
            layer(tune(horn, "G4 C5 E5 C5+G5 . E5 C4+E5+G5+C6", 0.095, 0.6), (0.57, thump(150, 65, 0.4))),
        ),
        # Terrain.
        "skid": (-22, 0, layer(whoosh(0.22, 900, 2400, peak=0.15), 0.5 * thump(220, 120, 0.08))),
        "slide": (-26, 0, swell(layer(wind(0.3, 1500, 1500), 0.5 * noise(0.3, 200, 600), grains(0.3, 26, 2000, 4200)))),
        "launch": (-18, 0.15, layer(whoosh(0.42, 500, 1800, 3200, peak=0.2), 0.55 * chirp(0.3, 262, 523, 784))),
        "catch": (
            -18,
            0.05,
            layer(knock(280, 140), 0.4 * grains(0.22, 16, 2200, 4500), (0.02, boing(0.2, 130, 196, 24))),
        ),
        "creak": (-24, 0.05, creak(0.26, 55, 95, 120)),
        "release": (-20, 0.2, layer(whoosh(0.3, 800, 2600, peak=0.2), 0.9 * tune(harp, "G4 D5", 0.05))),
        "rumble": (-25, 0, swell(layer(noise(0.45, 70, 260), 1.1 * grains(0.45, 16, 220, 700)))),
        "thud": (-15, 0.1, layer(1.5 * thump(190, 58, 0.3), 0.7 * hiss(0.16, 160, 900), (0.04, 0.2 * rubble(0.16, 4)))),
        "outrun": (-25, 0, whoosh(0.3, 900, 600, 240, peak=0.25)),
        "lift": (-20, 0.15, layer(knock(240, 130), (0.05, 0.8 * tune(kalimba, "C5 G5", 0.07)))),
        "ratchet": (-31, 0, layer(block(1150), (0.035, 0.5 * block(860)))),
        "crack": (-19, 0.05, layer(hiss(0.04, 1200, 5000), 0.7 * block(900), (0.03, 0.9 * grains(0.2, 12, 900, 3200)))),
        "crumble": (-18, 0.15, layer(0.6 * thump(170, 80, 0.16), 0.5 * hiss(0.45, 200, 1500, 0.03), rubble(0.5, 18))),
        "gust": (-21, 0.2, layer(whoosh(0.5, 350, 900, 1500, peak=0.3), (0.08, 0.3 * tune(flute, "G5 C6", 0.09, 0.2)))),
        "wind": (-27, 0, swell(layer(wind(0.5, 620, 760), 0.35 * wind(0.5, 1700, 2100)))),
        "heart": (
            -15,
            0.3,
            layer(thump(200, 110, 0.12), (0.14, thump(220, 120, 0.14)), tune(bell, "E5 G5 C6+E6", 0.07, 0.2)),
        ),
        # Fighting.
        "swing": (-21, 0, whoosh(0.15, 700, 2100, 1100)),
        "hit": (-15, 0.08, layer(knock(330, 130), 0.7 * ping(hertz(67), 0.05))),
        "armour": (-17, 0.15, layer(block(520), shape(modes(740, 0.3, [(1, 0.7, 0.06), (2.41, 0.5, 0.05)]), 0.001))),
        "fell": (
            -16,
            0.15,
            layer(chirp(0.09, 300, 900), 0.5 * hiss(0.22, 400, 2000), (0.09, tune(marimba, "E5 A5", 0.07))),
        ),
        "enemy-wake": (-20, 0.1, layer(growl(0.16, 34, 150, 190), (0.15, growl(0.18, 34, 180, 300)))),
        "enemy-windup": (-18, 0, growl(0.32, 26, 170, 230, 400)),
        "enemy-swing": (-19, 0, layer(whoosh(0.2, 1300, 700, 350, peak=0.2), 0.5 * growl(0.13, 40, 260, 140))),
        "shot": (-19, 0.05, layer(chirp(0.15, 1300, 620, 420), 0.4 * hiss(0.06, 1500, 4500))),
        "shot-end": (-23, 0, layer(chirp(0.05, 500, 950), 0.5 * hiss(0.11, 800, 3000))),
        "guard": (-17, 0.2, layer(block(900), shape(modes(1175, 0.3, [(1, 0.7, 0.07), (2.76, 0.5, 0.04)]), 0.001))),
        "opening": (-18, 0.25, layer(0.6 * boing(0.3, 520, 260, 12), (0.05, tune(kalimba, "G5 E6 G5 E6", 0.06)))),
        # Bosses.
        "roar": (
            -13,
            0.35,
            layer(
                growl(1.2, 31, 90, 150, 140, 125, 70),
                0.7 * growl(1.15, 23, 137, 221, 214, 180, 110),
                0.7 * whoosh(1.2, 400, 1100, 900, 350, peak=0.2),
            ),
        ),
        "boss-windup": (-16, 0.15, layer(growl(0.5, 19, 85, 120, 220), 0.4 * whoosh(0.5, 300, 1400, peak=0.8))),
        "boss-swing": (-16, 0.1, layer(whoosh(0.42, 1100, 520, 240, peak=0.15), 0.7 * growl(0.28, 33, 190, 85))),
        "quake": (-13, 0.25, layer(1.6 * thump(150, 48, 0.5), 0.8 * hiss(0.5, 90, 900), (0.05, 0.4 * rubble(0.5, 14)))),
        "boss-beaten": (-13, 0.4, layer(1.5 * knock(260, 60), ping(1568, 0.15), (0.15, growl(1.1, 17, 260, 200, 70)))),
        "boss-burst": (
            -18,
            0.15,
            shape(layer(knock(220, 80), 0.6 * hiss(0.2, 200, 2000), 0.4 * ping(hertz(60), 0.06)), 0.008),
        ),
        "boss-fell": (
            -13,
            0.35,
            layer(
                1.4 * thump(140, 45, 0.6),
                0.6 * hiss(0.6, 120, 2200),
                (0.3, tune(horn, "C4+G4 C4+G4 C4+G4 E4+C5 . D4+A4 E4+C5 G4+C5+E5+G5", 0.11, 0.7)),
                (1.05, 0.35 * sparkle(0.7, 12)),
            ),
        ),
        # Harm.
        "hurt": (
            -14,
            0.1,
            layer(knock(260, 90), (0.02, 0.8 * chirp(0.26, 700, 900, 560, 400, harmonics=(1, 0.4, 0.2)))),
        ),
        "death": (-14, 0.2, layer(1.6 * knock(230, 65), (0.2, 0.6 * tune(ocarina, "G5 E5 D5 A4", 0.13, 0.3)))),
        "pit": (-16, 0.25, layer(chirp(0.7, 1250, 1050, 700, 330), (0.68, 0.8 * thump(170, 70, 0.25)))),
        # The warnings differ in direction, register and timbre, so that either is known from its first note.
        "warn-jump": (-14, 0, layer(ping(hertz(86), 0.025), (0.065, ping(hertz(93), 0.04)))),
        "warn-crouch": (
            -14,
            0,
            layer(chirp(0.08, 440, 440, harmonics=REEDY), (0.08, chirp(0.14, 294, 280, harmonics=REEDY))),
        ),
        # Pages.
        "menu-move": (-26, 0, layer(block(784), 0.4 * ping(784, 0.02))),
        "menu-accept": (-21, 0.1, tune(marimba, "G5 C6", 0.06)),
        "menu-back": (-22, 0.1, tune(marimba, "E5 A4", 0.06)),
        "mission": (
            -16,
            0.3,
            layer(tune(bell, "E5 G5 D6 . C6+E6", 0.085), 0.6 * tune(marimba, "C4 . . . G4+C5", 0.085)),
        ),
        "best": (-15, 0.3, layer(tune(horn, "C5 C5 C5 E5 . G5 E5+G5+C6", 0.085, 0.4), (0.5, 0.4 * sparkle(0.55, 10)))),
        "star": (
            -16,
            0.3,
            layer(
                tune(bell, "C5+C6", 0.1), 0.6 * thump(260, 130, 0.12), 0.08 * shape(noise(0.3, 4000, 8000), 0.01, 0.28)
            ),
        ),
    }
