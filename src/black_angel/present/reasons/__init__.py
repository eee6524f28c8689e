"""Why each kind of piece cannot be used."""
