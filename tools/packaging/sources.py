"""Lists the files in a resource folder that assets are built from. The game reads none of them, so none is shipped."""

import sys
from pathlib import Path

SUFFIXES = {".svg", ".score", ".py"}

if __name__ == "__main__":
    res = Path(sys.argv[1])
    print("\n".join(str(path.relative_to(res)) for path in sorted(res.rglob("*")) if path.suffix in SUFFIXES))
