"""`scurry link`, and a link in place of a file."""

import json
import re
import unittest

from game import SOURCE, GameTest

FROZEN = SOURCE / "tests" / "frozen"
EXAMPLE = SOURCE / "examples" / "moon-frog"
HOP = "; a note\n[map]\n..........oo........R...........\n################################\n"
WALL = "[map]\n" + ("." * 20 + "#" + "." * 11 + "\n") * 9 + "#" * 32 + "\n"
LEVEL = "[level]\nname = Mine\nspeed = 400\nchunks = hop coin-trail hop\n"


class Links(GameTest):
    def link(self, *arguments):
        (line,) = self.scurry("link", *arguments).stdout.splitlines()
        return line

    def result(self, *arguments):
        return self.json_lines("sim", "--autopilot", "--ticks", 1500, *arguments)[-1]

    def test_frozen_links_open_whatever_has_become_of_res(self):
        res = self.small_res()
        samples = json.loads((FROZEN / "links-1.json").read_text())
        self.assertEqual({"challenge", "course"}, {sample["kind"] for sample in samples})
        for sample in samples:
            with self.subTest(sample["of"]):
                if sample["kind"] == "challenge":
                    (result,) = self.json_lines("replay", sample["link"], "--verify", "--res", res)
                    self.assertEqual(sample["result"], {key: result[key] for key in sample["result"]})
                else:
                    self.assertEqual(sample["coins"], self.result(*sample["options"], sample["link"])["coins"])

    def test_a_replay_of_any_release_gives_the_same_result_through_its_link(self):
        for name in ("rules-1-fight", "rules-1-own-enemies", "rules-2-boss"):
            replay = FROZEN / f"{name}.replay"
            link = self.link(replay, "--site", "https://example.org/scurry/?from=me#old")
            self.assertRegex(link, r"^https://example\.org/scurry/\?from=me#[0-9A-Za-z]+$")
            self.assertEqual(
                self.json_lines("replay", replay, "--verify"), self.json_lines("replay", f"({link}).", "--verify")
            )

    def test_a_long_link_comes_with_a_warning(self):
        done = self.scurry("link", FROZEN / "rules-1-own-fight.replay")
        self.assertGreater(len(done.stdout), 2000)
        self.assertIn("send the file", done.stderr)

    def test_a_chunk_plays_and_is_checked_as_its_file_is(self):
        hop = self.write("hop.chunk", HOP.replace("\n", "\r\n").encode("utf-16"))
        link = self.link(hop)
        self.assertEqual(self.result("--chunk", hop), self.result("--chunk", link))
        self.assertIn("fair", self.scurry("check", link, "--route", self.folder / "route").stdout)
        self.assertIn("no route", self.scurry("check", self.link(self.write("wall.chunk", WALL)), status=1).stderr)

    def test_a_level_takes_its_own_chunks_and_rules_along_and_no_others(self):
        self.write("mine/chunks/hop.chunk", HOP)
        self.write("mine/chunks/wall.chunk", WALL)
        self.write("mine/tuning.ini", "[jump]\nheight = 150\n")
        level = self.write("mine/levels/40-mine.level", LEVEL)
        expected = self.result("--pack", self.folder / "mine", "--level", 1040)
        self.assertTrue(expected["finished"])
        for path in (level, self.folder / "mine"):
            result = self.result("--pack", self.link(path), "--level", 1040)
            self.assertEqual([expected[key] for key in ("score", "ticks")], [result[key] for key in ("score", "ticks")])
        self.assertIn("1 chunk, ", self.scurry("check", self.link(level)).stdout)
        self.scurry("check", self.link(self.folder / "mine"), status=1)
        self.assertIn("--pack", self.scurry("sim", "--chunk", self.link(level), status=1).stderr)

    def test_only_enemies_that_are_met_go_along_and_another_rig_stands_in(self):
        pads, snails = (EXAMPLE / "chunks" / name for name in ("lily-pads.chunk", "snail-trail.chunk"))
        self.assertEqual(self.link(pads), self.link(self.write("lily-pads.chunk", pads.read_text())))
        self.assertRegex(self.scurry("link", snails).stderr, "rigs/snail: warning: this stays behind")
        link = self.link(snails)
        self.assertEqual(self.result("--chunk", snails)["score"], self.result("--chunk", link)["score"])
        self.assertIn("warning: there is no rig 'snail'", self.scurry("check", link).stderr)
        self.assertEqual("run", self.last_screen("--chunk", link))

    def test_keys_of_two_packs_are_not_lost_in_silence(self):
        self.write("high/tuning.ini", "[jump]\nheight = 150\n")
        self.write("rich/tuning.ini", "[score]\ncoin = 20\n")
        packs = "--pack", self.folder / "high", "--pack", self.folder / "rich"
        self.assertIn("merge the two", self.scurry("link", self.write("hop.chunk", HOP), *packs, status=1).stderr)

    def test_a_level_finds_chunks_beside_it(self):
        self.write("hop.chunk", HOP)
        self.assertTrue(self.result("--pack", self.link(self.write("mine.level", LEVEL)), "--level", 1001)["finished"])

    def test_a_challenge_carries_its_course(self):
        self.result("--chunk", self.write("a: b.chunk", HOP), "--record", self.folder / "run")
        link = self.link(self.folder / "run")
        self.assertEqual(self.json_lines("replay", link, "--verify")[0]["score"], self.result("--chunk", link)["score"])

    def test_what_cannot_be_a_link_is_refused_with_its_cause(self):
        bad = self.write("bad.chunk", HOP.replace("R", "?"))
        self.write("art/chunks/hop.chunk", HOP)
        self.write("art/art/icon.png", (SOURCE / "res/art/icon.png").read_bytes())
        for path, cause in (
            (bad, f"{bad}:3:21: error"),
            (self.write("lost.level", LEVEL), "lost.level:4:10: error"),
            (self.folder / "art", "icon.png"),
            (self.folder / "none", "No such file"),
        ):
            done = self.scurry("link", path, status=1)
            self.assertIn(cause, done.stderr)
            self.assertEqual("", done.stdout)

    def test_each_option_refuses_a_link_that_is_cut_short_or_of_the_wrong_kind(self):
        course = self.link(self.write("hop.chunk", HOP))
        for words in (["replay", "--verify"], ["--ghost"], ["sim", "--chunk"], ["sim", "--pack"], ["check"]):
            self.assertIn("link: error: this link is cut short", self.scurry(*words, course[:-5], status=1).stderr)
        self.assertIn("no run", self.scurry("replay", course, status=1).stderr)
        self.assertIn(
            "no course", self.scurry("sim", "--pack", self.link(FROZEN / "rules-1-level.replay"), status=1).stderr
        )

    def last_screen(self, *arguments):
        options = "--frames", 2, "--size", "320x180", "--verbose", "--data", self.folder / "data"
        said = self.scurry(*arguments, *options, env={"SDL_VIDEODRIVER": "dummy"}).stderr
        return re.findall("screen: (.*)", said)[-1]

    def test_the_game_opens_at_a_link_or_a_file(self):
        replay = FROZEN / "rules-1-level.replay"
        link = self.link(replay)
        for argument, screen in (
            (link, "challenge"),
            (replay, "challenge"),
            (self.write("message.txt", f"Beat this: {link}."), "challenge"),
            ("https://example.org/?seed=5", "seed"),
            (FROZEN / "pack-1.zip", "packs"),
        ):
            self.assertEqual(screen, self.last_screen(argument))
        self.assertEqual("run", self.last_screen("--ghost", link))


if __name__ == "__main__":
    unittest.main()
