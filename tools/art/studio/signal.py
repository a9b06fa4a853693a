"""Oscillators, envelopes, filters and a room. A wave is an array of samples at RATE."""

import zlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]

RATE = 32000
TAU = 2 * np.pi
LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def key_of(name: str) -> int:
    """The MIDI number of a note such as F#4 or Bb2."""
    return LETTERS[name[0]] + name.count("#") - name.count("b") + 12 * (int(name[-1]) + 1)


def hertz(key: float) -> float:
    return float(440 * 2 ** ((key - 69) / 12))


def decibels(level: float) -> float:
    return float(10 ** (level / 20))


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def chance(*seed: object) -> np.random.Generator:
    """The same seed gives the same numbers, so a rebuild changes no file needlessly."""
    return np.random.default_rng(zlib.crc32(repr(seed).encode()))


def glide(seconds: float, *points: float) -> Wave:
    """A frequency that passes through the points at even times, in a straight line to the ear."""
    t = clock(seconds)
    return np.asarray(np.exp(np.interp(t, np.linspace(0, seconds, len(points)), np.log(points))))


def tone(frequency: Wave, harmonics: Sequence[float] = (1,)) -> Wave:
    """Harmonics of a frequency that may change. Those that would alias are left out."""
    phase = TAU * np.cumsum(frequency) / RATE
    out = np.zeros(len(frequency))
    for number, level in enumerate(harmonics, 1):
        if level and number * frequency.max() < 0.45 * RATE:
            out += level * np.sin(number * phase)
    return out


def modes(hz: float, seconds: float, partials: Sequence[tuple[float, float, float]]) -> Wave:
    """A struck thing. Each partial is a ratio to `hz`, a level, and the seconds in which it falls to 1/e."""
    t = clock(seconds)
    out = np.zeros(len(t))
    for ratio, level, decay in partials:
        if hz * ratio < 0.45 * RATE:
            out += level * np.sin(TAU * hz * ratio * t) * np.exp(-t / decay)
    return out


def shape(wave: Wave, attack: float = 0.003, release: float = 0.03, decay: float = 1e9) -> Wave:
    """Rounds both ends, so that no sound begins or ends in a click."""
    t = np.arange(len(wave)) / RATE
    rise = np.sin(np.pi / 2 * np.minimum(t / attack, 1)) ** 2
    fall = np.sin(np.pi / 2 * np.minimum(t[::-1] / release, 1)) ** 2
    return np.asarray(wave * rise * fall * np.exp(-t / decay))


def band(wave: Wave, low: float, high: float) -> Wave:
    """Second-order slopes on both sides. It treats the wave as a loop."""
    hz = np.maximum(np.fft.rfftfreq(wave.shape[-1], 1 / RATE), 1e-3)
    response = 1 / np.sqrt((1 + (low / hz) ** 4) * (1 + (hz / high) ** 4))
    return np.fft.irfft(np.fft.rfft(wave) * response, wave.shape[-1])


def noise(seconds: float, low: float, high: float, seed: object = 0) -> Wave:
    """About as loud as a sine of height 1, whatever its band."""
    wave = band(chance(seconds, low, high, seed).standard_normal(round(seconds * RATE)), low, high)
    return np.asarray(0.5 * wave / wave.std())


def wind(seconds: float, *centres: float) -> Wave:
    """Noise whose pitch glides through `centres`."""
    path = np.log2(glide(seconds, *centres))
    out = np.zeros(len(path))
    for octave in np.arange(path.min() - 0.5, path.max() + 0.6, 0.33):
        hz = 2**octave
        out += band(noise(seconds, hz * 0.85, hz * 1.2), hz * 0.7, hz * 1.4) * np.exp(-(((path - octave) / 0.35) ** 2))
    return np.asarray(0.5 * out / out.std())


def layer(*parts: Wave | tuple[float, Wave]) -> Wave:
    """Adds waves up. A pair is a wave with the time at which it begins."""
    timed = [(round(part[0] * RATE), part[1]) if isinstance(part, tuple) else (0, part) for part in parts]
    out = np.zeros(max(start + len(wave) for start, wave in timed))
    for start, wave in timed:
        out[start:][: len(wave)] += wave
    return out


def reverberation(wave: Wave, seconds: float, seed: object = 0) -> Wave:
    """What a room that rings for so long gives back, its treble dying first. The tail wraps round to the start."""
    t = clock(seconds)
    dark = noise(seconds, 200, 2200, seed) * np.exp(-6.9 * t / seconds)
    bright = noise(seconds, 2200, 6000, seed) * np.exp(-14 * t / seconds)
    response = (dark + 0.6 * bright) * np.clip((t - 0.012) / 0.02, 0, 1)
    response /= np.sqrt(np.sum(response**2) * 4)
    return np.fft.irfft(np.fft.rfft(wave) * np.fft.rfft(response, len(wave)), len(wave))


def loudness(wave: Wave, seconds: float) -> float:
    """The RMS of the loudest stretch of that length, discounting the bass much as the ear does."""
    padded = np.pad(wave, (0, -len(wave) % 4096 + 8192))
    energy = np.cumsum(band(padded, 150, RATE) ** 2)
    size = round(seconds * RATE)
    return float(np.sqrt((energy[size:] - energy[:-size]).max() / size))
