"""Keeps what an error repeats of its input to a length that can be read."""


def shortened(text: str, most: int) -> str:
    """Returns the text, with "..." in place of its middle if it is over `most` characters."""
    if len(text) <= most:
        return text
    kept = (most - 3) // 2
    return f"{text[:kept]}...{text[-kept:]}"
