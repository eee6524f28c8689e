"""What a position is worth: the hand evaluation, and the network that reads it."""
