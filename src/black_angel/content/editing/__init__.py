"""Editing a pack face by face, with no text to type."""
