"""The log: what each move did, as the reader may see it."""
