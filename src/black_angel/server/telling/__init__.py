"""Tables and moves, as each asker may see them."""
