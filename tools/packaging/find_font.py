"""Prints the path of the game's font: the one that was asked for, League Spartan Black, or a bold system font."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

PREFERRED = ["LeagueSpartan-Black.otf", "LeagueSpartan-Black.ttf"]
BOLD = ["DejaVuSans-Bold.ttf", "LiberationSans-Bold.ttf", "NotoSans-Bold.ttf", "Arial Bold.ttf"]


def font_folders() -> list[Path]:
    home = os.environ.get("XDG_DATA_HOME") or os.path.expanduser("~/.local/share")
    shared = (os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    others = ["/usr/share/fonts", "~/.fonts", "~/Library/Fonts", "/Library/Fonts", "/System/Library/Fonts"]
    return [Path(data, "fonts") for data in [home, *shared]] + [Path(os.path.expanduser(path)) for path in others]


def search(names: list[str]) -> str:
    found = (path for name in names for folder in font_folders() for path in sorted(folder.rglob(name)))
    return next((str(path) for path in found if path.is_file()), "")


def ask_fontconfig() -> str:
    if not shutil.which("fc-match"):
        return ""
    return subprocess.run(["fc-match", "--format=%{file}", "sans-serif:bold"], capture_output=True, text=True).stdout


def main(asked: str) -> None:
    if asked and not (os.path.isabs(asked) and os.path.isfile(asked)):
        sys.exit(f"-Dfont must be the absolute path of a font file, and '{asked}' is not")
    path = asked or search(PREFERRED) or search(BOLD) or ask_fontconfig()
    if not path:
        sys.exit("no font found: install League Spartan (fonts-league-spartan), or name a font with -Dfont=FILE")
    print(path)


if __name__ == "__main__":
    main(sys.argv[1])
