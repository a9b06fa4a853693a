"""scurry check, sim and bench as scripts use them."""

import unittest

from game import RES, GameTest

GAP = "[map]\n" + "#" * 10 + "." * 9 + "#" * 12 + "\n"


class Check(GameTest):
    def check(self, *arguments, status=0):
        return self.json_lines("check", "--json", *arguments, status=status)[0]

    def test_all_of_res_is_fair_with_no_warning(self):
        report = self.check()
        self.assertEqual((report["ok"], report["errors"], report["warnings"]), (True, [], []))
        self.assertEqual({c["verdict"] for c in report["chunks"]}, {"fair"})
        self.assertEqual(len({c["file"] for c in report["chunks"]}), len(list((RES / "chunks").glob("*.chunk"))))

    def test_the_classic_preset_is_fair_with_enough_chunks(self):
        report = self.check("--tuning", RES / "presets" / "classic.ini")
        self.assertGreaterEqual(len(report["chunks"]), 40)
        self.assertNotIn("too few", str(report["warnings"]))

    def test_a_name_that_is_not_utf_8_is_still_json(self):
        chunk = self.write("é\\\n\udcff.chunk", "[map]\n" + "#" * 12 + "\n")
        self.assertEqual(self.check(chunk)["chunks"][0]["file"], str(self.folder / "é\\\n\ufffd.chunk"))

    def test_a_failure_names_the_column_and_the_speeds_that_work(self):
        report = self.check(self.write('a "gap".chunk', GAP), status=1)
        self.assertEqual([c["verdict"] for c in report["chunks"]], ["no-route", "tight"] + ["fair"] * 4)
        self.assertEqual([c["window_ms"] for c in report["chunks"]], [0, 133] + [150] * 4)  # 16 ticks clear it at 420
        (error,) = [e for e in report["errors"] if "no route" in e["message"]]
        self.assertEqual((error["file"], error["line"], error["column"]), (str(self.folder / 'a "gap".chunk'), 2, 20))
        self.assertRegex(error["message"], "340 px/s.*column 20.*fair at 500, 580, 660, 740 px/s")

    def test_it_says_that_no_speed_is_fair_only_if_that_was_shown(self):
        chunk = self.write("pit.chunk", "[map]\n" + "#" * 20 + "." * 20 + "#" * 20)
        self.assertIn("it is fair at none of the run's speeds", self.scurry("check", chunk, status=1).stderr)
        self.assertIn("no fair speed was found", self.scurry("check", chunk, "--speed", 340, status=1).stderr)

    def test_speed_overrides_the_header_and_a_tuning_can_break_a_chunk(self):
        chunk = self.write("gap.chunk", "[chunk]\nmin_speed = 500\n" + GAP)
        self.assertEqual([c["speed"] for c in self.check(chunk)["chunks"]], [500, 580, 660, 740])
        self.assertEqual(self.check(chunk, "--speed", 380, status=1)["chunks"][0]["verdict"], "tight")
        self.check(chunk, "--speed", 500, "--tuning", self.write("t.ini", "[jump]\ntime_to_apex = 0.2"), status=1)

    def test_all_mistakes_come_in_one_pass_and_good_chunks_are_still_proved(self):
        self.write("set/a.chunk", "[chunk]\ntier = 9\n[map]\n.?.\n###")
        self.write("set/b.chunk", "[map]\n" + "#" * 20)
        self.write("set/c.chunk", "[chunk]\nwieght = 1\n[map]\n#")
        report = self.check(self.folder / "set", "--measure", status=1)
        places = [(e["file"][-7:], e["line"], e["column"]) for e in report["errors"]]
        self.assertEqual(places, [("a.chunk", 2, 8), ("a.chunk", 4, 2), ("c.chunk", 2, 1)])
        self.assertEqual([c["window_ms"] for c in report["chunks"]], [600] * 6)

    def test_it_warns_of_coins_out_of_reach_and_of_ends_that_do_not_join(self):
        rows = ["..........o"] + [""] * 6 + ["..........o" + "." * 14 + "#" * 15, "###." + "#" * 36]
        report = self.check(self.write("a.chunk", "[chunk]\nmin_speed = 740\n[map]\n" + "\n".join(rows)))
        found = [(w["line"], w["column"], w["message"].split()[1]) for w in report["warnings"]]
        self.assertEqual(found, [(4, 11, "route"), (12, 4, "start"), (12, 40, "end")])

    def test_a_coin_out_of_reach_is_found_in_a_long_chunk_and_at_a_slow_pace(self):
        top = "[map]\n" + "." * 90 + "o" + "\n" * 8
        chunk = self.write("a.chunk", top + ("." * 14 + "R") * 9 + "...o\n" + "#" * 160)
        for flags in (["--speed", 340], ["--tuning", RES / "presets" / "classic.ini"]):
            self.assertEqual([(w["line"], w["column"]) for w in self.check(chunk, *flags)["warnings"]], [(2, 91)])

    def test_it_warns_of_a_thin_pool_and_checks_the_other_resources(self):
        res = self.small_res()
        moves = res / "moves.ini"
        moves.write_text(moves.read_text().replace("windup = 18", "windup = 60"))
        for name in ("input.ini", "missions.ini", "skins.ini", "biomes/night.ini"):
            (res / name).write_text((res / name).read_text() + "\nnonsense\n")
        report = self.check("--res", res, status=1)
        for text in ("too few chunks at 740", "too few chunks in tier 5"):
            self.assertIn(text, str(report["warnings"]))
        for text in ("input.ini", "missions.ini", "skins.ini", "night.ini", "strike4"):
            self.assertIn(text, str(report["errors"]))

    def test_a_part_of_any_resource_folder_is_checked_with_the_rest_of_that_folder(self):
        res = self.small_res()
        flat = res / "chunks/flat.chunk"
        for part in ("moves.ini", "enemies", "presets"):
            with self.subTest(part):
                self.assertEqual({c["file"] for c in self.check(res / part)["chunks"]}, {str(flat.resolve())})

    def test_a_wall_has_no_route_at_the_slow_pace_of_the_classic_preset(self):
        wall = self.write("wall.chunk", "[map]\n" + ("." * 20 + "#\n") * 6 + "#" * 40)
        report = self.check(wall, "--tuning", RES / "presets" / "classic.ini", status=1)
        self.assertEqual([c["verdict"] for c in report["chunks"]], ["no-route"])

    def test_the_route_wins_and_the_picture_is_drawn(self):
        chunk, route, picture = self.write("gap.chunk", GAP), self.folder / "route", self.folder / "p.png"
        self.check(chunk, "--speed", 660, "--route", route, "--picture", picture)
        self.assertEqual(picture.read_bytes()[:4], b"\x89PNG")
        self.assertTrue(self.json_lines("sim", "--chunk", chunk, "--speed", 660, "--script", route)[-1]["finished"])
        self.assertFalse(self.json_lines("sim", "--chunk", chunk, "--speed", 660)[-1]["finished"])


