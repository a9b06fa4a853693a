"""Builds res/sound: the effects from the recipes in studio/effects.py, and a loop from each .score file."""

import configparser
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
from common import RES
from studio.effects import recipes
from studio.score import Score
from studio.signal import RATE, Wave, band, decibels, loudness, reverberation, shape

EFFECT_PEAK_DB = -3
MUSIC_RMS_DB = -26
ROOM_S = 0.7
TAIL_DB = -42  # an effect ends once it has fallen this far under its peak


def encode(wave: Wave, path: Path, quality: float) -> None:
    """`wave` has a row for each channel."""
    raw = ["--raw", "--raw-endianness=0", f"--raw-chan={len(wave)}", f"--raw-rate={RATE}"]
    command = ["oggenc", "--quiet", *raw, f"--quality={quality}", "--serial=1", f"--output={path}", "-"]
    subprocess.run(command, input=np.round(wave.T * 32767).astype("<i2").tobytes(), check=True)


def finish_effect(level_db: float, reverb: float, dry: Wave) -> Wave:
    wave = np.pad(dry, (0, 3 * RATE - len(dry)))
    wave = band(wave + reverb * reverberation(wave, ROOM_S), 50, 8500)
    heard = np.flatnonzero(np.abs(wave[: -RATE // 10]) > np.abs(wave).max() * decibels(TAIL_DB))
    wave = shape(wave[: heard[-1] + RATE // 50], 0.001, 0.03)
    gain = min(decibels(level_db) / loudness(wave, 0.1), decibels(EFFECT_PEAK_DB) / np.abs(wave).max())
    return np.asarray(wave * gain)


def main() -> None:
    if not shutil.which("oggenc"):
        sys.exit("tools/assets: oggenc is missing; on Debian, install vorbis-tools")
    folder = RES / "sound"
    folder.mkdir(exist_ok=True)
    for name, recipe in recipes().items():
        encode(finish_effect(*recipe)[np.newaxis], folder / f"{name}.ogg", 2)
    for path in sorted((folder / "music").glob("*.score")):
        try:
            loop = Score(path).mix()
        except KeyError as missing:
            sys.exit(f"{path}: error: {missing} is missing or unknown")
        except (ValueError, configparser.Error) as mistake:
            sys.exit(f"{path}: error: {mistake}")
        encode(loop * decibels(MUSIC_RMS_DB) / loop.std(), path.with_suffix(".ogg"), 1)


if __name__ == "__main__":
    main()
