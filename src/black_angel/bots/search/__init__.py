"""The search for a good turn: its nodes, the moves worth trying, and the planner."""
