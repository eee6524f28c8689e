"""The routes, a module for each concern."""
