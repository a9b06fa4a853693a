"""A resource folder that lacks assets gets them from the built-in one, and is told so."""

import shutil
import unittest

from game import RES, GameTest


class BorrowedAssets(GameTest):
    def copy_without(self, *names):
        res = shutil.copytree(RES, self.folder / "res", ignore=shutil.ignore_patterns("*.chunk", "*.level"))
        shutil.copy(RES / "chunks/coin-trail.chunk", res / "chunks")
        for name in names:
            (shutil.rmtree if (res / name).is_dir() else type(res).unlink)(res / name)
        return res

    def picture(self, res):
        shot = self.folder / "shot.png"
        run = ["--chunk", RES / "chunks/coin-trail.chunk", "--seed", 1, "--size", "640x360", "--frames", 20]
        self.scurry("play", "--res", res, *run, "--data", self.folder / "data", "--screenshot", shot)
        return shot.read_bytes()

    def test_play_names_what_it_borrows(self):
        res = self.copy_res()
        (res / "skins.ini").unlink()
        done = self.scurry("play", "--res", res, "--size", "320x180", "--frames", 2)
        self.assertIn("which the built-in one supplies: skins.ini", done.stderr)

    def test_gameplay_files_alone_play_and_look_the_same(self):
        res = self.copy_without("art", "biomes", "rigs", "sound", "shapes", "skins.ini", "input.ini")
        self.assertEqual(self.picture(res), self.picture(RES))
        said = self.scurry("check", "--res", res).stderr
        self.assertEqual(said.count("built-in"), 1)
        self.assertRegex(said, r"lacks \d{3} assets, .*: input.ini, biomes, .* and \d{3} more")

    def test_each_is_named_once(self):
        said = self.scurry("check", "--res", self.copy_without("rigs/hero", "sound/jump.ogg")).stderr
        self.assertIn(
            "warning: this folder lacks 2 assets, which the built-in one supplies: rigs/hero, sound/jump", said
        )

    def test_a_biome_borrows_a_picture(self):
        said = self.scurry("check", "--res", self.copy_without("biomes/meadow/peaks.png")).stderr
        self.assertIn("lacks 1 asset, which the built-in one supplies: biomes/meadow/peaks.png", said)

    def test_an_authors_set_of_biomes_is_not_added_to(self):
        self.assertNotIn("built-in", self.scurry("check", "--res", self.copy_without("biomes/snow.ini")).stderr)

    def test_gameplay_files_missions_and_parts_of_a_rig_are_never_borrowed(self):
        res = self.copy_without("moves.ini", "missions.ini", "rigs/hero/hero_tex.png")
        said = self.scurry("check", "--res", res, status=1).stderr
        self.assertIn("moves.ini: error", said)
        self.assertIn("hero_tex.png: error", said)
        self.assertNotIn("built-in", said)


if __name__ == "__main__":
    unittest.main()
