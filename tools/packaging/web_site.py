"""Gathers a WebAssembly build, the page and the resources into a static folder.

usage: web_site.py BUILD SITE
"""

import gzip
import hashlib
import json
import shutil
import struct
import subprocess
import sys
import zlib
from base64 import b64encode
from pathlib import Path
from urllib.parse import quote

from sources import is_source

ROOT = Path(__file__).resolve().parents[2]
PAGE = ROOT / "src" / "web"
RES = ROOT / "res"
SOUND = "res/sound/"  # all of it is fetched during play
EFFECTS = SOUND + "effects.bin"
FETCHED = ["scurry.wasm", "res.bin", "font.otf"]
TEMPLATES = ["index.html", "manifest.json", "worker.js"]
SCENERY = "res/biomes/scenery.bin"  # and so are the pictures of all biomes but the first
FIRST_BIOME = "meadow"
FIRST_RUN_LIMIT_BYTES = 3_000_000


def bundle(contents: dict[str, object]) -> bytes:
    """The page's modules as one plain script, which a sandboxed frame may run where it may not import."""
    command = ["esbuild", "page.js", "--bundle", "--target=es2020", f"--define:CONTENTS={json.dumps(contents)}"]
    return subprocess.check_output(command, cwd=PAGE)


def urgency(name: str) -> tuple[bool, list[str]]:
    """The first biome's music, and then the other loops before their layers."""
    biome, *rest = Path(name).name.split(".")
    return biome != FIRST_BIOME, [*rest, biome]


def is_later_scenery(name: str) -> bool:
    path = Path(name)
    return path.match("res/biomes/*/*.png") and path.parent.name != FIRST_BIOME


def blank_like(picture: bytes) -> bytes:
    """A transparent PNG of the same size, which stands in until the picture comes."""

    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    width, height = struct.unpack(">II", picture[16:24])
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 1, 3, 0, 0, 0))
    rows = chunk(b"IDAT", zlib.compress(bytes(height * (1 + (width + 7) // 8))))
    return picture[:8] + header + chunk(b"PLTE", bytes(3)) + chunk(b"tRNS", bytes(1)) + rows + chunk(b"IEND", b"")


def versioned_files(build: Path) -> dict[str, bytes]:
    paths = [build / "scurry.js", *(build / name for name in FETCHED if name != "res.bin"), PAGE / "page.css"]
    paths += [RES / "art" / "icon.png", RES / "art" / "ui" / "logo.png"]
    paths += [ROOT / "LICENSE", Path(__file__).with_name("font-licence.txt"), Path(__file__).with_name("credits.txt")]
    files = {path.name: path.read_bytes() for path in paths}

    shipped = [path for path in sorted(RES.rglob("*")) if path.is_file() and not is_source(path)]
    resources = {str(path.relative_to(ROOT)): path.read_bytes() for path in shipped}
    sounds = {name: resources.pop(name) for name in sorted(resources, key=urgency) if name.startswith(SOUND)}
    music = {name: sounds.pop(name) for name in list(sounds) if name.startswith(SOUND + "music/")}
    scenery = {name: data for name, data in resources.items() if is_later_scenery(name)}
    resources.update({name: blank_like(data) for name, data in scenery.items()})
    files[SCENERY] = b"".join(scenery.values())
    files["res.bin"] = b"".join(resources.values())
    contents: dict[str, object] = {
        "sizes": {name: len(files[name]) for name in FETCHED},
        "packed": [[name, len(data)] for name, data in resources.items()],
        "scenery": [[name, len(data)] for name, data in scenery.items()],
        "effects": [[name, len(data)] for name, data in sounds.items()],
        "music": [[name, len(data)] for name, data in music.items()],
    }
    return {**files, EFFECTS: b"".join(sounds.values()), **music, "page.js": bundle(contents)}


def is_later(name: str) -> bool:
    return SOUND in name or SCENERY in name


def is_fetched(name: str) -> bool:
    return Path(name).name in FETCHED or is_later(name)


def worker_list(files: dict[str, bytes]) -> str:
    """Hosts rewrite text and pictures, so only the other files are held to a hash."""

    def integrity(name: str) -> str:
        return "sha256-" + b64encode(hashlib.sha256(files[name]).digest()).decode() if is_fetched(name) else ""

    return json.dumps([[quote(name), integrity(name)] for name in sorted(files)])


def site_files(build: Path) -> dict[str, bytes]:
    versioned = versioned_files(build)
    templates = {name: (PAGE / name).read_text() for name in TEMPLATES}
    digest = hashlib.sha256(json.dumps(templates).encode())
    for name in sorted(versioned):
        digest.update(name.encode() + versioned[name])
    version = digest.hexdigest()[:12]

    files = {f"{version}/{name}": data for name, data in versioned.items()}
    later = worker_list({name: data for name, data in files.items() if is_later(name)})
    first = worker_list({"manifest.json": b"", **{name: data for name, data in files.items() if not is_later(name)}})
    for name, text in templates.items():
        text = text.replace("@VERSION@", version)
        files[name] = text.replace('["@FILES@"]', first).replace('["@LATER@"]', later).encode()
    return files


def as_scripts(files: dict[str, bytes]) -> dict[str, bytes]:
    """For a page that may fetch nothing; see src/web/files.js."""
    fetched = filter(is_fetched, files)
    return {f"{name}.js": b'document.currentScript.base64 = "%s";\n' % b64encode(files[name]) for name in fetched}


def main(build: Path, site: Path) -> None:
    files = site_files(build)
    shutil.rmtree(site, ignore_errors=True)
    for name, data in {**files, **as_scripts(files)}.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_bytes(data)
    size = sum(len(gzip.compress(data, 6)) for name, data in files.items() if not is_later(name))
    print(f"{site}: {size / 1e6:.2f} MB gzipped before the first run", file=sys.stderr)
    if size > FIRST_RUN_LIMIT_BYTES:
        sys.exit(f"{site}: error: that is over the budget of {FIRST_RUN_LIMIT_BYTES / 1e6:.0f} MB")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
