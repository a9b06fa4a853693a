"""Small maps, and a real Tiled whose extensions folder holds the extension alone."""

import json
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

from game import SOURCE, GameTest

SKIPPED = 77

ART = '<tileset firstgid="1" name="art" tilewidth="16" tileheight="16"><tile id="0"/></tileset>'


def tmx(*layers, tileset=ART, **attributes):
    attributes = {"orientation": "orthogonal", "width": 8, "height": 5, "tilewidth": 16, "tileheight": 16, **attributes}
    listed = " ".join(f'{key}="{value}"' for key, value in attributes.items())
    return f'<map version="1.0" {listed}>{tileset}{"".join(layers)}</map>'


def objects(name, *places):
    return f'<objectgroup name="{name}">' + "".join(f"<object {place}/>" for place in places) + "</objectgroup>"


def tiles(name, *rows, attributes=""):
    """Each row is a string of digits, or a list of tile numbers."""
    cells = ",".join(str(cell) for row in rows for cell in row)
    return f'<layer name="{name}" width="8" height="5" {attributes}><data encoding="csv">{cells}</data></layer>'


class TiledTest(GameTest):
    def setUp(self):
        super().setUp()
        self.extensions = self.folder / "config" / "tiled" / "extensions"
        self.extensions.mkdir(parents=True)
        shutil.copy(SOURCE / "tools" / "tiled" / "scurry.mjs", self.extensions)
        self.env.update(QT_QPA_PLATFORM="offscreen", XDG_CONFIG_HOME=str(self.folder / "config"))
        self.env.update(XDG_RUNTIME_DIR=str(self.folder), XDG_CACHE_HOME=str(self.folder), LC_ALL="C.UTF-8")

    def export(self, form, source, target, status=0):
        done = subprocess.run(["tiled", "--export-map", form, source, target], env=self.env, capture_output=True)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stderr.decode()

    def render(self, source):
        """Gives the width and the pixels of a map as Tiled draws it, on black."""
        subprocess.run(
            ["tmxrasterizer", source, self.folder / "map.ppm"], env=self.env, capture_output=True, check=True
        )
        _, size, _, body = (self.folder / "map.ppm").read_bytes().split(b"\n", 3)
        return int(size.split()[0]), [body[i : i + 3] for i in range(0, len(body), 3)]

    def run_jobs(self, jobs):
        """Gives each job's error message, which is empty if it worked."""
        shutil.copy(Path(__file__).with_name("driver.mjs"), self.extensions)
        path = self.write("jobs.json", json.dumps(jobs, default=str))
        self.export("jobs", self.write("any.tmx", tmx()), path)
        return json.loads(path.read_text())

    def save_all(self, sources, **edits):
        """Gives the text of each file once it is saved as a chunk, or else the error message."""
        jobs = [{"source": path, "target": self.folder / f"{i}.chunk", **edits} for i, path in enumerate(sources)]
        return [error or job["target"].read_bytes().decode() for job, error in zip(jobs, self.run_jobs(jobs))]


def main():
    if not shutil.which("tiled"):
        print("Tiled is not installed")
        sys.exit(SKIPPED)
    unittest.main()
