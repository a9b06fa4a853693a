"""Runs the built game for the tests that drive it from outside."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(os.environ.get("SCURRY_SOURCE", Path(__file__).resolve().parents[2]))
SCURRY = os.environ.get("SCURRY", str(SOURCE / "build" / "scurry"))
RES = SOURCE / "res"


class GameTest(unittest.TestCase):
    """Gives each test a scratch folder, and keeps the game away from the user's display and files."""

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="scurry-test-"))
        self.addCleanup(shutil.rmtree, self.folder, ignore_errors=True)
        self.env = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY")}
        self.env.update(XDG_DATA_HOME=str(self.folder / "home"), SDL_AUDIODRIVER="dummy")

    def scurry(self, *arguments, status=0, stdin=None, env=None):
        command = [SCURRY, *map(str, arguments)]
        done = subprocess.run(command, input=stdin, text=True, capture_output=True, env={**self.env, **(env or {})})
        self.assertEqual(done.returncode, status, f"{command}\n{done.stderr}")
        return done

    def json_lines(self, *arguments, status=0):
        return [json.loads(line) for line in self.scurry(*arguments, status=status).stdout.splitlines()]

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def small_res(self):
        """A copy with one chunk, `flat`, and no clearing or level."""
        res = Path(shutil.copytree(RES, self.folder / "res", ignore=shutil.ignore_patterns("*.chunk", "*.level")))
        self.write("res/chunks/flat.chunk", "[map]\n" + "#" * 20)
        return res

    def copy_res(self):
        return Path(shutil.copytree(RES, self.folder / "res"))
