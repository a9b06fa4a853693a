"""The Tiled extension, copied alone into the extensions folder of a real Tiled."""

import json
import re
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

from game import RES, SOURCE, GameTest

SKIPPED = 77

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


def tmx(*layers, attributes='orientation="orthogonal"'):
    tileset = '<tileset firstgid="1" name="art" tilewidth="16" tileheight="16"><tile id="0"/></tileset>'
    size = 'width="8" height="5" tilewidth="16" tileheight="16"'
    return f'<map version="1.0" {attributes} {size}>{tileset}{"".join(layers)}</map>'


def objects(name, *places):
    return f'<objectgroup name="{name}">' + "".join(f"<object {place}/>" for place in places) + "</objectgroup>"


def tiles(name, *rows):
    return f'<layer name="{name}" width="8" height="5"><data encoding="csv">{",".join("".join(rows))}</data></layer>'


class Extension(GameTest):
    def setUp(self):
        super().setUp()
        self.extensions = self.folder / "config" / "tiled" / "extensions"
        self.extensions.mkdir(parents=True)
        shutil.copy(SOURCE / "tools" / "tiled" / "scurry.mjs", self.extensions)
        self.env.update(QT_QPA_PLATFORM="offscreen", XDG_CONFIG_HOME=str(self.folder / "config"))
        self.env.update(XDG_RUNTIME_DIR=str(self.folder), XDG_CACHE_HOME=str(self.folder), LC_ALL="C.UTF-8")

    def export(self, form, source, target, status=0):
        done = subprocess.run(["tiled", "--export-map", form, source, target], env=self.env, capture_output=True)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stderr.decode()

    def run_jobs(self, jobs):
        """Gives each job's error message, which is empty if it worked."""
        shutil.copy(Path(__file__).with_name("driver.mjs"), self.extensions)
        path = self.write("jobs.json", json.dumps(jobs, default=str))
        self.export("jobs", self.write("any.tmx", tmx()), path)
        return json.loads(path.read_text())

    def save_all(self, sources, **edits):
        """Gives the text of each file once it is saved as a chunk, or else the error message."""
        jobs = [{"source": path, "target": self.folder / f"{i}.chunk", **edits} for i, path in enumerate(sources)]
        return [error or job["target"].read_bytes().decode() for job, error in zip(jobs, self.run_jobs(jobs))]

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

    def test_the_tileset_and_the_keys_are_the_games(self):
        self.export("tmx", self.write("a.chunk", "[map]\n#\n"), self.folder / "a.tmx")
        offered = set(re.findall(r'"glyph" value="(.+?)"', (self.folder / "a.tmx").read_text().replace("&gt;", ">")))
        glyphs = re.findall(r"\{'(.)', ITEM_", (SOURCE / "src/content/map.c").read_text())
        self.assertLessEqual({*glyphs, "w", "f", "H"}, offered)
        keys = re.findall(r'KEY\("(\w+)"', (SOURCE / "src/content/chunk.c").read_text())
        self.assertIn(f"const KEYS = {json.dumps(keys)};", (self.extensions / "scurry.mjs").read_text())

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
            "orthogonal": self.write("b.tmx", tmx(attributes='orientation="isometric"')),
        }
        for cause, message in zip(cases, self.save_all(cases.values())):
            self.assertIn(cause, message)
        self.assertEqual(list(self.folder.glob("[0-9].chunk")), [])


if __name__ == "__main__":
    if not shutil.which("tiled"):
        print("Tiled is not installed")
        sys.exit(SKIPPED)
    unittest.main()
