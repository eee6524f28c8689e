"""A trial of a pack: bots play it, and a short report says what stands out."""
