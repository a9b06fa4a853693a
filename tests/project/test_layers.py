"""Holds the code to the table of layers in docs/architecture.md, and the simulation to its promises."""

import graphlib
import os
import re
import subprocess
import unittest
from collections import Counter
from pathlib import Path

from game import SOURCE

BUILD = Path(os.environ.get("SCURRY_BUILD", SOURCE / "build"))
PUBLIC = SOURCE / "include" / "scurry"
LIBRARY_HEADERS = {
    r"SDL_ttf\.h": "SDL2_ttf",
    r"SDL.*": "SDL2",
    r"chipmunk/.*": "Chipmunk",
    r"jansson\.h": "Jansson",
    r"utf8proc\.h": "utf8proc",
    r"zip\.h": "libzip",
    r"fontconfig/.*": "fontconfig",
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


# Outside src/base/os/, the code asks only for what standard C gives on every system, and for no file by its name.
STANDARD_HEADERS = re.compile(
    r"(assert|ctype|errno|float|inttypes|limits|math|setjmp|std(align|arg|atomic|bool|def|int|io|lib)|string|time"
    r"|[a-z]mmintrin)\.h"
)
SYSTEM_CALLS = re.compile(
    r"\b(f(re|d)?open|remove|rename|tmpfile|getenv|setenv|realpath|fileno|getline|mk[ds]temp|\w+time_r|clock_gettime"
    r"|nanosleep|strn?casecmp|strndup|strtok_r)\(|\bPATH_MAX\b"
    r"|\b(_WIN32|_WIN64|__MINGW\w+|__linux__|__APPLE__|__GLIBC__)\b"
)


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


def objects(layer):
    """The object file of each of a layer's sources. Those of sources that are gone may still lie in the folder."""
    folder, root = (BUILD / "scurry.p", SOURCE) if layer == "cli" else (BUILD / f"src/lib{layer}.a.p", SOURCE / "src")
    paths = {
        source: folder / ("_".join(source.relative_to(root).parts) + ".o")
        for source in (SOURCE / "src" / layer).rglob("*.c")
    }
    return {source.name: path for source, path in paths.items() if path.exists()}


def symbols(paths):
    """The name, nm's class and the section of each symbol, for each of some object files. nm is slow to start."""
    listing = subprocess.check_output(["nm", "--format=sysv", *paths.values()], text=True) if paths else ""
    found = {}
    for name, part in zip(paths, listing.split("Symbols from ")[1:]):
        rows = [[cell.strip() for cell in line.split("|")] for line in part.splitlines() if "|" in line]
        found[name] = [(row[0], row[2], row[6]) for row in rows]
    assert len(found) == len(paths)
    return found


def code_of(path):
    return re.sub(r"/\*.*?\*/", "", path.read_text(), flags=re.S)


def includes(path):
    return re.findall(r'^\s*#\s*include\s*([<"])(.+?)[>"]', path.read_text(), re.M)


def library_of(header):
    return next((name for pattern, name in LIBRARY_HEADERS.items() if re.fullmatch(pattern, header)), None)


class Layers(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.allowed = read_table()
        cls.files = {layer: symbols(objects(layer)) for layer in cls.allowed}
        cls.symbols = {layer: sum(files.values(), []) for layer, files in cls.files.items()}
        cls.sources = [path for folder in ("src", "include") for path in (SOURCE / folder).rglob("*.[ch]")]
        cls.home = {name: layer for layer, rows in cls.symbols.items() for name, kind, _ in rows if kind in "TDRB"}

    def needs(self, path, seen):
        """The layers and libraries that a file brings in. A public header belongs to whoever defines its functions."""
        seen.add(path)
        if PUBLIC in path.parents:
            found = {self.home[name] for name in re.findall(r"(\w+)\(", code_of(path)) if name in self.home}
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

    def test_calls_inside_a_layer_run_one_way(self):
        for layer, files in self.files.items():
            self.assertEqual(bool(files), layer != "web", layer)
            home = {name: file for file, rows in files.items() for name, kind, _ in rows if kind in "TDRB"}
            calls = {
                file: {home[name] for name, kind, _ in rows if kind == "U" and name in home}
                for file, rows in files.items()
            }
            with self.subTest(layer):
                graphlib.TopologicalSorter(calls).prepare()  # names the files of a circle

    def test_no_file_name_occurs_twice(self):
        self.assertEqual([name for name, count in Counter(path.name for path in self.sources).items() if count > 1], [])

    def test_only_the_tables_of_items_name_a_kind(self):
        kinds = re.findall(
            r"ITEM_\w+", re.search(r"enum ItemKind {(.*?)ITEM_KIND_COUNT", code_of(PUBLIC / "item.h"), re.S)[1]
        )
        naming = {path.name for path in self.sources if set(re.findall(r"\w+", code_of(path))) & set(kinds)}
        self.assertEqual(naming, {"item.h", "item_types.c", "item_behaviour.c", "item_looks.c"})

    def test_what_differs_between_systems_is_in_one_folder(self):
        for path in self.sources:
            if SOURCE / "src/base/os" not in path.parents:
                headers = [header for bracket, header in includes(path) if bracket == "<" and not library_of(header)]
                self.assertEqual([header for header in headers if not STANDARD_HEADERS.fullmatch(header)], [], path)
                self.assertIsNone(SYSTEM_CALLS.search(code_of(path)), path)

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
