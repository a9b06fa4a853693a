"""The chunks that the solver is timed on: each kind of fault, after each kind of ground that could come before it."""

Piece = list[str]  # rows from the top, as in a map


def tower(glyphs: str, rows: int) -> Piece:
    return [glyphs] * rows + ["#" * len(glyphs)]


def flat(columns: int) -> Piece:
    return ["#" * columns]


def vine(pit: int) -> Piece:
    return ["....|"] * 7 + ["", "", "." * pit]


def hill(after: str) -> Piece:
    return [" " * (3 - i) + "/" + "#" * (2 + 2 * i) + "\\" for i in range(4)] + ["#" * 10 + after]


# Each can be passed, with room before and after it.
FEATURES: dict[str, Piece] = {
    "rock": tower("R", 1),
    "pit": ["...."],
    "duck": ["V", "", "#"],
    "ledges": ["......======", "", "=======", "", "#" * 12],
    "spring": ["^", "###"],
    "hill": hill(""),
    "vine": vine(9),
    "updraft": ["::::::"] * 6 + ["######"],
    "lift": ["..LLLLL.."],
    "boulder": ["......O", "#######"],
    "crumbling": ["..~~~~.."],
    "beetle": ["...w..", "######"],
    "wasp": ["...f..", "", "######"],
}

# Each is unfair at the slowest speed.
FAULTS: dict[str, Piece] = {
    "wall": tower("#", 5),
    "wide-pit": ["." * 16],
    "narrow-miss": ["." * 10],
    "tight-pit": ["." * 8],
    "rock-field": tower("R" * 8, 1),
    "close-rocks": tower("R..R", 3),
    "tight-rocks": tower("R.R.RR", 1),
    "low-roof": ["##########"] * 6 + ["", "", "###....###"],
    "roofed-rock": ["#######"] * 6 + ["", "...R", "#######"],
    "duck-and-jump": ["VVV", "...R", "####"],
    "beetle-tunnel": ["#########"] * 6 + ["", "....w", "#########"],
    "short-vine": vine(26),
    "slide-pit": hill("." * 18),
    "weak-updraft": ["......#"] * 7 + ["::::..#"] * 3 + ["#######"],
    "lift-pit": ["....LLL" + "." * 16],
    "long-crumble": ["#" * 20] * 6 + ["", "~" * 20],
}


def chunk(pieces: dict[int, Piece], columns: int, needs: str = "") -> str:
    """Flat ground, with each piece laid over it from its column."""
    height = max(map(len, pieces.values()), default=1)
    rows = [["."] * columns for _ in range(height - 1)] + [["#"] * columns]
    for column, piece in pieces.items():
        for row, text in zip(rows[height - len(piece) :], piece):
            row[column : column + len(text)] = text
    header = "[chunk]\ntier = 2\n" + (f"needs = {needs}\n" if needs else "")
    return header + "[map]\n" + "".join("".join(row[:columns]) + "\n" for row in rows)


def spaced(names: list[str], end: int, gap: int = 12) -> dict[int, Piece]:
    """The features by turns, for as long as they fit before `end`."""
    pieces: dict[int, Piece] = {}
    column = 10
    while True:
        piece = FEATURES[names[len(pieces) % len(names)]]
        after = column + max(map(len, piece)) + gap
        if after > end:
            return pieces
        pieces[column], column = piece, after


def cases() -> dict[str, str]:
    rock, wall = FEATURES["rock"], FAULTS["wall"]
    made = {"two-rocks-wall": chunk({25: rock, 55: rock, 85: wall}, 100), "late-rock": chunk({40: rock, 98: rock}, 100)}
    made["dash-pit"] = chunk({12: FAULTS["wide-pit"]}, 44, "dash")
    for name, fault in FAULTS.items():
        made[f"early-{name}"] = chunk({12: fault, 60: rock}, 100)
        made[f"rocks-{name}"] = chunk({**spaced(["rock", "pit", "duck"], 68), 68: fault}, 100)
        made[f"dash-{name}"] = chunk({20: rock, 45: rock, 68: fault}, 100, "dash")
    for name in FEATURES:
        made[f"fair-{name}"] = chunk(spaced([name], 100), 100)
        for fault_name in ("wall", "tight-pit", "low-roof"):
            made[f"{name}-{fault_name}"] = chunk({**spaced([name], 82), 82: FAULTS[fault_name]}, 100)
    made["long-fair"] = chunk(spaced(list(FEATURES), 400), 400)
    for name in ("wall", "tight-pit", "low-roof"):
        made[f"long-rocks-{name}"] = chunk({**spaced(["rock", "pit", "duck"], 380), 380: FAULTS[name]}, 400)
        made[f"long-all-{name}"] = chunk({**spaced(list(FEATURES), 380), 380: FAULTS[name]}, 400)
    return made


def sweep() -> dict[str, str]:
    """With `needs = dash`: pits of many widths after each kind of ground, and enemies at many places in a tunnel."""
    rock = FEATURES["rock"]
    made = {}
    for width in (13, 17, 22, 27):
        pit = "." * width
        grounds = {
            "flat": [pit],
            "ledge": ["====", "", "##.." + pit],
            "crumbling": ["..~~~~" + pit],
            "hill": hill(pit),
            "ramp": ["  /", " /#", "/##", "###" + pit],
            "lift": ["....LLL" + pit],
            "spring": ["^", "##" + pit],
            "updraft": [":::"] * 4 + ["###" + pit],
            "vine": vine(6 + width),
        }
        for name, piece in grounds.items():
            made[f"sweep-{name}-{width}"] = chunk({15: rock, 35: rock, 54: piece}, 100, "dash")
    for name, glyph, rows in (("low", "w", 1), ("beetle", "w", 2), ("badger", "H", 3)):
        for depth in (2, 4, 7, 12):
            tunnel = ["#" * 14] * 6 + [""] * (rows - 1) + ["." * depth + glyph, "#" * 14]
            made[f"sweep-{name}-tunnel-{depth}"] = chunk({20: rock, 45: rock, 68: tunnel}, 100, "dash")
    for name in ("hill", "vine"):
        tunnel = ["#" * 14] * 6 + ["", "." * 12 + "w", "#" * 14]
        made[f"sweep-{name}-tunnel"] = chunk({35: FEATURES[name], 68: tunnel}, 100, "dash")
    return made
