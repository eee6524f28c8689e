"""The guided first game: its position, and the steps that lead a newcomer through it."""
