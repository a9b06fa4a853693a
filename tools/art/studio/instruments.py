"""The band. An instrument takes a frequency and how long the note is held; a drum takes nothing."""

from collections.abc import Callable

import numpy as np

from .signal import TAU, Wave, clock, glide, layer, modes, noise, shape, tone

Instrument = Callable[[float, float], Wave]


def sung(hz: float, seconds: float, depth: float, rate: float = 5.2, scoop: float = 0) -> Wave:
    """A frequency that slides up into its note, and takes on vibrato as it is held."""
    t = clock(seconds)
    vibrato = depth * np.clip((t - 0.14) / 0.3, 0, 1) * np.sin(TAU * rate * t)
    return np.asarray(hz * (1 + vibrato - scoop * np.exp(-t / 0.025)))


def string(hz: float, seconds: float, ring: float, place: float, tilt: float) -> Wave:
    """Plucked at `place` along its length. Higher partials are weaker by `tilt` and die sooner."""
    partials = [
        (n * (1 + 4e-5 * n * n), np.sin(np.pi * n * place) / n**tilt, ring / (1 + 0.3 * n + (n * hz / 1500) ** 2))
        for n in range(1, 17)
    ]
    return modes(hz, seconds, partials)


def marimba(hz: float, held: float) -> Wave:
    ring = 0.22 * (440 / hz) ** 0.5
    bar = modes(hz, max(held, 4 * ring), [(1, 1, ring), (3.98, 0.32, ring / 4), (9.2, 0.07, ring / 10)])
    return shape(layer(bar, 0.1 * shape(noise(0.03, 500, 2500), 0.001, 0.01, 0.006)), 0.002, 0.1)


def kalimba(hz: float, held: float) -> Wave:
    tine = modes(hz, held + 0.5, [(1, 1, 0.3), (2, 0.16, 0.14), (3, 0.06, 0.08), (5.9, 0.16, 0.025)])
    return shape(tine, 0.002, 0.25)


def bell(hz: float, held: float) -> Wave:
    partials = [
        (1, 1, 0.5),
        (1.003, 0.25, 0.6),
        (2, 0.28, 0.28),
        (3, 0.08, 0.16),
        (4.07, 0.14, 0.09),
        (6.8, 0.04, 0.03),
    ]
    return shape(modes(hz, held + 0.8, partials), 0.002, 0.5)


def vibes(hz: float, held: float) -> Wave:
    bar = modes(hz, held + 0.5, [(1, 1, 0.9), (2, 0.07, 0.4), (4, 0.28, 0.22), (10, 0.04, 0.04)])
    return shape(bar * (1 + 0.25 * np.cos(TAU * 4.6 * clock(held + 0.5))), 0.003, 0.45)


def keys(hz: float, held: float) -> Wave:
    """An electric piano."""
    t = clock(held + 0.15)
    bark = (0.35 + 1.2 * np.exp(-t / 0.18)) * np.sin(TAU * hz * t)
    return shape(np.sin(TAU * hz * t + bark), 0.004, 0.15, 0.9)


def ukulele(hz: float, held: float) -> Wave:
    return shape(string(hz, held + 0.08, 0.45, 0.22, 1.15), 0.002, 0.08)


def guitar(hz: float, held: float) -> Wave:
    return shape(string(hz, held + 0.4, 0.9, 0.17, 1.25), 0.002, 0.3)


def harp(hz: float, held: float) -> Wave:
    return shape(string(hz, held + 0.7, 0.8, 0.36, 1.7), 0.004, 0.5)


def pizzicato(hz: float, held: float) -> Wave:
    return shape(string(hz, min(held, 0.3) + 0.15, 0.2, 0.27, 1.3), 0.005, 0.1)


def upright(hz: float, held: float) -> Wave:
    """Its overtones carry the line on a speaker too small for the fundamental."""
    return shape(string(hz, held + 0.04, 0.75, 0.2, 1.45), 0.006, 0.07)


def round_bass(hz: float, held: float) -> Wave:
    return shape(tone(sung(hz, held + 0.04, 0, scoop=0.02), (1, 0.5, 0.22, 0.1, 0.04)), 0.01, 0.08, 0.7)


def flute(hz: float, held: float) -> Wave:
    seconds = held + 0.04
    pipe = tone(sung(hz, seconds, 0.006, scoop=0.015), (1, 0.3, 0.14, 0.04, 0.02))
    breath = noise(seconds, hz * 1.5, hz * 4) * (0.025 + 0.12 * np.exp(-clock(seconds) / 0.04))
    return shape(pipe + breath, 0.022, 0.07, 2.2)


def ocarina(hz: float, held: float) -> Wave:
    seconds = held + 0.08
    pipe = tone(sung(hz, seconds, 0.008, 4.8, 0.03), (1, 0.06, 0.08))
    return shape(pipe + 0.03 * noise(seconds, hz, hz * 2), 0.04, 0.13, 2.5)


def fiddle(hz: float, held: float) -> Wave:
    def body(at: float) -> float:
        peaks = 1 + 0.9 * np.exp(-(((at - 1100) / 350) ** 2)) + 0.9 * np.exp(-(((at - 2500) / 600) ** 2))
        return float(peaks / (1 + (at / 3200) ** 4))

    seconds = held + 0.05
    bowed = tone(sung(hz, seconds, 0.007, 5.8, 0.012), [body(n * hz) / n**1.3 for n in range(1, 13)])
    return shape(bowed + 0.02 * noise(seconds, 1500, 4000), 0.035, 0.09, 2)


