"""`scurry pose`, what `scurry check` says of rigs and skins, and an artist's own hero in the game."""

import json
import shutil
import struct
import unittest
import zlib

from game import RES, GameTest

RED, BLUE = b"\xff\0\0\xff", b"\0\0\xff\xff"


def png(width, height, rows):
    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress(b"".join(b"\0" + row for row in rows)))
    return b"\x89PNG\r\n\x1a\n" + header + pixels + chunk(b"IEND", b"")


class RigTest(GameTest):
    def flag(self, folder="flag", scale=1, region=None, image=None):
        """A rig that shows one picture, red above and blue below, and has only a clip named 'walk'."""
        slide = {"name": "pole", "translateFrame": [{"duration": 10, "tweenEasing": 0}, {"duration": 0, "x": 20}]}
        armature = {
            "name": "flag",
            "bone": [{"name": "pole", "transform": {"y": 3, "scX": scale, "scY": scale}}],
            "slot": [{"name": "cloth", "parent": "pole"}],
            "skin": [{"slot": [{"name": "cloth", "display": [{"name": "cloth"}]}]}],
            "animation": [{"name": "walk", "duration": 10, "playTimes": 0, "bone": [slide]}],
        }
        other = {"name": 'o"ther', "bone": [{"name": 'b"é'}]}
        atlas = {"SubTexture": [{"name": "cloth", "width": 8, "height": 16, **(region or {})}]}
        self.write(f"{folder}/flag_tex.json", json.dumps(atlas))
        self.write(f"{folder}/flag_tex.png", image or png(8, 16, [RED * 8] * 8 + [BLUE * 8] * 8))
        skeleton = {"version": "5.5", "frameRate": 10, "armature": [armature, other]}
        return self.write(f"{folder}/flag_ske.json", json.dumps(skeleton))


class Pose(RigTest):
    def test_prints_the_chosen_armature_clip_and_time(self):
        rig = self.flag()
        self.assertEqual(self.json_lines("pose", rig), [{"bones": {"pole": [1, 0, 0, 1, 0, 3]}}])
        self.assertEqual(self.json_lines("pose", rig, "--animation", "walk", "--time", 2.5)[0]["bones"]["pole"][4], 10)
        self.assertEqual(list(self.json_lines("pose", rig, "--armature", 'o"ther')[0]["bones"]), ['b"é'])

    def test_an_unknown_name_lists_the_known_ones(self):
        self.assertIn("has 'walk'", self.scurry("pose", self.flag(), "--animation", "wlak", status=1).stderr)
        self.assertIn("has 'flag'", self.scurry("pose", self.flag(), "--armature", "x", status=1).stderr)

    def test_only_the_armature_in_use_must_be_supported(self):
        mesh = {"slot": [{"name": "s", "display": [{"type": "mesh"}]}]}
        armatures = [{"name": "used", "bone": [{"name": "b"}]}, {"name": "spare", "ik": [{}], "skin": [mesh]}]
        rig = self.write("a_ske.json", json.dumps({"version": "5.5", "armature": armatures}))
        self.assertEqual(list(self.json_lines("pose", rig)[0]["bones"]), ["b"])
        self.assertRegex(self.scurry("pose", rig, "--armature", "spare", status=1).stderr, "(?s)'spare': IK.*mesh")

    def test_a_blend_mode_that_is_not_drawn_is_named(self):
        rig = self.flag()
        rig.write_text(rig.read_text().replace('"parent": "pole"', '"parent": "pole", "blendMode": "multiply"'))
        self.assertIn("warning: slot 'cloth': the blend mode 'multiply'", self.scurry("pose", rig).stderr)

    def test_only_a_picture_needs_the_atlas(self):
        rig = self.flag()
        rig.with_name("flag_tex.json").unlink()
        self.scurry("pose", rig)
        self.assertIn("flag_tex.json", self.scurry("pose", rig, "--picture", self.folder / "p.png", status=1).stderr)

    def test_a_rotated_region_is_drawn_like_an_upright_one(self):
        turned = {"width": 16, "height": 8, "rotated": True}, png(16, 8, [BLUE * 8 + RED * 8] * 8)
        mirrored = turned[0], png(16, 8, [RED * 8 + BLUE * 8] * 8)
        pictures = []
        for region, image in (None, None), turned, mirrored:
            self.scurry("pose", self.flag(region=region, image=image), "--picture", self.folder / "p.png")
            pictures.append((self.folder / "p.png").read_bytes())
        self.assertEqual(pictures[0], pictures[1])
        self.assertNotEqual(pictures[0], pictures[2])

    def test_a_bad_atlas_or_image_gets_its_cause_and_no_picture(self):
        for region, image, cause in [
            ({"name": "other"}, None, "the region 'cloth' is missing"),
            ({"x": 4}, None, "reaches outside"),
            (None, png(5000, 16, []), "too large"),
            (None, png(60000, 60000, []), "60000"),
            (None, png(8, 16, [RED * 8] * 16)[:-20], "flag_tex.png"),
        ]:
            done = self.scurry(
                "pose", self.flag(region=region, image=image), "--picture", self.folder / "p.png", status=1
            )
            self.assertIn(cause, done.stderr)
            self.assertEqual((done.stdout, (self.folder / "p.png").exists()), ("", False))


