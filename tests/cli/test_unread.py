"""No silent skip: whatever the game or `check` leaves out, it names, with the cause."""

import re
import unicodedata
import unittest
from pathlib import Path

from game import SCURRY, GameTest

CHUNK = "[map]\n" + "." * 12 + "R\n" + "#" * 30 + "\n"
LEVEL = "[level]\nname = A\nspeed = 340\nchunks = flat\n"


class Game(GameTest):
    def setUp(self):
        super().setUp()
        self.res = self.small_res()

    def sim(self, *flags, status=0):
        return self.scurry("sim", "--res", self.res, "--ticks", 900, *flags, status=status)

    def test_each_file_that_looks_meant_for_it_is_named_by_the_game_and_by_check(self):
        enemy = (self.res / "enemies/beetle.ini").read_text()
        unread = {
            "chunks/spare.chunk.txt": (CHUNK, "does not end in .chunk"),
            "chunks/spare.txt": (CHUNK.encode("utf-16"), "does not end in .chunk"),
            "chunks/spare.chnuk": (CHUNK, "does not end in .chunk"),
            "chunks/mine/deep/a.chunk": (CHUNK, "subfolder"),
            "chunks/old.json/a.chunk": (CHUNK, "subfolder"),
            "art/stage/a.chunk": (CHUNK, "chunks/"),
            "chunks/13-a.level": (LEVEL, "levels/"),
            "chunks/drawn.tmx": ("<map/>", "export it as drawn.chunk"),
            "clearing/a.chunk": (CHUNK, "clearings/"),
            "levels/13-a.lvl": (LEVEL, "does not end in .level"),
            "levels/a.chunk": (CHUNK, "chunks/"),
            "a.chunk": (CHUNK, "chunks/"),
            "enemy/ant.ini": (enemy, "enemies/"),
            "enemies/ant.ini.txt": (enemy, "does not end in .ini"),
            "tuning (1).ini": ("[jump]\nheight = 100\n", "--tuning"),
            "biomes/desert.ini.txt": ("[biome]\n", "does not end in .ini"),
            "sound/mine.mp3": ("ID3", "export it as mine.ogg"),
            "font.ttf": ("x", "fonts/"),
            "fonts/static/a.otf": ("x", "subfolder"),
            "fonts/b.woff2": ("x", "export it as b.ttf"),
        }
        for name, (text, _) in unread.items():
            self.write(f"res/{name}", text)
        for name in ("chunks/notes.txt", "chunks/flat.tmx", "chunks/flat.chunk~", "chunks/._flat.chunk"):
            self.write(f"res/{name}", "not for the game")
        for name in ("font.otf", "fonts/c.OTF"):
            self.write(f"res/{name}", (Path(SCURRY).parent / "font.otf").read_bytes())
        for said in (self.sim().stderr, self.scurry("check", self.res).stderr):
            found = dict(re.findall(rf"{self.res}/(.*): warning: this file is not read(.*)", said))
            self.assertEqual(set(found), set(unread))
            for name, (_, cause) in unread.items():
                self.assertIn(cause, found[name])

    def test_a_copy_of_an_enemy_or_a_level_is_named_and_changes_nothing(self):
        self.write("res/chunks/flat.chunk", CHUNK.replace("R", "w"))
        self.write("res/levels/01-a.level", LEVEL)
        clean = self.sim("--level", 1)
        self.assertEqual(clean.stderr, "")
        enemy = (self.res / "enemies/beetle.ini").read_text().replace("trail_speed = ", "trail_speed = 1")
        for pattern in ("{} - Copy", "{} (1)", "{} copy", "Copy of {}"):
            self.write(f"res/enemies/{pattern.format('beetle')}.ini", enemy)
            self.write(f"res/levels/{pattern.format('01-a')}.level", LEVEL.replace("340", "500"))
            done = self.sim("--level", 1, "--record", self.folder / "run")
            self.assertEqual(done.stdout, clean.stdout)
            self.assertEqual(self.scurry("replay", self.folder / "run", "--verify").stdout, clean.stdout)
            for stem, ending in (("beetle", ".ini"), ("01-a", ".level")):
                name = re.escape(pattern.format(stem) + ending)
                self.assertRegex(done.stderr, rf"/{name}:\d+:\d+: warning: this copy of {stem}{ending} is left out")
        self.write("res/levels/01-b.level", LEVEL)
        self.assertIn("is level 1 already", self.sim(status=1).stderr)

    def test_an_accent_matches_in_either_form(self):
        for number, (saved, typed) in enumerate((("NFD", "NFC"), ("NFC", "NFD")), 1):
            self.write(f"res/chunks/{unicodedata.normalize(saved, f'forêt-한{number}')}.chunk", CHUNK)
            name = unicodedata.normalize(typed, f"FORÊT-한{number}")
            self.write(f"res/levels/{number}.level", LEVEL.replace("flat", f"flat\n  {name}"))
            self.assertNotIn("left out", self.sim("--level", number).stderr)
        (self.res / "rigs/beetle").rename(self.res / unicodedata.normalize("NFD", "rigs/scarabée"))
        beetle = self.res / "enemies/beetle.ini"
        beetle.write_text(beetle.read_text().replace("rig = beetle", "rig = scarab\u00e9e"))
        self.assertNotIn("scarab", self.scurry("check", self.res).stderr)

    def test_a_comment_that_looks_like_a_row_stays_a_comment_and_is_named(self):
        clean = self.sim("--chunk", self.write("a.chunk", CHUNK)).stdout
        rows = ["###~~~~~~~~###", "##xxxxxxxx##", "### ~~~~~~~~ ###"]
        for line in rows + ["# ~~~~~~~~", "### the end ###", "#TODO", "# see #3", "# конец #"]:
            done = self.sim("--chunk", self.write("a.chunk", CHUNK + line))
            self.assertEqual(done.stdout, clean)
            self.assertEqual("a.chunk:4:1: warning: this line looks like a row" in done.stderr, line in rows, line)

    def test_past_a_limit_the_fullest_folder_and_that_limit_are_named(self):
        self.write("res/levels/01-a.level", LEVEL)
        rules = 3 + len(list(self.res.glob("enemies/*.ini")))
        for number in range(10000 - rules - 1):
            (self.res / f"chunks/{number}.chunk").write_text("[map]\n#")
        message = f"past the limit of 10000 gameplay files in all, and this folder holds {10000 - rules}"
        for done in (self.sim(status=1), self.scurry("check", self.res, status=1)):
            self.assertEqual(done.stderr, f"{self.res}/chunks: error: {message}\n")
        (self.res / "chunks/0.chunk").unlink()
        self.assertEqual(self.sim().stderr, "")
        for number in range(1, 40):
            (self.res / f"chunks/{number}.chunk").write_text(";" * 1000000 + "\n[map]\n#")
        self.assertRegex(self.sim(status=1).stderr, r"\A\S*/chunks: error: past the limit of 32 MiB[^\n]*\n\Z")


