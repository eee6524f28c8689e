"""A game's picture as pixels."""

import io
from importlib import resources

import numpy as np
from numpy.typing import NDArray

from black_angel.lab.extras import extra

Frame = NDArray[np.uint8]


def frame_of(svg: str) -> Frame:
    """Returns the picture by row, column and colour."""
    # Imported here, as most episodes are never drawn.
    from black_angel.present.render.lettering import FONT_FILE, needs_other_fonts

    with extra("rl"):
        from PIL import Image
        from resvg_py import svg_to_bytes

    with resources.as_file(FONT_FILE) as font:
        png = svg_to_bytes(
            svg_string=svg, font_files=[str(font)], skip_system_fonts=not needs_other_fonts(svg)
        )
    return np.array(Image.open(io.BytesIO(png)).convert("RGB"))