class Sim(GameTest):
    def test_line_n_of_a_trace_is_the_state_after_command_n(self):
        script = self.write("s", "3 +jump\n3 -jump\n")
        *trace, result = self.json_lines("sim", "--trace", "--ticks", 6, "--script", script)
        self.assertEqual([(t["tick"], t["grounded"]) for t in trace], [(n, n < 3) for n in range(6)])
        self.assertAlmostEqual(trace[0]["x"], 340 / 120, 3)
        self.assertEqual((result["seed"], result["ticks"], result["alive"], result["cause"]), (1, 6, True, None))

    def test_bench_gives_both_figures(self):
        (figures,) = self.json_lines("bench", "--json")
        self.assertAlmostEqual(figures["tick_ns"] / figures["bare_step_ns"], figures["ratio"], 1)

    def test_bench_of_a_proof_counts_the_verdicts_and_the_waits(self):
        (figures,) = self.json_lines("bench", "--json", "--proof", self.write("gap.chunk", GAP))
        self.assertEqual([figures[verdict] for verdict in ("fair", "tight", "no-route", "undecided")], [4, 1, 1, 0])
        waits = [figures[f"{wait}_frames"] for wait in ("shown", "fairness", "verdict", "final")]
        self.assertEqual(waits, sorted(waits))


if __name__ == "__main__":
    unittest.main()
