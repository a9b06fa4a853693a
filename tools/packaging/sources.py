"""Lists the files in a resource folder that assets are built from. The game reads none of them, so none is shipped."""

import sys
from pathlib import Path

SUFFIXES = {".svg", ".score", ".py"}


def is_source(path: Path) -> bool:
    return path.suffix in SUFFIXES


if __name__ == "__main__":
    res = Path(sys.argv[1])
    print("\n".join(str(path.relative_to(res)) for path in sorted(res.rglob("*")) if is_source(path)))
