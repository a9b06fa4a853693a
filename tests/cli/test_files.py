"""Files as authors save and type them, and what is said of the wrong ones."""

import shutil
import subprocess
import unittest

from game import RES, SOURCE, GameTest

CHUNK = """[chunk]
tier = 2
needs = dash dodge

[map]
..........................V.....
.........ooo..............V.....
................................
..........R.....................
##############################..
"""
TUNING = "[run]\nspeeds = 400 500\n\n[jump]\ntime_to_apex = 0.33\nheight = 130\n"
SCRIPT = "60 +jump\n130 -jump\n200 +crouch\n"

SAVINGS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "no final newline": lambda text: text.rstrip("\n").encode(),
    "blank lines": lambda text: ("\n\n" + text.replace("[map]\n", "[map]\n\n") + "\n \n").encode(),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
    "comments": lambda text: (
        "; прыжок\n# 跳ぶ\n" + text + "\n; the end\n# the very end\n# room\n## see note #3\n"
    ).encode(),
}


class Forms(GameTest):
    def play(self, **files):
        files = {"chunk": CHUNK, "tuning": TUNING, "script": SCRIPT, **files}
        flags = [part for name, text in files.items() for part in (f"--{name}", self.write(f"белка.{name}", text))]
        return self.scurry("sim", "--trace", *flags).stdout

    def test_every_way_of_saving_reads_like_the_clean_file(self):
        clean = self.play()
        self.assertIn('"action": "crouch"', clean)
        for name, save in SAVINGS.items():
            with self.subTest(name):
                self.assertEqual(self.play(chunk=save(CHUNK), tuning=save(TUNING), script=save(SCRIPT)), clean)

    def test_every_way_of_typing_reads_like_the_clean_file(self):
        chunk = CHUNK.replace("[chunk]", " [Chunk]").replace("needs = dash dodge", '\tNEEDS="Dash, DODGE" # c')
        tuning = "[RUN]\n  Speeds = 400,500\n[Jump]\ntime_to_apex = 0,330\nheight = '130' ; px\n"
        typed = self.play(chunk=chunk.replace("." * 32, ""), tuning=tuning, script=SCRIPT.upper())
        self.assertEqual(typed, self.play())

    def test_a_decimal_comma_locale_changes_nothing(self):
        if not shutil.which("localedef"):
            self.skipTest("needs localedef")
        subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", self.folder / "de_DE.UTF-8"], check=True)
        clean = self.play()
        self.env.update(LOCPATH=str(self.folder), LC_ALL="de_DE.UTF-8")
        point = subprocess.run(["locale", "decimal_point"], env=self.env, text=True, capture_output=True).stdout
        self.assertEqual(point, ",\n")
        self.assertEqual(self.play(), clean)

    def test_the_frozen_files_of_format_1_still_play(self):
        frozen = SOURCE / "tests" / "frozen" / "content-1"
        result = self.json_lines("sim", "--res", frozen, "--level", 1, "--script", frozen / "run.script")[-1]
        self.assertEqual((result["coins"], result["gems"], result["cause"]), (3, 1, "enemy"))


