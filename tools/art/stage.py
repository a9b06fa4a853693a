#!/usr/bin/env python3
"""Builds res/art/stage: writes each picture as an SVG, and renders it as a PNG at the size that it has at 1080p."""

import stage_ground
import stage_hazards
import stage_objects
import stage_rides
from common import RES, render

FOLDER = RES / "art" / "stage"
ZOOM = 2.25


def main() -> None:
    sets = {"common": stage_objects.pictures() | stage_rides.shared_pictures()}
    for biome in stage_ground.BIOMES:
        sets[biome.name] = stage_ground.pictures(biome) | stage_hazards.pictures(biome) | stage_rides.pictures(biome)
    for folder, pictures in sets.items():
        (FOLDER / folder).mkdir(parents=True, exist_ok=True)
        for name, picture in pictures.items():
            source = FOLDER / folder / f"{name}.svg"
            if not source.exists() or source.read_text() != picture.svg() or not source.with_suffix(".png").exists():
                source.write_text(picture.svg())
                render(source, source.with_suffix(".png"), ZOOM, colours=96)


if __name__ == "__main__":
    main()
