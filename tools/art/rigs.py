"""Builds res/rigs/ from the parts in parts/ and the clips in rig_hero.py, rig_rides.py and rig_enemies.py."""

from rig_enemies import ENEMIES
from rig_export import export
from rig_hero import HERO

if __name__ == "__main__":
    for rig in HERO, *ENEMIES:
        export(rig)
