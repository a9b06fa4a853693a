"""Packs a Windows build with all that it needs, and prints the path of the .zip.

usage: windows_zip.py BUILD LIBRARIES
"""

import json
import subprocess
import sys
import zipfile
from pathlib import Path

from sources import is_source

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
COMPRESSED = {".png", ".ogg", ".gif", ".zip"}
DEBIAN_DOCS = Path("/usr/share/doc")


def licences(libraries: Path) -> dict[str, Path]:
    """Of the font and of all that is linked in, as their makers wrote them."""
    wraps = ROOT / "subprojects"
    return {
        "Scurry": ROOT / "LICENSE",
        "League Spartan": HERE / "font-licence.txt",
        "Notices": HERE / "windows/notices.txt",
        "SDL2": libraries / "libsdl2/LICENSE.txt",
        "SDL2_ttf": libraries / "libsdl2-ttf/LICENSE.txt",
        "FreeType": libraries / "freetype/docs/FTL.TXT",
        "libogg": libraries / "libogg/COPYING",
        "libvorbis": libraries / "libvorbis/COPYING",
        "libzip": libraries / "libzip/LICENSE",
        "Chipmunk2D": next(wraps.glob("Chipmunk*/LICENSE.txt")),
        "Jansson": next(wraps.glob("jansson*/LICENSE")),
        "utf8proc": next(wraps.glob("utf8proc*/LICENSE.md")),
        "MinGW-w64": DEBIAN_DOCS / "mingw-w64-common/copyright",
    }


def program(build: Path, name: str, subsystem: str) -> Path:
    """One flag of its header says whether Windows gives a program a console, and whether a shell waits for it."""
    path = build / "programs" / name
    path.parent.mkdir(exist_ok=True)
    command = ["x86_64-w64-mingw32-objcopy", "--strip-all", "--subsystem", subsystem]
    subprocess.run([*command, build / "scurry.exe", path], check=True)
    return path


def contents(build: Path, libraries: Path) -> dict[str, Path]:
    files = {
        "scurry.exe": program(build, "scurry.exe", "windows"),
        "scurry.com": program(build, "scurry.com", "console"),
        "font.otf": build / "font.otf",
        "README.txt": HERE / "windows/README.txt",
    }
    files.update({f"licences/{name}.txt": path for name, path in licences(libraries).items()})
    for folder in ("res", "docs", "examples"):
        paths = [path for path in sorted((ROOT / folder).rglob("*")) if path.is_file()]
        files.update({str(path.relative_to(ROOT)): path for path in paths if folder != "res" or not is_source(path)})
    return files


def main(build: Path, libraries: Path) -> None:
    version = json.loads((build / "meson-info/intro-projectinfo.json").read_text())["version"]
    archive = build / f"scurry-{version}-windows.zip"
    with zipfile.ZipFile(archive, "w", strict_timestamps=False) as packed:
        for name, path in contents(build, libraries).items():
            method = zipfile.ZIP_STORED if path.suffix in COMPRESSED else zipfile.ZIP_DEFLATED
            packed.write(path, f"scurry-{version}/{name}", method)
    print(archive)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]))
