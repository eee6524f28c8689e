"""The content pack: everything that is printed on a component."""
