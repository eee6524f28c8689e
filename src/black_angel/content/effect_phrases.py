"""Writes an effect as its canonical phrase, in the style of the standard pack."""

from collections.abc import Sequence
from typing import assert_never

from black_angel.content.effects import Goods, Option
from black_angel.content.terms import COLOURS


def effect_phrase(options: Sequence[Option]) -> str:
    """Returns a phrase that reads back as the options, if they are within a pack's limits."""
    return " or ".join(map(_option_phrase, options))


def _option_phrase(option: Option) -> str:
    paid = " + ".join(_goods(option.cost)) if option.cost else ""
    gained = " + ".join(_gains(option)) or "nothing"
    return f"{paid} -> {gained}" if paid else gained


def _gains(option: Option) -> list[str]:
    parts: list[str] = []
    for kind in option.gains:
        match kind:
            case "goods":
                parts += _goods(option.goods)
            case "vp":
                parts.append(f"{option.vp} vp")
            case "vp-per-space":
                rates = zip(COLOURS, option.per_space, strict=True)
                parts += [f"{n} vp per {colour} mission in space" for colour, n in rates if n]
            case "vp-per-ejected":
                rates = zip(COLOURS, option.per_ejected, strict=True)
                parts += [f"{n} vp per ejected {colour} mission" for colour, n in rates if n]
            case "robot-moves":
                parts.append(_counted(option.robot_moves, "robot move"))
            case "flights":
                parts += [f"ship move {hexes}" for hexes in option.flights]
            case _:
                assert_never(kind)
    return parts


def _goods(goods: Goods) -> list[str]:
    amounts = {
        "resource": goods.resources,
        "debris": goods.debris,
        "ship": goods.ships,
        "robot": goods.robots,
        "ravager card": goods.ravagers,
        "tile": goods.tiles,
    }
    return [_counted(n, noun) for noun, n in amounts.items() if n]


def _counted(n: int, noun: str) -> str:
    return f"{n} {noun}" if n == 1 or noun == "debris" else f"{n} {noun}s"
