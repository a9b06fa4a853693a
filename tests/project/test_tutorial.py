"""The tutorial, followed step by step, builds the example pack, and that is sound."""

import re
import shlex
import shutil
import subprocess
import unittest

from game import SCURRY, SOURCE, GameTest

EXAMPLE = SOURCE / "examples" / "moon-frog"
STEP = re.compile(r"`(\S+)`:\n\n```ini\n(.*?)```|\]\(\.\./examples/moon-frog/(\S+)\)|```sh\n(.*?)```", re.DOTALL)


def files_of(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class Tutorial(GameTest):
    def follow(self, command):
        """A run is played by the autopilot, with no window."""
        words = shlex.split(command)[1:]
        if words[0] == "play":
            words = [
                "sim",
                *words[1:],
                "--autopilot",
                "--ticks",
                "6000" if len(words) != 3 or "--chunk" in words else "1",
            ]
        done = subprocess.run([SCURRY, *words], cwd=self.folder, env=self.env, text=True, capture_output=True)
        self.assertEqual((done.returncode, done.stderr), (0, ""), command)
        if "--level" in words:
            self.assertIn('"stars": 3', done.stdout, command)

    def test_each_step_works_and_they_end_in_the_example(self):
        for name, listing, picture, commands in STEP.findall((SOURCE / "docs/tutorial.md").read_text()):
            if name or picture:
                self.write(f"moon-frog/{name or picture}", listing or (EXAMPLE / picture).read_bytes())
            for command in commands.splitlines():
                self.follow(command)
        self.assertEqual(files_of(self.folder / "moon-frog"), files_of(EXAMPLE))

    def test_check_names_a_lower_jump_and_a_misspelt_clip(self):
        pack = shutil.copytree(EXAMPLE, self.folder / "pack")
        for name, old, new in (("levels/2-moon-jump.level", "200", "120"), ("rigs/snail/sheet.ini", "attack", "atack")):
            (pack / name).write_text((pack / name).read_text().replace(old, new))
        said = self.scurry("check", pack, status=1).stderr
        self.assertRegex(said, r"2-moon-jump.level:6:\d+: error: 'moon-steps' fails .* column \d+")
        self.assertIn("sheet.ini:10:1: warning: the game plays no clip 'atack'; did you mean [attack]?", said)

    def test_pose_says_what_a_sheet_is(self):
        picture = self.folder / "pose.png"
        sheet = EXAMPLE / "rigs/frog/sheet.ini"
        (pose,) = self.json_lines("pose", sheet, "--animation", "run", "--time", 0.2, "--picture", picture)
        self.assertEqual((pose["sheet"]["frames"], pose["sheet"]["frame"]), (24, 10))
        self.assertEqual(pose["sheet"]["clips"]["run"], {"frames": 6, "rate": 16, "loop": True})
        self.assertEqual(self.json_lines("pose", picture)[0]["sheet"]["frames"], 1)


if __name__ == "__main__":
    unittest.main()
