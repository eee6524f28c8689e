"""Bots' games, their standings and their records."""
