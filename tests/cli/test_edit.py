"""scurry edit: what it opens, and that opening changes nothing."""

import os
import re
import unittest

from game import GameTest

CHUNK = "; café\n[chunk]\ntier = 2\n\n[map]\n......R.......\n##############\n"


class Edit(GameTest):
    def edit(self, *arguments, status=0):
        options = ["--res", self.res, "--data", self.folder / "data", "--size", "320x180", "--frames", 3, "--verbose"]
        return self.scurry("edit", *arguments, *options, status=status, env={"SDL_VIDEODRIVER": "dummy"}).stderr

    def picture(self, path):
        self.edit(path, "--screenshot", self.folder / "shot.png")
        return (self.folder / "shot.png").read_bytes()

    def setUp(self):
        super().setUp()
        self.res = self.small_res()

    def test_any_encoding_opens_like_a_clean_file_and_is_left_alone(self):
        clean = self.picture(self.write("clean/a.chunk", CHUNK))
        for encoding in ["utf-16", "cp1252"]:
            saved = CHUNK.replace("\n", "\r\n").encode(encoding)
            path = self.write(f"{encoding}/a.chunk", saved)
            before = path.stat()
            self.assertEqual(self.picture(path), clean)
            self.assertEqual((path.read_bytes(), path.stat().st_mtime_ns), (saved, before.st_mtime_ns))
        self.assertNotEqual(self.picture(self.write("wrong/a.chunk", CHUNK.replace("tier = 2", "tier = 9"))), clean)

    def test_a_pack_lends_its_enemies(self):
        self.write(
            "my/enemies/crab.ini", (self.res / "enemies/beetle.ini").read_text().replace("glyph = w", "glyph = c")
        )
        shots = []
        for pack in ([], ["--pack", self.folder / "my"]):
            self.edit(self.write("a.chunk", CHUNK.replace("R", "c")), *pack, "--screenshot", self.folder / "shot.png")
            shots.append((self.folder / "shot.png").read_bytes())
        self.assertNotEqual(*shots)

    def test_a_link_is_copied_into_the_workshop_once_with_its_enemies(self):
        crab = (self.res / "enemies/beetle.ini").read_text().replace("glyph = w", "glyph = c")
        files = {"enemies/crab.ini": crab, "chunks/shore.chunk": CHUNK.replace("R", "c")}
        for name, text in files.items():
            self.write(f"my/{name}", text)
        link = self.scurry("link", self.folder / "my").stdout.strip()
        for text in (link, f"Try this ({link})."):
            said = self.edit(text)
            self.assertEqual(re.findall("screen: (.*)", said), ["title", "workshop", "chunk"])
            self.assertNotIn("left out", said)
        workshop = self.folder / "data/workshop"
        self.assertEqual({str(path.relative_to(workshop)): path.read_text() for path in workshop.glob("*/*")}, files)

    def test_an_enemy_whose_rig_is_not_here_has_its_stand_in_from_the_first_frame(self):
        crab = (self.res / "enemies/beetle.ini").read_text().replace("glyph = w", "glyph = c")
        chunk = self.write("my/chunks/shore.chunk", CHUNK.replace("R", "c"))
        for rig in ("crab", "badger"):
            self.write("my/enemies/crab.ini", crab.replace("rig = beetle", f"rig = {rig}"))
            self.edit(self.scurry("link", self.folder / "my").stdout.strip())
            said = self.edit(chunk, "--pack", self.folder / "my")
            self.assertEqual("another stands in" in said, rig == "crab")

    def test_a_link_that_is_cut_short_or_has_no_map_is_refused(self):
        link = self.scurry("link", self.write("a.chunk", CHUNK)).stdout.strip()
        self.assertIn("cut short", self.edit(link[:-9], status=1))
        self.write("rules/tuning.ini", "[jump]\nheight = 120\n")
        link = self.scurry("link", self.folder / "rules").stdout.strip()
        self.assertIn("no chunk and no level", self.edit(link, status=1))

    def test_with_no_file_it_opens_the_workshop(self):
        self.assertEqual(re.findall("screen: (.*)", self.edit()), ["title", "workshop"])

    def test_a_new_file_is_not_made_until_it_is_edited(self):
        self.assertIn("screen: level", self.edit(self.folder / "new.level"))
        self.assertFalse((self.folder / "new.level").exists())

    def test_a_read_only_file_says_so(self):
        path = self.write("a.chunk", CHUNK)
        os.chmod(path, 0o444)
        self.assertIn("a.chunk: warning: it is read-only", self.edit(path))

    def test_what_cannot_be_edited_is_refused(self):
        self.assertIn("no folder", self.edit(self.folder / "nowhere/a.chunk", status=1))
        self.assertIn("ends in .chunk or .level", self.edit(self.write("notes.txt", "hello"), status=1))
        self.assertIn("not a text file", self.edit(self.write("a.chunk", b"\x89PNG\0\0\0\1\2\3\0\0\7"), status=1))


if __name__ == "__main__":
    unittest.main()
