"""Many games at once: tournaments, tuning, training, and environments for research.

Only `spaces`, `pettingzoo`, `gymnasium` and `openspiel` are public.
"""
