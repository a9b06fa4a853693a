"""A pack opens however it was zipped, and one that is damaged, too large or prying is refused with the cause."""

import json
import struct
import unittest
import zipfile

from game import SOURCE, GameTest
from zips import with_field, zip_of

CHUNK = "[chunk]\nweight = 0\n[map]\n" + "." * 12 + "ooo\n" + "#" * 30 + "\n"
FILES = {"chunks/caf\u00e9.chunk": CHUNK, "levels/01-a.level": "[level]\nname = A\nspeed = 340\nchunks = caf\u00e9\n"}


class PackTest(GameTest):
    def setUp(self):
        super().setUp()
        self.res = self.folder / "res"
        self.res.mkdir()
        for name in "tuning.ini", "moves.ini", "modes.ini":
            self.write(f"res/{name}", (SOURCE / "res" / name).read_text())
        self.write("res/chunks/flat.chunk", "[map]\n" + "#" * 20)

    def sim(self, pack, status=0):
        return self.scurry("sim", "--res", self.res, "--pack", pack, "--level", 1001, status=status)

    def folder_of(self, files, name="my"):
        for path, content in files.items():
            self.write(f"{name}/{path}", content)
        return self.folder / name


class Opening(PackTest):
    def test_a_zip_reads_like_its_folder_however_it_was_made(self):
        wanted = self.sim(self.folder_of(FILES)).stdout
        self.assertEqual((json.loads(wanted)["coins"], json.loads(wanted)["finished"]), (3, True))
        litter = {"__MACOSX/my/chunks/._a.chunk": b"\0\5", "my/.DS_Store": b"\0", "my/chunks/Thumbs.db": b"\0"}
        topped = {f"my/{name}": text for name, text in FILES.items()}
        unflagged = zip_of({name.replace("\u00e9", "@@"): text for name, text in FILES.items()})
        zips = {
            "plain": zip_of(FILES),
            "stored": zip_of(FILES, method=zipfile.ZIP_STORED),
            "zip64": zip_of(FILES, zip64=True),
            "a comment": zip_of(FILES, comment=b"Made with love"),
            "two folders": zip_of(FILES, "Downloads/my pack/"),
            "a folder called levels": zip_of(FILES, "levels/"),
            "dots": zip_of(FILES, "./"),
            "macOS": zip_of({"my/": "", **{k.replace("\u00e9", "e\u0301"): v for k, v in topped.items()}, **litter}),
            "a note beside it": zip_of({"README.txt": "Hello", **topped}),
            "backslashes": zip_of({"my\\": "", **{k.replace("/", "\\"): v for k, v in topped.items()}}),
            "capitals": zip_of({name.title(): text for name, text in FILES.items()}),
            "CP437": zip_of({k.replace("\u00e9", "@"): v for k, v in FILES.items()}).replace(b"caf@", b"caf\x82"),
            "UTF-8 with no flag": unflagged.replace(b"caf@@", "caf\u00e9".encode()),
            "UTF-16 text": zip_of({name: text.replace("\n", "\r\n").encode("utf-16") for name, text in FILES.items()}),
        }
        for kind, data in zips.items():
            with self.subTest(kind):
                done = self.sim(self.write("My.ZIP", data))
                self.assertEqual((done.stdout, done.stderr), (wanted, ""))
        self.assertEqual(self.sim(f"{self.folder_of(topped, 'unzipped')}/").stdout, wanted)

    def test_the_example_looks_the_same_in_capitals_and_with_accents_apart(self):
        example = SOURCE / "examples" / "moon-frog"
        files = {str(path.relative_to(example)): path.read_bytes() for path in example.rglob("*.*")}
        files["rigs/frog/sheet.ini"] = files["rigs/frog/sheet.ini"].replace(b"[sheet]", b"[sheet]\nimage = frog.png")
        pictures = set()
        for spell, title in ((str, "Caf\u00e9"), (str.upper, "Cafe\u0301")):
            files["pack.ini"] = f"[pack]\ntitle = {title}\n"
            pack = self.write("my.zip", zip_of({spell(name): content for name, content in files.items()}))
            picture = self.folder / "picture.png"
            options = "--frames", 1, "--size", "640x360", "--screenshot", picture
            self.scurry("--pack", pack, "--level", 1001, *options, env={"SDL_VIDEODRIVER": "dummy"})
            pictures.add(picture.read_bytes())
        self.assertEqual(len(pictures), 1)

    def test_what_is_not_read_is_named(self):
        unread = {
            "chunks/b.chunk.txt": "rename it b.chunk",
            "chunks/deep/b.chunk": "chunks/ or clearings/",
            "02-b.level": "levels/",
            "tunning.ini": "a name as in res/",
            "sound/jump.wav": "export it as jump.ogg",
            "font.ttf": "fonts/",
            "run.sh": "none of its kind",
        }
        pack = self.write("my.zip", zip_of({**FILES, **dict.fromkeys(unread, "x"), "LICENSE": "x"}, "top/"))
        lines = self.sim(pack).stderr.splitlines()
        self.assertEqual(len(lines), len(unread))
        for line, (name, advice) in zip(lines, unread.items()):
            self.assertIn(f"my.zip/{name}: warning: this file is not read", line)
            self.assertIn(advice, line)

    def test_the_frozen_sample_plays_as_it_did(self):
        frozen = SOURCE / "tests/frozen"
        done = self.scurry("sim", "--res", frozen / "res-1", "--pack", frozen / "pack-1.zip", "--level", 1001)
        wanted = json.loads((frozen / "pack-1.json").read_text())
        self.assertEqual({key: json.loads(done.stdout)[key] for key in wanted}, wanted)


