"""`sim --record` and `replay --verify`, and the replays that were frozen at each release."""

import json
import re
import shutil
import unittest

from game import SOURCE, GameTest

RULES_LATEST = int(re.search(r"RULES_LATEST = (\d+)", (SOURCE / "include/scurry/rules.h").read_text())[1])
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

    def assert_frozen(self, now, name):
        frozen = json.loads((FROZEN / name).with_suffix(".json").read_text())
        self.assertEqual({key: now[key] for key in frozen}, frozen)

    def test_every_frozen_replay_verifies_with_its_hash(self):
        for rules in range(1, RULES_LATEST + 1):
            self.assertTrue(list(FROZEN.glob(f"rules-{rules}-*.replay")), "run tools/record-samples")
        for path in FROZEN.glob("*.replay"):
            with self.subTest(path.name):
                self.assert_frozen(self.json_lines("replay", path, "--verify")[0], path.name)

    def test_the_resource_folder_of_release_1_deals_and_plays_as_it_did(self):
        res = FROZEN / "res-1"
        for name, options in [
            ("rules-1-fight", ["--level", 12]),
            ("rules-1-classic", ["--seed", 3, "--tuning", res / "presets" / "classic.ini", "--ticks", 7200]),
        ]:
            self.assert_frozen(self.json_lines("sim", "--res", res, "--autopilot", *options)[-1], name)


if __name__ == "__main__":
    unittest.main()
