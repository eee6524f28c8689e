"""What each kind of move would do."""
