"""Finds, proves and grades puzzles, for `scripts/mine_puzzles.py`. No host needs it."""
