"""Bots' turns and reviews, and the worker processes in which they are thought out."""
