"""Plays a .score file into a stereo loop and its layers. docs/sound.md describes the notation."""

import configparser
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from .instruments import DRUMS, INSTRUMENTS
from .signal import RATE, Wave, band, chance, decibels, hertz, key_of, loudness, reverberation

FORMAT = 1
QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "sus": (0, 5, 7),
    "dim": (0, 3, 6),
}
STRUM_S = 0.009
STRAY_S = 0.003  # no player is exactly on time


class Note(NamedTuple):
    step: int
    steps: int
    token: str


def read_line(text: str, steps_per_bar: int) -> tuple[list[Note], int]:
    """The notes of `C5:2 D5 .:5 | ...`, and the steps that they fill."""
    notes, step = [], 0
    for number, bar in enumerate(text.split("|"), 1):
        for word in bar.split():
            token, _, length = word.partition(":")
            if token != ".":
                notes.append(Note(step, int(length or 1), token))
            step += int(length or 1)
        if step != number * steps_per_bar:
            raise ValueError(f"bar {number}, '{bar.strip()}', must have {steps_per_bar} steps")
    return notes, step


def repeated(text: str, steps_per_bar: int, total: int) -> Iterator[Note]:
    notes, length = read_line(text, steps_per_bar)
    if total % length:
        raise ValueError(f"'{text}' does not fit its section a whole number of times")
    return (note._replace(step=start + note.step) for start in range(0, total, length) for note in notes)


def keys_of(token: str, chord: str, lowest: int) -> list[int]:
    """A named note, or what a token picks from the chord, from `lowest` up."""
    if re.fullmatch(r"[A-G][#b]?\d", token):
        return [key_of(token)]
    parts = re.fullmatch(r"([A-G][#b]?)(.*)", chord)
    if not parts or parts[2] not in QUALITIES:
        raise ValueError(f"unknown chord '{chord}'")
    root = lowest + (key_of(parts[1] + "0") - lowest) % 12
    intervals = QUALITIES[parts[2]]
    voicing = sorted(lowest + (root + interval - lowest) % 12 for interval in intervals)
    if token.isdigit():
        octave, place = divmod(int(token) - 1, len(voicing))
        return [voicing[place] + 12 * octave]
    picks = {"r": [root], "t": [root + intervals[1]], "f": [root + intervals[2]], "o": [root + 12], "c": voicing}
    if token not in picks:
        raise ValueError(f"unknown note '{token}'")
    return picks[token]


@cache
def sounded(instrument: str, key: int, held: float) -> Wave:
    return DRUMS[instrument]() if instrument in DRUMS else INSTRUMENTS[instrument](hertz(key), held)


class Score:
    def __init__(self, path: Path) -> None:
        self.ini = configparser.ConfigParser(inline_comment_prefixes=[";"], interpolation=None)
        self.ini.read_string(path.read_text(encoding="utf-8-sig"), str(path))
        self.head = self.ini["score"]
        if int(self.head["format"]) != FORMAT:
            raise ValueError(f"this builder reads format {FORMAT}")
        self.bar = int(self.head["steps_per_bar"])
        self.beat = int(self.head["steps_per_beat"])
        self.form = [self.section(name) for name in self.head["form"].split()]
        self.steps = sum(read_line(section["chords"], self.bar)[1] for section in self.form)
        # A round number of samples to a beat keeps the transforms quick, and changes the tempo by less than 0.3%.
        beat_samples = round(60 / float(self.head["tempo"]) * RATE / 64) * 64
        self.tempo = 60 * RATE / beat_samples
        self.length = self.steps * beat_samples // self.beat
        self.step_s = self.length / RATE / self.steps
        self.parts = [name.removeprefix("part ") for name in self.ini.sections() if name.startswith("part ")]
        self.layers = sorted({self.layer_of(part) for part in self.parts} - {1})

    def layer_of(self, part: str) -> int:
        """The multiplier from which it plays."""
        return int(self.ini[f"part {part}"].get("layer", "1"))

    def section(self, name: str) -> dict[str, str]:
        own = dict(self.ini[name])
        lines = {**self.section(own.pop("like")), **own} if "like" in own else own
        for part in lines.keys() - {"chords"}:
            if f"part {part}" not in self.ini:
                raise ValueError(f"[{name}] has a line for '{part}', and there is no [part {part}]")
        return lines

    def notes(self, part: str) -> Iterator[tuple[Note, str]]:
        """Each with the chord under it."""
        start = 0
        for section in self.form:
            chords, total = read_line(section["chords"], self.bar)
            line = section.get(part, self.ini[f"part {part}"].get("line", ""))
            line = section.get(line, "") if line in self.parts else line
            for note in repeated(line, self.bar, total) if line else ():
                chord = [chord.token for chord in chords if chord.step <= note.step][-1]
                yield note._replace(step=start + note.step), chord
            start += total

    def seconds(self, step: int) -> float:
        return (step + float(self.head.get("swing", "0")) * (step % 2)) * self.step_s

    def play(self, part: str) -> Wave:
        """In mono, at the part's level. What rings past the end of the loop sounds at its start."""
        setting, dice = self.ini[f"part {part}"], chance(part)
        instrument = setting.get("instrument", part)
        out = np.zeros(2 * self.length)
        for note, chord in self.notes(part):
            at = self.seconds(note.step)
            held = round((self.seconds(note.step + note.steps) - at) * float(setting.get("gate", "0.92")), 2)
            force = (1 if note.step % self.beat == 0 else 0.84) * dice.uniform(0.9, 1)
            if instrument in DRUMS:
                keys, force = [0], force * {"x": 1, "o": 0.5}[note.token]
            else:
                keys = keys_of(note.token, chord, key_of(setting.get("lowest", "C4")))
            for place, key in enumerate(keys):
                wave = sounded(instrument, key + int(setting.get("transpose", "0")), held)
                start = round((at + STRUM_S * (place + 1) + dice.uniform(0, STRAY_S)) * RATE)
                out[start:][: len(wave)] += force * wave
        loop = out.reshape(2, -1).sum(axis=0)
        return np.asarray(loop * decibels(float(setting["level"])) / loudness(loop, 0.25))

    def mix(self, layer: int) -> Wave:
        """Two rows, left and right."""
        dry, send = np.zeros((2, self.length)), np.zeros(self.length)
        for part in self.parts:
            if self.layer_of(part) == layer:
                setting, wave = self.ini[f"part {part}"], self.play(part)
                angle = (float(setting.get("pan", "0")) + 1) * np.pi / 4
                dry += np.outer([np.cos(angle), np.sin(angle)], wave)
                send += wave * float(setting.get("reverb", "0.3"))
                for side in (0, 1) if "echo" in setting else ():
                    delay = round(int(setting["echo"]) * (side + 1) * self.step_s * RATE)
                    dry[side] += np.roll(wave, delay) * 0.2 / (side + 1)
        wet = np.array([reverberation(send, float(self.head["room"]), side) for side in (0, 1)])
        return band(dry + wet, 38, 10000)
