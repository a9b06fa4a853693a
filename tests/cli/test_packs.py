"""What a pack's files do to those under them, in `sim` and in `check`."""

import re
import shutil
import unittest

from game import RES, GameTest
from zips import zip_of

COINS = "[map]\n" + "." * 12 + "ooo\n" + "#" * 30 + "\n"
WALL = "[map]\n" + ("." * 14 + "#\n") * 12 + "#" * 30 + "\n"
BEETLE = "[map]\n" + "." * 25 + "w\n" + "#" * 40 + "\n"


def level(chunks, more=""):
    return f"[level]\nname = A\nspeed = 340\nchunks = {chunks}\n{more}"


class PackTest(GameTest):
    def setUp(self):
        super().setUp()
        self.res = self.folder / "res"
        shutil.copytree(RES / "enemies", self.res / "enemies")
        for name in "tuning.ini", "moves.ini", "modes.ini":
            shutil.copy(RES / name, self.res)
        self.write("res/chunks/flat.chunk", "[map]\n" + "#" * 20)
        self.write("res/levels/01-own.level", level("flat"))

    def pack(self, files, name="my.zip"):
        return self.write(name, zip_of(files))

    def sim(self, *flags):
        return self.json_lines("sim", "--res", self.res, "--ticks", 1200, *flags)[-1]


class Playing(PackTest):
    def test_levels_form_a_campaign_and_never_take_a_number(self):
        files = {"chunks/coins.chunk": COINS, "levels/01-a.level": level("coins"), "levels/02-b.level": level("coins")}
        first = ("--pack", self.pack(files))
        both = (*first, "--pack", self.pack({"levels/02-b.level": level("coins coins")}, "second.zip"))
        cases = [
            (first, 1, 1, 0),
            (first, 2, 1002, 3),
            (first, 1001, 1001, 3),
            (both, 2, 2002, 6),
            (both, 1002, 1002, 3),
        ]
        for packs, asked, number, coins in cases:
            result = self.sim(*packs, "--level", asked)
            self.assertEqual((result["level"], result["coins"]), (number, coins))
        self.assertEqual(self.sim(*first, "--level", 1), self.sim("--level", 1))
        self.assertIn("use --level 1001", self.scurry(*first, "sim", "--res", self.res, "--level", 1).stderr)

    def test_a_few_keys_or_a_whole_file_play_as_the_edited_file_does(self):
        self.write("res/chunks/flat.chunk", BEETLE)
        run = ("--level", 1, "--script", self.write("run.script", "10 +jump\n40 -jump\n150 +dash\n"))
        plain = self.sim(*run)
        changes = [
            ("tuning.ini", "jump", "height", 70),
            ("moves.ini", "dash", "trail_speed", 2.5),
            ("modes.ini", "journey", "hearts", 7),
            ("enemies/beetle.ini", "enemy", "trail_speed", 5),
        ]
        for name, section, key, value in changes:
            with self.subTest(name):
                old = (self.res / name).read_text()
                new = re.sub(rf"(?ms)(^\[{section}\].*?^{key} *= *)\S+", rf"\g<1>{value}", old, count=1)
                self.write(f"res/{name}", new)
                wanted = self.sim(*run)
                self.write(f"res/{name}", old)
                self.assertNotEqual(wanted, plain)
                for text in new, f"[{section}]\n{key} = {value}\n":
                    self.assertEqual(self.sim(*run, "--pack", self.pack({name: text})), wanted)

    def test_later_lies_over_earlier_and_tuning_over_all(self):
        first = {
            "modes.ini": "[journey]\nhearts = 5\n",
            "chunks/FLAT.chunk": COINS,
            "tuning.ini": "[score]\ncoin = 1\n",
        }
        packs = ("--pack", self.pack(first), "--pack", self.pack({"modes.ini": "[journey]\nhearts = 8\n"}, "b.zip"))
        result = self.sim(*packs, "--level", 1)
        self.assertEqual((result["hearts"], result["coins"]), (8, 3))
        richer = self.sim(*packs, "--level", 1, "--tuning", self.write("mine.ini", "[score]\ncoin = 101\n"))
        self.assertEqual(richer["score"], result["score"] + 300)

    def test_a_whole_enemy_puts_aside_the_keys_of_earlier_packs(self):
        self.write("res/chunks/flat.chunk", BEETLE)
        slow = ("--pack", self.pack({"enemies/beetle.ini": "[enemy]\ntrail_speed = 5\n"}))
        whole = ("--pack", self.pack({"enemies/Beetle.ini": (RES / "enemies/beetle.ini").read_text()}, "b.zip"))
        self.assertNotEqual(self.sim(*whole, *slow, "--level", 1), self.sim("--level", 1))
        self.assertEqual(self.sim(*slow, *whole, "--level", 1), self.sim("--level", 1))

    def test_a_replay_verifies_without_its_packs(self):
        files = {
            "pack.ini": "[pack]\ntitle = Mine\n",
            "chunks/a.chunk": BEETLE,
            "levels/01-a.level": level("a"),
            "enemies/beetle.ini": "[enemy]\ntrail_speed = 5\n",
            "modes.ini": "[journey]\nhearts = 8\n",
        }
        result = self.sim("--pack", self.pack(files), "--level", 1001, "--record", self.folder / "a.replay")
        (self.folder / "my.zip").unlink()
        self.assertEqual(self.json_lines("replay", self.folder / "a.replay", "--verify"), [result])


