"""Draws the biomes as SVG, in world pixels with y up from the base ground and the light from the upper right."""
