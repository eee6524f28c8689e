"""Pack files such as a player keeps."""

from black_angel.content.loading import standard_text


def pack_file(name):
    """Returns the standard pack's file under another name."""
    return standard_text().replace('name = "Standard"', f'name = "{name}"', 1)
