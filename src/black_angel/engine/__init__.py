"""The rules. Nothing here does I/O."""
