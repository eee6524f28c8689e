"""The `master` bot: its network, the planner that the network steers, and its trials."""
