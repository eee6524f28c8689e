"""Trains `master`'s network on its own games."""
