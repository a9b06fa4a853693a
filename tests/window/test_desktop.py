"""The game as one window among others on X11."""

import shutil
import subprocess
import unittest

from window import WindowTest

FLAT = "[map]\n########\n"
CAPS_LOCK_KEY = 66  # as X11 numbers the key left of A


@unittest.skipUnless(shutil.which("xprop") and shutil.which("setxkbmap"), "needs xprop and setxkbmap")
class Desktop(WindowTest):
    def ask(self, *command):
        return subprocess.run(command, env=self.env, check=True, capture_output=True, text=True).stdout

    def practise(self):
        game = self.start("play", "--trace", "--chunk", self.write("flat.chunk", FLAT))
        game.until(lambda tick: tick["tick"] > 10)
        return game

    def bypasses_compositor(self):
        return self.ask("xprop", "-name", "Scurry", "_NET_WM_BYPASS_COMPOSITOR").endswith("= 1\n")

    def test_only_fullscreen_bypasses_the_compositor(self):
        game = self.practise()
        self.assertFalse(self.bypasses_compositor())
        for fullscreen in True, False:
            game.keys("F11", "Up")
            game.until(lambda tick: not tick["grounded"])
            game.until(lambda tick: tick["grounded"])
            self.assertEqual(self.bypasses_compositor(), fullscreen)

    def test_the_key_that_the_system_calls_escape_pauses(self):
        self.ask("setxkbmap", "-option", "caps:swapescape")
        game = self.practise()
        game.keys(CAPS_LOCK_KEY)
        game.until_screen("pause")
        game.keys(CAPS_LOCK_KEY)
        game.until_screen("run")


if __name__ == "__main__":
    unittest.main()
