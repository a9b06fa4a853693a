"""The Windows build under Wine: the game out of its .zip, beside this system's own, and the tests of storage.

usage: test_wine.py ZIP [TEST ...]

Wine's desktop inherits the streams of the program that starts it, and may outlive that. So nothing here waits for the
end of a pipe or a terminal.
"""

import configparser
import ctypes
import json
import os
import pty
import re
import select
import shutil
import struct
import subprocess
import sys
import tempfile
import unittest
import zipfile
from pathlib import Path

from game import RES, SCURRY, SOURCE, GameTest
from window import PATIENCE_S, Session, open_display

FROZEN = SOURCE / "tests" / "frozen"
ROCK = "[map]\n" + "." * 22 + "R" + "." * 17 + "\n" + "#" * 40 + "\n"
FLAT = "[map]\n################\n"
ADDR_NO_RANDOMIZE = 0x40000


def setUpModule():
    global GAME, WINE
    # Debian's Wine has no preloader, so it cannot start whenever Linux puts its heap at Windows' fixed address.
    ctypes.CDLL(None).personality(ADDR_NO_RANDOMIZE)
    home = Path(tempfile.mkdtemp(prefix="scurry-wine-"))
    unittest.addModuleCleanup(shutil.rmtree, home, ignore_errors=True)
    WINE = {
        "WINEPREFIX": str(home),
        "WINEDEBUG": "-all",
        # No downloads, nothing in the user's menus, and no box that would hold a crashed program open.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
        "LC_ALL": "C.UTF-8",
        "DISPLAY": open_display(unittest.addModuleCleanup),
    }
    quiet = {"env": {**os.environ, **WINE}, **dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.DEVNULL)}
    subprocess.run(["wineserver", "--persistent"], check=True, **quiet)
    for flag in ("--wait", "--kill"):  # cleanups run last first; both are of this prefix alone
        unittest.addModuleCleanup(subprocess.run, ["wineserver", flag], **quiet)
    subprocess.run(["wine", "cmd", "/c", "exit"], check=True, **quiet)  # the first program makes the prefix
    # Wine has none of Windows' fonts, without which `check` warns of a Russian name.
    shutil.copy("/usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf", home / "drive_c/windows/Fonts/arialbd.ttf")
    with zipfile.ZipFile(ARCHIVE) as archive:
        archive.extractall(home / "drive_c" / "Mes jeux préférés 日本")
    (GAME,) = home.glob("drive_c/Mes jeux*/*")


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


