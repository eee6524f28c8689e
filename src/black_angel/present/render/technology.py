"""The tiles on offer, and those that come next."""

from black_angel.engine.shapes import LotView, View
from black_angel.present.render.pieces import TILE, tile
from black_angel.present.render.shapes import GOLD, MUTED, caption, panel, text

HEIGHT = 128
_STEP = TILE + 4
_TOP = 28
_UNDER = 116


def _lots(lots: list[LotView], left: float, boosts: bool) -> str:
    parts = []
    for n, lot in enumerate(lots):
        x, price = left + n * _STEP, lot["price"]
        parts += [
            tile(lot["tile"], x, _TOP, boosts),
            text(f"{n + 1}:", x + 27, _UNDER, 13, MUTED, "end"),
            text(f"{price} pip{'s' * (price > 1)}", x + 31, _UNDER, 13, GOLD),
        ]
    return "".join(parts)


def technology(view: View, width: float) -> str:
    offered, boosts = view["technology"], view["advanced"]
    parts = [panel(width, HEIGHT), caption("Next tiles", 12, 15)]
    for n, sector in enumerate(view["sectors"]):
        x = 12 + n * _STEP
        piles = f"{sector['tile_stack']} left"
        piles += f", {sector['tile_discards']} out" if sector["tile_discards"] else ""
        parts += [
            tile(sector["top_tile"], x, _TOP, boosts),
            caption(piles, x + TILE / 2, _UNDER, "middle"),
        ]
    advanced = width - 8 - len(offered["advanced"]) * _STEP
    display = (12 + 3 * _STEP + advanced - len(offered["display"]) * _STEP) / 2
    parts += [
        caption("Display", display, 15),
        _lots(offered["display"], display, boosts),
        caption(f"Advanced, with {offered['advanced_stack']} in the stack", advanced, 15),
        _lots(offered["advanced"], advanced, boosts),
    ]
    return "".join(parts)