def ensemble(hz: float, seconds: float, harmonics: list[float], spread: float) -> Wave:
    """Three players who are not quite in tune with each other."""
    voices = [tone(sung(hz * (1 + spread * i), seconds, 0.002, 4.5 + 0.6 * i), harmonics) for i in (-1, 0, 1)]
    return np.asarray(voices[1] + 0.45 * (voices[0] + voices[2]))


def accordion(hz: float, held: float) -> Wave:
    return shape(ensemble(hz, held + 0.03, [1, 0.45, 0.5, 0.18, 0.2, 0.07, 0.06, 0.02], 0.004), 0.025, 0.06)


def strings(hz: float, held: float) -> Wave:
    harmonics = [1 / n / (1 + (n * hz / 1700) ** 2) for n in range(1, 10)]
    return shape(ensemble(hz, held + 0.35, harmonics, 0.0035), 0.28, 0.45)


def horn(hz: float, held: float) -> Wave:
    frequency = sung(hz, held + 0.07, 0.004, scoop=0.025)
    brass = shape(tone(frequency, (0, 0.3, 0.35, 0.25, 0.14, 0.07, 0.03)), 0.06, 0.1, 0.6)
    return shape(tone(frequency, (1, 0.4, 0.1)) + brass, 0.018, 0.09, 1.6)


def trumpet(hz: float, held: float) -> Wave:
    """A section of them, which brightens as it speaks."""
    seconds = held + 0.05
    blare = ensemble(hz, seconds, [0, 0.6, 0.7, 0.55, 0.4, 0.26, 0.16, 0.09, 0.05], 0.003)
    return shape(ensemble(hz, seconds, [1, 0.35], 0.003) + shape(blare, 0.035, 0.05, 0.5), 0.012, 0.06, 1.4)


def spark(hz: float, held: float) -> Wave:
    """A hollow, plucked synthesiser, for quick runs."""
    partials = [(n, 1 / n, 0.16 / n**0.7) for n in (1, 3, 5, 7)] + [(2.004, 0.3, 0.1)]
    return shape(modes(hz, min(held, 0.2) + 0.12, partials), 0.002, 0.08)


def thump(high: float, low: float, seconds: float) -> Wave:
    """A skin whose pitch drops as it is struck."""
    t = clock(seconds)
    return shape(tone(low + (high - low) * np.exp(-t / (seconds / 7)), (1, 0.22, 0.06)), 0.002, 0.03, seconds / 3.5)


def hiss(seconds: float, low: float, high: float, attack: float = 0.002) -> Wave:
    return shape(noise(seconds, low, high), attack, seconds / 4, seconds / 4)


def block(hz: float) -> Wave:
    return shape(modes(hz, 0.12, [(1, 1, 0.022), (1.58, 0.35, 0.014), (2.7, 0.22, 0.008)]), 0.001)


def jingle(seconds: float) -> Wave:
    metal = modes(4300, seconds, [(ratio, 0.2, seconds / 4) for ratio in (1, 1.13, 1.31, 1.47, 1.72, 1.9)])
    shake = shape(metal + 0.5 * hiss(seconds, 5000, 9000), 0.004, seconds / 3)
    return layer(shake, (0.017, 0.6 * shake), (0.041, 0.35 * shake))


INSTRUMENTS: dict[str, Instrument] = {
    player.__name__: player
    for player in (marimba, kalimba, bell, vibes, keys, ukulele, guitar, harp, pizzicato, upright, round_bass)
    + (flute, ocarina, fiddle, accordion, strings, horn, trumpet, spark)
}

DRUMS: dict[str, Callable[[], Wave]] = {
    "kick": lambda: layer(thump(150, 52, 0.26), 0.06 * hiss(0.03, 800, 3000)),
    "frame": lambda: layer(thump(140, 73, 0.36), 0.14 * hiss(0.09, 200, 1200)),
    "tom": lambda: layer(thump(260, 147, 0.22), 0.12 * hiss(0.05, 400, 2000)),
    "bongo": lambda: layer(thump(410, 330, 0.14), 0.12 * hiss(0.03, 900, 3000)),
    "snare": lambda: layer(0.6 * thump(260, 190, 0.12), hiss(0.18, 1100, 5000)),
    "stomp": lambda: layer(thump(210, 58, 0.2), 0.25 * hiss(0.025, 1200, 4000)),
    "clap": lambda: layer(*((at, 0.7 * hiss(0.03, 900, 3200)) for at in (0, 0.009)), (0.019, hiss(0.16, 900, 3600))),
    "hat": lambda: hiss(0.11, 6000, 9500),
    "cymbal": lambda: layer(hiss(1.5, 3500, 9000, 0.004), 0.3 * jingle(0.6)),
    "brush": lambda: hiss(0.24, 1200, 5000, 0.012),
    "shaker": lambda: hiss(0.08, 4500, 8500, 0.014),
    "block": lambda: block(980),
    "rim": lambda: layer(block(1320), 0.4 * hiss(0.04, 1500, 4500)),
    "tambourine": lambda: layer(jingle(0.14), 0.2 * hiss(0.05, 900, 3000)),
    "sleigh": lambda: jingle(0.2),
    "cricket": lambda: shape(tone(glide(0.11, 4150, 4250)) * np.sin(TAU * 14 * clock(0.11)) ** 2, 0.01),
}
