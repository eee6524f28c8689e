"""What a player is shown: views, offered moves, prompts and the log. No rule is decided here."""
