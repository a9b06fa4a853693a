"""The game as built and as installed: it finds its files from anywhere, and its desktop files are valid."""

import filecmp
import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from game import RES, SCURRY, GameTest

BUILD = Path(SCURRY).parent


class Install(GameTest):
    @classmethod
    def setUpClass(cls):
        scratch = Path(tempfile.mkdtemp(prefix="scurry-install-")).resolve()
        cls.addClassCleanup(shutil.rmtree, scratch)
        install = ["meson", "install", "-C", BUILD, "--no-rebuild", "--quiet", "--destdir", scratch / "staged"]
        subprocess.run(install, check=True)
        cls.root = (scratch / "staged").rename(scratch / "moved somewhere élse")
        cls.game = next(path for path in cls.root.rglob("scurry") if path.is_file())
        cls.res = next(cls.root.rglob("scurry/res"))

    def run_from_elsewhere(self, program, *arguments, status=0):
        env = {**self.env, "SDL_VIDEODRIVER": "dummy", "PATH": f"{self.folder}/bin:{os.environ['PATH']}"}
        done = subprocess.run([program, *arguments], cwd=self.folder, env=env, text=True, capture_output=True)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def picture(self, program):
        shot = Path(tempfile.mkdtemp(dir=self.folder)) / "shot.png"
        run = ["--seed", "5", "--size", "640x360", "--frames", "3", "--data", shot.parent, "--screenshot", shot]
        self.assertEqual(self.run_from_elsewhere(program, *run).stderr, "")
        return shot

    def validate(self, *command):
        if not shutil.which(command[0]):
            self.skipTest(f"{command[0]} is not installed")
        done = subprocess.run(command, text=True, capture_output=True)
        return done.returncode, done.stdout + done.stderr

    def test_it_runs_from_any_folder_and_through_a_symlink(self):
        self.write("res/tuning.ini", "a decoy in the working folder")
        self.write("bin/res/tuning.ini", "and one beside the link")
        expected = self.picture(SCURRY)
        for name, target in (("built", SCURRY), ("installed", self.game)):
            (self.folder / "bin" / name).symlink_to(target)
            for program in (target, name):
                self.assertTrue(filecmp.cmp(self.picture(program), expected, shallow=False), program)

    def test_it_reads_the_installed_resources_and_no_others(self):
        tuning = self.res / "tuning.ini"
        self.addCleanup(tuning.write_bytes, tuning.read_bytes())
        tuning.write_text("[jump]\nhieght = 1\n")
        self.assertIn(f"{tuning}:2:1: error", self.run_from_elsewhere(self.game, "sim", status=1).stderr)

    def test_an_author_can_copy_the_resources(self):
        mine = shutil.copytree(self.res, self.folder / "mine")
        (mine / "chunks" / "new.chunk").write_text("[map]\n....ooo.........\n################\n")
        done = self.run_from_elsewhere(self.game, "sim", "--res", "mine", "--chunk", "mine/chunks/new.chunk")
        self.assertEqual(json.loads(done.stdout)["coins"], 3)
        self.run_from_elsewhere(self.game, "--res", "mine", "--frames", "2", "--size", "640x360")

    def test_art_is_installed_without_its_sources(self):
        self.assertEqual(len(list(self.res.rglob("*.png"))), len(list(RES.rglob("*.png"))))
        self.assertEqual(list(self.res.rglob("*.svg")), [])
        self.assertEqual(len(list(self.root.rglob("icons/hicolor/*/apps/scurry.*"))), 2)

    def test_the_desktop_entry_is_valid(self):
        self.assertEqual(self.validate("desktop-file-validate", next(self.root.rglob("scurry.desktop"))), (0, ""))

    def test_the_appstream_data_is_valid(self):
        _, report = self.validate("appstreamcli", "validate", "--no-net", next(self.root.rglob("*.metainfo.xml")))
        faults = [line for line in report.splitlines() if line.startswith(("E:", "W:"))]
        self.assertIn("alidation", report)
        self.assertEqual([line for line in faults if "url-homepage-missing" not in line], [])  # there is none to give

    def test_the_manual_page_is_valid_and_has_every_subcommand(self):
        page = next(self.root.rglob("man6/scurry.6"))
        names = [line.split()[0] for line in self.scurry("--help").stdout.splitlines() if line.startswith("  ")]
        self.assertIn("sim", names)
        for name in names:
            self.assertRegex(page.read_text(), rf"(?m)^\.B[IR]? {name}\b")
        self.assertEqual(self.validate("mandoc", "-Tlint", "-Wwarning", page), (0, ""))


if __name__ == "__main__":
    unittest.main()