class Wine(GameTest):
    def setUp(self):
        super().setUp()
        self.folder /= "données Яма"
        self.folder.mkdir()
        self.env.update(WINE, SCURRY_SOURCE=windows_path(SOURCE), SCURRY_SCRATCH="C:")

    def wine(self, program, *arguments, status=0, stdin=b""):
        command = ["wine", program, *map(str, arguments)]
        with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
            options = {"input": stdin, "stdout": out, "stderr": err, "timeout": 5 * PATIENCE_S}
            done = subprocess.run(command, env=self.env, cwd=self.folder, **options)
            out.seek(0)
            err.seek(0)
            done.stdout, done.stderr = out.read(), err.read()
        self.assertEqual(done.returncode, status, f"{command}\n{done.stdout}\n{done.stderr}")
        return done

    def assert_same(self, *arguments, status=0, stdin=b""):
        """On Windows the paths are typed with backslashes."""
        typed = [word.replace("/", "\\") for word in arguments]
        there = self.wine(GAME / "scurry.exe", *typed, status=status, stdin=stdin)
        here = subprocess.run([SCURRY, *arguments], input=stdin, capture_output=True, cwd=self.folder)
        self.assertEqual((there.stdout, there.stderr, status), (here.stdout, here.stderr, here.returncode), arguments)

    def test_the_programs_have_an_icon_and_need_only_windows(self):
        icon = (SOURCE / "tools/packaging/windows/scurry.ico").read_bytes()
        for name, subsystem in [("scurry.exe", 2), ("scurry.com", 3)]:  # a window, and a console
            image = (GAME / name).read_bytes()
            self.assertEqual(image[struct.unpack_from("<I", image, 60)[0] + 92], subsystem)
            self.assertTrue(icon[-1000:] in image)
            headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", GAME / name], text=True)
            for library in re.findall(r"DLL Name: (\S+)", headers):
                self.assertTrue((GAME.parents[1] / "windows/system32" / library.lower()).exists(), library)
        self.assertIn("FreeType Project", (GAME / "licences/FreeType.txt").read_text("latin-1"))

    def test_storage(self):
        programs = sorted((ARCHIVE.parent / "tests/windows").glob("*.exe"))
        self.assertEqual(len(programs), 5)
        for program in programs:
            with self.subTest(program.name):
                self.assertIn(b"PASSED", self.wine(program).stderr)

    def test_every_frozen_replay_verifies_with_its_hash(self):
        paths = sorted(FROZEN.glob("*.replay"))
        self.assertTrue(paths)
        for path in paths:
            now = json.loads(self.wine(GAME / "scurry.com", "replay", windows_path(path), "--verify").stdout)
            frozen = json.loads(path.with_suffix(".json").read_text())
            self.assertEqual({key: now[key] for key in frozen}, frozen, path.name)

    def test_subcommands_print_the_same_bytes_and_exit_alike(self):
        self.write("idées/été.chunk", ROCK.replace("\n", "\r\n").encode("utf-16"))
        self.write("idées/Яма.chunk", "[map]\n..é..\n#####\n")
        shutil.copy(FROZEN / "pack-1.zip", self.folder / "idées/paquet é.zip")
        self.assert_same("sim", "--autopilot", "--seed", "9007199254740", "--ticks", "2000", "--trace")
        self.assert_same("sim", "--pack", "idées/paquet é.zip", "--ticks", "200")
        self.assert_same("check", "idées/été.chunk", "--json")
        self.assert_same("check", "idées/Яма.chunk", status=1)
        self.assert_same("replay", "idées/absent é.replay", "--verify", status=1)
        self.assert_same("link", "idées/été.chunk")
        self.assert_same("gesture", stdin=b"100,400,0 100,300,40 100,200,80\r\n")
        self.assert_same("sim", "--séed", status=2)
        self.assert_same("check", "idées/*.absent", status=1)

    def test_arguments_are_taken_as_a_shell_of_windows_gives_them(self):
        for name in ("é.chunk", "Я.chunk", "._é.chunk"):
            self.write(f"my ideas/{name}", FLAT)
        self.env["WINEPATH"] = windows_path(GAME)
        # The first is how a shell completes a folder, and the second how a program passes that on.
        for typed in [r'"my ideas\"', r'"my ideas\\"', r'"my ideas\*.chunk"']:
            self.write("check.bat", f"@scurry check {typed} --speed 340 --json\r\n")
            proofs = json.loads(self.wine("cmd", "/c", "check.bat").stdout)["chunks"]
            self.assertEqual([proof["file"] for proof in proofs], ["my ideas/é.chunk", "my ideas/Я.chunk"])
        self.assertIn(b"usage: scurry sim", self.wine(GAME / "scurry.com", "sim", "/?").stdout)

    def test_the_program_alone_asks_for_the_rest_of_its_zip(self):
        """Explorer unpacks no more than that when it is started inside the .zip."""
        said = self.wine(shutil.copy(GAME / "scurry.exe", self.folder), status=1).stderr.decode()
        self.assertRegex(said, "Яма/(./)?res: error: the game's own files are missing; unpack")

    def test_a_replay_is_the_same_file(self):
        self.write("là.replay", "an older one")
        self.wine(GAME / "scurry.exe", "sim", "--autopilot", "--ticks", 600, "--record", "là.replay")
        self.scurry("sim", "--autopilot", "--ticks", 600, "--record", self.folder / "ici.replay")
        self.assertEqual((self.folder / "là.replay").read_bytes(), (self.folder / "ici.replay").read_bytes())

    def test_a_terminal_shows_accents_and_learns_the_status(self):
        script = self.write("check.bat", "@scurry check %1\r\n@echo status=%errorlevel%\r\n@scurry.exe --version\r\n")
        ours, theirs = pty.openpty()
        command = ["wine", "cmd", "/c", windows_path(script), "né-Яма.chunk"]
        shell = subprocess.Popen(command, env=self.env, cwd=GAME, stdin=theirs, stdout=theirs, stderr=theirs)
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        self.addCleanup(shell.wait)
        self.addCleanup(shell.kill)
        shown = b""
        while not re.search(rb"scurry \d", shown) and select.select([ours], [], [], PATIENCE_S)[0]:
            shown += os.read(ours, 4096)
        self.assertRegex(shown.decode(), r"(?s)né-Яма\.chunk: error: cannot open.*status=1.*scurry \d")

    def start(self, *arguments):
        """Direct3D would be emulated, and too slow to play."""
        env = {**self.env, "SDL_RENDER_DRIVER": "software"}
        game = Session(arguments, env, program=("wine", GAME / "scurry.exe"))
        self.addCleanup(game.kill)
        return game

    def test_a_run_by_keys_is_kept(self):
        game = self.start("--trace", "--data", windows_path(self.folder / "mes données"))
        game.until_screen("title")
        game.keys("Up")
        game.until_screen("run")
        game.until(lambda tick: tick["x"] > 100)
        game.keys("Up")
        game.until(lambda tick: "jump" in tick["pressed"])
        game.xdotool("key", "Escape")
        game.until_screen("pause")
        self.wine("taskkill", "/im", "scurry.exe")  # as the window's close button does
        self.assertEqual(game.until_exit(), 0)
        profile = configparser.ConfigParser(inline_comment_prefixes=";")
        profile.read(self.folder / "mes données/profile.ini")
        self.assertEqual(profile["totals"].getint("runs"), 1)
        self.scurry("replay", self.folder / "mes données/replays/latest.replay", "--verify")

    def test_closing_unloads_no_library_that_has_a_thread(self):
        """XInput's wakes every two seconds, and would crash the game if that came before the exit."""
        self.env.update(WINEDEBUG="-all,+loaddll", SDL_RENDER_DRIVER="software")
        said = self.wine(GAME / "scurry.exe", "--frames", 5, "--size", "320x180", "--data", "data").stderr
        self.assertEqual(re.findall(rb"(?i)(loaded|unloaded) .*xinput", said), [b"Loaded"])

    def test_a_saved_file_is_reloaded(self):
        res = shutil.copytree(RES, self.folder / "res", ignore=shutil.ignore_patterns("*.chunk", "*.level"))
        self.write("res/chunks/été.chunk", FLAT)
        game = self.start("--res", windows_path(res), "--seed", 1, "--trace", "--data", windows_path(self.folder))
        game.until(lambda tick: tick["x"] > 100)
        self.write("res/chunks/été.chunk", FLAT.replace("##", "#?", 1))
        game.until_message("été.chunk:2:2: error")
        self.write("new", ROCK).rename(res / "chunks/été.chunk")
        game.until(lambda tick: tick["action"] == "dead", within_ticks=10000)

    def test_its_own_choice_of_painter_draws_as_full_a_picture_as_here(self):
        options = ["--autopilot", "--seed", 3, "--frames", 20, "--size", "320x180", "--screenshot"]
        self.env["SDL_VIDEODRIVER"] = "dummy"
        self.scurry(*options, self.folder / "ici.png", "--data", self.folder / "a")
        del self.env["SDL_VIDEODRIVER"]
        self.wine(GAME / "scurry.exe", *options, "là.png", "--data", "b")  # by Direct3D, where Wine has OpenGL
        sizes = [(self.folder / name).stat().st_size for name in ("là.png", "ici.png")]
        self.assertAlmostEqual(*sizes, delta=sizes[1] / 5)


if __name__ == "__main__":
    ARCHIVE = Path(sys.argv.pop(1)).resolve()
    unittest.main()
