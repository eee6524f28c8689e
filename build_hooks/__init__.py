"""What a build adds to the sources: the page, and the compiled engine."""
