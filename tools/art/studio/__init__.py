"""Synthesis, instruments, effect recipes and the reading of scores, for the sound builder."""
