"""The Tiled extension, copied alone into the extensions folder of a real Tiled."""

import base64
import re
import subprocess
from collections import Counter

from game import RES, SOURCE
from tiled_support import TiledTest, main, objects, tiles, tmx

INK = bytes.fromhex("241a2b")

CHUNK = """; Белка 🐿 <&>
[Chunk]
TIER = 2     ; kept
needs =      ; none yet
weight=5

[map]
# over the brook
....o*..Z
  ===

.m..R.....#
###..######
; the end
"""


class Extension(TiledTest):
    def test_the_installed_file_is_made_from_its_parts(self):
        made = subprocess.run([SOURCE / "tools/tiled/bundle"], capture_output=True, check=True).stdout
        self.assertEqual(made, (self.extensions / "scurry.mjs").read_bytes(), "run tools/tiled/bundle")

    def test_every_shipped_chunk_survives_a_round_trip_through_tmx(self):
        sources = sorted(RES.rglob("*.chunk")) + [self.write("odd.chunk", CHUNK), self.write("bare.chunk", "[map]\n##")]
        jobs = []
        for i, source in enumerate(sources):
            between = self.folder / f"{i}.tmx"
            jobs += [
                {"source": source, "target": between},
                {"source": between, "target": between.with_suffix(".chunk")},
            ]
        self.assertEqual(set(self.run_jobs(jobs)), {""})
        for i, source in enumerate(sources):
            self.assertEqual((self.folder / f"{i}.chunk").read_bytes(), source.read_bytes(), source)

    def test_tiles_keep_their_ids_and_the_keys_are_the_games(self):
        self.export("tmx", self.write("a.chunk", "[map]\n#\n"), self.folder / "a.tmx")
        offered = re.findall(r'"glyph" value="(.+?)"', (self.folder / "a.tmx").read_text().replace("&gt;", ">"))
        self.assertEqual("".join(offered), "##=o*RVmM^>wfH/\\|OL~:+")
        keys = re.findall(r'KEY\("(\w+)"', (SOURCE / "src/content/chunk.c").read_text())
        listed = re.search(r"(?s)const KEYS = \[(.*?)\]", (self.extensions / "scurry.mjs").read_text())[1]
        self.assertEqual(re.findall(r"\w+", listed), keys)

    def colours(self, picture):
        """Those of a picture as Tiled draws it, the commonest first."""
        layer = f'<imagelayer name="a"><image source="{picture}"/></imagelayer>'
        pixels = self.render(self.write("picture.tmx", tmx(layer, width=32, height=32)))[1]
        return [colour for colour, _ in Counter(pixels).most_common() if any(colour)]

    def test_a_tiles_main_colour_is_one_of_those_that_the_game_draws_it_in(self):
        self.export("tmx", self.write("a.chunk", "[map]\n#\n"), self.folder / "a.tmx")
        images = re.findall(r'(?s)"name" value="(.+?)".*?"base64">(.+?)<', (self.folder / "a.tmx").read_text())
        common = {"coin": "coin-0", "gem": "gem-0", "board": "cap-0", "giant board": "cap-1"}
        common.update({"spring board": "cap-2", "sprint board": "cap-3"})
        meadow = {"soil": "soil", "ledge": "ledge", "rock": "rock-0", "hanging rock": "tip"}
        art = {name: f"art/stage/common/{file}.png" for name, file in common.items()}
        art.update({name: f"art/stage/meadow/{file}.png" for name, file in meadow.items()})
        art.update({name: f"rigs/{name}/{name}_tex.png" for name in ("beetle", "wasp", "badger")})
        for name, file in art.items():
            own = self.colours(self.write("tile.png", base64.b64decode(dict(images)[name])))
            self.assertIn(next(colour for colour in own if colour != INK), self.colours(RES / file)[:8], name)

    def test_later_glyphs_are_tiles_in_a_row_and_prose_in_a_comment(self):
        source = self.write("a.chunk", "[map]\n# ~~~~~~~~\n.|O:+.L~\n./##\\...\n########\n# ////\n")
        self.export("tmx", source, self.folder / "a.tmx")
        self.assertIn('width="8" height="3"', (self.folder / "a.tmx").read_text())
        self.assertNotIn('"other"', (self.folder / "a.tmx").read_text())
        self.assertEqual(self.save_all([self.folder / "a.tmx"]), [source.read_text()])

    def test_edits_change_their_own_lines_alone(self):
        cells = [[0, 1, "V"], [4, 3, "."], [9, 2, "Z"]]
        properties = {"tier": 4, "weight": None, "breather": True}
        saved = self.save_all(
            [self.write("a.chunk", CHUNK), self.write("b.chunk", "[map]\n" + "..........\n" * 4)],
            cells=cells,
            properties=properties,
        )
        expected = CHUNK.replace("TIER = 2", "TIER = 4").replace("weight=5", "breather = yes")
        expected = expected.replace("  ===\n\n.m..R", "V.===......\n.........Z.\n.m...")
        self.assertEqual(saved[0], expected)
        self.assertRegex(saved[1], r"^\[chunk\]\ntier = 4\nbreather = yes\n\n\[map\]\n")

    def test_a_chunk_opens_however_it_was_saved(self):
        text = "; café – ok\n[map]\n.o\n##\n"
        forms = [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-16-be", "\n"), ("cp1252", "\r")]
        sources = [self.write(f"{name}.chunk", text.replace("\n", end).encode(name)) for name, end in forms]
        self.assertEqual(self.save_all(sources), [text] * len(forms))

    def test_coin_and_rock_layers_export_onto_flat_ground_and_play(self):
        coins = objects("coin", 'x="20" y="20"', 'x="22" y="22"', 'gid="1" x="48" y="64" width="16" height="16"')
        rocks = objects("Rocks", 'x="96" y="16" width="16" height="16"')
        source = self.write("a.tmx", tmx(tiles("sky", "1" * 40), coins, rocks, objects("notes", 'x="1" y="1"')))
        self.export("chunk", source, self.folder / "a.chunk")
        rows = (self.folder / "a.chunk").read_text().split("[map]\n")[1].split()
        self.assertEqual(rows, [row.ljust(23, ".") for row in (".o", ".o", "", "...o..R")] + ["#" * 23])
        result = self.json_lines("sim", "--chunk", self.folder / "a.chunk")[-1]
        self.assertEqual((result["coins"], result["cause"]), (1, "rock"))

    def test_a_ground_layer_is_kept_and_rocks_stand_on_it(self):
        ground = tiles("ground", "0" * 24, "00000011", "11100111")
        grouped = '<group offsetx="16">' + objects("rock", 'x="85" y="2"') + "</group>"
        saved = self.save_all([self.write("a.tmx", tmx(ground, grouped))])[0]
        self.assertEqual(saved.split()[-3:], ["......R.", "......##", "###..###"])

    def test_what_cannot_be_a_chunk_is_refused_with_the_cause(self):
        for cause, text in {"no [map] section": "[chunk]\n", "limit is 2000 by 64": "[map]\n" + "#" * 2001}.items():
            self.assertIn(cause, self.export("chunk", self.write("a.chunk", text), self.folder / "9.chunk", status=1))
        cases = {
            "outside the map": self.write("a.tmx", tmx(objects("coin", 'x="500" y="1"'))),
            "orthogonal": self.write("b.tmx", tmx(orientation="isometric")),
        }
        for cause, message in zip(cases, self.save_all(cases.values())):
            self.assertIn(cause, message)
        self.assertEqual(list(self.folder.glob("[0-9].chunk")), [])


if __name__ == "__main__":
    main()
