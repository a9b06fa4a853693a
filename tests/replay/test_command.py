"""`sim --record` and `replay --verify`, and the replays that were frozen at each release."""

import json
import re
import shutil
import unittest

from game import SOURCE, GameTest

RULES_VERSION = int(re.search(r"SIM_RULES_VERSION = (\d+)", (SOURCE / "include/scurry/sim.h").read_text())[1])
FROZEN = SOURCE / "tests" / "frozen"


class ReplayCommand(GameTest):
    def record(self, *options):
        path = self.folder / "run.replay"
        script = self.write("script", "100 +jump\n140 -jump\n300 +crouch\n")
        return path, self.scurry("sim", "--script", script, "--record", path, *options).stdout

    def test_it_verifies_after_res_is_retuned_and_its_chunks_are_gone(self):
        res = self.copy_res()
        path, line = self.record("--res", res, "--seed", 5, "--tuning", res / "presets" / "classic.ini")
        shutil.rmtree(res / "chunks")
        (res / "tuning.ini").write_text("[jump]\nheight = 300\n")
        self.assertEqual(self.scurry("replay", path, "--verify", "--res", res).stdout, line)

    def test_a_run_is_the_same_bytes_wherever_its_files_lie(self):
        here = self.record()[0].read_bytes()
        self.assertEqual(self.record("--res", self.copy_res())[0].read_bytes(), here)

    def test_a_lone_chunk_verifies(self):
        path, line = self.record("--chunk", self.write("my idea é.chunk", "[map]\n" + "#" * 30), "--speed", 333.3)
        self.assertTrue(json.loads(line)["finished"])
        self.assertEqual(self.scurry("replay", path, "--verify").stdout, line)

    def test_what_is_not_a_replay_is_refused_with_the_cause(self):
        whole = self.record()[0].read_bytes()
        with self.write("huge", whole).open("ab") as huge:
            huge.truncate(1 << 32)
        for path, cause in [
            (self.folder / "missing", "No such file"),
            (self.folder, "Is a directory"),
            (self.folder / "huge", "the limit is 32 MiB"),
            (self.write("text", "hello"), "not a Scurry replay"),
            (self.write("cut", whole[:-1]), "cut short"),
            (self.write("changed", whole[:99] + bytes([whole[99] ^ 1]) + whole[100:]), "checksum"),
        ]:
            done = self.scurry("replay", path, "--verify", status=1)
            self.assertIn(cause, done.stderr)
            self.assertEqual(done.stdout, "")

    def test_a_replay_that_cannot_be_saved_is_an_error(self):
        done = self.scurry("sim", "--ticks", 1, "--record", self.folder / "missing" / "run.replay", status=1)
        self.assertIn("cannot write the file", done.stderr)

    def test_frozen_replays_verify_or_under_later_rules_still_open(self):
        self.assertTrue(list(FROZEN.glob(f"rules-{RULES_VERSION}-*.replay")), "run tools/record-samples")
        for path in FROZEN.glob("rules-*.replay"):
            with self.subTest(path.name):
                frozen = json.loads(path.with_suffix(".json").read_text())
                if path.name.startswith(f"rules-{RULES_VERSION}-"):
                    now = self.json_lines("replay", path, "--verify")[0]
                    self.assertEqual({key: now[key] for key in frozen}, frozen)
                else:
                    said = self.scurry("replay", path, "--verify", status=1).stderr
                    self.assertIn(f"claims a score of {frozen['score']} over {frozen['distance_m']} m", said)


if __name__ == "__main__":
    unittest.main()