class Check(GameTest):
    def check(self, *paths, status=0):
        return self.json_lines("check", "--json", "--speed", 340, *paths, status=status)[0]

    def test_a_named_folder_is_read_whole_or_said_not_to_be(self):
        for name in ("a.chunk", "spare.chunk.txt", "sub/b.chunk"):
            self.write(f"set/{name}", CHUNK)
        warned = [w["file"] for w in self.check(self.folder / "set")["warnings"]]
        self.assertEqual(warned, [str(self.folder / "set" / name) for name in ("spare.chunk.txt", "sub/b.chunk")])
        self.write("set/13-a.level", LEVEL.replace("flat", "flat a"))
        report = self.check("--res", self.small_res(), self.folder / "set")
        self.assertIn(str(self.folder / "set/a.chunk"), [c["file"] for c in report["chunks"]])

    def test_no_broken_file_passes_when_it_is_named(self):
        res = self.small_res()
        for name, text in {
            "chunks/a.chunk.txt": "[map]\n?",
            "levels/13-a.txt": "[level]\nnonsense",
            "enemies/old/ant.ini": "[enemy]\nnonsense",
            "mine.ini": "[jump]\nnonsense",
            "presets/mine.ini": "[jump]\nnonsense",
        }.items():
            path = self.write(f"res/{name}", text)
            self.assertEqual({e["file"] for e in self.check(path, status=1)["errors"]}, {str(path)})
            if name.startswith("presets"):
                errors = self.check(res, status=1)["errors"]
                self.assertEqual([(e["file"], e["line"]) for e in errors], [(str(path), 2)])
            path.unlink()
        self.assertIn("does not use this file", str(self.check(self.write("res/art/spare.png", "x"))["warnings"]))
        self.assertNotIn("not checked", str(self.check(res / "art/ui/logo.png", res / "skins.ini", res / "modes.ini")))
        other = res.rename(self.folder / "other")
        self.assertIn("check it on its own", str(self.check(self.small_res(), other, status=1)["errors"]))

    def test_a_chunk_counts_once_and_an_unchanged_copy_of_it_is_named(self):
        chunk = self.write("set/a.chunk", CHUNK)
        self.assertEqual(len(self.check(chunk, chunk.parent)["chunks"]), 1)
        copy = self.write("set/a (1).chunk", CHUNK)
        (warning,) = self.check(chunk.parent)["warnings"]
        self.assertEqual((warning["file"], "same map as a.chunk" in warning["message"]), (str(copy), True))


if __name__ == "__main__":
    unittest.main()
