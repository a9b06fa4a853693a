"""Words in other scripts: the fonts that draw them, and what `check` says where there is none."""

import shutil
import struct
import unittest
from pathlib import Path

from game import SCURRY, GameTest

WIDE_FONT = Path("/usr/share/fonts/truetype/wqy/wqy-microhei.ttc")


def with_number(font, table, offset, number):
    """The font with two bytes of one of its tables changed."""
    row = font.index(table)
    at = struct.unpack_from(">I", font, row + 8)[0] + offset
    return font[:at] + struct.pack(">h", number) + font[at + 2 :]


class Words(GameTest):
    def setUp(self):
        super().setUp()
        self.pack = self.write("my/pack.ini", "[pack]\ntitle = My\n").parent
        self.say("Лес Δάσος 森 もり 숲")
        bare = self.write("bare.conf", f"<fontconfig><cachedir>{self.folder}/cache</cachedir></fontconfig>")
        self.no_fonts = {"FONTCONFIG_FILE": str(bare)}

    def say(self, text):
        self.write("my/chunks/flat.chunk", f"[sign a]\ntext = {text}\ncolumn = 4\n[map]\n" + "#" * 20)

    def check(self, status=0, env=None, part="chunks/flat.chunk"):
        said = self.scurry("check", "--speed", 340, self.pack / part, status=status, env=env).stderr
        return said.replace(f"{self.pack}/", "").splitlines()

    def picture(self, **env):
        path = self.folder / "picture.png"
        options = "--frames", 1, "--size", "640x360", "--screenshot", path
        self.scurry(
            "--pack",
            self.pack,
            "--chunk",
            self.pack / "chunks/flat.chunk",
            *options,
            env={"SDL_VIDEODRIVER": "dummy", **env},
        )
        return path.read_bytes()

    def test_a_font_of_the_system_and_the_same_one_in_a_pack_draw_alike(self):
        self.assertEqual(self.check(), [])
        borrowed = self.picture()
        self.assertNotEqual(self.picture(**self.no_fonts), borrowed)
        self.assertEqual(len(self.check(env=self.no_fonts)), 1)
        self.write("my/Fonts/Wide.TTC", WIDE_FONT.read_bytes())
        self.write("my/Fonts/OFL.txt", "Its licence")
        self.assertEqual(self.check(env=self.no_fonts), [])
        self.assertEqual(self.picture(**self.no_fonts), borrowed)

    def test_font_otf_is_the_font_of_all_text(self):
        self.say("Jump")
        plain = self.picture()
        self.write("my/fonts/wide.ttc", WIDE_FONT.read_bytes())
        self.assertEqual(self.picture(), plain)
        shutil.move(self.pack / "fonts/wide.ttc", self.pack / "font.otf")
        self.assertNotEqual(self.picture(), plain)

    def test_the_system_is_not_asked_while_no_character_is_missing(self):
        broken = {"FONTCONFIG_FILE": str(self.write("broken.conf", "<"))}
        self.assertIn("Fontconfig error", "".join(self.check(env=broken)))
        self.say("Forêt “Żółw” – cafe\u0301…")
        self.assertEqual(self.check(env=broken), [])
        played = self.scurry("--frames", 2, env={"SDL_VIDEODRIVER": "dummy", **broken})
        self.assertNotIn("Fontconfig", played.stderr)

    def test_check_names_the_place_and_the_character(self):
        self.write("my/pack.ini", "; 𓀀 is not shown\n[pack]\ntitle = 森𓀁𓀂\ndescription = One\n  and 𓀃\n")
        self.write("my/levels/01.level", "[level]\nname = Лес 𓀄\nspeed = 340\nchunks = flat\n[sign a]\ntext = Go 𓀅\n")
        self.write("my/chunks/𓀆.chunk", "[map]\n" + "#" * 21)
        self.write("my/skins.ini", "[wide]\nname = 𓀇\n")
        places = {"chunks/𓀆.chunk": "𓀆", "levels/01.level:2:12": "𓀄", "levels/01.level:6:11": "𓀅"}
        places |= {"pack.ini:3:10": "𓀁", "pack.ini:5:7": "𓀃", "skins.ini:2:8": "𓀇"}
        lines = self.check(part="")
        self.assertEqual(len(lines), len(places), lines)
        for line, (place, character) in zip(lines, places.items()):
            self.assertRegex(line, rf"^{place}: warning: '{character}' \(U\+{ord(character):X}\).* is in no font")

    def test_words_in_another_code_page_are_not_garbled_in_silence(self):
        western = "«\xa0Été\xa0» “é”… ação"
        for encoding, text in [("cp1251", "Лес"), ("gbk", "森林"), ("cp932", "もり"), ("cp949", "숲속"), ("cp1252", western)]:
            with self.subTest(encoding):
                chunk = f"[sign a]\r\ntext = {text}\r\ncolumn = 4\r\n[map]\r\n" + "#" * 20
                self.write("my/chunks/flat.chunk", chunk.encode(encoding))
                said = "\n".join(line for line in self.check() if "save the file as UTF-8" in line)
                self.assertRegex(said, "^$" if text == western else r"^chunks/flat.chunk:2:[89]: warning: .*$")

    def test_a_bad_font_is_refused_with_its_cause(self):
        good = (Path(SCURRY).parent / "font.otf").read_bytes()
        for cause, data in [
            ("not an OpenType or TrueType font", b""),
            ("not an OpenType or TrueType font", b"<html>Not found</html>"),
            ("a web font", b"wOF2" + good[4:]),
            ("cut short", good[:-100]),
            ("cut short", good[:30]),
            ("damaged", good[:400].ljust(len(good), b"\0")),
            ("damaged", with_number(with_number(good, b"hhea", 4, 32767), b"OS/2", 68, 32767)),  # a huge ascent
            ("limit|larger", good + bytes(32 << 20)),
        ]:
            with self.subTest(cause):
                self.write("my/fonts/bad.otf", data)
                self.assertRegex("\n".join(self.check(status=1)), f"^fonts/bad.otf: error: .*({cause})")
        for number in range(9):
            self.write(f"my/fonts/{number or 'bad'}.otf", good)
        self.assertIn("past the limit of 8", self.check(status=1)[0])


if __name__ == "__main__":
    unittest.main()
