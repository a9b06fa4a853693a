"""What `check` proves of levels and coins, and how it words what it found."""

import re
import unittest

from game import GameTest

ROCK = "[chunk]\ntier = 2\n[map]\n" + "." * 12 + "R\n" + "#" * 30
PIT = "[map]\n" + "#" * 10 + "." * 5 + "#" * 20


def shelf(length, coins=True):
    """Coins lead up onto a ledge that ends at a wall. The way on is underneath."""
    rows = ["." * (14 + length) + "##"] * 7 + ["." * 14 + ("o." if coins else "..") * (length // 2) + "##"]
    rows += ["." * 14 + "=" * length + "##", "." * 11 + "o" * coins, "." * 9 + "o" * coins, "#" * (32 + length)]
    return "[chunk]\ntier = 2\n[map]\n" + "\n".join(rows)


class Levels(GameTest):
    def setUp(self):
        super().setUp()
        self.res = self.small_res()

    def errors(self, chunks, speed=340, goal=0, status=1):
        """The same whether the level or its folder is named."""
        text = f"[level]\nname = A\nspeed = {speed}\ncoin_goal = {goal}\nchunks = flat\n  {chunks}\n"
        level = self.write("res/levels/13-a.level", text)
        named, whole = (self.json_lines("check", "--json", path, status=status)[0] for path in (level, self.res))
        self.assertEqual(named["errors"], whole["errors"])
        return "\n".join("{file}:{line}:{column}: {message}".format(**error) for error in named["errors"])

    def test_a_misspelt_chunk_is_an_error_but_the_game_plays_on(self):
        self.assertRegex(self.errors("falt"), "13-a.level:6:3: no chunk is named 'falt'.*did you mean 'flat'")
        self.write("res/levels/01-b.level", "[level]\nname = B\nspeed = 340\nchunks = flat")
        self.assertTrue(self.json_lines("sim", "--res", self.res, "--level", 1)[-1]["finished"])

    def test_a_level_is_proved_at_its_own_speed(self):
        self.write("res/chunks/pit.chunk", PIT)
        self.assertEqual(self.errors("pit", 377, status=0), "")
        self.assertRegex(self.errors("pit", 120), r"^\S*13-a.level:6:3: 'pit' fails .* no route at 120 px/s.*$")

    def test_a_clearing_that_cannot_be_won_is_an_error(self):
        rows = ["." * 16 + "#"] * 9 + ["." * 16 + "#....w", "#" * 32]
        self.write("res/clearings/walled.chunk", "[chunk]\nkind = clearing\n[map]\n" + "\n".join(rows))
        self.assertRegex(self.errors("walled"), "13-a.level:6:3: the autopilot cannot finish .* stuck at column 16")

    def test_only_coins_in_reach_count_towards_the_goal(self):
        self.write("res/chunks/coins.chunk", "[map]\n" + "." * 10 + "ooo" + "\n" * 12 + "." * 10 + "oo\n" + "#" * 30)
        self.assertEqual(self.errors("coins coins", goal=4, status=0), "")
        self.assertRegex(self.errors("coins coins", goal=5), "level:4:13: the goal is 5 coins, but only 4 can be")


class Chunks(GameTest):
    def test_coins_that_lead_into_a_dead_end_out_of_view_are_warned_of(self):
        def traps(text):
            said = self.scurry("check", self.write("a.chunk", text)).stderr
            return re.findall(r"warning: .* leads into a dead end at column (\d+)", said)

        self.assertEqual(traps(shelf(30)), ["45"])
        self.assertEqual(traps(shelf(12)), [])
        self.assertEqual(traps(shelf(30, coins=False)), [])
        self.assertEqual(traps(shelf(30).replace("o.##", "o...").replace("." * 44 + "##", "")), [])

    def test_a_picture_or_a_route_checks_every_speed_and_shows_the_first_that_fails(self):
        chunk = self.write("a.chunk", "[map]\n" + ("." * 10 + "R").ljust(20, ".") + "R\n" + "#" * 30)
        proofs = self.json_lines("check", "--json", chunk, status=1)[0]["chunks"]
        failing = next(proof["speed"] for proof in proofs if proof["verdict"] != "fair")
        self.assertGreater(failing, proofs[0]["speed"])
        self.scurry("check", chunk, "--picture", self.folder / "all.png", status=1)
        self.scurry("check", chunk, "--picture", self.folder / "one.png", "--speed", failing, status=1)
        self.assertEqual((self.folder / "all.png").read_bytes(), (self.folder / "one.png").read_bytes())
        self.scurry("check", chunk, "--route", self.folder / "route", status=1)

    def test_a_window_is_exact_only_if_it_was_measured(self):
        chunk = self.write("a.chunk", ROCK)

        def window(*flags):
            return re.search(r"fair at 340 px/s, window (.*?) ms", self.scurry("check", chunk, *flags).stdout)[1]

        self.assertEqual(window(), "at least 100")
        self.assertGreater(int(window("--measure")), 300)
        self.assertEqual(window("--picture", self.folder / "a.png"), window("--measure"))
        chunk.write_text("[map]\n" + "#" * 20)
        self.assertEqual(window("--measure"), "at least 600")

    def test_what_is_out_of_view_has_its_column_and_what_to_move(self):
        def tunnel(wall):
            rows = ["." * 14 + "#" * (wall - 13), "." * wall + "#", "." * wall + "#", "#" * 70]
            return self.write("a.chunk", "[chunk]\ntier = 2\n[map]\n" + "\n".join(rows))

        said = self.scurry("check", tunnel(44), "--speed", 340, status=1).stderr
        move = re.search(r":45: error: .* for what is at column 45, .*out of view.* move that (\d+) columns", said)
        self.assertTrue(move, said)
        self.scurry("check", tunnel(44 - int(move[1])), "--speed", 340)


if __name__ == "__main__":
    unittest.main()
