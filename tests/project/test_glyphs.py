"""Holds the manual's table of glyphs and the Tiled tileset to the table of item types."""

import re
import unittest

from game import SOURCE


class Glyphs(unittest.TestCase):
    def setUp(self):
        rows = re.findall(r"\[ITEM_\w+\] = \{'\\?(.)'", (SOURCE / "src/content/item_types.c").read_text())
        enemies = re.findall(
            r"(?m)^glyph = (.)", "".join(path.read_text() for path in SOURCE.glob("res/enemies/*.ini"))
        )
        self.glyphs = {*rows, *enemies}

    def test_the_manual_lists_each(self):
        table = re.search(r"^\| Glyph .*\n.*\n((?:\|.*\n)+)", (SOURCE / "docs/authoring.md").read_text(), re.M)[1]
        cells = [re.split(r"(?<!\\)\|", row)[1] for row in table.splitlines()]
        self.assertEqual({glyph[-1] for cell in cells for glyph in re.findall(r"`(.+?)`", cell)}, self.glyphs)

    def test_the_tileset_has_each(self):
        tiles = re.findall(r'(?m)^ +\["\\?(.)", "', (SOURCE / "tools/tiled/parts/glyphs.mjs").read_text())
        self.assertEqual({".", *tiles}, self.glyphs)


if __name__ == "__main__":
    unittest.main()
