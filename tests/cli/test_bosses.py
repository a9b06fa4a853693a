"""An author's own boss, and the mistakes that its files can hold."""

import shutil
import unittest

from game import RES, GameTest

BOAR = (RES / "enemies" / "boar.ini").read_text()
STY = "[chunk]\nkind = clearing\nboss = hog\n[map]\n" + "#" * 32 + "\n"


class Bosses(GameTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(RES, self.folder / "res", ignore=shutil.ignore_patterns("levels", "clearings", "sound"))

    def report(self, boss, clearing, status):
        self.write("res/enemies/hog.ini", boss)
        chunk = self.write("sty.chunk", clearing)
        return self.json_lines("check", "--json", "--res", self.folder / "res", chunk, status=status)[0]

    def test_a_copy_is_a_boss_of_its_own_after_the_other_enemies(self):
        report = self.report(BOAR, STY.replace("[map]\n", "[map]\n..............w\n"), 0)
        self.assertEqual(report["errors"] + report["warnings"], [])

    def test_a_mistake_is_reported_on_its_line(self):
        for old, new, words in [
            ("attacks = charge toss", "attacks = chrage toss", "did you mean 'charge'"),
            ("attacks = charge toss", "attacks = stamp", "cannot be won"),
            ("life = 14", "life = 30", "under 28"),
            ("windup = 90", "windup = 20", "must be 48 to 600"),
            ("format = 1", "glyph = B", "no glyph"),
            ("front = 112", "front = 0", "hits nothing"),
            ("shot_rig = shock", "shot_rig = ../shock", "plain name"),
        ]:
            with self.subTest(new):
                boss = BOAR.replace(old, new, 1)
                (error,) = self.report(boss, STY, 1)["errors"]
                self.assertIn(words, error["message"])
                self.assertEqual(boss.splitlines()[error["line"] - 1], new)

    def test_a_clearing_must_name_a_boss_and_give_it_ground(self):
        for old, new, words in [
            ("hog", "beetle", "no boss 'beetle'"),
            ("clearing", "trail", "only a clearing"),
            ("#" * 32, "#" * 18 + "..." + "#" * 11, "column 20"),
        ]:
            with self.subTest(new):
                (error,) = self.report(BOAR, STY.replace(old, new), 1)["errors"]
                self.assertEqual(error["line"], 3)
                self.assertIn(words, error["message"])


if __name__ == "__main__":
    unittest.main()
