"""Trains `expert`, and tunes `normal`."""
