"""`scurry gesture`, and the files that it reads."""

import math
import unittest

from game import GameTest

UP = "0,0,1000 0,-20,1016 0,-40,1032 0,-60,1048 0,-90,1064"
CIRCLE = " ".join(
    f"{80 * math.cos(i * math.pi / 12):.1f},{80 * math.sin(i * math.pi / 12):.1f},{i * 25}" for i in range(25)
)
ZIGZAG = "0,0,0 50,0,50 100,2,100 150,0,150 75,70,200 0,150,250 150,150,300"


class Gesture(GameTest):
    def answers(self, text, *options):
        return self.scurry("gesture", *options, stdin=text).stdout.splitlines()

    def edited_res(self, *changes):
        res = self.copy_res()
        text = (res / "input.ini").read_text()
        for old, new in changes:
            self.assertIn(old, text)
            text = text.replace(old, new)
        (res / "input.ini").write_text(text)
        return res

    def test_prints_what_fired_and_when(self):
        self.assertEqual(self.answers(f"{UP}\nlabel\tid\t{CIRCLE}\n"), ["up@48", "circle@600"])
        self.assertEqual(self.answers(UP, "--eager"), ["up@32"])
        self.assertEqual(self.answers(UP, "--dpi", "900"), ["tap@64"])

    def test_odd_strokes_get_an_answer(self):
        lines = ["", "  ", "label\t", "5,5,9", "5,5,0 5,5,180000", "0,0,7 40,0,7 80,0,7", f"{UP}\t"]
        expected = ["none", "none", "none", "tap@0", "tap@180000", "right@0", "up@48"]
        self.assertEqual(self.answers("\n".join(lines)), expected)
        self.assertEqual(self.answers(""), [])

    def test_a_file_reads_the_same_however_it_was_saved(self):
        for encoding in ("utf-8", "utf-8-sig", "utf-16"):
            for end in ("\n", "\r\n", "\r"):
                path = self.write("strokes", end.join([f"вверх\t{UP}", "", CIRCLE]).encode(encoding))
                self.assertEqual(self.answers(None, path), ["up@48", "none", "circle@600"], (encoding, end))

    def test_a_malformed_line_is_named_and_ends_the_answers(self):
        cases = {"1,2": "not a point", "1,2,3,4": "not a point", "nan,0,9": "not a point", "1e99,0,9": "out of range"}
        for point, cause in {**cases, "1,2,3": "earlier"}.items():
            done = self.scurry("gesture", stdin=f"{UP}\n0,0,5 {point}\n{UP}\n", status=1)
            self.assertEqual(done.stdout, "up@48\n")
            self.assertRegex(done.stderr, f"^<stdin>:2:7: error: '{point}' .*{cause}")
        self.assertIn("cannot open", self.scurry("gesture", self.folder / "missing", status=1).stderr)
        self.assertIn("cannot read", self.scurry("gesture", self.folder, status=1).stderr)

    def test_templates_match_at_any_size_place_and_turn(self):
        templates = self.write("shapes.tsv", f'; mine\nring\t{CIRCLE}\n\n"zed"\t"{ZIGZAG}"\n')
        on_its_side = "900,500,0 900,950,1 450,500,2 450,950,3"
        answers = [line.split() for line in self.answers(f"{CIRCLE}\n{on_its_side}\n3,3,0", "--templates", templates)]
        self.assertEqual([words[0] for words in answers], ["ring", "zed", "none"])
        self.assertEqual(float(answers[0][1]), 1)
        self.assertGreater(float(answers[1][1]), 0.99)

    def test_every_mistake_in_templates_is_reported(self):
        templates = self.write("shapes.tsv", f"{UP}\ndot\t1,1,0 1,1,5\nbad\t1,1\n")
        errors = self.scurry("gesture", "--templates", templates, stdin=UP, status=1).stderr
        self.assertRegex(errors, r"(?s):1:1: .*needs a name.*:2:1: .*no length.*:3:5: .*not a point")

    def test_an_author_binds_a_shape_to_the_special(self):
        res = self.edited_res(("shapes =  ", "shapes = shapes/zigzag.tsv"), ("circle = yes", "circle = no"))
        self.assertEqual(self.answers(ZIGZAG), ["right@100"])
        self.assertEqual(self.answers(f"{ZIGZAG}\n{CIRCLE}", "--res", res), ["shape@300", "none"])
        (res / "shapes/zigzag.tsv").write_text(f"line\t{UP}\n")
        self.assertRegex(
            self.scurry("gesture", "--res", res, stdin="", status=1).stderr, "zigzag.tsv:1:1: .*so straight"
        )
        tuning = res / "input.ini"
        tuning.write_text(tuning.read_text().replace("= shapes/zigzag.tsv", "= shapes/absent.tsv"))
        self.assertRegex(
            self.scurry("gesture", "--res", res, stdin="", status=1).stderr, r"input.ini:\d+:10: .*no file"
        )

    def test_thresholds_come_from_the_resources(self):
        res = self.edited_res(("eager = 5", "eager = 12,5"))
        self.assertEqual(self.answers(UP, "--eager", "--res", res), ["up@64"])

    def test_mistakes_in_the_thresholds_are_reported(self):
        res = self.edited_res(("eager = 5", "eager = 500"), ("sweep =", "swep ="))
        errors = self.scurry("gesture", "--res", res, stdin=UP, status=1).stderr
        self.assertIn("'eager' must be 1 to 50 mm", errors)
        self.assertIn("did you mean 'sweep'", errors)

    def test_check_reads_the_thresholds(self):
        res = self.edited_res(("eager = 5", "eager = 500"))
        (res / "tuning.ini").unlink()  # so that there is nothing to prove
        self.assertIn("'eager' must be 1 to 50 mm", self.scurry("check", "--res", res, status=1).stderr)


if __name__ == "__main__":
    unittest.main()
