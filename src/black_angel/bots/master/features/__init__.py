"""A position as `master`'s network sees it: one row of bytes for each player."""
