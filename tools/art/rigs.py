"""Builds res/rigs/ from the parts in parts/ and the clips in the rig_*.py files."""

from rig_boar import BOAR
from rig_boss import SHOTS
from rig_enemies import ENEMIES
from rig_export import export
from rig_hero import HERO
from rig_owl import OWL
from rig_toad import TOAD
from rig_yeti import YETI

if __name__ == "__main__":
    for rig in HERO, *ENEMIES, BOAR, TOAD, OWL, YETI, *SHOTS:
        export(rig)
