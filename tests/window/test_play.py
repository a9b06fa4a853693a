"""The real binary in a real window."""

import configparser
import math
import unittest

from window import LAG_TICKS, WindowTest

CELL = 32
SWIPED_CROUCH_TICKS = 72

# Every move has about a second to spare, which is far more than the lag.
ROOMY = """
[run]
speeds = 150
safe_time = 0.1
[jump]
height = 160
time_to_apex = 0.8
[crouch]
swipe_time = 2
[meter]
full = 2
[special]
min_time = 0.5
warning_time = 0.2
"""

COURSE = """[map]
...................V..............
......R..............oo...........
##################################
"""

ROCK = "[map]\n....R...........\n################\n"
FLAT = "[map]\n########\n"
CLEARING = "[chunk]\nkind = clearing\ngentle = yes\n[map]\n..............w.........\n########################\n"

MISSIONS = "[missions]\nformat = 1\n" + "".join(
    f"[{name}]\ntext = {name}\ncount = {count}\ngoal = {goal}\n"
    for name, count, goal in [
        ("hop", "jumps", 1),
        ("far", "metres", 999),
        ("rich", "coins", 999),
        ("duck", "crouches", 1),
    ]
)


class Play(WindowTest):
    def ini(self, name):
        parser = configparser.ConfigParser(inline_comment_prefixes=";")
        parser.read_string(self.saved(name).read_text())
        return parser

    def saved(self, name):
        """A changed res/ has records of its own, in a folder below the real ones."""
        (path,) = (self.folder / "data").rglob(name)
        return path

    def retune(self, name, **sections):
        parser = configparser.ConfigParser(inline_comment_prefixes=";", interpolation=None)
        parser.read(self.res / name)
        parser.read_dict(sections)
        with open(self.res / name, "w") as file:
            parser.write(file)

    def test_a_whole_run_by_keys_and_mouse(self):
        self.write("res/chunks/course.chunk", COURSE)
        game = self.start("play", "--trace", "--tuning", self.write("roomy.ini", ROOMY))
        game.until_screen("title")
        game.keys("Up")
        game.until_screen("run")

        game.until(lambda tick: tick["x"] > 2 * CELL)
        game.xdotool("keydown", "Up")
        game.until(lambda tick: not tick["grounded"], LAG_TICKS)
        over_the_rock = game.until(lambda tick: tick["x"] > 7 * CELL)
        self.assertGreater(over_the_rock["y"], CELL)
        game.xdotool("keyup", "Up")

        standing = game.until(lambda tick: tick["x"] > 15 * CELL)
        game.stroke([(320, y) for y in range(120, 220, 20)])
        under_the_rock = game.until(lambda tick: tick["x"] > 20 * CELL)
        self.assertEqual(under_the_rock["action"], "crouch")
        self.assertLess(under_the_rock["box_height"], standing["box_height"])

        game.until(lambda tick: tick["coins"] == 2 and tick["meter"] == 2)
        game.stroke([(320 + 70 * math.cos(i * math.pi / 12), 190 + 70 * math.sin(i * math.pi / 12)) for i in range(25)])
        game.until(lambda tick: tick["action"] == "special", 2 * LAG_TICKS)

        game.until_screen("result")
        game.press_on()
        self.assertEqual(game.screen, "run")
        self.assertEqual(game.until(lambda tick: tick["tick"] == 0)["coins"], 0)

    def test_a_level_through_its_clearing_to_the_next(self):
        self.write("res/chunks/flat.chunk", FLAT)
        self.write("res/clearings/glade.chunk", CLEARING)
        self.write("res/levels/01-glade.level", "[level]\nname = Glade\nspeed = 600\nchunks = flat glade\n")
        self.write("res/levels/02-on.level", "[level]\nname = On\nspeed = 450\nchunks = flat flat\n")
        self.retune("enemies/beetle.ini", enemy={"life": 1, "speed": 300}, attack={"windup": 600, "lunge": 0})
        self.retune("tuning.ini", run={"safe_time": 0.1}, walk={"speed": 600, "handover_time": 0.3})

        game = self.start("play", "--trace", "--level", 1)
        game.until(lambda tick: tick["clearing"] and tick["vx"] == 0)
        game.xdotool("keydown", "Right")
        game.until(lambda tick: tick["vx"] > 0, 4 * LAG_TICKS)
        at_the_gate = game.until(lambda tick: tick["vx"] == 0)
        game.xdotool("keyup", "Right")
        self.assertEqual(game.screen, "run")

        # The beetle follows, and a strike each way finds it sooner or later.
        for _ in range(10):
            for way, facing in ("Left", -1), ("Right", 1):
                game.xdotool("keydown", way)
                game.until(lambda tick: tick["facing"] == facing)
                game.xdotool("keyup", way, "key", "x")
                game.until(lambda tick: tick["action"] == "strike")
                game.until(lambda tick: tick["action"] != "strike")
            game.xdotool("keydown", "Right")
            deadline = game.tick["tick"] + 3 * LAG_TICKS
            if game.until(lambda tick: tick["x"] > at_the_gate["x"] + 1 or tick["tick"] > deadline)["tick"] <= deadline:
                break
            game.xdotool("keyup", "Right")
        else:
            self.fail("the gate never opened")
        game.until_screen("result")
        game.xdotool("keyup", "Right")
        game.press_on()
        self.assertEqual(game.until(lambda tick: tick["tick"] == 10)["vx"], 450)
        self.assertEqual(self.scurry("replay", self.saved("level-1-multiplied.replay"), "--verify").stderr, "")

    def open_options(self):
        game = self.start("play", "--trace")
        game.until_screen("title")
        game.keys(*["Right"] * 6, "Up")
        game.until_screen("options")
        return game

    def test_an_option_a_key_a_mission_and_the_best_outlive_a_kill(self):
        self.write("res/chunks/rock.chunk", ROCK)
        self.write("res/missions.ini", MISSIONS)
        self.retune("tuning.ini", run={"safe_time": 2})
        game = self.open_options()
        game.keys("Down", "Down", "Down", "Down", "Return", "Up", "Return")
        game.until_screen("controls")
        game.keys("Return", "k", "Escape")
        game.until_screen("options")
        game.keys("Escape")
        game.until_screen("title")
        game.keys(*["Left"] * 6, "Up")
        game.until_screen("run")
        game.keys("k")
        game.until_screen("result")
        game.kill()
        self.assertEqual(self.ini("settings.ini")["settings"]["reduced_motion"], "yes")
        best = self.ini("profile.ini")["best_multiplied"].getint("endless")
        self.assertGreater(best, 0)

        # The switch can only go off if it was found on, and the fourth mission is only offered once one is done.
        game = self.open_options()
        game.keys("Down", "Down", "Down", "Down", "Return", "Escape")
        game.until_screen("title")
        self.assertEqual(self.ini("settings.ini")["settings"]["reduced_motion"], "no")
        game.keys(*["Left"] * 6, "Up")
        game.until_screen("run")
        game.keys("k")
        game.until(lambda tick: not tick["grounded"], 2 * LAG_TICKS)
        game.until(lambda tick: tick["grounded"])
        game.keys("Down")
        game.until_screen("result")
        self.assertEqual(set(self.ini("profile.ini")["missions_done"]), {"hop", "duck"})
        self.assertEqual(self.ini("profile.ini")["totals"].getint("runs"), 2)

    def test_losing_the_focus_pauses_and_lets_go(self):
        game = self.start("play", "--trace", "--chunk", self.write("flat.chunk", FLAT))
        game.until(lambda tick: tick["tick"] > 10)
        game.xdotool("keydown", "Down")
        game.until(lambda tick: tick["action"] == "crouch", 2 * LAG_TICKS)
        other = self.start("play", "--chunk", self.folder / "flat.chunk")
        other.until_screen("run")
        game.until_screen("pause")
        game.xdotool("keyup", "Down")
        other.kill()
        game.press_on("mousemove", 360, 300, "click", 1)
        self.assertEqual(game.until(lambda tick: True)["action"], "crouch")
        game.until(lambda tick: tick["action"] == "none", SWIPED_CROUCH_TICKS + LAG_TICKS)

    def test_saving_a_chunk_changes_the_practice(self):
        chunk = self.write("mine.chunk", FLAT)
        game = self.start("play", "--trace", "--chunk", chunk, "--speed", 600)
        game.until(lambda tick: tick["x"] > 3 * 8 * CELL)
        self.write("mine.new", "[map]\n..?\n###\n").replace(chunk)
        game.until_message("mine.chunk:2:3: error")
        self.assertGreater(game.until(lambda tick: True)["x"], 3 * 8 * CELL)
        self.write("mine.new", ROCK).replace(chunk)
        game.until_screen("run")
        game.until(lambda tick: tick["action"] == "dead")


if __name__ == "__main__":
    unittest.main()
