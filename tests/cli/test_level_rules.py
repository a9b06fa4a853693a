"""A level's own hearts, tuning and signs."""

import re
import unittest

from game import RES, SOURCE, GameTest

LEVEL = "[level]\nname = Mine\nspeed = 340\nchunks = {}\n"
GULF = "[chunk]\nweight = 0\n[map]\n" + "#" * 14 + "." * 10 + "#" * 16 + "\n"
MOON = "[jump]\nheight = 200\ntime_to_apex = 0.6\n"
IDLE = re.compile(r"format|rules|speeds|step_time|speed_times|tier_|no_repeat|strain|older_|ramp_|biome")


class LevelRules(GameTest):
    def setUp(self):
        super().setUp()
        self.res = self.folder / "res"
        for name in ("tuning.ini", "moves.ini", "modes.ini", "enemies/beetle.ini"):
            self.write(f"res/{name}", (RES / name).read_text())
        self.write("res/chunks/flat.chunk", "[map]\n" + "#" * 20)
        self.write("res/chunks/gulf.chunk", GULF)

    def level(self, more, chunks="flat", number=1):
        return self.write(f"res/levels/{number}-mine.level", LEVEL.format(chunks) + more)

    def sim(self, *arguments, number=1):
        return self.json_lines("sim", "--res", self.res, "--level", number, *arguments)

    def report(self, status, *paths):
        (report,) = self.json_lines("check", "--res", self.res, "--json", *paths, status=status)
        return report

    def refusal(self, more, chunks="flat gulf flat"):
        self.level(more, chunks)
        return self.scurry("sim", "--res", self.res, "--level", 1, status=1).stderr

    def test_every_key_plays_as_it_would_in_an_overlay(self):
        def nudged(found):
            value = float(found[2])
            return f"{found[1]} = {round(value * 0.9) if value >= 1 and value % 1 == 0 else value}"

        lines = [line for line in (RES / "tuning.ini").read_text().splitlines() if not IDLE.match(line)]
        keys = re.sub(r"(?m)^(\w+) = ([\d.]+)", nudged, "\n".join(lines)) + "\n"
        for name in ("flat", "gulf"):
            (self.res / f"chunks/{name}.chunk").unlink()
        for name in ("wasp", "badger"):
            self.write(f"res/enemies/{name}.ini", (RES / f"enemies/{name}.ini").read_text())
        self.write("res/chunks/rides.chunk", (SOURCE / "tests/sim/every-ride.chunk").read_text())
        script = self.write("hops.txt", "".join(f"{t} +jump\n{t + 30} -jump\n" for t in range(340, 1500, 110)))
        run = ["--script", script, "--ticks", 1500, "--trace"]
        self.level("", "rides")
        plain, laid = self.sim(*run), self.sim(*run, "--tuning", self.write("laid.ini", keys))
        self.level(keys, "rides")
        self.assertEqual(self.sim(*run), laid)
        self.assertNotEqual(laid[-1]["hash"], plain[-1]["hash"])

    def test_boxes_follow_the_level_and_other_runs_do_not(self):
        self.write("res/chunks/high.chunk", "[map]\n.....o\n\n\n" + "#" * 12)
        self.level("", "high", number=2)
        before = self.sim(number=2), self.json_lines("sim", "--res", self.res)
        self.level("[boxes]\ncoin_size = 64\n", "high")
        self.assertEqual((self.sim()[0]["coins"], before[0][0]["coins"]), (1, 0))
        self.assertEqual((self.sim(number=2), self.json_lines("sim", "--res", self.res)), before)

    def test_signs_and_keys_that_change_nothing_leave_the_hash(self):
        self.level("", "gulf flat")
        plain = self.sim()
        self.level("hearts = 3\n[jump]\nheight = 112\n[sign]\ntext = Hello\n", "gulf flat")
        self.assertEqual(self.sim(), plain)

    def test_hearts(self):
        self.write("res/chunks/rock.chunk", "[map]\n..........R\n" + "#" * 30)
        for hearts, left, stars in ((1, 0, 0), (2, 0, 0), (7, 5, 2)):
            self.level(f"hearts = {hearts}\n", "rock rock")
            (result,) = self.sim()
            self.assertEqual((result["hearts"], result["stars"]), (left, stars))

    def test_the_autopilot_a_replay_and_a_link_use_its_tuning(self):
        self.level(MOON, "flat gulf")
        replay = self.folder / "run.replay"
        result = self.sim("--autopilot", "--record", replay)
        self.assertEqual(result[0]["stars"], 3)
        self.assertEqual(self.json_lines("replay", replay, "--verify"), result)
        link = self.scurry("link", replay).stdout.strip()
        self.assertEqual(self.json_lines("replay", link, "--verify")[0]["score"], result[0]["score"])

    def test_check_proves_each_level_under_its_own_rules(self):
        self.write("res/chunks/shared.chunk", GULF)
        self.write("res/chunks/step.chunk", "[map]\n" + ".........RR\n" * 2 + "#" * 24)
        moon = self.level(MOON, "gulf shared")
        plain = self.level("", "step shared", number=2)
        feeble = self.level("[jump]\nheight = 20\n", "flat step", number=3)
        report = self.report(1)
        gulf = [(proof.get("level"), proof["verdict"]) for proof in report["chunks"] if "gulf" in proof["file"]]
        self.assertEqual(gulf, [(str(moon), "fair")])
        errors = {error["file"]: error for error in report["errors"]}
        self.assertEqual(set(errors), {str(plain), str(feeble), str(self.res / "chunks/shared.chunk")})
        self.assertEqual((errors[str(feeble)]["line"], errors[str(feeble)]["column"]), (4, 15))
        self.assertIn("'step' fails at this level's speed and rules: no route", errors[str(feeble)]["message"])
        self.assertIn("'shared' fails", errors[str(plain)]["message"])

    def test_mistakes_are_placed(self):
        sign = "[sign]\ntext = Hi\n"
        cases = {
            "hearts = 10\n": "5:10: error: 'hearts' must be 1 to 9",
            "[jump]\nhieght = 9\n": "6:1: error: unknown key 'hieght' in [jump]; did you mean 'height'?",
            "[jump]\nheight = 9\n": "6:10: error: 'height' must be 16 to 320 px",
            "[jmup]\nheight = 90\n": "5:1: error: unknown section [jmup]; did you mean [jump]?",
            "[tuning]\njump.height = 90\n": "6:1: error: a level cannot set 'jump.height' in [tuning]; write the",
            "[run]\nspeeds = 400\n": "6:1: error: a level cannot set 'speeds' in [run]; set 'speed'",
            "[course]\nstrain = 4\n": "6:1: error: a level cannot set 'strain'",
            "[sign]\ncolumn = 3\n": "5:1: error: [sign] lacks the key 'text'",
            "[sign]\ntext = " + "e\u0301" * 50: "6:8: error: a sign holds 48 characters, and this has 50",
            "[sign]\ntext = " + "é" * 49: "6:8: error: a sign holds 48 characters, and this has 49",
            sign + "chunk = gluf\n": "7:9: error: the level lists no chunk 'gluf'; did you mean 'gulf'?",
            sign + "chunk = flat\nvisit = 3\n": "8:9: error: 'visit' must be at most 2",
            sign + "chunk = flat\ncolumn = 21\n": "8:10: error: 'column' must be 1 to 20",
            sign + "column = 33\n": "7:10: error: 'column' must be 1 to 32",
            sign + "chunk = gulf\ncolumn = 16\n": "8:10: error: column 16 of 'gulf' has no ground",
            "".join(f"[sign {i}]\ntext = Hi\n" for i in range(17)): "37:1: error: past the limit of 16 signs",
        }
        for more, message in cases.items():
            self.assertIn(f"1-mine.level:{message}", self.refusal(more))

    def test_too_many_cells_are_refused(self):
        self.write("res/chunks/vast.chunk", "[chunk]\nweight = 0\n[map]\n" + "o\n" * 63 + "#" * 2000)
        self.assertIn("or of 4000000 cells", self.refusal(MOON, "vast " * 32))

    def test_a_sign_that_cannot_be_read_is_warned_of(self):
        signs = "[sign a]\ntext = One\ncolumn = 10\n{}[sign b]\ntext = Two\ncolumn = {}\n"
        rows = "[map]\n...........o\n\n\n" + "#" * 40 + "\n"
        report = self.report(0, self.write("signed.chunk", rows + signs.format("", 18)))
        self.assertEqual([warning["line"] for warning in report["warnings"]], [8, 11])
        self.assertIn("the coin at column 12 of 'signed' is in front of this sign", report["warnings"][0]["message"])
        self.assertIn("this sign overlaps 'One'", report["warnings"][1]["message"])
        self.assertEqual(
            self.report(0, self.write("signed.chunk", signs.format("height = 100\n", 19) + rows))["warnings"], []
        )


if __name__ == "__main__":
    unittest.main()
