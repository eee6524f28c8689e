"""Puzzles: last turns whose best score a complete search has proved."""
