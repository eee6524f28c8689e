"""Measures how well a pack plays, from bots' games."""