class Refusing(PackTest):
    def assert_refused(self, cases):
        for cause, data in cases:
            with self.subTest(cause):
                self.assertRegex(self.sim(self.write("my.zip", data), status=1).stderr, f"my.zip.*: error: .*{cause}")

    def test_damage(self):
        good = zip_of(FILES, method=zipfile.ZIP_STORED)
        self.assert_refused(
            [
                ("cut short", good[:-30]),
                ("cut short", good[:100]),
                ("altered: 'chunks/caf\u00e9.chunk'", good.replace(b"ooo", b"ooR")),
                ("encrypted", with_field(good, 6, 8, b"\1")),
                ("method 12", zip_of(FILES, method=zipfile.ZIP_BZIP2)),
                ("file is empty", b""),
                ("pack is empty", zip_of({})),
                ("no zip", b"Rar!\x1a\x07"),
                ("reads none .* 'a.chunk'", zip_of({"a.chunk": CHUNK})),
                ("two packs", zip_of({"a/chunks/a.chunk": CHUNK, "b/chunks/a.chunk": CHUNK})),
                ("two files of this name", zip_of({"chunks/a.chunk": CHUNK, "chunks/A.chunk": CHUNK})),
            ]
        )
        self.assertIn("no such pack", self.sim(self.folder / "none.zip", status=1).stderr)

    def test_a_newer_format_is_the_only_complaint(self):
        pack = self.write("my.zip", zip_of({**FILES, "pack.ini": "[pack]\nformat = 2\nneeds = other\n[more]\n"}))
        (line,) = self.sim(pack, status=1).stderr.splitlines()
        self.assertIn("my.zip/pack.ini:2:10: error: format 2 is from a newer Scurry", line)

    def test_limits_hold_whatever_the_headers_say(self):
        large = zip_of({"chunks/a.chunk": bytes(2 << 20)})
        picture = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", 4096, 4096)
        self.assert_refused(
            [
                ("limit of 64 MiB", with_field(large, 22, 24, struct.pack("<I", 65 << 20))),
                ("does not match", with_field(large, 22, 24, struct.pack("<I", 10))),
                ("does not match", with_field(large, 22, 24, struct.pack("<I", 3 << 20))),
                ("limit is 1 MiB", large),
                ("limit of 4000 files", zip_of({f"{n}": "" for n in range(4001)}, method=zipfile.ZIP_STORED)),
                ("limit of 240 bytes", zip_of({"chunks/" + "a" * 240: ""})),
                ("limit of 64 megapixels", zip_of({f"art/{n}.png": picture for n in range(5)})),
            ]
        )
        with open(self.folder / "my.zip", "wb") as file:
            file.truncate(33 << 20)
        self.assertIn("limit is 32 MiB", self.sim(self.folder / "my.zip", status=1).stderr)

    def test_no_path_leaves_it(self):
        link = zipfile.ZipInfo("chunks/b.chunk")
        link.external_attr = 0o120777 << 16
        names = ["../a.chunk", "chunks/../../a", "chunks\\..\\..\\a", "/chunks/a.chunk", "C:\\chunks\\a.chunk"]
        self.assert_refused(
            [("outside the pack", zip_of({**FILES, name: CHUNK})) for name in names]
            + [("is a link", zip_of({**FILES, link: "../../res/chunks/flat.chunk"}))]
        )
        pack = self.folder_of(FILES)
        (pack / "chunks/.#lock.chunk").symlink_to("an editor's")
        self.sim(pack)
        for name, target in ("chunks/b.chunk", "chunks/flat.chunk"), ("clearings", "chunks"):
            (pack / name).symlink_to(self.res / target)
            self.assertRegex(self.sim(pack, status=1).stderr, f"'{name}/?' is a link")
            (pack / name).unlink()


if __name__ == "__main__":
    unittest.main()
