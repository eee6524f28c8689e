"""A seat's view as numbers, for agents that learn."""
