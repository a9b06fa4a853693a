"""Gathers a WebAssembly build, the page and the resources into a static folder.

usage: web_site.py BUILD SITE
"""

import gzip
import hashlib
import json
import shutil
import sys
from pathlib import Path
from urllib.parse import quote

from sources import is_source

ROOT = Path(__file__).resolve().parents[2]
PAGE = ROOT / "src" / "web"
RES = ROOT / "res"
MUSIC = "res/sound/music/"
TEMPLATES = ["index.html", "manifest.json", "worker.js"]
FIRST_RUN_LIMIT_BYTES = 3_000_000


def versioned_files(build: Path) -> dict[str, bytes]:
    paths = [build / "scurry.js", build / "scurry.wasm", build / "font.otf"]
    paths += [PAGE / name for name in ("page.css", "page.js", "device.js", "files.js", "keyboard.js", "storage.js")]
    paths += [RES / "art" / "icon.png", RES / "art" / "ui" / "logo.png"]
    paths += [ROOT / "LICENSE", Path(__file__).with_name("font-licence.txt"), Path(__file__).with_name("credits.txt")]
    files = {path.name: path.read_bytes() for path in paths}

    shipped = [path for path in sorted(RES.rglob("*")) if path.is_file() and not is_source(path)]
    resources = {str(path.relative_to(ROOT)): path.read_bytes() for path in shipped}
    later = {name: resources.pop(name) for name in list(resources) if name.startswith(MUSIC) and name.endswith(".ogg")}
    files["res.bin"] = b"".join(resources.values())
    contents = {
        "sizes": {name: len(files[name]) for name in ("scurry.wasm", "res.bin", "font.otf")},
        "packed": [[name, len(data)] for name, data in resources.items()],
        "later": list(later),
    }
    return {**files, **later, "contents.json": json.dumps(contents).encode()}


def site_files(build: Path) -> dict[str, bytes]:
    versioned = versioned_files(build)
    templates = {name: (PAGE / name).read_text() for name in TEMPLATES}
    digest = hashlib.sha256(json.dumps(templates).encode())
    for name in sorted(versioned):
        digest.update(name.encode() + versioned[name])
    version = digest.hexdigest()[:12]

    files = {f"{version}/{name}": data for name, data in versioned.items()}
    kept = json.dumps(["./", "index.html", "manifest.json", *map(quote, sorted(files))])
    for name, text in templates.items():
        files[name] = text.replace("@VERSION@", version).replace('["@FILES@"]', kept).encode()
    return files


def main(build: Path, site: Path) -> None:
    files = site_files(build)
    shutil.rmtree(site, ignore_errors=True)
    for name, data in files.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_bytes(data)
    size = sum(len(gzip.compress(data, 6)) for name, data in files.items() if MUSIC not in name)
    print(f"{site}: {size / 1e6:.2f} MB gzipped before the first run", file=sys.stderr)
    if size > FIRST_RUN_LIMIT_BYTES:
        print(f"warning: that is over the budget of {FIRST_RUN_LIMIT_BYTES / 1e6:.0f} MB", file=sys.stderr)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
