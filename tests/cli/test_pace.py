"""scurry pace, and the flags and trace fields that go with it."""

import unittest

from game import GameTest

GAPS = "[chunk]\ntier = 2\nmin_speed = 420\nmax_speed = 500\n[map]\n##########.........######.........########"


class Pace(GameTest):
    def setUp(self):
        super().setUp()
        self.res = self.small_res()
        self.write("res/chunks/flat.chunk", "[map]\n........R\n" + "#" * 30)
        self.short = self.write("short.ini", "[run]\nspeeds = 420\n[meter]\nfull = 10000")

    def test_the_table_is_what_the_runs_of_sim_add_up_to(self):
        common = ["--res", self.res, "--tuning", self.short]
        table = self.json_lines("pace", "--json", "--seeds", 3, *common)[0]
        runs = [self.json_lines("sim", "--player", "novice", "--seed", seed, *common)[0] for seed in (1, 2, 3)]
        self.assertAlmostEqual(table["median_run_s"]["novice"], sorted(run["ticks"] for run in runs)[1] / 120, 3)
        self.assertAlmostEqual(table["presses_per_s"]["after_180_s"], 420 / 32 / 30, delta=0.01)
        self.assertGreater(table["idle_share"], 0.95)
        self.assertEqual(table["invulnerable_share"], 0)
        self.assertEqual([chunk["name"] for chunk in table["chunks"]], ["flat"])

    def test_a_chunk_alone_is_measured_at_each_of_its_speeds(self):
        gaps = self.write("gaps.chunk", GAPS)
        slow, fast = self.json_lines("pace", gaps, "--json", "--res", self.res)[0]["chunks"][0]["speeds"]
        self.assertEqual((slow["speed"], fast["speed"]), (420, 500))
        self.assertLess(slow["median_window_ms"], fast["median_window_ms"])
        self.assertGreater(slow["deaths_per_try"], 2 * fast["deaths_per_try"])
        self.assertRegex(self.scurry("pace", gaps, "--res", self.res).stdout, r"gaps +2 +420 ")

    def test_bad_input_and_wrong_usage_are_told_apart(self):
        self.assertIn("bad.chunk:2:2", self.scurry("pace", self.write("bad.chunk", "[map]\n#?##"), status=1).stderr)
        for wrong in (["--player", "wizard"], ["--greedy"], ["--player", "expert", "--autopilot"]):
            self.scurry("sim", *wrong, status=2)

    def test_the_commands_of_a_trace_play_the_same_run_as_a_script(self):
        *trace, result = self.json_lines("sim", "--player", "expert", "--greedy", "--ticks", 2400, "--trace")
        lines, held = [], []
        for tick in trace:
            lines += [f"{tick['tick']} -{button}" for button in tick["pressed"] if button in held]
            lines += [f"{tick['tick']} +{button}" for button in tick["pressed"]]
            lines += [f"{tick['tick']} -{b}" for b in {*held, *tick["pressed"]} if b not in tick["held"]]
            lines += [f"{tick['tick']} steer {tick['steer']}"]
            held = tick["held"]
        script = self.write("script", "\n".join(lines))
        self.assertEqual(self.json_lines("sim", "--script", script, "--ticks", 2400)[0]["hash"], result["hash"])
        self.assertEqual((trace[0]["chunk"], trace[0]["biome"], trace[0]["swinging"]), (None, "meadow", False))
        self.assertGreater(max(tick["multiplier"] for tick in trace), 1)


if __name__ == "__main__":
    unittest.main()
