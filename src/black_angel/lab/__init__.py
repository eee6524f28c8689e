"""Many games at once: tournaments, tuning, training, and environments for research."""
