"""Many games at once: tournaments, tuning and training."""
