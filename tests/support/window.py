"""Plays the built game in a real window, on a private Xvfb display, with xdotool's keys and mouse.

The game's trace goes through a pipe of one page. While a test is not reading, the game soon blocks on it, so however
loaded the machine is, an action lands no more than LAG_TICKS after the tick that the test last saw.
"""

import fcntl
import json
import os
import select
import shutil
import subprocess
import time
import unittest

from game import RES, SCURRY, GameTest

WIDTH, HEIGHT = 640, 360
LAG_TICKS = 40
PATIENCE_S = 120
SCREEN = "scurry: screen: "


class Session:
    """One start of the game."""

    def __init__(self, arguments, env, program=(SCURRY,)):
        self.env = env
        self.pipe, write_end = os.pipe()
        fcntl.fcntl(write_end, fcntl.F_SETPIPE_SZ, 4096)
        command = [*program, *map(str, arguments), "--size", f"{WIDTH}x{HEIGHT}", "--verbose"]
        self.process = subprocess.Popen(command, env=env, stdin=subprocess.DEVNULL, stdout=write_end, stderr=write_end)
        os.close(write_end)
        self.screen, self.tick, self.messages = None, None, []

    def kill(self):
        if self.process.returncode is None:
            self.process.kill()
            self.process.wait()
            os.close(self.pipe)

    def read(self):
        """Takes in one line, and tells whether it was a tick."""
        line = b""
        while not line.endswith(b"\n"):
            byte = os.read(self.pipe, 1) if select.select([self.pipe], [], [], PATIENCE_S)[0] else b""
            if not byte:
                raise AssertionError(f"the game fell silent on {self.screen} at {self.tick}: {self.messages}")
            line += byte
        text = line.decode().rstrip()
        if text.startswith("{"):
            self.tick = json.loads(text)
            return True
        self.messages.append(text)
        if text.startswith(SCREEN):
            self.screen = text.removeprefix(SCREEN)
        return False

    def until(self, wanted, within_ticks=3000):
        """The next tick that `wanted` accepts. A death that it does not accept is a failure."""
        for _ in range(within_ticks):
            while not self.read():
                pass
            if wanted(self.tick):
                return self.tick
            if self.tick["action"] == "dead":
                break
        raise AssertionError(f"it never came; the last tick was {self.tick}")

    def until_screen(self, name):
        self.screen = None
        while self.screen is None:
            self.read()
        if self.screen != name:
            raise AssertionError(f"the screen is {self.screen}, not {name}, at {self.tick}")

    def until_message(self, text):
        deadline = time.monotonic() + PATIENCE_S
        while self.read() or text not in self.messages[-1]:
            if time.monotonic() > deadline:
                raise AssertionError(f"it never said '{text}': {self.messages}")

    def until_exit(self):
        """Its status. The end of the pipe is not waited for, since a program that the game started may hold it."""
        deadline = time.monotonic() + PATIENCE_S
        while self.process.poll() is None:
            if time.monotonic() > deadline:
                raise AssertionError(f"it is still on {self.screen}: {self.messages}")
            if select.select([self.pipe], [], [], 0.1)[0] and not os.read(self.pipe, 4096):
                self.process.wait(PATIENCE_S)
        os.close(self.pipe)
        return self.process.returncode

    def xdotool(self, *words):
        subprocess.run(["xdotool", *map(str, words)], env=self.env, check=True)

    def keys(self, *names):
        self.xdotool("key", *names)

    def stroke(self, points):
        moves = [word for x, y in points for word in ("mousemove", round(x), round(y))]
        self.xdotool(*moves[:3], "mousedown", 1, *moves[3:], "mouseup", 1)

    def press_on(self, *words):
        """Leaves a page that opened by itself, and so takes no press until the hands have been still."""
        page = self.screen
        while self.screen == page:
            self.xdotool(*(words or ("key", "space")))
            while self.screen == page and select.select([self.pipe], [], [], 1)[0]:
                self.read()


def open_display(add_cleanup):
    """Starts a private Xvfb, and returns its name."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-nolisten", "tcp", "-noreset"]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    add_cleanup(server.communicate)
    add_cleanup(server.terminate)
    return ":" + server.stdout.readline().strip()


@unittest.skipUnless(shutil.which("Xvfb") and shutil.which("xdotool"), "needs Xvfb and xdotool")
class WindowTest(GameTest):
    """Gives each test a display, and a resource folder with the shipped rules and art but no chunks or levels."""

    def setUp(self):
        super().setUp()
        self.env.update(DISPLAY=open_display(self.addCleanup), SDL_VIDEODRIVER="x11")
        self.res = shutil.copytree(RES, self.folder / "res", ignore=shutil.ignore_patterns("*.chunk", "*.level"))

    def start(self, *arguments):
        session = Session([*arguments, "--res", self.res, "--data", self.folder / "data"], self.env)
        self.addCleanup(session.kill)
        return session