class Resources(RigTest):
    def setUp(self):
        super().setUp()
        self.res = self.folder / "res"
        shutil.copytree(RES, self.res, ignore=shutil.ignore_patterns("*.chunk", "*.level"))
        self.write("res/chunks/flat.chunk", "[map]\n" + "#" * 30 + "\n")

    def edit(self, name, old, new):
        text = (self.res / name).read_text()
        self.assertIn(old, text)
        (self.res / name).write_text(text.replace(old, new, 1))
        return text[: text.index(old)].count("\n") + 1

    def check(self, status):
        return self.scurry("check", "--res", self.res, status=status).stderr

    def test_the_shipped_rigs_lack_nothing(self):
        self.assertNotRegex(self.check(0), r"_ske\.json|skins\.ini")

    def test_every_mistake_is_placed_in_one_pass(self):
        strike = self.edit("moves.ini", "windup = 8", "windup = 9")
        swing = self.edit("enemies/badger.ini", "windup = 78", "windup = 64")
        rig = self.edit("enemies/wasp.ini", "rig = wasp", "rig = hornet")
        tint = self.edit("skins.ini", "tint = FF8A70", "tnit = FF8A70")
        scarf = self.edit("skins.ini", "2F9BF0", "blue")
        self.edit("rigs/beetle/beetle_ske.json", '{"name":"attack"}', '{"name":"bite"}')
        said = self.check(1)
        self.assertRegex(said, rf"moves.ini:{strike}:10: error: \[strike1\] is active from tick 9 to 24.* at tick 8")
        self.assertRegex(said, rf"badger.ini:{swing}:10: error: \[attack\] is active from tick 64 to 77.* at tick 78")
        self.assertIn(f"wasp.ini:{rig}:7: error: there is no rig 'hornet'", said)
        self.assertRegex(said, rf"skins.ini:{tint}:1: error: .*did you mean 'tint'")
        self.assertIn(f"skins.ini:{scarf}:18: error: 'scarves'", said)
        self.assertIn("the clip 'attack' has no 'attack' event", said)

    def test_mistakes_in_the_shop_are_placed(self):
        price = self.edit("shop.ini", "name = Moss\nprice = ", "name = Moss\nprice = -") + 1
        shape = self.edit("shop.ini", "shape = stars", "shape = strs")
        heading = self.edit("shop.ini", "[scarf candy]", "[hat candy]")
        colours = self.edit("shop.ini", "colours = FF5FA2", "colours = 20B8C8")
        twice = self.edit("shop.ini", "[skin robot]", "[skin Ember]")
        said = self.check(1)
        self.assertIn(f"shop.ini:{price}:9: error: 'price' must be 0 to", said)
        self.assertRegex(said, rf"shop.ini:{shape}:9: error: .*stars")
        self.assertRegex(said, rf"shop.ini:{heading}:\d+: error: a heading is skin, scarf or trail")
        self.assertRegex(said, rf"shop.ini:{colours}:11: error: .*every score threshold shows")
        self.assertRegex(said, rf"shop.ini:{twice}:\d+: warning: there is a skin 'Ember' already")

    def test_a_borrowed_shop_leaves_an_authors_skin_of_the_same_name_alone(self):
        (self.res / "shop.ini").unlink()
        self.edit("skins.ini", "[ember]", "[moss]\n[ember]")
        self.assertNotRegex(self.check(0), r"shop\.ini:\d")

    def test_a_mission_must_unlock_a_skin_that_exists(self):
        line = self.edit("missions.ini", "unlocks = ember", "unlocks = embr")
        self.assertIn(f"missions.ini:{line}:11: error: there is no skin 'embr'", self.check(1))

    def test_an_enemy_may_borrow_a_rig_with_other_timing(self):
        shutil.copy(self.res / "enemies/beetle.ini", self.res / "enemies/stag.ini")
        self.edit("enemies/stag.ini", "glyph = w", "glyph = Q")
        self.edit("enemies/stag.ini", "windup = 60", "windup = 90")
        self.assertRegex(self.check(0), r"stag.ini:\d+:10: warning: .*stretched to fit")

    def test_an_artists_hero_of_any_size_and_facing_plays_with_one_clip(self):
        script = self.write("moves", "4 +strike\n30 +jump\n60 +crouch\n")
        pictures = []
        for scale, mirror in (None, False), (1, False), (64, False), (1, True):
            if mirror:
                self.edit("skins.ini", "mirror = no", "mirror = yes")
            if scale:
                shutil.rmtree(self.res / "rigs/hero")
                self.flag("res/rigs/hero", scale, image=png(8, 16, [RED * 4 + BLUE * 4] * 16))
                self.edit("rigs/hero/flag_ske.json", '"x": 20', '"x": 0')
            shot = self.folder / "shot.png"
            run = ["--res", self.res, "--seed", 1, "--script", script, "--size", "640x360", "--frames", 50]
            self.scurry("play", *run, "--screenshot", shot, env={"SDL_VIDEODRIVER": "dummy"})
            pictures.append(shot.read_bytes())
        self.assertNotEqual(pictures[0], pictures[1])
        self.assertEqual(pictures[1], pictures[2])
        self.assertNotEqual(pictures[1], pictures[3])
        self.assertRegex(self.check(0), r"warning: other clips will stand in .*: idle, death, run")


if __name__ == "__main__":
    unittest.main()
