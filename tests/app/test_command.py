"""The flags and the messages of `scurry play` and of the viewer, on SDL's dummy display."""

import json
import struct
import unittest

from game import GameTest

ROCK = "[map]\n..o...R.............\n####################\n"


class PlayCommand(GameTest):
    def setUp(self):
        super().setUp()
        self.env["SDL_VIDEODRIVER"] = "dummy"
        self.chunk = self.write("rock.chunk", ROCK)

    def play(self, *arguments, **keywords):
        return self.scurry("play", "--size", "320x180", *arguments, **keywords)

    def test_frames_trace_and_record_agree_with_sim(self):
        run = ["--seed", 5, "--script", self.write("moves.txt", "20 +jump\n50 -jump\n"), "--trace"]
        replay = self.folder / "run.replay"
        played = self.play(*run, "--frames", 45, "--record", replay)
        *trace, result = self.scurry("sim", *run, "--ticks", 90).stdout.splitlines()
        self.assertEqual(played.stdout.splitlines(), trace)
        self.assertEqual(played.stderr, "")
        self.assertEqual(self.json_lines("replay", replay, "--verify"), [json.loads(result)])

    def test_frames_go_on_past_a_death_and_the_screenshot_is_repeatable(self):
        pictures = []
        for name, frames in ("a", 90), ("b", 90), ("c", 50):
            run = ["--chunk", self.chunk, "--script", self.write("idle.txt", "")]
            done = self.play(*run, "--frames", frames, "--screenshot", self.folder / name, "--verbose")
            self.assertIn("screen: result", done.stderr)
            self.assertEqual(done.stdout, "")
            pictures.append((self.folder / name).read_bytes())
        self.assertEqual(struct.unpack(">II", pictures[0][16:24]), (320, 180))
        self.assertEqual(pictures[0], pictures[1])
        self.assertNotEqual(pictures[0], pictures[2])

    def test_the_autopilot_loops_a_chunk(self):
        last = json.loads(
            self.play("--chunk", self.chunk, "--autopilot", "--frames", 300, "--trace").stdout.splitlines()[-1]
        )
        self.assertEqual((last["tick"], last["coins"] > 1), (599, True))
        self.assertEqual(list(self.folder.rglob("profile*")), [])

    def test_a_ghost_and_the_viewer(self):
        replay = self.folder / "run.replay"
        self.scurry("sim", "--chunk", self.chunk, "--record", replay)
        raced = self.play("--ghost", replay, "--frames", 60, "--trace").stdout.splitlines()
        self.assertEqual(raced, self.scurry("sim", "--chunk", self.chunk, "--trace").stdout.splitlines()[:-1])
        watched = self.scurry("replay", replay, "--frames", 5, "--size", "320x180", "--verbose")
        self.assertEqual(watched.stderr, "scurry: screen: viewer\nscurry: music: meadow at 0.017 s\n")
        self.assertIn("rock.chunk", self.play("--ghost", self.chunk, status=1).stderr)

    def test_no_display_is_named(self):
        self.assertIn("no display", self.play(status=1, env={"SDL_VIDEODRIVER": "x11"}).stderr)
        del self.env["SDL_VIDEODRIVER"]
        self.env["XDG_RUNTIME_DIR"] = str(self.folder)
        unseen = self.play("--frames", 2, "--screenshot", self.folder / "title.png")
        self.assertTrue((self.folder / "title.png").exists(), unseen.stderr)

    def test_an_unwritable_data_folder_is_named_and_play_goes_on(self):
        for arguments, env in (["--data", self.chunk / "data"], {}), ([], {"XDG_DATA_HOME": str(self.chunk / "data")}):
            done = self.play("--seed", 1, "--frames", 3, "--trace", *arguments, env=env)
            self.assertEqual(done.stderr.count("rock.chunk"), 1, done.stderr)
            self.assertEqual(len(done.stdout.splitlines()), 6)

    def test_an_empty_or_relative_xdg_data_home_means_the_default_folder(self):
        for number, value in enumerate(["", "relative"]):
            home = self.folder / f"user-{number}"
            self.play("--seed", 1, "--frames", 3, env={"XDG_DATA_HOME": value, "HOME": str(home)})
            self.assertTrue((home / ".local/share/scurry/replays/latest.replay").exists())

    def test_a_file_that_cannot_be_written_fails(self):
        for flag in "--screenshot", "--record":
            done = self.play("--seed", 1, "--frames", 1, flag, self.folder / "missing" / "out", status=1)
            self.assertIn("missing/out", done.stderr)

    def test_damaged_resources_are_all_named(self):
        res = self.copy_res()
        (res / "art/ui/logo.png").write_bytes(b"not a picture")
        (res / "input.ini").write_text("[tap]\nslop = wide\n")
        message = self.play("--res", res, "--frames", 1, status=1).stderr
        self.assertIn("logo.png", message)
        self.assertIn("input.ini", message)

    def test_wrong_usage(self):
        for arguments in ["--size", "big"], ["--size", "0x0"], ["--size", "9999999x5"], ["--frames", 0], ["--sise"]:
            self.assertIn("--help", self.scurry(*arguments, status=2).stderr)


if __name__ == "__main__":
    unittest.main()
