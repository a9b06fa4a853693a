"""Finds the effects of a real run in its mix. Needs numpy and oggdec.

usage: python3 tools/bench/sound_report.py MIX LOG
MIX is what SDL's disk audio driver wrote, and LOG what --verbose printed:
  SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=MIX timeout 70 build/scurry play --autopilot --level 8 --verbose 2>LOG

An effect that was not played can correlate up to 0.58, so a score under 0.6 confirms nothing. Effects that are faint
or sound together with others score there; the test audio/mix checks each alone.
"""

import re
import subprocess
import sys
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

SOUNDS = Path(__file__).resolve().parents[2] / "res" / "sound"
RATE = 32000
BLOCK = 1 << 16


def pitched(name: str, semitones: float) -> NDArray[np.float64]:
    """The first quarter of a second of an effect, as the game played it."""
    command = ["oggdec", "--quiet", "--raw", "--output=-", str(SOUNDS / f"{name}.ogg")]
    wave = np.frombuffer(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout, "<i2") / 32768
    at = np.arange(0, len(wave) - 1, 2 ** (semitones / 12))[: RATE // 4]
    return np.asarray(np.interp(at, np.arange(len(wave)), wave))


def likeness(mix: NDArray[np.float64], effect: NDArray[np.float64]) -> float:
    """The best correlation anywhere, from 0 to 1. Differences are compared, so that the bass does not decide it."""
    mix, effect, best = np.diff(mix), np.diff(effect), 0.0
    pattern, size = np.conj(np.fft.rfft(effect, BLOCK)), len(effect)
    for start in range(0, len(mix) - size, BLOCK - size):
        block = mix[start:][:BLOCK]
        energy = np.cumsum(np.concatenate([[0], block**2]))
        both = np.fft.irfft(np.fft.rfft(block, BLOCK) * pattern)[: len(block) - size + 1]
        best = max(best, (both / np.sqrt((energy[size:] - energy[:-size] + 1e-6) * np.sum(effect**2))).max())
    return float(best)


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    mix = np.fromfile(sys.argv[1], np.float32).reshape(-1, 2).astype(np.float64)
    print(f"{len(mix) / RATE:.1f} s, peak {20 * np.log10(np.abs(mix).max()):.1f} dBFS")
    played = re.findall(r"sound: (\S+) (\S+)", Path(sys.argv[2]).read_text())
    for name, semitones in sorted(dict(played).items()):
        print(f"{name:16} {likeness(mix.mean(axis=1), pitched(name, float(semitones))):.2f}")


if __name__ == "__main__":
    main()
