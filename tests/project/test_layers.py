"""Holds the code to the table of layers in docs/architecture.md, and the simulation to its promises."""

import os
import re
import subprocess
import unittest
from pathlib import Path

from game import SOURCE

BUILD = Path(os.environ.get("SCURRY_BUILD", SOURCE / "build"))
PUBLIC = SOURCE / "include" / "scurry"
LIBRARY_HEADERS = {
    r"SDL_ttf\.h": "SDL2_ttf",
    r"SDL_mixer\.h": "SDL2_mixer",
    r"SDL.*": "SDL2",
    r"chipmunk/.*": "Chipmunk",
    r"jansson\.h": "Jansson",
    r"(stb/)?stb_.*": "stb",
    r"(ogg|vorbis)/.*": "libvorbis",
    r"emscripten.*": "Emscripten",
}

# All that the simulation may ask of the C library: no files, clock, randomness or trigonometry.
SIM_MAY_CALL = re.compile(
    r"cp[A-Z]\w*|mem(cpy|move|set|cmp)|bcmp|str(n?cmp|len)|free|qsort|l?abs|fabs|floor|ceil|trunc|l*round"
    r"|f(min|max|mod)|sqrt|copysign|_GLOBAL_OFFSET_TABLE_"
    r"|__(assert_fail|stack_chk_fail|mem\w+_chk|popcount\w+|[a-z]*san_\w+|gcov\w+)"
)
SIM_MAY_NOT_CALL = re.compile(r"(file|path|calendar)_\w+|\w+_(load|read)")


def read_table():
    """What each layer may use, with all that those may."""
    table = re.search(r"^\| Layer .*\n.*\n((?:\|.*\n)+)", (SOURCE / "docs" / "architecture.md").read_text(), re.M)
    allowed = {}
    for row in table[1].replace("`", "").splitlines():
        name, *_, uses = [cell.strip() for cell in row.strip("|").split("|")]
        names = [use.strip() for use in uses.split(",")]
        names += list(allowed) if "all above" in names else []
        allowed[name] = {name, *names}.union(*(allowed.get(use, ()) for use in names))
    return allowed


def symbols(layer):
    """The name, nm's class and the section of each symbol in a layer's objects."""
    objects = BUILD.glob("scurry.p/*.o" if layer == "cli" else f"src/lib{layer}.a")
    listing = "".join(subprocess.check_output(["nm", "--format=sysv", path], text=True) for path in objects)
    rows = [[cell.strip() for cell in line.split("|")] for line in listing.splitlines() if "|" in line]
    return [(row[0], row[2], row[6]) for row in rows]


def includes(path):
    return re.findall(r'^\s*#\s*include\s*([<"])(.+?)[>"]', path.read_text(), re.M)


def library_of(header):
    return next((name for pattern, name in LIBRARY_HEADERS.items() if re.fullmatch(pattern, header)), None)


class Layers(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.allowed = read_table()
        cls.symbols = {layer: symbols(layer) for layer in cls.allowed}
        cls.home = {name: layer for layer, rows in cls.symbols.items() for name, kind, _ in rows if kind in "TDRB"}

    def needs(self, path, seen):
        """The layers and libraries that a file brings in. A public header belongs to whoever defines its functions."""
        seen.add(path)
        if PUBLIC in path.parents:
            code = re.sub(r"/\*.*?\*/", "", path.read_text(), flags=re.S)
            found = {self.home[name] for name in re.findall(r"(\w+)\(", code) if name in self.home}
        else:
            found = {path.relative_to(SOURCE / "src").parts[0]}
        for bracket, header in includes(path):
            places = [folder / header for folder in (path.parent, PUBLIC.parent) if bracket == '"']
            ours = next((Path(os.path.normpath(place)) for place in places if place.exists()), None)
            if library_of(header):
                found.add(library_of(header))
            elif ours and ours not in seen:
                found |= self.needs(ours, seen)
        return found

    def test_the_table_has_every_folder(self):
        self.assertEqual({path.name for path in (SOURCE / "src").iterdir() if path.is_dir()}, set(self.allowed))

    def test_every_include_is_allowed(self):
        for layer, allowed in self.allowed.items():
            for path in (SOURCE / "src" / layer).rglob("*.[ch]"):
                with self.subTest(str(path)):
                    self.assertEqual(self.needs(path, set()) - allowed, set())

    def test_every_call_is_allowed(self):
        for layer, rows in self.symbols.items():
            used = {name: self.home[name] for name, kind, _ in rows if kind == "U" and name in self.home}
            self.assertEqual({name for name, home in used.items() if home not in self.allowed[layer]}, set(), layer)

    def test_public_headers_show_no_library(self):
        for path in PUBLIC.glob("*.h"):
            self.assertEqual([header for _, header in includes(path) if library_of(header)], [], path)

    def test_only_the_command_line_exits(self):
        exits = {layer for layer, rows in self.symbols.items() for name, _, _ in rows if name in ("exit", "_exit")}
        self.assertEqual(exits, {"cli"})

    def test_the_simulation_calls_nothing_that_varies(self):
        called = {name for name, kind, _ in self.symbols["sim"] if kind == "U"}
        self.assertIn("cpSpaceStep", called)
        self.assertEqual({name for name in called - set(self.home) if not SIM_MAY_CALL.fullmatch(name)}, set())
        self.assertEqual({name for name in called if SIM_MAY_NOT_CALL.fullmatch(name)}, set())

    def test_the_simulation_has_no_writable_data(self):
        writable = re.compile(r"\.t?bss|\.t?data(?!\.rel\.ro)|\*COM\*")
        ours = [(name, section) for name, _, section in self.symbols["sim"] if not name.startswith(("__", "."))]
        self.assertEqual([name for name, section in ours if writable.match(section)], [])


if __name__ == "__main__":
    unittest.main()
