"""The art of the four biomes. Their files in res/biomes say where each picture goes and how it moves."""

import sys

from landscape import autumn, meadow, night, snow

BIOMES = {"meadow": meadow.build, "autumn": autumn.build, "night": night.build, "snow": snow.build}

if __name__ == "__main__":
    for name in sys.argv[1:] or BIOMES:
        BIOMES[name]()