class Checking(PackTest):
    def check(self, path, status=0):
        (report,) = self.json_lines("check", path, "--res", self.res, "--json", "--speed", 340, status=status)
        for kind in "errors", "warnings":
            items = [item for item in report[kind] if not item["file"].startswith(str(self.res))]
            report[kind] = ["{file}:{line}:{column}: {message}".format(**item) for item in items]
        report["chunks"] = {proof["file"].removeprefix(f"{self.folder}/") for proof in report["chunks"]}
        return report

    def test_it_proves_what_the_pack_brings_or_changes(self):
        self.write("res/chunks/beetle.chunk", BEETLE)
        files = {"chunks/a.chunk": COINS, "enemies/beetle.ini": "[enemy]\ntrail_speed = 5\n"}
        self.assertEqual(self.check(self.pack(files))["chunks"], {"my.zip/chunks/a.chunk", "res/chunks/beetle.chunk"})
        self.write("my/chunks/a.chunk", COINS)
        self.assertEqual(self.check(self.folder / "my")["chunks"], {"my/chunks/a.chunk"})
        self.write("my/tuning.ini", "[jump]\nheight = 120\n")
        self.assertEqual(len(self.check(self.folder / "my")["chunks"]), 3)

    def test_each_mistake_is_named_in_the_file_that_has_it(self):
        outside = self.write("outside.png", (RES / "art/icon.png").read_bytes())
        files = {
            "chunks/wall.chunk": (WALL, r"\d+:15: no route"),
            "chunks/odd.chunk": ("[map]\n..?\n###\n", "2:3: unknown glyph"),
            "enemies/wasp.ini": ("[enemy]\nrig = none\n", "2:7: there is no rig"),
            "input.ini": ("[special]\nshapes = ../outside.png\n", "2:10: .*leads outside"),
            "skins.ini": ("[ember]\ntint = red\n", "2:8: "),
            "shop.ini": ("[skin moss]\nprice = -1\n", "2:9: "),
            "missions.ini": ("[mine]\ntext = A\ncount = coins\ngoal = 0\n", "4:8: "),
            "biomes/meadow.ini": (f"[layer peaks]\nimage = {'../' * 40}{outside}\n", "2:9: .*leads outside"),
            "sound/jump.ogg": ("ID3", "0:0: "),
            "art/stage/common/star.png": ("GIF89a", "0:0: "),
            "rigs/beetle/beetle_tex.json": ("{", "1:"),
        }
        errors = self.check(self.pack({name: text for name, (text, _) in files.items()}), status=1)["errors"]
        for name, (_, message) in files.items():
            self.assertRegex("\n".join(errors), f"my.zip/{name}:{message}")

    def test_assets_are_added_and_one_that_nothing_uses_is_named(self):
        picture = (RES / "art/stage/snow/soil.png").read_bytes()
        files = {
            "biomes/moon.ini": (RES / "biomes/night.ini").read_text().replace("[biome]", "[biome]\nground = dust"),
            "biomes/meadow.ini": "[sky]\nzenith = 000000\n",
            "art/stage/dust/soil.png": picture,
            "art/stage/dust/siol.png": picture,
            "rigs/hero/hero_tex.png": (RES / "rigs/hero/hero_tex.png").read_bytes(),
            "chunks/a.chunk": "[chunk]\nweight = 0\n" + COINS,
            "levels/01-a.level": level("a", "biome = moon\n"),
            "input.ini": "[tap]\nslop = 2\n",
            "skins.ini": "[mine]\ntint = 112233\n",
            "missions.ini": "[mine]\ntext = A\ncount = coins\ngoal = 1\nunlocks = mine\n",
        }
        said = self.scurry("check", self.pack(files), "--res", self.res, "--speed", 340).stderr
        self.assertEqual(re.findall(r"my.zip/(.*): warning: this file is not read", said), ["art/stage/dust/siol.png"])
        self.assertNotIn("no music", said)


if __name__ == "__main__":
    unittest.main()
