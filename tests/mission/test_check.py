"""`scurry check` reads missions.ini."""

import shutil
import unittest

from game import GameTest


class CheckMissions(GameTest):
    def test_a_mistake_is_reported_with_its_place(self):
        res = self.copy_res()
        for folder in ("chunks", "clearings", "levels"):
            shutil.rmtree(res / folder, ignore_errors=True)
        self.write("res/chunks/flat.chunk", "[map]\n" + "#" * 30)
        self.write("res/missions.ini", "[far]\ntext = Run far\ncount = meters\ngoal = 100\n")
        errors = self.json_lines("check", "--res", res, "--json", status=1)[0]["errors"]
        [error] = [error for error in errors if error["file"].endswith("missions.ini")]
        self.assertEqual((error["line"], error["column"]), (3, 9))
        self.assertIn("did you mean 'metres'?", error["message"])


if __name__ == "__main__":
    unittest.main()
