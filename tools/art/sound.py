"""Builds res/sound: the effects from the recipes in studio/effects.py, and a tune from each .score file."""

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
LAYER_RMS_DB, LAYER_STEP_DB = -32, 1
ROOM_S = 0.7
TAIL_DB = -42  # an effect ends once it has fallen this far under its peak


def encode(wave: Wave, path: Path, quality: float, tags: tuple[str, ...] = ()) -> None:
    """`wave` has a row for each channel."""
    raw = ["--raw", "--raw-endianness=0", f"--raw-chan={len(wave)}", f"--raw-rate={RATE}"]
    raw += [f"--comment={tag}" for tag in tags]
    command = ["oggenc", "--quiet", *raw, f"--quality={quality}", "--serial=1", f"--output={path}", "-"]
    subprocess.run(command, input=np.round(wave.T * 32767).astype("<i2").tobytes(), check=True)


def seam_bend(path: Path, channels: int) -> float:
    """How sharply the decoded loop bends at its seam, against the sharpest bend within 5 ms of it."""
    raw = subprocess.run(["oggdec", "--quiet", "--raw", "--output=-", str(path)], stdout=subprocess.PIPE, check=True)
    loop, reach = np.frombuffer(raw.stdout, "<i2").reshape(-1, channels), RATE // 200
    around = np.concatenate([loop[-reach:], loop[:reach]]).astype(float)
    bends = np.abs(np.diff(around, 2, axis=0)).max(axis=1)
    away = np.abs(np.arange(len(bends)) - (reach - 1.5))
    return float(bends[away < 1].max() / bends[away > 9].max())


def encode_loop(loop: Wave, path: Path, *tags: str) -> None:
    """The encoder errs differently at a file's two ends, so the cut moves until they meet without a step."""
    for shift in range(0, 2000, 10):
        encode(np.roll(loop, shift, axis=1), path, 0, (*tags, f"DOWNBEAT={shift}"))
        if seam_bend(path, len(loop)) < 0.9:
            return
    sys.exit(f"{path}: error: the loop clicks wherever it is cut")


def build_tune(path: Path) -> None:
    """The layers are mono, which halves them, and each is louder than the last so that it tells over the others."""
    score = Score(path)
    loop, layers = score.mix(1), " ".join(map(str, score.layers))
    tags = f"BPM={score.tempo:.4f}", f"BEATS_PER_BAR={score.bar // score.beat}", f"LAYERS={layers}"
    encode_loop(loop * decibels(MUSIC_RMS_DB) / loop.std(), path.with_suffix(".ogg"), *tags)
    for place, multiplier in enumerate(score.layers):
        layer = score.mix(multiplier).mean(axis=0, keepdims=True)
        level = decibels(LAYER_RMS_DB + place * LAYER_STEP_DB)
        encode_loop(layer * level / layer.std(), path.with_suffix(f".x{multiplier}.ogg"))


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
            build_tune(path)
        except KeyError as missing:
            sys.exit(f"{path}: error: {missing} is missing or unknown")
        except (ValueError, configparser.Error) as mistake:
            sys.exit(f"{path}: error: {mistake}")


if __name__ == "__main__":
    main()
