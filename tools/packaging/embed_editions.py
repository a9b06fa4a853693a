"""Writes the editions as C. usage: embed_editions.py HEADER OUTPUT EDITION ..."""

import os
import sys
from pathlib import Path


def main(header: str, output: str, *editions: str) -> None:
    lines = [f'#include "{Path(os.path.relpath(header, Path(output).parent)).as_posix()}"']
    for number, path in enumerate(editions):
        lines.append(
            f"static const unsigned char bytes_{number}[] = {{{','.join(map(str, Path(path).read_bytes()))}}};"
        )
    rows = ", ".join(f"{{bytes_{number}, sizeof bytes_{number}}}" for number in range(len(editions)))
    lines += [f"const EditionFile edition_files[] = {{{rows}}};", f"const int edition_count = {len(editions)};"]
    Path(output).write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