class Mistakes(GameTest):
    def refused(self, flag, text, message):
        path = self.write("file", text)
        done = self.scurry("sim", flag, path, status=1)
        self.assertIn(f"{path}{message}", done.stderr)
        self.assertEqual(done.stdout, "")

    def test_each_mistake_has_its_place_and_cause(self):
        for flag, text, message in [
            ("--tuning", "[jump]\nhieght = 1", ":2:1: error: unknown key 'hieght' in [jump]; did you mean 'height'?"),
            ("--tuning", "[jump]\ntime_to_apex = 330", ":2:16: error: 'time_to_apex' must be 0.05 to 2 s, not 330"),
            ("--tuning", "[hero]\nmax_fall = 1,200", ":2:12: error: 'max_fall' is ambiguous: 1,200 reads two ways"),
            ("--tuning", "[run]\nspeeds = 500 400", ":2:14: error: 'speeds' must list"),
            ("--tuning", "height = 100", ":1:1: error: 'height' stands before any section"),
            ("--chunk", "[map]\n..r\n###", ":2:3: error: unknown glyph 'r'; did you mean 'R'"),
            ("--chunk", "[map]\n.é0\n###", ":2:3: error: unknown glyph '0'; did you mean 'o'"),
            ("--chunk", "[map]\n.\t.\n###", ":2:2: error: a tab inside the map"),
            ("--chunk", "[map]\n.R\n#### ; ground", ":3:6: error: a comment cannot stand inside the map"),
            ("--chunk", "[map]\n.R\n####xx", ":3:5: error: unknown glyph 'x'; did you mean '#'"),
            ("--chunk", "[chunk]\nformat = 2\n[map]\n#", ":2:10: error: format 2 is from a newer Scurry"),
            ("--chunk", "[chunk]\ntier = 1\nTier = 2\n[map]\n#", ":3:1: error: 'Tier' is set twice"),
            ("--chunk", "", ":1:1: error: there is no [map] section"),
            ("--script", "1 +jump\n2 +jmup", ":2:4: error: unknown button 'jmup'; did you mean 'jump'?"),
            ("--script", "5 stick 3", ":1:9: error: a tilt must be -1 to 1"),
        ]:
            with self.subTest(text):
                self.refused(flag, text, message)

    def test_what_is_past_a_limit_is_refused(self):
        self.refused("--chunk", "[map]\n" + "#" * 2001, ":1:1: error: the map is 2001 columns by 1 rows; the limit")
        self.refused("--chunk", "[map]\n" + "#\n" * 65, ":1:1: error: the map is 1 columns by 65 rows; the limit")
        self.refused("--chunk", "[map]\n" + ("o" * 2000 + "\n") * 3, ":3:1366: error: past the limit of 4096 objects")
        self.refused("--chunk", "[map]\n" + "w" * 17 + "\n#", ":2:17: error: past the limit of 16 enemies")
        self.refused("--chunk", ";" * 2_000_000, ": error: the file is too large: the limit is 1 MiB")
        self.assertIn("too large", self.scurry("sim", "--chunk", "/dev/zero", status=1).stderr)

    def test_a_missing_or_damaged_resource_is_named(self):
        res = self.copy_res()
        (res / "moves.ini").write_bytes((RES / "art" / "icon.png").read_bytes())
        (res / "tuning.ini").unlink()
        said = self.scurry("sim", "--res", res, status=1).stderr
        self.assertIn("tuning.ini: error: cannot open the file", said)
        self.assertRegex(said, r"moves.ini:\d+:\d+: error: this is not a text file")
        self.assertIn("no such resource folder", self.scurry("sim", "--res", res / "nowhere", status=1).stderr)

    def test_a_damaged_rig_ends_play_with_its_error_though_no_enemy_is_near(self):
        res = self.copy_res()
        (res / "rigs/badger/badger_ske.json").write_text('{"armature":\n[')
        done = self.scurry("play", "--res", res, "--size", "320x180", "--frames", 10**6, status=1)
        self.assertEqual(done.stderr.count("badger_ske.json:2:1: error: the JSON is cut short"), 1)

    def test_a_damaged_enemy_is_not_blamed_on_the_chunks_that_hold_it(self):
        res = self.copy_res()
        self.write("res/enemies/ladybird.ini", "nonsense")
        self.write("res/chunks/mine.chunk", "[map]\n........l\n############")
        said = self.scurry("sim", "--res", res, status=1).stderr.splitlines()
        self.assertEqual({line.split(":")[0] for line in said}, {str(res / "enemies" / "ladybird.ini")})

    def test_wrong_usage_exits_2_and_help_exits_0(self):
        self.assertIn("did you mean '--seed'?", self.scurry("sim", "--sede", 1, status=2).stderr)
        for words in (
            ["simm"],
            ["sim", "--seed"],
            ["sim", "--seed", 2**53],
            ["sim", "--mode", "x"],
            ["sim", "extra"],
        ):
            self.assertEqual(self.scurry(*words, status=2).stdout, "")
        for subcommand in ("play", "sim", "replay", "check", "gesture", "pose", "bench"):
            self.assertIn(f"usage: scurry {subcommand}", self.scurry(subcommand, "--help").stdout)
        self.assertRegex(self.scurry("--version").stdout, r"^scurry \d+\.\d+\.\d+\n$")


class Authors(GameTest):
    def test_400_columns_and_1000_files_load_and_play(self):
        res = self.copy_res()
        for number in range(1000):
            self.write(f"res/chunks/extra-{number}.chunk", "[map]\n" + "." * (10 + number % 7) + "R\n" + "#" * 32)
        self.assertTrue(self.json_lines("sim", "--res", res, "--autopilot", "--ticks", 3000)[-1]["alive"])
        long = self.write("long.chunk", "[map]\n" + ("." * 12 + "R.o.o.o.") * 19 + "\n" + "#" * 400)
        self.assertEqual(self.json_lines("sim", "--chunk", long, "--autopilot")[-1]["distance_m"], 400)

    def test_a_new_enemy_and_a_new_level_need_only_files(self):
        res = self.small_res()
        self.write("res/chunks/first-rock.chunk", "[map]\n" + "." * 12 + "R\n" + "#" * 30)
        self.write("res/enemies/ladybird.ini", (res / "enemies/beetle.ini").read_text().replace("= w\n", "= l\n"))
        self.write("res/clearings/den.chunk", "[chunk]\nkind = clearing\n[map]\n" + "." * 20 + "l\n" + "#" * 32)
        level = self.write("res/levels/99-mine.level", "[level]\nname = Моя\nspeed = 340\nchunks = den first-rock\n")
        result = self.json_lines("sim", "--res", res, "--mode", "journey", "--level", 99, "--autopilot")[-1]
        self.assertEqual((result["finished"], result["stars"]), (True, 3))
        level.write_text(level.read_text().replace("first-rock", "frist-rock"))
        said = self.scurry("sim", "--res", res, "--level", 99, status=1).stderr
        self.assertRegex(said, "99-mine.level:4:14: warning: no chunk is named 'frist-rock'.*did you mean 'first-rock'")
        level.write_text(level.read_text().replace("frist-rock", "a b c d"))
        (said,) = self.scurry("sim", "--res", res, "--ticks", 1).stderr.splitlines()
        self.assertIn("99-mine.level:4:14: warning: 'a' and 3 more of these chunks are missing", said)


if __name__ == "__main__":
    unittest.main()
