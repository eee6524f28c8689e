"""Bots' turns and reviews, which no request waits for."""
